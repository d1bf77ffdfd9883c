//! The messages, each one JSON text.

use gridhall_core::Avatar;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use thiserror::Error;

use crate::{ClassAction, Code, Contest, RoomGames, State, Token, limits};

pub const PROTOCOL: u32 = 1;

/// A ping has the version of the state that the client has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    Hello(Hello),
    Act(Act),
    Ping { version: u64 },
}

/// A token that has a seat is led back to it, whatever the request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub token: Token,
    #[serde(default)]
    pub name: String,
    /// A member who brings none is given one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avatar: Option<Avatar>,
    #[serde(rename = "wish")]
    pub request: Request,
    /// The client can send [`Action::Claim`]. For one that cannot, the server claims.
    #[serde(default)]
    pub claims: bool,
    /// The client can show a melee. One that cannot is kept out of those rooms.
    #[serde(default)]
    pub melees: bool,
    /// The client knows the tournament rules. One that does not is kept out of their rooms too.
    #[serde(default)]
    pub tournaments: bool,
    /// The same for classes.
    #[serde(default)]
    pub classes: bool,
}

impl Hello {
    pub const fn new(token: Token, name: String, request: Request) -> Self {
        let (protocol, [claims, melees, tournaments, classes]) = (PROTOCOL, [true; 4]);
        Self { protocol, token, name, avatar: None, request, claims, melees, tournaments, classes }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Open {
        contest: Contest,
        #[serde(default)]
        private: bool,
    },
    Join(Code),
    Watch(Code),
    Resume,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    /// Each member counts its own, from 1.
    pub number: u64,
    pub seen: Seen,
    #[serde(rename = "deed")]
    pub action: Action,
}

/// The position that the player was looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub game: u32,
    pub round: u8,
    pub step: usize,
}

/// No action names a seat: a connection can act only for its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    Ready,
    /// Starts a race or a melee without those who are not ready.
    Start,
    /// An intent of the game.
    Play(Value),
    Offer(Terms),
    Accept(Terms),
    Decline,
    Resign,
    /// Ends the wait for those whose grace has run out.
    Claim,
    Say(Phrase),
    Rename(String),
    Leave,
    Class(ClassAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Terms {
    Draw,
    TakeBack,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
    Goodbye,
}

impl Phrase {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

/// A refusal has the number of the act, if it answers one. `message` is in English, for people who
/// write clients. A server that has `Stalled` cannot write its journal, and is worth trying again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToClient {
    State(Box<State>),
    Pong,
    Refused { number: Option<u64>, cause: Cause, message: String },
    Closed { cause: Cause, message: String },
    Stalled,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    #[error("the message is malformed")]
    Malformed,
    #[error("a message may have at most {} bytes", limits::MESSAGE_BYTES)]
    TooLarge,
    #[error("messages are coming too fast")]
    TooFast,
    #[error("this server speaks protocol {PROTOCOL}")]
    OtherProtocol,
    #[error("the server has too many connections")]
    Busy,
    #[error("the server has too many rooms")]
    TooManyRooms,
    #[error("only the host opens rooms here")]
    NotTheHost,
    #[error("that cannot be played in a room")]
    BadContest,
    #[error("no room has that code")]
    NoSuchRoom,
    #[error("too many wrong codes; wait a minute")]
    TooManyTries,
    #[error("every seat is taken")]
    RoomFull,
    #[error("the room has too many watchers")]
    GalleryFull,
    #[error("the class has {} pupils", limits::PUPILS)]
    ClassFull,
    #[error("only the teacher can do that")]
    NotTheTeacher,
    #[error("that token has no seat")]
    NoSeat,
    #[error("only a player of this game can do that")]
    NotAPlayer,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("the rules do not allow that")]
    Illegal,
    #[error("that cannot be done now")]
    NotNow,
    #[error("the position has changed since")]
    Stale,
    #[error("the board has had too many steps")]
    TooManySteps,
    #[error("nothing was heard for {} ms", limits::SILENCE)]
    Silent,
    #[error("another connection has taken the seat")]
    Replaced,
    #[error("you have left the room")]
    Left,
    #[error("the room has closed")]
    RoomClosed,
    #[error("the server is shutting down")]
    ShuttingDown,
    /// A later server may have more causes.
    #[error("unknown")]
    #[serde(other)]
    Unknown,
}

/// A cause, and what more can be said of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub Cause, pub String);

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause, cause.to_string())
    }
}

impl Refusal {
    pub fn malformed(detail: impl std::fmt::Display) -> Self {
        Self::with(Cause::Malformed, detail)
    }

    /// A parser's `detail` quotes the input, so it is cut and cleaned.
    pub fn with(cause: Cause, detail: impl std::fmt::Display) -> Self {
        Self(cause, format!("{cause}: {}", gridhall_core::printable(&detail.to_string(), 200)))
    }
}

impl ToClient {
    /// Whether it ends its connection.
    pub const fn is_last(&self) -> bool {
        matches!(self, Self::Closed { .. } | Self::Stalled)
    }

    pub fn closed(cause: Cause) -> Self {
        Self::Closed { cause, message: cause.to_string() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data converts to JSON")
    }
}

impl ToServer {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("plain data converts to JSON")
    }

    /// The version is read first, as another may have another form.
    pub(crate) fn read(text: &str, games: &RoomGames) -> Result<Self, Refusal> {
        if text.len() > limits::MESSAGE_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let message: Value = serde_json::from_str(text).map_err(Refusal::malformed)?;
        if message.get("protocol").is_some_and(|version| *version != PROTOCOL) {
            return Err(Cause::OtherProtocol.into());
        }
        if message.get("seat").is_some() {
            return Err(Refusal::malformed("a connection acts only for its own seat"));
        }
        let mut message = serde_json::from_value(message).map_err(Refusal::malformed)?;
        if let Self::Hello(Hello { request: Request::Open { contest, .. }, .. }) = &mut message {
            *contest = games.read_strictly(contest).map_err(Refusal::malformed)?;
        }
        Ok(message)
    }
}
