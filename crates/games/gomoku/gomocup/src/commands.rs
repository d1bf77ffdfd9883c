//! Carries out the protocol's commands.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::{Analysis, Engine, Limits, Position, Steadiness, opening};

use crate::game::{Game, format_point};
use crate::input::{Input, Line};
use crate::settings::{Budget, NO_CONTINUOUS_GAME, Settings};

/// The line to send, if any, or the cause of an ERROR. An error changes nothing.
type Reply = Result<Option<String>, String>;

/// Trying one more opening takes less than this.
const OPENING_MARGIN: Duration = Duration::from_millis(40);
const OPENINGS_TRIED: usize = 200;
const ABOUT: &str = concat!("name=\"Gridhall\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

#[derive(Default)]
pub struct Interpreter {
    settings: Settings,
    game: Option<Game>,
    /// The engine, and the size of its table.
    engine: Option<(Engine, usize)>,
}

fn ok() -> Reply {
    Ok(Some("OK".into()))
}

impl Interpreter {
    pub fn execute(&mut self, line: &Line, input: &Input) -> Reply {
        let (command, arguments) = (line.command(), &line.words[1..]);
        // A block is read to its end first, so that a fault in it gets one answer.
        let is_block = ["BOARD", "YXBOARD", "SWAP2BOARD"].contains(&command);
        let block = if is_block { read_block(input) } else { Vec::new() };
        let game = || self.game.clone().ok_or("no game has been started");
        match (command, arguments) {
            ("ABOUT", _) => Ok(Some(ABOUT.into())),
            ("INFO", [key, value]) => {
                self.settings.set(key, value);
                // Caro's tables would take memory from every other game.
                if let Some(rule) = self.settings.rule().ok().filter(|rule| rule.is_caro()) {
                    gridhall_engine::prepare(rule);
                }
                Ok(None)
            }
            ("INFO" | "YXSTOP" | "STOP" | "YXSHOWINFO", _) => Ok(None),
            ("START" | "RECTSTART", sides) => {
                self.game = Some(Game::new(sides)?);
                self.settings.start_game();
                // The shape tables are made now, while no clock runs.
                gridhall_engine::Weights::RULES.into_iter().for_each(gridhall_engine::prepare);
                ok()
            }
            ("RESTART", _) => {
                self.game = Some(Game { stones: Vec::new(), ..game()? });
                self.settings.start_game();
                ok()
            }
            ("TAKEBACK", point) => {
                let mut game = game()?;
                game.take_back(game.point(point)?)?;
                self.game = Some(game);
                ok()
            }
            ("BEGIN", _) => self.answer(game()?, 1, line, input),
            ("TURN", point) => {
                let mut game = game()?;
                game.put(game.point(point)?, false)?;
                self.answer(game, 1, line, input)
            }
            ("BOARD", _) => self.answer(filled(&game()?, &block)?, 1, line, input),
            ("YXBOARD", _) => {
                self.game = Some(filled(&game()?, &block)?);
                Ok(None)
            }
            ("YXNBEST", _) => {
                let count = arguments.first().and_then(|count| count.parse().ok());
                let lines = count.filter(|&count| count > 0);
                self.answer(game()?, lines.ok_or("YXNBEST takes a number of moves")?, line, input)
            }
            ("YXSHOWFORBID", _) => {
                let position = game()?.position(self.settings.rule()?);
                let digits = |pos: Pos| format!("{:02}{:02}", pos.col, pos.row);
                let fouls: String = position.forbidden_points().map(digits).collect();
                Ok(Some(format!("FORBID {fouls}.")))
            }
            ("SWAP2BOARD", _) => self.swap2(game()?, &block, line, input),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn engine(&mut self) -> Result<&mut Engine, String> {
        let (bytes, most) = (self.settings.table_bytes()?, self.settings.most_table_bytes()?);
        // The old table goes before the new one comes, so that both never count at once.
        self.engine.take_if(|(_, size)| *size > most || *size <= bytes / 2);
        Ok(&mut self.engine.get_or_insert_with(|| (Engine::new(bytes), bytes)).0)
    }

    fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
        since: Instant,
        input: &Input,
    ) -> Result<Analysis, String> {
        let budget = self.settings.budget();
        let limits = self.settings.limit(limits)?;
        let stop = || since.elapsed() >= budget.hard || input.says_stop();
        let mut steadiness = Steadiness::default();
        let mut go_on = |analysis: &Analysis| {
            since.elapsed().div_duration_f32(budget.soft) < steadiness.factor_after(analysis)
        };
        let analysis = self.engine()?.think(position, &limits, &stop, &mut go_on);
        self.settings.spend(since.elapsed());
        let Analysis { depth, nodes, .. } = analysis;
        for line in &analysis.lines {
            let (value, moves) = (line.value.0, format_points(&line.moves));
            let message = format!("depth {depth} value {value} nodes {nodes} line {moves}");
            let _ = writeln!(io::stdout(), "MESSAGE {message}");
        }
        Ok(analysis)
    }

    fn answer(&mut self, mut game: Game, best_lines: usize, line: &Line, input: &Input) -> Reply {
        let position = game.position(self.settings.rule()?);
        let limits = Limits { lines: best_lines, ..Limits::NONE };
        let best = self.think(&position, &limits, line.arrived, input)?.best_move();
        // A forbidden point is still an answer if no other is left.
        let pos = best.or(position.stones.free_cells().next()).ok_or("the board is full")?;
        game.put(pos, true)?;
        self.game = Some(game);
        Ok(Some(format_point(pos)))
    }

    /// Offers an even opening, or takes the better side of one. White is to move.
    fn swap2(&mut self, mut game: Game, block: &[Line], line: &Line, input: &Input) -> Reply {
        game.stones.clear();
        for (index, stone) in block.iter().enumerate() {
            game.put(game.point(&stone.words)?, index % 2 == 1)?;
        }
        let reply = match block.len() {
            0 => {
                let moves = self.even_opening(game.lines, line.arrived, input)?;
                game.stones = moves.iter().copied().zip([true, false, true]).collect();
                format_points(&moves)
            }
            3 | 5 => {
                let position = game.position(self.settings.rule()?);
                let limits = Limits { is_hasty: false, ..Limits::NONE };
                match self.think(&position, &limits, line.arrived, input)?.lines.first() {
                    Some(best) if best.value.0 >= 0 => {
                        game.put(best.moves[0], true).map(|()| format_point(best.moves[0]))?
                    }
                    _ => {
                        game.stones.iter_mut().for_each(|stone| stone.1 = !stone.1);
                        "SWAP".into()
                    }
                }
            }
            _ => return Err("SWAP2BOARD takes 0, 3 or 5 stones".into()),
        };
        self.game = Some(game);
        Ok(Some(reply))
    }

    fn even_opening(&self, lines: u8, since: Instant, input: &Input) -> Result<Vec<Pos>, String> {
        let Budget { soft, hard } = self.settings.budget();
        let (soft, mut tries) = (soft.min(hard), 0..OPENINGS_TRIED);
        let has_time = || 2 * since.elapsed() + OPENING_MARGIN < soft && !input.says_stop();
        let go_on = || tries.next().is_some() && has_time();
        let rng = &mut Rng::new(std::process::id().into(), Stream::Deal);
        Ok(opening::for_swap2(self.settings.rule()?, lines, rng, go_on))
    }
}

fn format_points(points: &[Pos]) -> String {
    points.iter().copied().map(format_point).collect::<Vec<_>>().join(" ")
}

/// The lines up to DONE. One more than a board could hold is enough to show a fault.
fn read_block(input: &Input) -> Vec<Line> {
    let mut lines =
        std::iter::from_fn(|| input.next()).take_while(|line| line.command() != "DONE").fuse();
    let block = lines.by_ref().take(401).collect();
    lines.for_each(drop);
    block
}

fn filled(old: &Game, block: &[Line]) -> Result<Game, String> {
    let mut game = Game { lines: old.lines, stones: Vec::new() };
    for Line { words, .. } in block {
        match words.split_last().map(|(owner, point)| (owner.as_str(), point)) {
            Some((owner @ ("1" | "2"), point)) => game.put(game.point(point)?, owner == "1")?,
            // Piskvork marks so the stones of the fives that a continuous game has played past.
            Some(("3", [_, _])) => return Err(NO_CONTINUOUS_GAME.into()),
            _ => return Err("a stone is written x,y,1 or x,y,2".into()),
        }
    }
    Ok(game)
}
