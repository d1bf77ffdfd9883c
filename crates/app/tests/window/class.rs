//! A teacher's window and the pupils' phones.

use serde_json::json;

use crate::decks::{TALL, make_deck, saved};
use crate::legible::Reader;
use crate::party::{GUEST, HOST, Network, Party};
use crate::*;

const OTHER: usize = 2;

/// The class has just been opened, on the deck that the teacher's window shows.
fn open_class(party: &mut Party) {
    party.hub.has_site = true;
    party.click(HOST, &["Teach a class", "Open the room"]);
    party.settle();
}

pub fn with_pupil() -> Party {
    let mut party = Party::new();
    make_deck(&mut party.windows[HOST].rig);
    open_class(&mut party);
    party.join_by_link(GUEST, "小明");
    party
}

fn with_namesakes() -> Party {
    let mut party = with_pupil();
    party.add_window();
    party.join_by_link(OTHER, "小明");
    party
}

fn teach(party: &mut Party, labels: &[&str]) {
    for label in labels {
        party.click(HOST, &[label]);
        party.settle();
    }
}

/// Lets parcels come and go.
fn carry(party: &mut Party) {
    for _ in 0..8 {
        party.windows.iter_mut().for_each(|window| window.rig.frame_after(0.2));
        party.wait(1);
    }
}

#[test]
fn a_problem_is_answered_by_all_and_its_solution_comes_only_when_it_is_shown() {
    let mut party = with_namesakes();
    assert!(party.says(HOST, "2 pupils are here") && party.says(GUEST, "Welcome, 小明"));
    teach(&mut party, &["Start"]);
    party.click(GUEST, &["C7: empty", "E5: empty"]);
    assert!(
        party.says(HOST, "1 of 2 answered")
            && party.says(HOST, "小明, answered")
            && party.says(GUEST, "Sent.")
    );
    party.windows[OTHER].network = Network::Down;
    party.wait(8);
    for row in 2..9 {
        party.click(
            OTHER,
            &[&format!("B{row}: empty"), &format!("D{row}: empty"), &format!("F{row}: empty")],
        );
    }
    party.click(OTHER, &["C7: empty"]);
    assert!(party.says(OTHER, "Sending") && party.says(HOST, "小明, away"));
    party.windows[OTHER].network = Network::Up;
    party.wait(4);
    teach(&mut party, &["Show the mistakes"]);
    let sent = json!(party.state(OTHER)).to_string();
    assert!(sent.contains("Bcc") && !sent.contains("Bee") && !sent.contains("Correct"), "{sent}");
    assert!(
        party.says(HOST, "1 of 2 right")
            && party.says(HOST, "E5: empty")
            && party.says(OTHER, "Time is up")
    );

    party.windows[HOST].rig.restart(Launch::Hall);
    teach(&mut party, &["Your room", "Show the answer"]);
    assert!(
        party.says(GUEST, "Right!")
            && party.says(OTHER, "Not this time")
            && party.says(OTHER, "E5: black")
    );
    teach(&mut party, &["More", "Back to the QR code"]);
    assert!(party.says(HOST, "From card 2 of 4"));
    teach(&mut party, &["Results"]);
    assert!(
        party.says(HOST, "小明: 1 of 4 tried, 1 right")
            && party.says(HOST, "小明: 1 of 4 tried, 0 right")
    );
}

#[test]
fn a_pupil_who_leaves_and_comes_back_counts_once_by_the_later_answer() {
    let mut party = with_pupil();
    teach(&mut party, &["Start"]);
    party.click(GUEST, &["C7: empty", "Leave"]);
    party.settle();
    party.load(GUEST, party.link(HOST));
    party.settle();
    party.click(GUEST, &["E5: empty"]);
    teach(&mut party, &["Show the answer"]);
    assert!(party.says(HOST, "1 of 1 right"));
}

#[test]
fn shapes_and_moves_are_studied_together_and_then_played_from_memory() {
    let mut party = with_pupil();
    teach(&mut party, &["Start", "More", "Skip this card", "More", "Skip this card"]);
    assert!(party.says(GUEST, "E5: black"));
    teach(&mut party, &["Hide the stones"]);
    assert!(!json!(party.state(GUEST)).to_string().contains("Bee"));
    party.click(GUEST, &["E5: empty", "D5: empty", "D5: black", "Send"]);
    party.load(GUEST, party.link(HOST));
    party.settle();
    party.click(GUEST, &["D5: white", "Send"]);
    teach(&mut party, &["Show the answer"]);
    assert!(party.says(GUEST, "Right!"));
    teach(&mut party, &["Next card", "Hide the stones"]);
    party.click(GUEST, &["E5: empty", "C3: empty", "Undo", "C7: empty"]);
    teach(&mut party, &["Show the answer", "Finish", "Leave"]);
    assert!(party.says(HOST, "End the class?"));
    teach(&mut party, &["End the class", "due today", "All cards", "Results"]);
    assert!(
        party.says(HOST, "小明: 2 of 4 tried, 2 right") && party.says(GUEST, "The class is over")
    );
}

#[test]
fn homework_comes_by_the_link_and_goes_back_at_the_next_class() {
    let mut party = with_namesakes();
    assert_eq!(party.state(GUEST).class.unwrap().parcels, []);
    teach(&mut party, &["Set homework", "Week", "Hand it out"]);
    carry(&mut party);
    assert!(party.says(HOST, "Pupils who have it: 2") && party.says(GUEST, "It is in your decks"));
    teach(&mut party, &["Leave", "End the class"]);
    party.windows[GUEST].rig.resize(TALL);
    party.click(GUEST, &["due today", "Study", "E5: empty"]);

    teach(&mut party, &["due today", "All cards"]);
    open_class(&mut party);
    teach(&mut party, &["Results"]);
    party.load(GUEST, party.link(HOST));
    carry(&mut party);
    assert!(party.says(GUEST, "Your homework is handed in"));
    let csv =
        String::from_utf8(saved(&mut party.windows[HOST].rig, "Save as CSV", Format::Csv)).unwrap();
    assert!(
        csv.contains("小明,Homework,1,1,Right,,,") && csv.contains("小明,Homework,0,0,,,,"),
        "{csv}"
    );
}

#[test]
fn a_class_is_legible() {
    Reader::each(|reader| {
        let mut party = with_pupil();
        teach(&mut party, &["Set homework", "Week", "Hand it out"]);
        carry(&mut party);
        for window in [HOST, GUEST] {
            party.windows[window].rig.restart_with(Launch::Hall, |startup| reader.adjust(startup));
            party.windows[window].rig.resize(TALL);
            party.click(window, &[&reader.text.get("together-your-room")]);
        }
        for (step, window) in
            [("class-start", HOST), ("E5", GUEST), ("class-show-answer", HOST), ("", HOST)]
        {
            carry(&mut party);
            for window in &mut party.windows {
                window.rig.wait(10.0);
                reader.look(&mut window.rig, &format!("a class before {step}"));
            }
            let label = if window == HOST && !step.is_empty() {
                reader.text.get(step)
            } else {
                step.into()
            };
            party.click(window, &[&*label][..usize::from(!step.is_empty())]);
        }
        party.click(
            HOST,
            &["menu", "class-pause", "results"]
                .map(|it| reader.text.get(it))
                .each_ref()
                .map(String::as_str),
        );
        reader.look(&mut party.windows[HOST].rig, "the results");
    });
}
