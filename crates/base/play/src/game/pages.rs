//! What a game adds to the pages that all games share, and how it is looked at and saved afterwards.

use gridhall_storage::{Blob, GameActivity, GameId, Progress};

use crate::Replay;
use crate::game::Setup;
use crate::prelude::*;

/// A second button on a game's card in the hall.
pub struct HallButton {
    pub label: String,
    /// The button is the likely next step, and playing is not.
    pub is_urgent: bool,
    pub route: Route,
}

/// What a game's card in the hall tells a player who has come back. Each part is a few words.
pub struct HallNote {
    /// How far they have come.
    pub reached: String,
    pub next: String,
}

/// What a player might try next.
pub struct Suggestion {
    pub title: String,
    pub note: String,
    pub route: Route,
}

pub trait Pages: GameUi {
    /// What storage works out from the game's stored records.
    type Progress: Progress;

    /// How to play has the messages `help-GAME-N` and `help-GAME-N-note` for each, from 1.
    const LESSONS: usize = 1;
    /// The lesson whose picture stands for the game in the hall, from 0.
    const COVER: usize = 0;
    /// The keys that how to play lists, each with the name of a message.
    const KEYS: &[(&str, &str)] =
        &[("U", "undo"), ("Ctrl+Y", "redo"), ("P", "pause"), ("N", "new-game")];
    /// The message that names the moves in the statistics.
    const MOVES_LABEL: &'static str = "statistics-moves";
    /// The hall has a card below the games for [`show_hall_card`](Self::show_hall_card).
    const HAS_HALL_CARD: bool = false;
    const MUSIC: Piece = Piece::Pond;

    fn paint_lesson(&self, painter: &Painter, cx: &Cx, area: Rect, lesson: usize);

    fn set_progress(&self, _progress: Self::Progress) {}

    /// The words on the hall's button, where the usual ones do not fit. `setup` is what it would play.
    fn hall_label(_text: &Text, _setup: &Setup<Self>, _is_in_progress: bool) -> Option<String> {
        None
    }

    /// `None` for a newcomer, whose card says what the game is.
    fn hall_note(&self, _cx: &Cx) -> Option<HallNote> {
        None
    }

    fn hall_button(&self, _cx: &Cx) -> Option<HallButton> {
        None
    }

    /// `height` is the room under the card's title.
    fn show_hall_card(&self, _ui: &mut Ui, _cx: &mut Cx, _overview: &Overview, _height: f32) {}

    /// The game's section of the settings, if it has one.
    fn show_settings(&self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// What a list of games says of one, besides its set-up and result.
    fn listing_note(&self, _text: &Text, _game: GameId) -> Option<String> {
        None
    }

    /// What follows the totals in the statistics.
    fn show_statistics(&self, _ui: &mut Ui, _cx: &Cx) {}

    /// A line for each thing that the player has achieved, beyond finished games and a best score.
    fn achievements(&self, _text: &Text, _activity: &GameActivity) -> Vec<String> {
        Vec::new()
    }

    /// The next step for someone who plays this game.
    fn suggestion(&self, _cx: &Cx, _overview: &Overview) -> Option<Suggestion> {
        None
    }

    /// Takes the player's stored pictures, each with its name.
    fn set_pictures(&self, _cx: &mut Cx, _stored: &[(String, Blob)]) {}

    /// Takes news of an import of pictures, and gives where to show it.
    fn take_pictures(&self, _cx: &mut Cx, _pictures: &Pictures) -> Option<Route> {
        None
    }

    /// The code of a shared level in `text`, or the name of the message that says why it is refused.
    /// `None` if the text has no code of this game's.
    fn find_level(_text: &str) -> Option<Result<String, &'static str>> {
        None
    }

    /// Where a code that [`find_level`](Self::find_level) gave is shown.
    fn open_level(&self, _code: &str) -> Option<Route> {
        None
    }

    /// Whether a file is of a kind that only this game reads. It may be damaged.
    fn is_own_file(_name: &str, _bytes: &[u8]) -> bool {
        false
    }

    /// Takes files, each with its name, of which at least one is [its own](Self::is_own_file). Gives
    /// where to show them.
    fn open_files(&self, _files: Vec<(String, Blob)>) -> Option<Route> {
        None
    }

    /// The screen on which a stored game is looked at again.
    fn replay(&self, cx: &Cx, session: Session<Self::Game>) -> Box<dyn Screen> {
        Box::new(PlayScreen::new(Replay::new(cx, self, session)))
    }

    /// A record with all the formats in which it can be saved.
    fn document(record: Record) -> Box<dyn Document> {
        Box::new(record)
    }
}
