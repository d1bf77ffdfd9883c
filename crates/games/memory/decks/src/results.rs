//! What a teacher keeps of the pupils' work on a deck, and its table.

use std::collections::{BTreeMap, BTreeSet};

use gridhall_text::Text;
use serde::{Deserialize, Serialize};

use crate::{Card, Deck, DeckError, Mark, Marks, Pupil, limits};

/// Excel takes a file with no byte order mark to be in its system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// By the pupil's id, each with the pupil's name.
    pub homework: BTreeMap<String, (String, Marks)>,
    /// By the card's key, and then likewise.
    pub in_class: BTreeMap<String, BTreeMap<String, (String, Mark)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Homework,
    InClass,
}

/// A row for each pupil, by name, with a mark for each card of the deck.
#[derive(Debug, Default, PartialEq)]
pub struct Table(pub Vec<(String, Vec<Option<Mark>>)>);

impl Results {
    /// The name of each, by their id.
    fn pupils(&self) -> BTreeMap<&String, &String> {
        let in_class = self.in_class.values().flatten().map(|(id, (name, _))| (id, name));
        in_class.chain(self.homework.iter().map(|(id, (name, _))| (id, name))).collect()
    }

    pub fn count(&self) -> usize {
        self.pupils().len()
    }

    fn check_room_for(&self, pupil: &Pupil) -> Result<(), DeckError> {
        let pupils = self.pupils();
        let has_room = pupils.len() < limits::PUPILS || pupils.contains_key(&pupil.id);
        has_room.then_some(()).ok_or(DeckError::TooManyPupils)
    }

    /// A pupil may change an answer, so the last stands.
    pub fn note_answer(
        &mut self,
        card: &Card,
        pupil: Pupil,
        is_right: bool,
    ) -> Result<(), DeckError> {
        if self.in_class.get(card.key()).is_none_or(|marks| !marks.contains_key(&pupil.id)) {
            self.check_room_for(&pupil)?;
        }
        let mark = if is_right { Mark::Right } else { Mark::Wrong };
        self.in_class.entry(card.key().into()).or_default().insert(pupil.id, (pupil.name, mark));
        Ok(())
    }
}

impl Deck {
    /// Only the marks of its own cards are taken.
    pub fn note_homework(&mut self, pupil: &Pupil, marks: &Marks) -> Result<(), DeckError> {
        self.results.check_room_for(pupil)?;
        let (name, kept) = self.results.homework.entry(pupil.id.clone()).or_default();
        name.clone_from(&pupil.name);
        let keys: BTreeSet<_> = self.cards.iter().map(Card::key).collect();
        for (key, &mark) in marks.iter().filter(|(key, _)| keys.contains(key.as_str())) {
            kept.entry(key.clone()).and_modify(|it| *it = mark.max(*it)).or_insert(mark);
        }
        Ok(())
    }

    /// A pupil who has done only the other kind of work has an empty row.
    pub fn table(&self, text: &Text, work: Work) -> Table {
        let Results { homework, in_class } = &self.results;
        let mark = |pupil: &String, key: &str| match work {
            Work::Homework => homework.get(pupil)?.1.get(key).copied(),
            Work::InClass => Some(in_class.get(key)?.get(pupil)?.1),
        };
        let row = |(id, name): (_, &String)| {
            (text.player(name), self.cards.iter().map(|card| mark(id, card.key())).collect())
        };
        let mut rows = Vec::from_iter(self.results.pupils().into_iter().map(row));
        rows.sort_by(|one, other| one.0.cmp(&other.0));
        Table(rows)
    }

    pub fn results_as_csv(&self, text: &Text) -> Vec<u8> {
        let heads = ["results-pupil", "results-work", "results-tried", "results-first-try"];
        let cards =
            (1..).zip(&self.cards).map(|(number, it)| format!("#{number} {}", it.title(text)));
        let mut rows = vec![Vec::from_iter(heads.map(|it| text.get(it)).into_iter().chain(cards))];
        let words = BTreeMap::from(Mark::ALL.map(|mark| (mark, mark.words(text))));
        let word = |mark: &Option<Mark>| mark.map(|mark| words[&mark].clone()).unwrap_or_default();
        for work in [Work::Homework, Work::InClass] {
            for (name, marks) in self.table(text, work).0 {
                let counts = Table::counts(&marks).map(|count| count.to_string());
                let row = [as_text(name), work.words(text)].into_iter().chain(counts);
                rows.push(row.chain(marks.iter().map(word)).collect());
            }
        }
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        rows.iter()
            .try_for_each(|row| writer.write_record(row))
            .expect("the rows are of one length");
        writer.into_inner().expect("memory takes any write")
    }
}

/// A spreadsheet would take `=1+1` for a formula, and `007` or `1-2` for a number or a date.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

impl Table {
    /// How many cards were tried, and how many were right at the first try.
    pub fn counts(marks: &[Option<Mark>]) -> [usize; 2] {
        [Mark::Wrong, Mark::Right]
            .map(|least| marks.iter().filter(|&&it| it >= Some(least)).count())
    }

    /// The places of the cards that anyone slipped on, each with how many did. The hardest comes first.
    pub fn hardest(&self) -> Vec<(usize, usize)> {
        let mut slips = BTreeMap::<_, usize>::new();
        for (place, mark) in self.0.iter().flat_map(|(_, marks)| marks.iter().enumerate()) {
            if matches!(mark, Some(Mark::Wrong | Mark::Corrected)) {
                *slips.entry(place).or_default() += 1;
            }
        }
        let mut hardest = Vec::from_iter(slips);
        hardest.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        hardest
    }
}
