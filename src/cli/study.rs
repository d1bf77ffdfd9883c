//! `gridhall study`: whole trees of variations, read and written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, Subcommand};
use encoding_rs::UTF_8;
use gridhall_app::FileError;
use gridhall_core::Encoding;
use gridhall_formats::study::{self, Entry, Kind, Loss, Target};
use gridhall_formats::{Point, Studies, Study, limits, point_letters};
use gridhall_gomoku::point_name;
use gridhall_text::{Text, grouped, say};
use serde_json::json;

use super::output::{Item, Output};
use super::records::own_game;
use super::{fault_in, parse_encoding};
use crate::console::complain;
use crate::files;

#[derive(Subcommand)]
pub enum Command {
    /// Counts what each game, problem or library of a file holds
    Inspect {
        /// A file, or - for standard input
        file: PathBuf,
    },
    /// Writes a file's games in another format
    Convert {
        /// A file, or - for standard input
        input: PathBuf,
        #[command(flatten)]
        destination: Destination,
    },
    /// Makes one tree of all the games of two files
    Merge {
        /// Its lines come first, and its labels and details stand where the two differ
        first: PathBuf,
        second: PathBuf,
        #[command(flatten)]
        destination: Destination,
    },
}

#[derive(Args)]
pub struct Destination {
    /// A name that ends in .sgf, or for Gomoku also .lib, .psq or .txt
    output: PathBuf,
    /// The encoding of a .lib, which RenLib expects to be that of its Windows, such as GBK
    /// [default: the input's]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    to_encoding: Option<&'static Encoding>,
}

impl Command {
    pub fn run(&self, out: &Output) -> Result<()> {
        let paths = match self {
            Self::Inspect { file: input } | Self::Convert { input, .. } => vec![&**input],
            Self::Merge { first, second, .. } => vec![&**first, second],
        };
        let inputs: Vec<_> = paths.iter().map(|path| read(out, path)).collect::<Result<_>>()?;
        let entries = || inputs.iter().flat_map(|input| &input.entries);
        let studies: Vec<_> = entries().flat_map(|entry| &entry.study).collect();
        let mut complaints: Vec<_> = entries().flat_map(|it| it.complaints(&out.text)).collect();
        let source = Source {
            paths,
            encoding: inputs.iter().find_map(|input| input.encoding),
            is_whole: complaints.is_empty(),
        };
        let done = match self {
            _ if studies.is_empty() => Ok(()),
            Self::Inspect { .. } => out.items(studies.iter().map(|it| item(&out.text, it))),
            Self::Convert { destination, .. } => destination.write(out, &studies, &source, None),
            Self::Merge { destination, .. } => study::merge(&studies)
                .map_err(|refusal| anyhow!(refusal.describe(&out.text)))
                .and_then(|(merged, loss)| destination.write(out, &[&merged], &source, loss)),
        };
        // The last complaint is the command's failure, unless it has another.
        let done = done.and_then(|()| complaints.pop().map_or(Ok(()), |last| Err(anyhow!(last))));
        complaints.iter().for_each(|complaint| complain(complaint));
        done
    }
}

fn read(out: &Output, path: &Path) -> Result<Studies> {
    let name = path.to_string_lossy();
    let studies = |bytes: Vec<u8>| match own_game(&name, &bytes, gridhall_gomoku_screen::study_of)?
    {
        Some(study) => {
            let entry = Entry { file: (*name).into(), number: None, study, flaws: Vec::new() };
            Ok(Studies { entries: vec![entry], encoding: None })
        }
        None => Studies::read(&name, &bytes, Kind::Go, out.decoding).map_err(FileError::Foreign),
    };
    let studies = files::read(path, limits::FILE_BYTES).and_then(studies);
    studies.map_err(|error| fault_in(path, error.describe(&out.text)))
}

struct Source<'a> {
    paths: Vec<&'a Path>,
    encoding: Option<&'static Encoding>,
    /// Nothing was left out in reading.
    is_whole: bool,
}

impl Source<'_> {
    fn includes(&self, file: &Path) -> bool {
        let is_same =
            |file: PathBuf| self.paths.iter().flat_map(|it| it.canonicalize()).any(|it| it == file);
        file.canonicalize().is_ok_and(is_same)
    }
}

impl Destination {
    fn write(
        &self,
        out: &Output,
        studies: &[&Study],
        source: &Source,
        loss: Option<Loss>,
    ) -> Result<()> {
        let (text, path) = (&out.text, &self.output);
        let target = path.extension().and_then(|ending| ending.to_str()?.parse().ok());
        let target = target.with_context(|| fault_in(path, text.get("cli-study-ending")))?;
        let encoding = self.to_encoding.or(source.encoding).map(Encoding::output_encoding);
        let written = study::write(studies, target, encoding.unwrap_or(UTF_8));
        let written = written.map_err(|refusal| fault_in(path, refusal.describe(text)))?;
        let losses: BTreeSet<_> = written.losses.into_iter().chain(loss).collect();
        if source.includes(path) && !(source.is_whole && losses.is_empty()) {
            bail!(fault_in(path, text.get("cli-study-would-lose")));
        }
        files::write(path, &written.bytes).map_err(|error| fault_in(path, error))?;
        for loss in &losses {
            let file = path.display().to_string();
            complain(&say!(text, "cli-study-left-out", file = file, what = loss.describe(text)));
        }
        let is_ascii = |study: &&Study| study.to_sgf().is_ascii();
        if target == Target::Lib && encoding.is_none() && !studies.iter().all(is_ascii) {
            out.aside(&text.get("cli-study-utf-8"));
        }
        let left_out = json!(losses.into_iter().map(<&str>::from).collect::<Vec<_>>());
        out.items(studies.iter().map(|study| {
            let mut item = item(text, study);
            item.json["left_out"] = left_out.clone();
            item
        }))
    }
}

fn item(text: &Text, study @ Study { kind, tree }: &Study) -> Item {
    let name = |at: Option<Point>| match (at, kind) {
        (None, _) => "pass".into(),
        (Some(at), Kind::Go) => point_letters(at),
        (Some(at), Kind::Gomoku) => point_name(tree.size().rows, at.pos()),
    };
    let main_line: Vec<_> =
        tree.main_line().filter_map(|id| Some(name(tree[id].play?.at))).collect();
    let (moves, depth, comments, info) =
        (study.moves(), tree.depth(), study.comments(), study.info());
    let known = |text: &str| json!((!text.is_empty()).then_some(text));
    let json = json!({
        "game": <&str>::from(kind), "size": tree.size().cols, "moves": moves, "depth": depth,
        "comments": comments, "main_line": main_line, "black_name": known(&info.black),
        "white_name": known(&info.white), "title": known(&info.title), "result": known(&info.result),
    });
    let [moves, depth, comments] = [moves, depth, comments].map(|count| grouped(count as u32));
    let counts = say!(text, "cli-study-counts", moves = moves, depth = depth, comments = comments);
    Item { json, cells: vec![counts, info.name(text, "")] }
}
