//! The commands and their options.

mod decks;
mod gomoku;
mod lines;
mod link;
mod memory;
mod output;
mod players;
mod records;
mod reports;
mod serve;
mod study;
mod window;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use directories::ProjectDirs;
use gridhall_app::{GAMES, Launch};
use gridhall_core::{Decoding, Encoding, GameKind};
use gridhall_engine::on_deep_stack;
use gridhall_network::Site;
use gridhall_play::Settings;
use gridhall_sqlite::Database;
use gridhall_storage::{GameId, Notice, Profile, Storage};
use gridhall_text::{Language, Text, say};

use self::output::Output;
use self::reports::{export, history, scores, verify};
use self::window::{find_preset, launch_on};
use crate::console::complain;
use crate::desktop::Hosting;
use crate::terminal;

/// Link, Color Lines, Memory Go and Gomoku. With no command, opens the hall.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Where games, scores and settings are kept [default: the system's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "GRIDHALL_DATA_DIR")]
    data_dir: Option<OsString>,
    /// Whose games are read or played [default: the first player's; the hall asks, if there are several]
    #[arg(long, global = true, value_name = "NAME")]
    player: Option<String>,
    /// en or zh-CN [default: the system's language, or the setting where stored games are opened]
    #[arg(long, global = true, value_parser = parse_language)]
    lang: Option<Language>,
    /// Where rooms are served [default: 127.0.0.1:7415 for `serve`, 0.0.0.0:7415 when the window hosts]
    #[arg(long, global = true, value_name = "ADDR:PORT", env = "GRIDHALL_LISTEN")]
    listen: Option<SocketAddr>,
    /// The folder of the site for browsers, which is served with the rooms [default: the one installed with
    /// the program, if any]
    #[arg(long, global = true, value_name = "DIR", env = "GRIDHALL_SITE")]
    site: Option<PathBuf>,
    /// The encoding of the records and boards that are read, such as GBK, Big5, Shift_JIS or EUC-KR
    /// [default: what the file declares, or else a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// Prints one JSON value a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Opens the window on a game: the one in progress, or a new one if a preset or seed is given
    Play {
        #[arg(value_parser = game_name())]
        game: GameKind,
        /// link: classic, inside, large, shisen, timed, duel, campaign. lines: classic, lines98,
        /// easy. memory: easy, normal, hard, flash, colours, rebuild, sequence, trainer. gomoku:
        /// computer, two-players
        #[arg(long)]
        preset: Option<String>,
        /// Deals the board of this number. The run counts as assisted
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Opens the window on a Gridhall record, or on other programs' records of Gomoku or Go
    Open {
        /// A file, a folder of Go records, or - for standard input
        file: PathBuf,
    },
    /// Lists the stored games, the last played first
    History {
        #[arg(value_parser = game_name())]
        game: Option<GameKind>,
    },
    /// Writes a stored game to a file
    Export {
        /// As `history` lists it
        id: GameId,
        /// A name that ends in .json, or for Gomoku also .sgf, .psq, .txt or .png; or - for standard output
        file: PathBuf,
    },
    /// Replays a record, and fails if it is illegal or its score is not what it claims
    Verify {
        /// A file, or - for standard input
        file: PathBuf,
    },
    /// Prints the score tables
    Scores {
        #[arg(value_parser = game_name())]
        game: Option<GameKind>,
    },
    /// Lists, adds, renames and removes the players
    #[command(subcommand)]
    Players(players::Command),
    /// Writes one file with everything that all the players have stored
    Backup {
        /// A file, whose name usually ends in .gridhall, or - for standard output
        file: PathBuf,
    },
    /// Adds what a backup has to what is stored. Nothing is overwritten
    Restore {
        /// A file, or - for standard input
        file: PathBuf,
    },
    /// Deletes a stored game. For 30 days it can be recovered
    Delete {
        /// As `history` lists it
        id: GameId,
    },
    /// Brings back a game that was deleted
    Recover { id: GameId },
    /// Runs rooms with no window, until it is interrupted
    Serve(serve::Options),
    /// Deals and solves Link boards
    #[command(subcommand)]
    Link(link::Command),
    /// Lets the program play Color Lines, or review a game
    #[command(subcommand)]
    Lines(lines::Command),
    /// Reads Go records, and keeps decks of them
    #[command(subcommand)]
    Memory(memory::Command),
    /// Reads and analyses Gomoku records
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Reads, converts and merges trees of variations, of Gomoku or Go
    #[command(subcommand)]
    Study(study::Command),
    /// Prints the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Writes the manual pages into a folder
    Manual { folder: PathBuf },
}

/// Takes a choice by its name, and lists the names in the help.
fn one_of<T>(choices: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + Into<&'static str> + FromStr<Err: std::error::Error + Send + Sync>,
{
    PossibleValuesParser::new(choices.iter().copied().map(T::into)).try_map(|it| it.parse::<T>())
}

fn game_name() -> impl TypedValueParser<Value = GameKind> {
    static KINDS: LazyLock<Vec<GameKind>> = LazyLock::new(|| GAMES.catalog.kinds().collect());
    PossibleValuesParser::new(KINDS.iter().map(GameKind::name)).try_map(GameKind::try_from)
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or("no encoding has that name")
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("choose en or zh-CN")
}

/// The opened data folder.
struct Data {
    folder: PathBuf,
    storage: Storage<Database>,
    notices: Vec<Notice>,
    profile: Profile,
}

impl Cli {
    /// Ends the program if the arguments are wrong, or ask for help.
    pub fn from_arguments() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap quotes a wrong argument as it is, so it is handed a harmless one to quote.
            let harmless = env::args_os().map(|it| terminal::line(&it.to_string_lossy()));
            Self::try_parse_from(harmless).err().unwrap_or(error).exit()
        })
    }

    pub fn run(self) -> Result<()> {
        let out = &self.output(None);
        let text = &out.text;
        let Some(command) = &self.command else { return self.open_window(Launch::Hall) };
        match command {
            Command::Play { game, preset: None, seed: None } => {
                self.open_window(Launch::Play(*game))
            }
            Command::Play { game, preset, seed } => {
                let setup = preset.as_ref().map(|it| find_preset(text, *game, it)).transpose()?;
                self.open_window(Launch::NewGame { game: *game, setup, seed: *seed })
            }
            Command::Open { file } => self.open_window(launch_on(out, file)?),
            Command::Verify { file } => verify(out, file),
            Command::Serve(options) => options.run(out, self.hosting(text)?, self.data_folder()?),
            Command::Link(command) => command.run(out),
            Command::Lines(command) => command.run(out),
            Command::Memory(memory::Command::Inspect { file }) => memory::inspect(out, file),
            Command::Memory(memory::Command::Deck(command)) if command.only_reads() => {
                self.report(|out, data| command.run(out, data))
            }
            Command::Memory(memory::Command::Deck(command)) => {
                self.change(|out, data| command.run(out, data))
            }
            Command::Gomoku(command) => on_deep_stack(|| command.run(&self.output(None)))?,
            Command::Study(command) => command.run(out),
            Command::Completions { shell } => {
                // The generator would panic on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "gridhall", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
            Command::Manual { folder } => fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(Self::command(), folder))
                .map_err(|error| fault_in(folder, error)),
            Command::History { game } => self.report(|out, data| history(out, data, *game)),
            Command::Scores { game } => self.report(|out, data| scores(out, data, *game)),
            Command::Export { id, file } => self.report(|out, data| export(out, data, *id, file)),
            Command::Players(list @ players::Command::List) => {
                self.report(|out, data| list.run(out, data))
            }
            Command::Players(command) => self.change(|out, data| command.run(out, data)),
            Command::Backup { file } => self.report(|out, data| players::back_up(out, data, file)),
            Command::Restore { file } => self.change(|out, data| players::restore(out, data, file)),
            Command::Delete { id } => self.change(|out, data| players::delete(out, data, *id)),
            Command::Recover { id } => self.change(|out, data| players::recover(out, data, *id)),
        }
    }

    fn output(&self, setting: Option<Language>) -> Output {
        let language = self.lang.or(setting).unwrap_or_else(system_language);
        let decoding = Decoding { chosen: self.encoding, prefers_chinese: false };
        Output::new(language, decoding, self.json)
    }

    fn data_folder(&self) -> Result<PathBuf> {
        let standard = || Some(ProjectDirs::from("", "", "Gridhall")?.data_local_dir().into());
        let given = self.data_dir.as_ref().filter(|folder| !folder.is_empty()).map(PathBuf::from);
        given.or_else(standard).with_context(|| self.output(None).text.get("cli-no-data-folder"))
    }

    fn hosting(&self, text: &Text) -> Result<Hosting> {
        let given = self.site.as_ref().map(|folder| {
            let path = folder.display().to_string();
            Site::at(folder).with_context(|| say!(text, "cli-no-site", path = path))
        });
        Ok(Hosting { listen: self.listen, site: given.transpose()?.or_else(Site::installed) })
    }

    /// The hall begins with whoever played last, and a command is the first player's.
    fn open_data(&self) -> Result<Data> {
        let folder = self.data_folder()?;
        let (database, notices) = Database::open(&folder);
        let mut storage = Storage::new(&GAMES.catalog, database);
        let players = storage.enter(None).household.players;
        let wanted = match &self.player {
            Some(name) => Some(players::find(&self.output(None).text, &players, name)?.id),
            None => self.command.as_ref().map(|_| players[0].id),
        };
        let profile = storage.enter(wanted);
        Ok(Data { folder, storage, notices, profile })
    }

    /// A folder that cannot be written is opened as a copy, in which a change would be lost.
    fn change(&self, change: impl FnOnce(&Output, &mut Data) -> Result<()>) -> Result<()> {
        self.report(|out, data| {
            if data.notices.iter().any(|notice| matches!(notice, Notice::CannotSave(_))) {
                bail!(out.text.get("cli-not-changed"));
            }
            change(out, data)
        })
    }

    fn report(&self, report: impl FnOnce(&Output, &mut Data) -> Result<()>) -> Result<()> {
        let mut data = self.open_data()?;
        let out = self.output(Settings::from_stored(&data.profile.settings).language);
        let text = &out.text;
        for notice in &data.notices {
            complain(&match notice {
                Notice::Newer => bail!(text.get("cli-newer-database")),
                Notice::SetAside(_) | Notice::Full | Notice::Blocked => text.notice(notice),
                Notice::CannotSave(cause) => say!(text, "cli-cannot-write", cause = cause),
            });
        }
        report(&out, &mut data)
    }
}

fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or(Language::English)
}

fn fault_in(path: &Path, cause: impl Display) -> anyhow::Error {
    anyhow!("{}: {cause}", path.display())
}
