//! Measures each level of Link's campaign with a model of a plain player, who takes any open pair
//! and needs longer to find one the fewer there are.

use gridhall_core::Millis;
use gridhall_link::campaign::{Level, levels};
use gridhall_link::{Goal, Intent, Link, Mode, Setup};

use crate::prelude::*;

const GAMES: u32 = 200;
/// The model's pace: a time for the two clicks, and one for each tile that it looks at in vain.
const CLICKS: Millis = 1_900;
const LOOK: Millis = 200;
const LONGEST_SEARCH: Millis = 15_000;
/// Paces are in per cent of the plain player's times.
const PLAIN: Millis = 100;
/// The pace that just makes the time limit, and those that earn the second star and the third
/// every other time. Each is given for the first level and for the last.
const LIMIT_PACE: [Millis; 2] = [300, 130];
const TARGET_PACES: [[Millis; 2]; 2] = [[150, 100], [105, 70]];

/// One game of the model.
#[derive(Default)]
struct Run {
    /// The sum over its turns.
    open_pairs: u32,
    met_a_dead_board: bool,
    time: Millis,
    score: u32,
    stars: u8,
}

/// `pace` is in per cent.
fn run(setup: &Setup, seed: u32, pace: Millis) -> Result<Run> {
    let mut session = Session::<Link>::new(setup.clone(), seed.into()).ok().context("no deal")?;
    let (mut run, mut rng) = (Run::default(), Rng::new(seed.into(), Stream::Player(0)));
    while !session.summary().standing.is_over() {
        let view = session.game().view(Seat::FIRST);
        let moves: Vec<_> = view.board.moves().collect();
        run.open_pairs += moves.len() as u32;
        run.met_a_dead_board |= view.dead;
        let search = LOOK * 2 * Millis::from(view.pairs_left) / moves.len().max(1) as Millis;
        let luck = Millis::from(50 + rng.below(101));
        session.advance((CLICKS + search.min(LONGEST_SEARCH)) * luck * pace / 10_000);
        // A move is refused only if the time has run out.
        let _ = session.play(Seat::FIRST, rng.pick(&moves).map_or(Intent::Shuffle, Intent::Pair));
    }
    let summary = session.summary();
    let stars = setup.goal().map_or(0, |goal| goal.stars(&summary));
    Ok(Run { time: summary.time, score: summary.standing.score, stars, ..run })
}

fn runs(level: &Level, goal: Goal, games: u32, pace: Millis) -> Result<Vec<Run>> {
    let setup = level.setup.clone().in_mode(Mode::Level(goal));
    (0..games).map(|seed| run(&setup, seed, pace)).collect()
}

fn mean(runs: &[Run], value: impl Fn(&Run) -> f64) -> f64 {
    runs.iter().map(value).sum::<f64>() / runs.len() as f64
}

fn share(runs: &[Run], holds: impl Fn(&Run) -> bool) -> f64 {
    mean(runs, |run| if holds(run) { 100.0 } else { 0.0 })
}

/// Games with no limit on time or shuffles, which show how hard the board itself is.
fn free_runs(level: &Level, games: u32) -> Result<Vec<Run>> {
    runs(level, Goal { seconds: u16::MAX, shuffles: u8::MAX, ..level.goal }, games, PLAIN)
}

fn mean_seconds(runs: &[Run]) -> f64 {
    mean(runs, |run| run.time as f64 / 1000.0)
}

/// The demands tighten fast while the player learns, and slowly after.
fn pace_at(level: &Level, [first, last]: [Millis; 2]) -> Millis {
    let count = levels().len() as u64;
    let ahead = count - u64::from(level.goal.number);
    last + (first - last) * ahead.pow(3) / (count - 1).pow(3)
}

/// The limit and the targets that fit the level's place in the campaign.
fn fitting_goal(level: &Level, seconds_needed: f64) -> Result<Goal> {
    let seconds = seconds_needed * pace_at(level, LIMIT_PACE) as f64 / PLAIN as f64;
    let goal = Goal { seconds: 10 * (seconds / 10.0).ceil() as u16, ..level.goal };
    let [second, third] = TARGET_PACES.map(|paces| {
        let runs = runs(level, goal, GAMES, pace_at(level, paces))?;
        let mut scores: Vec<_> = runs.iter().map(|run| run.score).collect();
        scores.sort_unstable();
        anyhow::Ok(scores[scores.len() / 2] / 10 * 10)
    });
    Ok(Goal { targets: [second?, third?], ..goal })
}

pub fn measure() -> Result<()> {
    print!("level            open  stuck   needs  limit  1 star  2 stars  ");
    println!("fitting limit and targets");
    for level in levels() {
        let free = free_runs(level, GAMES)?;
        let open_pairs = mean(&free, |run| run.open_pairs.into()) / f64::from(level.setup.pairs());
        let (stuck, seconds) = (share(&free, |run| run.met_a_dead_board), mean_seconds(&free));
        let (Level { name, goal, .. }, fit) = (level, fitting_goal(level, seconds)?);
        let played = runs(level, *goal, GAMES, PLAIN)?;
        let [one, two] = [1, 2].map(|stars| share(&played, |run| run.stars >= stars));
        println!(
            "{:2} {name:12} {open_pairs:5.1} {stuck:5.0}% {seconds:5.0} s {:4} s \
            {one:6.0}% {two:7.0}%  {} s, {:?}",
            goal.number, goal.seconds, fit.seconds, fit.targets
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_campaign_gets_harder_with_each_chapter_and_leaves_less_time_to_spare() {
        let chapters = levels().chunk_by(|a, b| a.chapter == b.chapter).map(|chapter| {
            let (mut seconds, mut pairs, mut limit) = (0.0, 0.0, 0.0);
            for level in chapter {
                seconds += mean_seconds(&free_runs(level, 8).unwrap());
                pairs += f64::from(level.setup.pairs());
                limit += f64::from(level.goal.seconds);
            }
            [seconds, seconds / pairs, seconds / limit]
        });
        let chapters: Vec<_> = chapters.collect();
        for measure in 0..3 {
            assert!(chapters.is_sorted_by(|a, b| a[measure] < b[measure]), "{chapters:?}");
        }
    }
}
