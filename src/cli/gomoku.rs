//! `gridhall gomoku`: reading records, and the engine's opinion of them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::{Args, Subcommand};
use gridhall_app::{FileError, GAMES};
use gridhall_core::{Pos, RecordError, Session};
use gridhall_engine::{Engine, Limits, Line, Position, bench};
use gridhall_formats::Fault;
use gridhall_formats::gomoku::{Record, read};
use gridhall_gomoku::{Rule, point_name};
use gridhall_gomoku_screen::{forced_result, record_of};
use gridhall_text::{grouped, say};
use serde_json::json;

use super::one_of;
use super::output::{Item, Output};
use super::records::{diagram, each_game};

const TABLE_BYTES: usize = 32 << 20;

#[derive(Subcommand)]
pub enum Command {
    /// Reads each game of a record, and finds its winner and Black's forbidden points
    Inspect(Source),
    /// Finds the best moves in the final position of each game
    Analyze {
        #[command(flatten)]
        source: Source,
        /// For each game
        #[arg(long, default_value_t = 3_000)]
        time_ms: u64,
        /// How many moves to give
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=400))]
        lines: u16,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
        threads: u16,
    },
    /// Searches fixed positions to a fixed depth
    Bench,
}

#[derive(Args)]
pub struct Source {
    /// A Gridhall record, SGF, .psq, or moves such as "h8 i9"; - for standard input
    file: PathBuf,
    /// [default: the record's, or else freestyle]
    #[arg(long, value_parser = one_of(&Rule::ALL))]
    rule: Option<Rule>,
}

impl Source {
    /// `show` gets each game, under the rule that is asked for, and the words for where it is.
    fn each_game(
        &self,
        out: &Output,
        mut show: impl FnMut(&Record, &str) -> Result<()>,
    ) -> Result<()> {
        let read = |bytes: &[u8]| match GAMES.catalog.read(bytes) {
            Ok(game) => Ok(vec![
                Session::replay(&game.record)
                    .map(|it| record_of(&it))
                    .map_err(|_| Fault::NotGomoku),
            ]),
            Err(RecordError::NotARecord | RecordError::TooLarge) => {
                read(bytes, out.decoding).map_err(FileError::Foreign)
            }
            Err(error) => Err(FileError::Record(error)),
        };
        each_game(out, &self.file, read, |record, place| {
            let mut record = record.clone();
            record.game.start.rule = self.rule.unwrap_or(record.game.start.rule);
            show(&record, place)
        })
    }
}

impl Command {
    pub fn run(&self, out: &Output) -> Result<()> {
        match *self {
            Self::Inspect(ref source) => source.each_game(out, |record, _| inspect(out, record)),
            Self::Analyze { ref source, time_ms, lines, threads } => {
                let limits = Limits {
                    lines: lines.into(),
                    threads: threads.into(),
                    is_hasty: false,
                    ..Limits::NONE
                };
                let mut engine = Engine::new(TABLE_BYTES);
                source.each_game(out, |record, place| {
                    let position = record.game.end();
                    if position.is_over() {
                        bail!("{place}: {}", out.text.get("cli-gomoku-over"));
                    }
                    analyze(out, &mut engine, &position, &limits, Duration::from_millis(time_ms))
                })
            }
            Self::Bench => {
                let start = Instant::now();
                let nodes = bench::run();
                let rate = (nodes as f64 / start.elapsed().as_secs_f64()) as u32;
                let words = || {
                    say!(
                        out.text,
                        "cli-gomoku-bench",
                        nodes = grouped(nodes as u32),
                        rate = grouped(rate)
                    )
                };
                Ok(out.either(&json!({ "nodes": nodes, "nodes_per_second": rate }), || {
                    words() + "\n"
                })?)
            }
        }
    }
}

fn names(position: &Position, points: &[Pos]) -> Vec<String> {
    points.iter().map(|&pos| point_name(position.stones.size().rows, pos)).collect()
}

fn inspect(out: &Output, Record { info, game }: &Record) -> Result<()> {
    let (position, moves) = (&game.end(), &game.points().collect::<Vec<_>>());
    let (Position { rule, stones, to_move }, text, winner) =
        (position, &out.text, position.winner());
    let forbidden: Vec<_> = position.forbidden_points().collect();
    let (size, moves, forbidden) =
        (stones.size().rows, names(position, moves), names(position, &forbidden));
    let json = json!({
        "size": size, "rule": rule, "moves": moves, "winner": winner, "to_move": to_move, "forbidden": forbidden,
        "black_name": info.black, "white_name": info.white,
    });
    Ok(out.either(&json, || {
        let state = match winner {
            Some(stone) => say!(text, "result-side-won", stone = text.stone(stone)),
            None => say!(text, "gomoku-stone-to-move", stone = text.stone(*to_move)),
        };
        let board =
            say!(text, "gomoku-details", size = size, rule = text.get(&format!("gomoku-{rule}")));
        let fouls = (!forbidden.is_empty())
            .then(|| say!(text, "cli-gomoku-forbidden", points = forbidden.join(" ")) + "\n");
        format!(
            "{board} · {state}\n{}\n{}{}\n",
            moves.join(" "),
            diagram(stones),
            fouls.unwrap_or_default()
        )
    })?)
}

fn analyze(
    out: &Output,
    engine: &mut Engine,
    position: &Position,
    limits: &Limits,
    time: Duration,
) -> Result<()> {
    let analysis = out.within(time, |stop| engine.think(position, limits, stop, &mut |_| true));
    let item = |Line { moves, value }: &Line| {
        let (line, win_rate) =
            (names(position, moves), (f64::from(value.win_rate()) * 1e4).round() / 1e4);
        let verdict = match value.mate_in() {
            Some(moves) => forced_result(&out.text, moves),
            None => format!("{:.1}%", 100.0 * win_rate),
        };
        Item {
            json: json!({
                "move": line[0], "win_rate": win_rate, "mate_in": value.mate_in(), "depth": analysis.depth,
                "line": line, "nodes": analysis.nodes,
            }),
            cells: vec![
                line[0].clone(),
                verdict,
                say!(out.text, "cli-gomoku-depth", depth = analysis.depth),
                line.join(" "),
            ],
        }
    };
    Ok(out.items(&analysis.lines.iter().map(item).collect::<Vec<_>>())?)
}
