//! A headless Chromium with a profile of its own, driven by its DevTools protocol over a pipe.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{Receiver, channel};

use crate::prelude::*;
use crate::process::TIMEOUT;

/// Chromium has no sandbox because every user is root on a [`Host`], where it can reach only our own pages.
const FLAGS: &str = "--headless --no-sandbox --remote-debugging-pipe --use-angle=swiftshader \
    --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server --mute-audio";

/// What a browser does not allow.
#[derive(Clone, Copy, PartialEq)]
pub enum Ban {
    WebGl,
    Storage,
}

pub struct Chromium {
    child: Child,
    calls: ChildStdin,
    messages: Receiver<Value>,
    last_call: Cell<u64>,
    events: RefCell<Vec<Value>>,
    /// The folder holds its profile, and the files that it saves and opens.
    pub folder: TempDir,
}

impl Chromium {
    pub fn start(host: Host, ban: Option<Ban>) -> Result<Self> {
        let folder = TempDir::new()?;
        if ban == Some(Ban::Storage) {
            // This preference is the setting "Don't allow sites to save data".
            let block = r#"{"profile":{"default_content_setting_values":{"cookies":2}}}"#;
            write(&folder.path().join("profile/Default/Preferences"), block)?;
        }
        let mut child = host
            .command("sh")
            // The protocol runs on descriptors 3 and 4.
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"])
            .args(FLAGS.split(' '))
            .args((ban == Some(Ban::WebGl)).then_some("--disable-3d-apis"))
            .arg(format!("--user-data-dir={}/profile", folder.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (calls, output) = child.stdin.take().zip(child.stdout.take()).context("no pipe")?;
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let texts = BufReader::new(output).split(0).map_while(Result::ok);
            texts.flat_map(|text| serde_json::from_slice(&text)).try_for_each(|it| sender.send(it))
        });
        let (last_call, events) = Default::default();
        Ok(Self { child, calls, messages, last_call, events, folder })
    }

    /// Sends a call without waiting. `session` is that of a tab, or empty for the browser itself.
    pub fn send(&self, session: &str, method: &str, params: Value) -> Result<()> {
        self.last_call.update(|id| id + 1);
        let mut call = json!({ "id": self.last_call, "sessionId": session, "method": method });
        call["params"] = params;
        (&self.calls).write_all(format!("{call}\0").as_bytes()).context("cannot run chromium")
    }

    /// Sends a call, and gives its answer.
    pub fn call(&self, session: &str, method: &str, params: Value) -> Result<Value> {
        self.send(session, method, params)?;
        loop {
            let message = self.messages.recv_timeout(TIMEOUT);
            let mut message = message.with_context(|| format!("no answer to {method}"))?;
            let is_event = message["id"] != self.last_call.get();
            match message.get("error") {
                _ if is_event => self.events.borrow_mut().push(message),
                Some(error) => bail!("{method}: {error}"),
                None => return Ok(message["result"].take()),
            }
        }
    }

    /// The parameters of the events of this kind that have come so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        let events = self.events.borrow();
        events.iter().filter(|it| it["method"] == method).map(|it| it["params"].clone()).collect()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        if self.call("", "Browser.close", json!({})).is_err() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
