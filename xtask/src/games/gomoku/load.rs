//! Measures how late a move reaches the opponent, with many games on one server over loopback.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::rc::Rc;
use std::time::Duration;

use clap::Args;
use gridhall_gomoku::Gomoku;
use gridhall_network::run_client;
use gridhall_rooms::{Action, Contest, Hello, PROTOCOL, Request, RoomEvent, State, Token};
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinSet, LocalSet, spawn_local};
use tokio::time::{Instant, sleep_until, timeout};

use crate::games::sample::endless_moves;
use crate::prelude::*;
use crate::process::kibibytes;

const SECOND: Duration = Duration::from_secs(1);
/// The rooms open one after another over this time.
const OPENING: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct Load {
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=2_000))]
    rooms: u32,
    /// Each room moves once a second for so long
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=200))]
    seconds: u32,
}

/// A real client, with its latest state and when that came.
struct Client {
    actions: mpsc::UnboundedSender<(gridhall_rooms::Seen, Action)>,
    states: watch::Receiver<Option<(Box<State>, Instant)>>,
}

impl Client {
    fn enter(url: &str, token: u32, request: Request, breaks: Rc<Cell<u32>>) -> Self {
        let ((actions, queue), (tell, states)) = (mpsc::unbounded_channel(), watch::channel(None));
        let hello =
            Hello { protocol: PROTOCOL, token: Token(token.into()), name: String::new(), request };
        let urls = [url.to_owned()];
        let tell = move |event| match event {
            RoomEvent::State(state) => drop(tell.send(Some((state, Instant::now())))),
            _ => breaks.set(breaks.get() + 1),
        };
        spawn_local(async move {
            run_client(&gridhall_app::GAMES.rooms, &urls, hello, queue, tell).await
        });
        Self { actions, states }
    }

    async fn when<T>(&mut self, find: impl Fn(&State) -> Option<T>) -> Result<(T, Instant)> {
        let found = |latest: &Option<(Box<State>, Instant)>| {
            latest.as_ref().and_then(|(state, at)| Some((find(state)?, *at)))
        };
        let latest =
            timeout(TIMEOUT, self.states.wait_for(|latest| found(latest).is_some())).await??;
        found(&latest).context("no state")
    }
}

impl Load {
    pub fn run(&self, program: &Path) -> Result<()> {
        let folder = tempfile::TempDir::new()?;
        let mut command = Command::new(program);
        command.args([
            "serve",
            "--json",
            "--log",
            "warn",
            "--listen",
            "127.0.0.1:0",
            "--max-per-address",
            "5000",
        ]);
        let mut server =
            Running(command.arg("--data-dir").arg(folder.path()).stdout(Stdio::piped()).spawn()?);
        let line = BufReader::new(server.0.stdout.take().context("no pipe")?).lines().next();
        let line: Value = line.context("the server did not start")??.parse()?;
        let url = line["urls"][0].as_str().context("no URL")?;

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let mut delays = LocalSet::new().block_on(&runtime, self.play(url))?;
        delays.sort_unstable();
        let at =
            |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
        let peak = kibibytes(server.0.id(), "VmHWM")?;
        println!("{} moves in {} rooms", delays.len(), self.rooms);
        println!(
            "to the opponent: median {:.1} ms, 99th percentile {:.1} ms, worst {:.1} ms",
            at(0.5),
            at(0.99),
            at(1.0)
        );
        println!("the server's peak memory: {:.0} MB", peak * 1024.0 / 1e6);
        Ok(())
    }

    async fn play(&self, url: &str) -> Result<Vec<Duration>> {
        let (start, mut rooms) = (Instant::now(), JoinSet::<Result<()>>::new());
        let (delays, breaks) = (Rc::new(RefCell::new(Vec::new())), Rc::new(Cell::new(0)));
        for room in 0..self.rooms {
            let (url, delays, breaks) = (url.to_owned(), Rc::clone(&delays), Rc::clone(&breaks));
            let (count, seconds) = (self.rooms, self.seconds);
            rooms.spawn_local(async move {
                sleep_until(start + OPENING * room / count).await;
                let request = Request::Open {
                    contest: Contest::of::<Gomoku>(&Gomoku::PRESETS[1].1),
                    private: false,
                };
                let mut host = Client::enter(&url, 2 * room, request, Rc::clone(&breaks));
                let (code, _) = host.when(|state| Some(state.code)).await?;
                let mut players =
                    [host, Client::enter(&url, 2 * room + 1, Request::Join(code), breaks)];
                for (step, intent) in (0..seconds as usize).zip(endless_moves()) {
                    let at_step = |step| {
                        move |state: &State| {
                            state.board.as_ref().filter(|it| it.step == step).map(|_| state.seen())
                        }
                    };
                    let (seen, _) = players[step % 2].when(at_step(step)).await?;
                    // A move that is late because of this program still counts from when it was due.
                    let due = start + OPENING + SECOND * (1 + step as u32) + SECOND * room / count;
                    sleep_until(due).await;
                    players[step % 2].actions.send((seen, Action::Play(intent)))?;
                    let (_, arrived) = players[1 - step % 2].when(at_step(step + 1)).await?;
                    delays.borrow_mut().push(arrived - due);
                }
                // Nobody goes while others are still measured.
                sleep_until(start + OPENING + SECOND * (2 + seconds)).await;
                Ok(())
            });
        }
        rooms.join_all().await.into_iter().collect::<Result<()>>()?;
        ensure!(breaks.get() == 0, "{} refusals or broken connections", breaks.get());
        Ok(delays.take())
    }
}
