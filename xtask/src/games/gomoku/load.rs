//! Measures how late a move reaches the opponent, with many games on one server over loopback.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::rc::Rc;

use clap::Args;
use gridhall_gomoku::Gomoku;
use gridhall_network::run_client;
use gridhall_rooms::{Action, Contest, Hello, Request, RoomEvent, Seen, State, Token};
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

/// The latest state, and when it came.
type Latest = Option<(Box<State>, Instant)>;

/// A real client.
struct Client {
    actions: mpsc::UnboundedSender<(Seen, Action)>,
    states: watch::Receiver<Latest>,
}

impl Client {
    fn enter(url: &str, token: u32, request: Request, breaks: Rc<Cell<u32>>) -> Self {
        let ((actions, queue), (tell, states)) = (mpsc::unbounded_channel(), watch::channel(None));
        let (token, urls) = (Token(token.into()), [url.to_owned()]);
        let hello = Hello::new(token, String::new(), request);
        let tell = move |event| match event {
            RoomEvent::State(state) => drop(tell.send(Some((state, Instant::now())))),
            _ => breaks.set(breaks.get() + 1),
        };
        let games = &gridhall_app::GAMES.rooms;
        spawn_local(async move { run_client(games, &urls, hello, queue, tell).await });
        Self { actions, states }
    }

    async fn when<T>(&mut self, find: impl Fn(&State) -> Option<T>) -> Result<(T, Instant)> {
        let found = |it: &Latest| it.as_ref().and_then(|(state, at)| Some((find(state)?, *at)));
        let latest = timeout(TIMEOUT, self.states.wait_for(|it| found(it).is_some())).await??;
        found(&latest).context("no state")
    }

    async fn at_step(&mut self, step: usize) -> Result<(Seen, Instant)> {
        self.when(|state| (state.board.as_ref()?.step == step).then(|| state.seen())).await
    }
}

impl Load {
    pub fn run(&self, program: &Path) -> Result<()> {
        let folder = TempDir::new()?;
        let mut command = Command::new(program);
        command.args(["serve", "--json", "--log", "warn", "--listen", "127.0.0.1:0"]);
        command.args(["--max-per-address", "5000", "--data-dir"]).arg(folder.path());
        let mut server = Running(command.stdout(Stdio::piped()).spawn()?);
        let line = BufReader::new(server.0.stdout.take().context("no pipe")?).lines().next();
        let line: Value = line.context("the server did not start")??.parse()?;
        let url = line["urls"][0].as_str().context("no URL")?;

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let mut delays = LocalSet::new().block_on(&runtime, self.play(url))?;
        delays.sort_unstable();
        let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize];
        let [median, late, worst] = [0.5, 0.99, 1.0].map(|share| at(share).as_secs_f64() * 1e3);
        let peak = kibibytes(server.0.id(), "VmHWM")?;
        println!("{} moves in {} rooms", delays.len(), self.rooms);
        print!("to the opponent: median {median:.1} ms, ");
        println!("99th percentile {late:.1} ms, worst {worst:.1} ms");
        println!("the server's peak memory: {:.0} MB", peak * 1024.0 / 1e6);
        Ok(())
    }

    async fn play(&self, url: &str) -> Result<Vec<Duration>> {
        let (start, mut rooms) = (Instant::now(), JoinSet::<Result<_>>::new());
        let breaks = Rc::new(Cell::new(0));
        for room in 0..self.rooms {
            let (url, breaks) = (url.to_owned(), Rc::clone(&breaks));
            let (count, seconds) = (self.rooms, self.seconds);
            rooms.spawn_local(async move {
                sleep_until(start + OPENING * room / count).await;
                let contest = Contest::of::<Gomoku>(&Gomoku::PRESETS[1].1);
                let request = Request::Open { contest, private: false };
                let mut host = Client::enter(&url, 2 * room, request, Rc::clone(&breaks));
                let (code, _) = host.when(|state| Some(state.code)).await?;
                let guest = Client::enter(&url, 2 * room + 1, Request::Join(code), breaks);
                let (mut players, mut delays) = ([host, guest], Vec::new());
                for (step, intent) in (0..seconds as usize).zip(endless_moves()) {
                    let (seen, _) = players[step % 2].at_step(step).await?;
                    // A move that is late because of this program still counts from when it was due.
                    let due = start + OPENING + SECOND * (1 + step as u32) + SECOND * room / count;
                    sleep_until(due).await;
                    players[step % 2].actions.send((seen, Action::Play(intent)))?;
                    let (_, arrived) = players[1 - step % 2].at_step(step + 1).await?;
                    delays.push(arrived - due);
                }
                // Nobody goes while others are still measured.
                sleep_until(start + OPENING + SECOND * (2 + seconds)).await;
                Ok(delays)
            });
        }
        let delays = rooms.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
        ensure!(breaks.get() == 0, "{} refusals or broken connections", breaks.get());
        Ok(delays.concat())
    }
}
