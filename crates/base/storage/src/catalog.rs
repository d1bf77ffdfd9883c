//! The games that can be stored, for code that handles records of any of them.

use gridhall_core::{Data, Game, GameKind, Record, RecordError, ScorePolicy, Session, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Date, Failure, Library, daily};

/// The preset name that every level of a campaign goes by.
pub const CAMPAIGN: &str = "campaign";

/// A record that has been replayed, in the form in which this program would write it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verified {
    pub record: Record,
    pub summary: Summary,
}

impl Verified {
    pub fn of<G: Game>(session: &Session<G>) -> Self {
        Self { record: session.record(), summary: session.summary() }
    }
}

/// What one game works out from its stored games, such as the stars of a campaign.
pub trait Progress: Data + Default {
    /// Days are those of a clock that is `utc_offset` seconds ahead of UTC.
    fn read(library: &Library, utc_offset: i32) -> Result<Self, Failure>;

    /// The stars that stand under the player's name.
    fn stars(_library: &Library) -> Result<u32, Failure> {
        Ok(0)
    }

    /// A finished game in the form in which the library of studies holds it, for a game that has one.
    fn as_study(_record: &Record) -> Option<Vec<u8>> {
        None
    }
}

impl Progress for () {
    fn read(_: &Library, _: i32) -> Result<Self, Failure> {
        Ok(())
    }
}

pub fn preset_name<G: ScorePolicy>(setup: &G::Setup) -> Option<&'static str> {
    let preset = G::PRESETS.iter().find(|(_, preset)| preset == setup);
    G::campaign_level(setup).map(|_| CAMPAIGN).or(preset.map(|(name, _)| *name))
}

/// What a game's [`ScorePolicy`] says of one set-up.
#[derive(Default)]
pub(crate) struct SetupFacts {
    pub preset: Option<&'static str>,
    pub computer_level: Option<i8>,
    pub campaign_level: Option<u8>,
}

/// One game's entry in the [`Catalog`].
pub struct StoredGame {
    kind: GameKind,
    daily: Option<&'static str>,
    is_tallied: bool,
    presets: fn() -> Vec<(&'static str, Value)>,
    facts: fn(&Value) -> Option<SetupFacts>,
    deal: fn(&Value, u64) -> Option<Verified>,
    replay: fn(&Record) -> Result<Verified, RecordError>,
    progress: fn(&Library, i32) -> Result<Value, Failure>,
    stars: fn(&Library) -> Result<u32, Failure>,
    as_study: fn(&Record) -> Option<Vec<u8>>,
}

impl StoredGame {
    pub fn of<G: ScorePolicy, P: Progress>() -> Self {
        Self {
            kind: G::KIND,
            daily: G::DAILY,
            is_tallied: G::IS_TALLIED,
            presets: || {
                let presets = G::PRESETS.iter().map(|(name, setup)| (*name, json!(setup)));
                presets.chain(G::campaign_start().map(|setup| (CAMPAIGN, json!(setup)))).collect()
            },
            facts: |setup| {
                let setup = G::Setup::deserialize(setup).ok()?;
                Some(SetupFacts {
                    preset: preset_name::<G>(&setup),
                    computer_level: G::computer_level(&setup),
                    campaign_level: G::campaign_level(&setup),
                })
            },
            deal: |setup, seed| {
                let setup = G::Setup::deserialize(setup).ok()?;
                Some(Verified::of(&Session::<G>::new(setup, seed).ok()?))
            },
            replay: |record| Ok(Verified::of(&Session::<G>::replay(record)?)),
            progress: |library, utc_offset| Ok(json!(P::read(library, utc_offset)?)),
            stars: P::stars,
            as_study: P::as_study,
        }
    }
}

pub struct Catalog(Vec<StoredGame>);

impl Catalog {
    pub const fn new(games: Vec<StoredGame>) -> Self {
        Self(games)
    }

    pub fn kinds(&self) -> impl Iterator<Item = GameKind> {
        self.0.iter().map(|game| game.kind)
    }

    /// The named set-ups of a game, the default first. The campaign's is its first level.
    pub fn presets(&self, kind: GameKind) -> Vec<(&'static str, Value)> {
        self.game(kind).map_or(Vec::new(), |game| (game.presets)())
    }

    pub fn preset_name(&self, kind: GameKind, setup: &Value) -> Option<&'static str> {
        self.facts(kind, setup).preset
    }

    /// A game that has just been dealt; `None` if the set-up makes no game.
    pub fn deal(&self, kind: GameKind, setup: &Value, seed: u64) -> Option<Verified> {
        (self.game(kind)?.deal)(setup, seed)
    }

    pub fn replay(&self, record: &Record) -> Result<Verified, RecordError> {
        let unknown = || RecordError::malformed(format_args!("unknown game `{}`", record.game));
        (self.game(record.game).ok_or_else(unknown)?.replay)(record)
    }

    pub fn read(&self, bytes: &[u8]) -> Result<Verified, RecordError> {
        self.replay(&Record::from_bytes(bytes)?)
    }

    /// Whether a game's results are wins and losses, not points.
    pub fn is_tallied(&self, kind: GameKind) -> bool {
        self.game(kind).is_some_and(|game| game.is_tallied)
    }

    pub fn has_daily(&self, kind: GameKind) -> bool {
        self.game(kind).is_some_and(|game| game.daily.is_some())
    }

    pub fn daily_board(&self, kind: GameKind, date: Date) -> Option<Verified> {
        let preset = self.game(kind)?.daily?;
        let (_, setup) = self.presets(kind).into_iter().find(|(name, _)| *name == preset)?;
        self.deal(kind, &setup, daily::seed_of(date)?)
    }

    /// The day whose board this is, if any.
    pub fn daily_date(&self, kind: GameKind, setup: &Value, seed: u64) -> Option<Date> {
        let date = daily::date_of_seed(seed)?;
        (self.game(kind)?.daily? == self.preset_name(kind, setup)?).then_some(date)
    }

    pub(crate) fn stars(&self, library: &Library) -> Result<u32, Failure> {
        self.0.iter().map(|game| (game.stars)(library)).sum()
    }

    pub(crate) fn as_study(&self, record: &Record) -> Option<Vec<u8>> {
        (self.game(record.game)?.as_study)(record)
    }

    pub(crate) fn facts(&self, kind: GameKind, setup: &Value) -> SetupFacts {
        self.game(kind).and_then(|game| (game.facts)(setup)).unwrap_or_default()
    }

    fn game(&self, kind: GameKind) -> Option<&StoredGame> {
        self.0.iter().find(|game| game.kind == kind)
    }
}

impl Library<'_> {
    /// A game's [`Progress`], as JSON since it crosses to the window from a worker.
    pub(crate) fn progress(&self, kind: GameKind, utc_offset: i32) -> Result<Value, Failure> {
        let unknown = || Failure::Unreadable(format!("unknown game `{kind}`"));
        (self.catalog.game(kind).ok_or_else(unknown)?.progress)(self, utc_offset)
    }
}
