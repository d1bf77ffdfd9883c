//! SGF read whole, with its variations and every property.

use gridhall_core::{Decoded, Size, Stone};
use gridhall_tree::{Mark, Move, NodeId, Note};

use super::syntax::{Token, unescape};
use super::{Draft, USUAL_LINES, area, is_nowhere, move_point, point, short_name, size, trees};
use crate::study::{Builder, Kind};
use crate::{Fault, gomoku, quoted};

pub const MARKS: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("SQ", Mark::Square), ("TR", Mark::Triangle), ("MA", Mark::Cross)];
const LONGEST_NAME: usize = 32;

/// A record that names neither its game nor its size is of the kind `expected`, if it fits that board.
/// An outer `Err` is a fault of the whole file.
pub fn studies(
    decoded: &Decoded,
    expected: Kind,
) -> impl Iterator<Item = Result<Result<Builder, Fault>, Fault>> {
    trees(decoded).map(move |tree| {
        let (draft, _, trees) = tree?;
        Ok(kind_and_size(&draft, expected).and_then(|(kind, size)| {
            let mut reader = Reader::new(Builder::new(kind, size));
            match trees.again(|token| reader.take(&token)) {
                Ok(()) => {}
                Err(Fault::CutShort) if !reader.builder.is_blank() => {
                    reader.builder.flaw(Fault::CutShort)
                }
                Err(fault) => return Err(fault),
            }
            Ok(reader.builder)
        }))
    })
}

fn kind_and_size(draft: &Draft, expected: Kind) -> Result<(Kind, Size), Fault> {
    let is_unnamed = expected == Kind::Gomoku && draft.text(&["GM"]).is_empty();
    let fits = || draft.game(gomoku::USUAL_LINES).is_ok_and(|it| it.size == gomoku::USUAL_SIZE);
    let (kind, lines) = match draft.is_marked_as_gomoku() || is_unnamed && fits() {
        true => (Kind::Gomoku, gomoku::USUAL_LINES),
        false if draft.is_go() => (Kind::Go, USUAL_LINES),
        false => return Err(Fault::OtherGame),
    };
    Ok((kind, size(&draft.text(&["SZ"]), lines)?))
}

/// Where in the tree the reading stands.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The node that the next one follows.
    tip: NodeId,
    moves: usize,
}

struct Reader {
    builder: Builder,
    place: Place,
    /// The places at which the open variations began.
    forks: Vec<Place>,
    /// The node that takes the properties. It is made when the first comes, so empty nodes are passed over.
    node: Option<NodeId>,
    has_begun: bool,
    /// The last move, if it is in the node as written.
    last_move: Option<Move>,
}

impl Reader {
    fn new(builder: Builder) -> Self {
        let (place, forks) = Default::default();
        Self { builder, place, forks, node: None, has_begun: false, last_move: None }
    }

    fn take(&mut self, token: &Token) {
        match *token {
            Token::Value { name, value } => return self.take_value(&plain_name(name), value),
            Token::Open => {
                self.forks.push(self.place);
                self.has_begun = true;
            }
            Token::Close => self.place = self.forks.pop().unwrap_or_default(),
            Token::Node => {}
            Token::StrayMoves => self.builder.flaw(Fault::StrayMoves),
        }
        (self.node, self.last_move) = (None, None);
    }

    fn node(&mut self) -> NodeId {
        if self.node.is_none() && std::mem::replace(&mut self.has_begun, true) {
            self.place.tip = self.builder.add(self.place.tip, None);
        }
        *self.node.get_or_insert(self.place.tip)
    }

    fn take_value(&mut self, name: &str, value: &str) {
        let size = self.builder.size();
        let says_nothing = match name {
            // These describe the file, and are written anew.
            "GM" | "FF" | "CA" | "SZ" => true,
            "GO" => self.builder.kind() == Kind::Go && size == gomoku::USUAL_SIZE,
            "C" => unescape(value).is_empty(),
            "AB" | "AW" | "AE" => value.split(',').all(|part| is_nowhere(part, size)),
            _ => false,
        };
        if says_nothing {
            // It is enough for the root, and for no other node.
            self.node = self.node.or((!self.has_begun).then_some(NodeId::ROOT));
            self.has_begun = true;
            return;
        }
        let node = self.node();
        let note = match name {
            "B" => return self.play(Stone::Black, value),
            "W" => return self.play(Stone::White, value),
            "AB" => return self.set(Some(Stone::Black), value),
            "AW" => return self.set(Some(Stone::White), value),
            "AE" => return self.set(None, value),
            "C" => Some(Note::Comment(unescape(value).into())),
            "PL" => turn(value).map(Note::Turn),
            "LB" => value
                .split_once(':')
                .and_then(|(at, text)| Some(Note::Label(point(at, size)?, unescape(text).into()))),
            _ => MARKS
                .iter()
                .find(|mark| mark.0 == name)
                .and_then(|&(_, mark)| Some(Note::Mark(mark, area(value, size)?))),
        };
        self.builder.note(node, note.unwrap_or_else(|| Note::property(name, &unescape(value))));
    }

    fn bad_point(&mut self, value: &str) {
        let fault = Fault::BadPoint { after_moves: self.place.moves, text: quoted(value) };
        self.builder.spoil(self.place.tip, fault);
    }

    fn play(&mut self, stone: Stone, value: &str) {
        let at = move_point(value, self.builder.size());
        let play = Move { stone, at: at.flatten() };
        // Some programs leave out the `;` between moves; others repeat a move, or pass twice.
        match self.last_move.replace(play) {
            Some(last) if at == Some(last.at) => return,
            None if self.place.tip != NodeId::ROOT => self.builder.set_move(self.place.tip, play),
            _ => self.place.tip = self.builder.add(self.place.tip, Some(play)),
        }
        if at.is_none() {
            self.bad_point(value);
        }
        self.place.moves += 1;
    }

    fn set(&mut self, stone: Option<Stone>, value: &str) {
        let (node, size) = (self.node(), self.builder.size());
        for part in value.split(',').filter(|part| !is_nowhere(part, size)) {
            match area(part, size) {
                Some(area) => self.builder.note(node, Note::Set(stone, area)),
                None => return self.bad_point(part),
            }
        }
    }
}

fn turn(value: &str) -> Option<Stone> {
    match value.trim() {
        "B" | "b" | "1" => Some(Stone::Black),
        "W" | "w" | "2" => Some(Stone::White),
        _ => None,
    }
}

/// A property's name in capitals alone, as strict readers want it. So `5A` becomes `FIVEA`.
fn plain_name(written: &str) -> String {
    const DIGITS: [&str; 10] =
        ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"];
    let is_letters = |short: &[u8; 2]| short.iter().all(|byte| matches!(byte, 0 | b'A'..=b'Z'));
    let (short, mut name) = (short_name(written).filter(is_letters), String::new());
    let bytes = short.as_ref().map_or(written.as_bytes(), |short| &short[..]);
    for &byte in bytes.iter().take(LONGEST_NAME) {
        match byte {
            0 => {}
            b'0'..=b'9' => name += DIGITS[usize::from(byte - b'0')],
            b'_' => name.push('X'),
            _ => name.push(byte.to_ascii_uppercase().into()),
        }
    }
    name.truncate(LONGEST_NAME);
    name
}
