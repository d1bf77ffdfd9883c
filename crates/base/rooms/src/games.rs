//! The games that rooms can play. Here the protocol's JSON meets each game's own types.

use gridhall_core::{
    Game, GameKind, Record, RecordError, RoomFormat, RoomPolicy, Seating, Session, parse_strictly,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::session::AnySession;
use crate::{BoardState, validate};

/// What a room plays. Only [`RoomGames`] can tell whether a room can play it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub game: GameKind,
    pub setup: Value,
}

impl Contest {
    pub fn of<G: Game>(setup: &G::Setup) -> Self {
        Self { game: G::KIND, setup: json!(setup) }
    }

    pub fn class(game: GameKind) -> Self {
        Self { game, setup: json!("class") }
    }

    pub fn is_class(&self) -> bool {
        self.setup == "class"
    }
}

/// One game, as a table of functions.
#[derive(Debug)]
pub struct RoomGame {
    kind: GameKind,
    has_classes: bool,
    presets: fn() -> Vec<Contest>,
    usual: fn() -> Option<Contest>,
    read: fn(&Value) -> Option<(Contest, RoomFormat)>,
    read_strictly: fn(&Value) -> serde_json::Result<Contest>,
    pub(crate) seated: fn(&Value, &Seating) -> Option<Value>,
    pub(crate) is_seated: fn(&Value, &Value) -> bool,
    pub(crate) deal: fn(&Value, u64) -> Option<Box<dyn AnySession>>,
    pub(crate) replay: fn(&Record) -> Result<Box<dyn AnySession>, RecordError>,
    pub(crate) validate_board: fn(&Value, &mut BoardState) -> Option<()>,
    pub(crate) normalise_record: fn(&mut Record),
}

impl RoomGame {
    pub fn of<G: RoomPolicy>() -> Self {
        Self {
            kind: G::KIND,
            has_classes: G::HAS_CLASSES,
            presets: || {
                let playable = G::preset_setups().filter(|setup| G::room_format(setup).is_some());
                playable.map(|setup| Contest::of::<G>(&setup)).collect()
            },
            usual: || Some(Contest::of::<G>(&G::usual_contest()?)),
            read: |setup| {
                let setup = G::Setup::deserialize(setup).ok()?;
                Some((Contest::of::<G>(&setup), G::room_format(&setup)?))
            },
            read_strictly: |setup| Ok(Contest::of::<G>(&parse_strictly(setup)?)),
            seated: |contest, seating| {
                Some(json!(G::seated(&G::Setup::deserialize(contest).ok()?, seating)?))
            },
            is_seated: |contest, setup| match [contest, setup].map(G::Setup::deserialize) {
                [Ok(contest), Ok(setup)] => G::is_seated(&contest, &setup),
                _ => false,
            },
            deal: |setup, seed| {
                let setup = G::Setup::deserialize(setup).ok()?;
                Some(Box::new(Session::<G>::under_rules(G::ROOM_RULES, setup, seed).ok()?))
            },
            replay: |record| Ok(Box::new(Session::<G>::replay(record)?)),
            validate_board: validate::board::<G>,
            normalise_record: validate::normalise_record::<G>,
        }
    }
}

#[derive(Debug)]
pub struct RoomGames(Vec<RoomGame>);

impl RoomGames {
    pub const fn new(games: Vec<RoomGame>) -> Self {
        Self(games)
    }

    pub(crate) fn get(&self, kind: GameKind) -> Option<&RoomGame> {
        self.0.iter().find(|game| game.kind == kind)
    }

    /// Each game's presets that a room can play, in the order of the list.
    pub fn presets(&self) -> Vec<Contest> {
        self.0.iter().flat_map(|game| (game.presets)()).collect()
    }

    /// What a host of this game is offered first.
    pub fn usual(&self, kind: GameKind) -> Option<Contest> {
        let game = self.get(kind)?;
        (game.usual)().or_else(|| (game.presets)().into_iter().next())
    }

    /// `None` if no room can play the contest.
    pub fn format(&self, contest: &Contest) -> Option<RoomFormat> {
        Some(self.read(contest)?.1)
    }

    /// A server's contest without its unknown fields, and its format; `None` if it is not playable.
    pub fn read(&self, contest: &Contest) -> Option<(Contest, RoomFormat)> {
        let game = self.get(contest.game)?;
        match contest.is_class() {
            true => game.has_classes.then(|| (contest.clone(), RoomFormat::CLASS)),
            false => (game.read)(&contest.setup),
        }
    }

    /// A client's contest as its game writes it. An unknown field is an error: dropping it would
    /// open a room for another game than the one asked for.
    pub(crate) fn read_strictly(&self, contest: &Contest) -> Result<Contest, String> {
        let Contest { game, setup } = contest;
        let game = self.get(*game).ok_or_else(|| format!("unknown game `{game}`"))?;
        match contest.is_class() {
            true => Ok(contest.clone()),
            false => (game.read_strictly)(setup).map_err(|error| error.to_string()),
        }
    }
}
