//! A teacher in the real window makes a deck and teaches it to a class of clients.

use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use gridhall_memory_decks::class::{Answer, Showing, write};
use gridhall_memory_decks::{Placed, Task, new_id};
use gridhall_memory_problems::beginners::{PROBLEMS, Theme};
use gridhall_network::Connection;
use gridhall_rooms::{Action, ClassAction, Code, Hello, Request, RoomEvent, State, Token};

use crate::prelude::*;

const PUPILS: usize = 18;
const CARDS: usize = 6;

struct Pupil {
    number: usize,
    connection: Connection,
    state: Arc<Mutex<Option<State>>>,
}

impl Pupil {
    fn join(url: &str, code: Code, number: usize) -> Self {
        let (state, name) = (Arc::<Mutex<_>>::default(), format!("Pupil {:02}", number + 1));
        let (hello, latest) =
            (Hello::new(Token(number as u128), name, Request::Join(code)), Arc::clone(&state));
        let tell = move |event| {
            if let (RoomEvent::State(state), Ok(mut latest)) = (event, latest.lock()) {
                *latest = Some(*state);
            }
        };
        Self {
            number,
            connection: Connection::start(
                &gridhall_app::GAMES.rooms,
                vec![url.into()],
                hello,
                tell,
            ),
            state,
        }
    }

    /// Gives whether the answer was right. A wrong one lies beside the right one.
    fn answer(&self, place: usize, right: Pos, rng: &mut Rng) -> Result<bool> {
        let slide =
            |state: State| Some((state.seen(), Showing::read(&state.class?.slide?.content)?));
        let latest = || self.state.lock().ok().and_then(|state| slide(state.clone()?));
        let (seen, Showing { question, .. }) =
            wait_for("the card", || Ok(latest().filter(|it| it.1.place == place)))?;
        let Task::Move(stone) = question.task else { bail!("{question:?}") };
        let mut near = Vec::from_iter(question.board_with(&Placed::default()).free_cells());
        near.sort_by_key(|pos| pos.row.abs_diff(right.row) + pos.col.abs_diff(right.col));
        let pos = near[rng.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 2, 3]).unwrap_or(0)];
        let answer =
            Answer { pupil: new_id(self.number as u64), stones: Placed(vec![(pos, stone)]) };
        self.connection.act(seen, Action::Class(ClassAction::Answer(write(&answer))));
        Ok(pos == right)
    }
}

pub fn teach(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    let (text, address) =
        (desktop.text(), TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string());
    desktop.launch(&["--listen", &address])?;
    for label in ["decks", "deck-new", "deck-add", "problems-live"] {
        desktop.press(&text.get(label))?;
    }
    let added = say!(text, "deck-added", count = 20);
    desktop.wait_until_shown(&added)?;
    desktop.wait_until_gone(&added)?;
    desktop.screenshot_at_rest(&pictures.join("deck.png"))?;
    for label in ["deck-class", "room-open"] {
        desktop.press(&text.get(label))?;
    }
    desktop.find(&say!(text, "class-start"))?;
    let as_code = |label: &str| Code::typed(label).filter(|code| code.to_string() == label);
    let code = desktop.labels()?.iter().find_map(as_code).context("no code")?;
    let pupils = Vec::from_iter(
        (0..PUPILS).map(|number| Pupil::join(&format!("ws://{address}/rooms"), code, number)),
    );
    desktop.wait_until_shown(&say!(text, "class-pupils", count = PUPILS))?;

    let rng = &mut Rng::new(1, Stream::Deal);
    for (place, beginner) in
        PROBLEMS.iter().filter(|it| it.theme == Theme::Live).take(CARDS).enumerate()
    {
        desktop.press(&text.get(if place == 0 { "class-start" } else { "decks-next" }))?;
        let point = beginner.problem.answers().next().context("no answer")?;
        let right = pupils
            .iter()
            .map(|pupil| pupil.answer(place, point, rng).map(usize::from))
            .sum::<Result<usize>>()?;
        desktop.wait_until_shown(&say!(text, "class-answered", count = PUPILS, total = PUPILS))?;
        desktop.press(&say!(text, "class-show-answer"))?;
        desktop.wait_until_shown(&say!(text, "class-right", count = right, total = PUPILS))?;
    }
    desktop.screenshot_at_rest(&pictures.join("class.png"))?;
    for label in ["menu", "class-pause", "results"] {
        desktop.press(&text.get(label))?;
    }
    desktop.wait_until_shown(&say!(text, "results-tally", pupils = PUPILS, cards = 20))?;
    desktop.screenshot_at_rest(&pictures.join("results.png"))
}
