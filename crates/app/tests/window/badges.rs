//! Badges: how they are earned, announced, kept and shown. Each game's own are in the modules.

mod daily;
mod gomoku;
mod lines;
mod link;
mod memory;

use gridhall_play::badges::{Badges, Medal};
use gridhall_play::game::Pages;
use gridhall_storage::{Change, Facts, Puzzles, Request, Solved};

use crate::household::settle_family;
use crate::legible::Reader;
use crate::rig::{NARROW, WIDE};
use crate::*;

/// A badge's name without `badge-GAME-`, what is earned by the least that should earn it, and what
/// is earned by a near miss.
type Case = (&'static str, Vec<Medal>, Vec<Medal>);

/// There must be a case for each of `medals`.
fn check(medals: impl IntoIterator<Item = Medal>, cases: &[Case]) {
    let short = |medal: &Medal| medal.name.splitn(3, '-').last().unwrap();
    for (name, enough, too_little) in cases {
        assert!(enough.iter().any(|it| short(it) == *name), "{name} is not earned");
        assert!(too_little.iter().all(|it| short(it) != *name), "{name} is earned too easily");
    }
    let all = BTreeSet::from_iter(medals.into_iter().map(|it| short(&it)));
    assert_eq!(all, cases.iter().map(|case| case.0).collect());
}

fn check_game<U: Badges>(cases: &[Case]) {
    check(U::BADGES.iter().map(|badge| badge.medal), cases);
}

fn proven_by<U: Pages>(progress: U::Progress) -> Vec<Medal> {
    let game = U::new(&Default::default());
    game.set_progress(progress);
    game.proven()
}

/// So many were solved alone, and all the others with help.
fn solved(keys: impl Iterator<Item = String>, alone: usize) -> Puzzles {
    let mut puzzles = Puzzles::default();
    for (index, key) in keys.enumerate() {
        puzzles.note_solved(&key, if index < alone { Solved::Alone } else { Solved::WithHelp });
    }
    puzzles
}

/// As a release without badges would have stored it.
pub fn store<G: Game>(rig: &Rig, session: &Session<G>) {
    rig.machine.borrow_mut().storage.handle(Request::Start(Verified::of(session)));
}

fn has(rig: &Rig, badge: &str) -> bool {
    let settings = rig.machine.borrow().storage.library().settings().unwrap();
    !Facts::among(&settings).rank(&format!("badge/{badge}")).is_empty()
}

/// A player of a release without badges, who has got somewhere in each game.
pub fn settle_veteran(rig: &Rig) {
    store(rig, &link::first_level());
    store(rig, &lines::played(gridhall_lines::Setup::LINES98, 40));
    store(rig, &memory::trainer(10, 0));
    store(rig, &gomoku::won(gomoku::against(5), 0));
}

#[test]
fn a_badge_is_announced_once_on_the_bar_and_outlasts_its_game() {
    for size in [WIDE, NARROW] {
        let mut rig = Rig::play(Link::KIND, "classic");
        rig.resize(size);
        crate::link::clear(&mut rig);
        rig.wait(2.0);
        assert!(has(&rig, "link-swift") && has(&rig, "link-unbroken") && rig.heard(Sound::Gain));
        let plaque = rig.harness.get_by_label("3 new badges").rect();
        assert!(plaque.bottom() <= 54.0 && plaque.left() > 54.0, "{plaque:?}");
        rig.wait(6.0);
        assert!(!rig.says("new badges"));
        rig.restart(Launch::NewGame { game: Link::KIND, setup: None, seed: None });
        crate::link::clear(&mut rig);
        rig.wait(2.0);
        assert!(!rig.says("new badge"));

        for game in rig.history() {
            let deletion = Request::Change(Change::DeleteGame(game.id), 0);
            rig.machine.borrow_mut().storage.handle(deletion);
        }
        rig.restart(Launch::Hall);
        rig.wait(2.0);
        assert!(rig.history().is_empty() && rig.says("3 of 39 earned") && !rig.says("new badge"));
    }
}

#[test]
fn help_and_games_from_files_earn_nothing() {
    let mut helped = Rig::play(Link::KIND, "classic");
    helped.ask_hint();
    let from_file = Rig::on(&Session::<Link>::new(Link::PRESETS[0].1.clone(), 1).unwrap());
    for mut rig in [helped, from_file] {
        crate::link::clear(&mut rig);
        assert!(rig.history()[0].summary.standing.is_over() && !has(&rig, "link-swift"));
    }
}

#[test]
fn two_badges_are_named_in_turn_and_then_nothing_is_drawn() {
    let mut rig = Rig::new(Launch::Hall);
    store(&rig, &gomoku::won(gomoku::against(5), 0));
    rig.restart(Launch::Hall);
    rig.wait(2.0);
    assert!(rig.says("New badge: Off the mark") && !rig.says("Strong player"));
    rig.wait(6.0);
    assert!(rig.says("New badge: Strong player") && !rig.says("Off the mark"));
    rig.wait(5.0);
    assert!(!rig.says("New badge") && rig.is_idle());
}

#[test]
fn what_was_achieved_before_is_granted_to_its_own_player_and_travels_in_a_backup() {
    let mut rig = Rig::new(Launch::Hall);
    settle_veteran(&rig);
    settle_family(&mut rig, &["Ann", "Bob"]);
    rig.resize(vec2(WIDE.x, 3_000.0));
    rig.click("Ann, 3 stars");
    for badge in ["lines-first-king", "memory-span", "gomoku-casual", "gomoku-strong"] {
        assert!(has(&rig, badge), "{badge}");
    }
    rig.click("See all");
    assert!(
        rig.says("Strong player, Silver, earned") && rig.says("Champion, Gold, not earned yet")
    );
    assert!(rig.says("Beat the computer at level 8 or higher.") && rig.says("Par: Link 1,200"));
    rig.press(Key::Escape);
    rig.click("Switch to Bob");
    rig.wait(2.0);
    assert!(!has(&rig, "gomoku-casual") && !rig.says("earned") && !rig.says("new badges"));

    rig.click("Switch to Ann");
    for game in rig.history() {
        rig.machine.borrow_mut().storage.handle(Request::Change(Change::DeleteGame(game.id), 0));
    }
    rig.click_all(&["More", "Backup and restore", "Back up now"]);
    let file = rig.machine.borrow_mut().backups.pop().unwrap();
    let mut new = Rig::new(Launch::Hall);
    new.receive(crate::rig::file("a", Opened::read("a", &file, Reading::default())));
    new.click("Restore");
    new.resize(vec2(WIDE.x, 3_000.0));
    new.click_all(&["Go to the hall", "More", "My progress", "4 of 39 earned"]);
    assert!(new.says("Strong player, Silver, earned"));
}

#[test]
fn the_page_the_card_and_the_news_can_be_read() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        settle_veteran(rig);
        rig.restart_with(Launch::Hall, |startup| reader.adjust(startup));
        rig.wait(2.0);
        reader.look(rig, "hall of a returning player");
        rig.wait(5.0);
        reader.click(rig, &["badges-all"]);
        reader.look(rig, "badges");
    });
}

#[test]
fn every_badge_has_its_words_and_an_emblem_of_its_own() {
    let (known, games) =
        (crate::messages::messages(Language::English), GAMES.open(&Default::default()));
    let medals: Vec<_> = games
        .iter()
        .flat_map(|game| game.medals())
        .chain(gridhall_app::daily_badges::MEDALS)
        .collect();
    for medal in &medals {
        assert!(known.contains_key(format!("{}-how", medal.name).as_str()), "{}", medal.name);
    }
    assert_eq!(BTreeSet::from_iter(medals.iter().map(|it| (it.emblem)(0))).len(), medals.len());
}
