//! `gridhall gomoku`: reading records, and the engine's opinion of them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use gridhall_app::FileError;
use gridhall_core::Pos;
use gridhall_engine::defences::{Defences, Outcome};
use gridhall_engine::prover::{Budget, Verdict, prove};
use gridhall_engine::review::{Finding, Lapse, Review};
use gridhall_engine::{Analysis, Engine, Limits, Line, Position, bench};
use gridhall_formats::gomoku::{Record, read};
use gridhall_gomoku::{Rule, point_name};
use gridhall_gomoku_screen::{explanation, forced_result, opening_name, record_of};
use gridhall_text::{grouped, say};
use serde_json::json;

use super::one_of;
use super::output::{Item, Output};
use super::records::{Show, diagram, each_game, own_game};

const TABLE_BYTES: usize = 32 << 20;
const PROVER_BUDGET: Budget = Budget { nodes: u64::MAX, bytes: 1 << 30 };

#[derive(Subcommand)]
pub enum Command {
    /// Reads each game of a record, and finds its opening, its winner and Black's forbidden points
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
    /// Proves a win by threats for the side to move, in the final position of each game
    Solve {
        #[command(flatten)]
        source: Source,
        /// For each game
        #[arg(long, default_value_t = 10_000)]
        time_ms: u64,
    },
    /// Tells which points hold and which lose for the side to move, in the final position of each game
    Defences {
        #[command(flatten)]
        source: Source,
        /// For each game
        #[arg(long, default_value_t = 10_000)]
        time_ms: u64,
    },
    /// Finds the mistakes of each game, and the move that lost it
    Review(Source),
    /// Searches fixed positions to a fixed depth
    Bench,
}

#[derive(Args)]
pub struct Source {
    /// A record in any format that `study` reads, or moves such as "h8 i9"; - for standard input
    file: PathBuf,
    /// [default: the record's, or else freestyle]
    #[arg(long, value_parser = one_of(&Rule::ALL))]
    rule: Option<Rule>,
}

impl Source {
    /// `show` gets each game, under the rule that is asked for, and the words for where it is.
    fn each_game(&self, out: &Output, show: Show<Record>) -> Result<()> {
        let name = &self.file.to_string_lossy();
        let read = |bytes: &[u8]| match own_game(name, bytes, record_of)? {
            Some(game) => Ok(vec![game]),
            None => read(name, bytes, out.decoding).map_err(FileError::Foreign),
        };
        each_game(out, &self.file, read, &mut |record, place| {
            let mut record = record.clone();
            record.game.start.rule = self.rule.unwrap_or(record.game.start.rule);
            show(&record, place)
        })
    }

    /// `show` gets the end of each game, which must not be over.
    fn each_position(
        &self,
        out: &Output,
        mut show: impl FnMut(&Position) -> Result<()>,
    ) -> Result<()> {
        self.each_game(out, &mut |record, place| {
            let position = record.end();
            ensure!(!position.is_over(), "{place}: {}", out.text.get("cli-gomoku-over"));
            show(&position)
        })
    }
}

impl Command {
    pub fn run(&self, out: &Output) -> Result<()> {
        match *self {
            Self::Inspect(ref file) => file.each_game(out, &mut |record, _| inspect(out, record)),
            Self::Analyze { ref source, time_ms, lines, threads } => {
                let (lines, threads) = (lines.into(), threads.into());
                let limits = Limits { lines, threads, is_hasty: false, ..Limits::NONE };
                let mut engine = Engine::new(TABLE_BYTES);
                source.each_position(out, |position| {
                    let analysis = out.within(Duration::from_millis(time_ms), |stop| {
                        engine.think(position, &limits, stop, &mut |_| true)
                    });
                    print_lines(out, position, &analysis)
                })
            }
            Self::Solve { ref source, time_ms } => source.each_position(out, |position| {
                let time = Duration::from_millis(time_ms);
                let verdict = out.within(time, |stop| prove(position, PROVER_BUDGET, stop));
                print_verdict(out, position, &verdict)
            }),
            Self::Defences { ref source, time_ms } => source.each_position(out, |position| {
                let (time, mut defences) =
                    (Duration::from_millis(time_ms), Defences::new(position));
                out.within(time, |stop| defences.run(position, stop, &mut |_| {}));
                print_defences(out, position, &defences)
            }),
            Self::Review(ref file) => file.each_game(out, &mut |record, _| review(out, record)),
            Self::Bench => {
                let start = Instant::now();
                let nodes = bench::run();
                let rate = (nodes as f64 / start.elapsed().as_secs_f64()) as u32;
                let json = json!({ "nodes": nodes, "nodes_per_second": rate });
                let (nodes, rate) = (grouped(nodes as u32), grouped(rate));
                let words = say!(out.text, "cli-gomoku-bench", nodes = nodes, rate = rate);
                out.either(&json, || words + "\n")
            }
        }
    }
}

fn names(position: &Position, points: impl Iterator<Item = Pos>) -> Vec<String> {
    points.map(|pos| point_name(position.stones.size().rows, pos)).collect()
}

fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}

fn inspect(out: &Output, record @ Record { info, game, .. }: &Record) -> Result<()> {
    let (text, position) = (&out.text, &record.end());
    let (Position { rule, stones, to_move }, winner) = (position, game.winner());
    let (size, moves) = (stones.size().rows, names(position, game.points()));
    let forbidden = names(position, position.forbidden_points());
    let opening = game.named_opening();
    let json = json!({
        "opening": opening.map(|opening| opening.code), "size": size, "rule": rule, "moves": moves, "winner": winner, "to_move": to_move,
        "forbidden": forbidden, "black_name": info.black, "white_name": info.white,
    });
    let state = match winner {
        Some(stone) => say!(text, "result-side-won", stone = text.stone(stone)),
        None => say!(text, "gomoku-stone-to-move", stone = text.stone(*to_move)),
    };
    let rule = text.get(&format!("gomoku-{rule}"));
    let board = say!(text, "gomoku-details", size = size, rule = rule);
    let board = opening
        .into_iter()
        .fold(board, |board, it| format!("{board} · {}", opening_name(text, it)));
    let fouls = say!(text, "cli-gomoku-forbidden", points = forbidden.join(" ")) + "\n";
    let (moves, fouls) = (moves.join(" "), if forbidden.is_empty() { "" } else { &fouls });
    out.either(&json, || format!("{board} · {state}\n{moves}\n{}{fouls}\n", diagram(stones)))
}

fn print_lines(out: &Output, position: &Position, analysis: &Analysis) -> Result<()> {
    let item = |Line { moves, value }: &Line| {
        let line = names(position, moves.iter().copied());
        let win_rate = rounded(value.chances(position.rule, position.to_move));
        let verdict = match value.mate_in() {
            Some(moves) => forced_result(&out.text, moves),
            None => format!("{:.1}%", 100.0 * win_rate),
        };
        let json = json!({
            "move": line[0], "win_rate": win_rate, "mate_in": value.mate_in(),
            "depth": analysis.depth, "line": line, "nodes": analysis.nodes,
        });
        let depth = say!(out.text, "cli-gomoku-depth", depth = analysis.depth);
        Item { json, cells: vec![line[0].clone(), verdict, depth, line.join(" ")] }
    };
    out.items(analysis.lines.iter().map(item))
}

fn print_verdict(out: &Output, position: &Position, verdict: &Verdict) -> Result<()> {
    let (text, stone) = (&out.text, out.text.stone(position.to_move));
    let (result, line, words) = match verdict {
        Verdict::Win(proof) => {
            let line = names(position, proof.line.iter().copied());
            let words = say!(text, "cli-gomoku-proved", stone = stone, line = line.join(" "));
            ("win", line, words)
        }
        Verdict::None => ("none", Vec::new(), say!(text, "cli-gomoku-no-win", stone = stone)),
        Verdict::Unknown => ("unknown", Vec::new(), say!(text, "cli-gomoku-unsettled")),
    };
    out.either(&json!({ "result": result, "line": line }), || words + "\n")
}

fn print_defences(out: &Output, position: &Position, defences: &Defences) -> Result<()> {
    let (mut holds, mut loses, mut unknown, mut loses_in) = (vec![], vec![], vec![], json!({}));
    for pos in position.stones.free_cells() {
        let name = point_name(position.lines(), pos);
        match defences.outcome(pos) {
            Some(Outcome::Holds) => holds.push(name),
            Some(Outcome::Loses(moves)) => {
                loses_in[&name] = moves.into();
                loses.push(name);
            }
            _ => unknown.push(name),
        }
    }
    let json = json!({ "holds": holds, "loses": loses, "unknown": unknown, "loses_in": loses_in });
    let row = |(key, points): (&str, &Vec<String>)| {
        say!(out.text, key, count = points.len(), points = points.join(" ")).trim_end().to_owned()
            + "\n"
    };
    let rows = [
        ("cli-gomoku-holds", &holds),
        ("cli-gomoku-unknown", &unknown),
        ("cli-gomoku-loses", &loses),
    ];
    out.either(&json, || rows.map(row).concat())
}

fn review(out: &Output, record: &Record) -> Result<()> {
    let (game, text) = (&record.game, &out.text);
    let (mut review, bar) = (Review::new(game.clone(), record.winner()), out.progress(100));
    review.run(&|| false, &mut |so_far| bar.set_position((100.0 * so_far.progress()) as u64));
    drop(bar);
    let name = |pos| point_name(game.start.lines(), pos);
    let mark = |finding @ &Finding { step, lapse, better, motif, .. }: &Finding| {
        let (played, stone) = game.moves[step];
        let [before, after] = [step, step + 1].map(|step| review.chances(step, stone).map(rounded));
        json!({
            "number": step + 1, "move": name(played), "colour": stone, "kind": <&str>::from(lapse),
            "reason": motif.map(<&str>::from), "better": name(better),
            "line": names(&game.start, finding.line.iter().copied()),
            "win_rate_before": before, "win_rate_after": after,
        })
    };
    let findings = review.findings();
    let losing = findings.iter().find(|finding| finding.lapse == Lapse::LostTheGame);
    let marks: Vec<_> = findings.iter().map(mark).collect();
    let json = json!({ "losing_move": losing.map(|finding| finding.step + 1), "marks": marks });
    let mut rows: Vec<_> = findings.iter().map(|it| explanation(text, game, it, &name)).collect();
    rows.extend(findings.is_empty().then(|| text.get("study-no-mistakes")));
    out.either(&json, || rows.join("\n") + "\n\n")
}
