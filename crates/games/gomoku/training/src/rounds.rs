//! The whole training: rounds of games and fitting, from weights that know nothing.
//!
//! Each round has a folder, with its settings, its games and then its weights. A file is there whole
//! or not at all, so a run that is stopped goes on where it was, to the same result.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use gridhall_engine::Weights;

use crate::{AllWeights, Fit, Fitted, Game, random_weights, self_play};

const SETTINGS: &str = "settings.txt";
const GAMES_A_FILE: u64 = 1_000;

#[derive(Debug)]
pub struct Round {
    pub games: u64,
    /// For each move.
    pub nodes: u64,
    /// The fit is on the games of so many rounds, up to this one.
    pub window: usize,
    pub epochs: usize,
    pub rate: f32,
}

const fn round(games: u64, nodes: u64, window: usize, epochs: usize, rate: f32) -> Round {
    Round { games, nodes, window, epochs, rate }
}

/// The rounds that made the bundled weights. A rerun gives like weights, not the same.
pub const SCHEDULE: &[Round] = &[
    round(1_000, 100, 1, 4, 0.005),
    round(2_000, 200, 1, 2, 0.005),
    round(4_000, 300, 1, 2, 0.005),
    round(8_000, 300, 1, 2, 0.005),
    round(15_000, 400, 2, 1, 0.006),
    round(30_000, 400, 2, 1, 0.006),
    round(50_000, 400, 2, 1, 0.006),
    round(28_000, 400, 2, 1, 0.005),
    round(20_000, 500, 3, 1, 0.004),
    round(20_000, 500, 3, 1, 0.004),
    round(20_000, 500, 4, 1, 0.004),
    round(20_000, 500, 5, 1, 0.004),
    round(30_000, 400, 4, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 3, 1, 0.004),
    round(40_000, 400, 8, 2, 0.004),
];

#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}", path.display())]
pub struct TrainingError {
    path: PathBuf,
    cause: String,
}

fn at<T>(path: &Path, result: Result<T, impl ToString>) -> Result<T, TrainingError> {
    result.map_err(|cause| TrainingError { path: path.into(), cause: cause.to_string() })
}

/// Does what is left of `rounds`, and gives the last weights. `report` gets each round's number
/// and fit.
pub fn train(
    folder: &Path,
    rounds: &[Round],
    mut report: impl FnMut(usize, &Fitted),
) -> Result<AllWeights, TrainingError> {
    let folder_of = |number: usize| folder.join(format!("round-{number:02}"));
    for (number, round) in (1..).zip(rounds) {
        let path = folder_of(number).join(SETTINGS);
        if path.exists() && at(&path, fs::read_to_string(&path))? != format!("{round:?}") {
            return at(&path, Err("the round was begun with other settings"));
        }
    }
    let is_done = |&number: &usize| weights_files(&folder_of(number)).iter().all(|it| it.exists());
    let done = (1..=rounds.len()).rfind(is_done);
    let mut weights =
        done.map_or_else(|| Ok(random_weights(0)), |it| read_weights(&folder_of(it)))?;
    for (number, round) in (1..).zip(rounds).skip(done.unwrap_or(0)) {
        let own = folder_of(number);
        at(&own, fs::create_dir_all(&own))?;
        write(&own.join(SETTINGS), format!("{round:?}").as_bytes())?;
        for (first, path) in game_files(&own, round).filter(|(_, path)| !path.exists()) {
            let seed = |game: u64| (number as u64) << 32 | game.min(round.games);
            let games = self_play(&weights, seed(first)..seed(first + GAMES_A_FILE), round.nodes);
            write(&path, &at(&path, serde_json::to_vec(&games))?)?;
        }
        let mut games = Vec::new();
        for earlier in (1..=number).rev().take(round.window) {
            for (_, path) in game_files(&folder_of(earlier), &rounds[earlier - 1]) {
                let bytes = at(&path, fs::read(&path))?;
                games.extend(at(&path, serde_json::from_slice::<Vec<Game>>(&bytes))?);
            }
        }
        let fit = Fit { seed: number as u64, epochs: round.epochs, rate: round.rate };
        let fitted = fit.run(&games, &weights);
        for (path, weights) in weights_files(&own).iter().zip(&fitted.weights) {
            write(path, &weights.to_bytes())?;
        }
        report(number, &fitted);
        weights = fitted.weights;
    }
    Ok(weights)
}

/// Each file of a round's games, after the number of its first.
fn game_files(folder: &Path, round: &Round) -> impl Iterator<Item = (u64, PathBuf)> {
    let file = |first| (first, folder.join(format!("games-{first:06}.json")));
    (0..round.games).step_by(GAMES_A_FILE as usize).map(file)
}

fn weights_files(folder: &Path) -> [PathBuf; 3] {
    Weights::RULES.map(|rule| folder.join(format!("{rule}.bin")))
}

/// The weights in a folder, which has a file for each rule.
pub fn read_weights(folder: &Path) -> Result<AllWeights, TrainingError> {
    let [freestyle, standard, renju] = Weights::RULES.map(|rule| {
        let path = &weights_files(folder)[rule as usize];
        at(path, Weights::from_bytes(rule, &at(path, fs::read(path))?))
    });
    Ok([freestyle?.into(), standard?.into(), renju?.into()])
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainingError> {
    let draft = path.with_extension("part");
    let mut file = at(&draft, fs::File::create(&draft))?;
    at(&draft, file.write_all(bytes).and_then(|()| file.sync_all()))?;
    drop(file);
    at(path, fs::rename(&draft, path))
}
