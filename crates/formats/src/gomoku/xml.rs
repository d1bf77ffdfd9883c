//! Collections in XML: the Renju International Federation's database, and renjuoffline's games.

use std::collections::HashMap;

use gridhall_core::Encoding;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Take, USUAL_SIZE, moves};
use crate::game::tidy;
use crate::study::{Builder, Kind};
use crate::{Fault, limits};

/// How far into a file its root is looked for.
const HEAD_BYTES: usize = 4 << 10;
const MOST_FIELDS: usize = 1_000;

pub fn declared_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let Ok(Event::Decl(declaration)) = Reader::from_reader(head).read_event() else { return None };
    Encoding::for_label(&declaration.encoding()?.ok()?).filter(|it| it.is_ascii_compatible())
}

pub fn is_xml(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    head.starts_with('<') && ["<database", "<game"].iter().any(|tag| head.contains(tag))
}

/// An element's attributes, and the texts of the elements within it.
struct Element {
    name: String,
    fields: Vec<(String, String)>,
}

impl Element {
    fn get(&self, name: &str) -> &str {
        self.fields.iter().find(|field| field.0 == name).map_or("", |field| field.1.trim())
    }

    fn add(&mut self, name: &[u8], value: String) -> Result<(), Fault> {
        self.fields.push((String::from_utf8_lossy(name).into(), value));
        (self.fields.len() <= MOST_FIELDS).then_some(()).ok_or_else(|| Fault::damaged(&self.name))
    }

    fn add_attributes(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        tag.attributes().try_for_each(|attribute| {
            let attribute = attribute.map_err(Fault::damaged)?;
            // A bare `&` in a name is no reason to lose the rest of the file.
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.unwrap_or_else(|_| String::from_utf8_lossy(&attribute.value));
            self.add(attribute.key.as_ref(), value.into())
        })
    }
}

/// Hands `take` each whole element that has one of the `names`.
fn elements(
    text: &str,
    names: &[&str],
    mut take: impl FnMut(Element) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    let (mut open, mut content, mut depth) = (None::<(Element, usize)>, String::new(), 0);
    loop {
        let event = reader.read_event().map_err(|error| match error {
            quick_xml::Error::Syntax(_) if reader.buffer_position() >= text.len() as u64 => {
                Fault::CutShort
            }
            error => Fault::damaged(error),
        });
        match event? {
            Event::Start(_) if depth == limits::NESTING => return Err(Fault::TooDeep),
            Event::Start(tag) => {
                let name = names.iter().find(|name| name.as_bytes() == tag.name().as_ref());
                let element = name.map(|&name| Element { name: name.into(), fields: Vec::new() });
                open = open.or(element.map(|element| (element, depth)));
                open.iter_mut().try_for_each(|(element, _)| element.add_attributes(&tag))?;
                content.clear();
                depth += 1;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                if let Some((element, _)) = open.as_mut().filter(|_| !content.trim().is_empty()) {
                    element.add(tag.name().as_ref(), std::mem::take(&mut content))?;
                }
                if let Some((element, _)) = open.take_if(|open| open.1 == depth) {
                    take(element)?;
                }
            }
            Event::Text(text) => content += &String::from_utf8_lossy(&text),
            Event::CData(text) => content += &String::from_utf8_lossy(&text),
            Event::GeneralRef(entity) => {
                let name = String::from_utf8_lossy(&entity);
                match (entity.resolve_char_ref(), resolve_xml_entity(&name)) {
                    (Ok(Some(c)), _) => content.push(c),
                    (_, Some(text)) => content += text,
                    _ => content += &format!("&{name};"),
                }
            }
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(Fault::CutShort) },
            _ => {}
        }
    }
}

/// What the games refer to: by table and id, the values of SGF properties.
type Tables = HashMap<(String, String), Vec<(&'static str, String)>>;

fn tables(text: &str) -> Result<Tables, Fault> {
    let mut tables = Tables::new();
    let read = elements(text, &["player", "tournament", "rule", "opening"], |element| {
        let name = tidy(element.get("name"));
        let facts = match (element.name.as_str(), element.get("category")) {
            ("player", _) => vec![("", tidy(&format!("{name} {}", element.get("surname"))))],
            ("tournament", _) => vec![("EV", name), ("DT", tidy(element.get("start")))],
            ("rule", "1") => vec![("RU", format!("renju ({name})"))],
            ("rule", _) => vec![("RU", "standard".into()), ("FIELD", format!("rule:{name}"))],
            _ => vec![("ON", name)],
        };
        tables.insert((element.name.clone(), element.get("id").into()), facts);
        (tables.len() <= limits::GAMES).then_some(()).ok_or(Fault::TooManyGames)
    });
    // Any other fault is met again among the games, and told there.
    read.err().filter(Fault::is_limit_of_file).map_or(Ok(tables), Err)
}

pub fn read(text: &str, take: Take) -> Result<(), Fault> {
    let tables = tables(text)?;
    match elements(text, &["game"], |element| take(Ok(game(&element, &tables)))) {
        Err(fault) if !fault.is_limit_of_file() => take(Err(fault)),
        read => read,
    }
}

fn game(element: &Element, tables: &Tables) -> Builder {
    let mut builder = Builder::new(Kind::Gomoku, USUAL_SIZE);
    for (name, value) in &element.fields {
        let table = if matches!(name.as_str(), "black" | "white") { "player" } else { name };
        match (name.as_str(), tables.get(&(table.into(), value.clone()))) {
            ("move" | "board", _) => moves::play(&mut builder, value),
            ("black", facts) => builder.describe("PB", facts.map_or(value, |it| &it[0].1)),
            ("white", facts) => builder.describe("PW", facts.map_or(value, |it| &it[0].1)),
            ("bresult", _) => builder.describe("RE", result(value).unwrap_or(value)),
            ("round", _) => builder.describe("RO", value),
            ("info", _) => builder.describe("GC", value),
            (_, Some(facts)) if table != "player" => {
                facts.iter().for_each(|(name, value)| builder.describe(name, value));
            }
            _ => builder.keep_field(name, value),
        }
    }
    builder
}

/// A result as SGF writes it, from Black's points.
fn result(points: &str) -> Option<&'static str> {
    match points.trim() {
        "1" | "1.0" => Some("B+"),
        "0" | "0.0" => Some("W+"),
        "0.5" => Some("0"),
        _ => None,
    }
}
