//! `gridhall memory`: what is read from a Go record, and the decks.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use gridhall_app::FileError;
use gridhall_core::{Pos, Stone, Stones};
use gridhall_formats::{Game, Point, point_letters, read};
use gridhall_text::{Text, say};
use serde_json::{Value, json};

use super::output::Output;
use super::records::{diagram, each_game};

#[derive(Subcommand)]
pub enum Command {
    /// Reads each game of an SGF, GIB, NGF or UGF file to the end of its main line
    Inspect {
        /// A file, or - for standard input
        file: PathBuf,
    },
    /// Fills, lists, exports and imports decks of cards
    #[command(subcommand)]
    Deck(super::decks::Command),
}

pub fn inspect(out: &Output, file: &Path) -> Result<()> {
    let read = |bytes: &[u8]| read(bytes, out.decoding).map_err(FileError::Foreign);
    each_game(out, file, read, &mut |game, place| {
        let board = game.after(game.moves());
        out.either(&json(game, &board), || describe(&out.text, game, &board, place))
    })
}

fn points(board: &Stones, colour: Stone) -> impl Iterator<Item = Pos> {
    board.pieces().filter(move |stone| stone.1 == colour).map(|(pos, _)| pos)
}

fn json(game: &Game, board: &Stones) -> Value {
    let sgf_points = |colour| -> Vec<String> {
        let points = points(board, colour).filter_map(|pos| Point::on(game.size, pos));
        points.map(point_letters).collect()
    };
    let known = |text: &str| json!((!text.is_empty()).then_some(text));
    json!({
        "size": game.size.cols,
        "rows": game.size.rows,
        "moves": game.moves(),
        "black": sgf_points(Stone::Black),
        "white": sgf_points(Stone::White),
        "black_name": known(&game.info.black),
        "white_name": known(&game.info.white),
        "title": known(&game.info.title),
        "date": known(&game.info.date),
        "result": known(&game.info.result),
    })
}

fn describe(text: &Text, game: &Game, board: &Stones, place: &str) -> String {
    let name = game.info.name(text, place);
    let mut heading = vec![&*name, &game.info.date, &game.info.result];
    heading.retain(|part| !part.is_empty());
    let summary = say!(
        text,
        "cli-go-summary",
        rows = game.size.rows,
        cols = game.size.cols,
        moves = say!(text, "count-moves", count = game.moves()),
        black = points(board, Stone::Black).count(),
        white = points(board, Stone::White).count()
    );
    format!("{}\n{summary}\n{}\n", heading.join(" · "), diagram(board))
}
