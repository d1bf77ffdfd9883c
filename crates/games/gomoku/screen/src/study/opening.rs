//! The ways into the study board, and the way from it into a game.

use gridhall_formats::{Records, Study, gomoku};
use gridhall_gomoku::{Gomoku, Position, Rule, Setup, Transcript};
use gridhall_play::prelude::*;
use gridhall_play::{Local, Opening};
use gridhall_study::{OpenStudy, SharedLibrary, StudyGame, take_studies};

use super::StudyBoard;
use super::cards::Card;
use crate::GomokuUi;

impl StudyGame for GomokuUi {
    fn library(&self) -> &SharedLibrary {
        &self.library
    }

    fn blank(&self) -> Study {
        let empty = Position::empty(Rule::Renju, Gomoku::PRESETS[0].1.size);
        Study::from(&gomoku::Record::from(Transcript::new(empty)))
    }

    /// Plain moves name no rule, and whoever studies renju pastes renju.
    fn assumed(&self, study: &Study) -> Option<(String, String)> {
        let is_unruled = study.text(&["RU"]).is_empty() && study.rule() == Rule::Freestyle;
        let rule = self.studied_rule.get().filter(|&rule| is_unruled && rule != study.rule())?;
        Some(("RU".into(), rule.to_string()))
    }

    fn study_board(&self, study: OpenStudy) -> Box<dyn Screen> {
        Box::new(PlayScreen::new(StudyBoard::new(self.clone(), study)))
    }
}

/// Colours can change hands, so a step counts by whose turn it was at the time.
fn unjudged_steps(session: &Session<Gomoku>) -> Vec<usize> {
    let views: Vec<_> = session.moments().iter().map(|past| past.game.view(Seat::FIRST)).collect();
    let game = session.game().view(Seat::FIRST).transcript();
    let is_unjudged = |&step: &usize| match views.iter().rfind(|view| view.moves.len() == step) {
        Some(view) => view.computer_to_move().is_some() || view.opening.is_some(),
        None => session.setup().level_of(game.to_move(step)).is_some(),
    };
    (0..game.moves.len()).filter(is_unjudged).collect()
}

impl StudyBoard {
    pub fn of_session(game: &GomokuUi, session: &Session<Gomoku>) -> Self {
        let mut board = Self::new(
            game.clone(),
            OpenStudy::draft(Rc::new(game.clone()), crate::study_of(session), 0),
        );
        // In the middle of a game it is the next move that is wanted, and at once.
        if !session.summary().standing.is_over() {
            (board.review, board.card) = (None, Card::Engine);
        }
        board.played = Some((session.record(), session.game().view(Seat::FIRST).setup));
        board.unjudged_steps = unjudged_steps(session);
        board
    }
}

impl GomokuUi {
    /// The study board, at the end of these moves.
    pub(crate) fn analysis(&self, placement: Placement, moves: Transcript) -> Route {
        let (game, study) = (Rc::new(self.clone()), Study::from(&gomoku::Record::from(moves)));
        let open = move |_: &mut Cx| {
            Ok(game.study_board(OpenStudy::draft(game.clone(), study.clone(), 0)))
        };
        Route::Open(placement, Rc::new(open))
    }

    /// Gives where to show them.
    pub fn take_records(&self, cx: &mut Cx, import: Import<Records>) -> Vec<Route> {
        let Import::Loaded { name, source, content: Records::Gomoku(studies) } = import else {
            return Vec::new();
        };
        Vec::from_iter(take_studies(Rc::new(self.clone()), cx, &name, source, studies))
    }

    /// A game that goes on from the end of `line`. The position is known, so it is an assisted one.
    pub(crate) fn play_from(&self, setup: Setup, line: Transcript) -> Route {
        let game = self.clone();
        let open = move |cx: &mut Cx| -> Opening {
            let seed = cx.platform.fresh_seed();
            // Another program's record may hold moves that the rules refuse; its position can still be played.
            let session = Session::<Gomoku>::with_deal(setup, seed, Some(line.clone()))
                .or_else(|_| Session::with_deal(setup, seed, Some(Transcript::new(line.end()))));
            let mut session = session.map_err(|refusal| cx.text.refusal(refusal.into()))?;
            session.seen_before = true;
            Ok(Box::new(PlayScreen::new(Local::start(cx, &game, session))))
        };
        Route::Open(Placement::InsteadOfGames, Rc::new(open))
    }
}
