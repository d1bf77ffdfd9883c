//! The site in one tab, driven as a player would.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use gridhall_core::{Game, Session};
use gridhall_storage::{Archive, Clerk};
use serde_json::{Value, json};

use super::chromium::Chromium;
use crate::desk::{pause, wait_for};
use crate::display::{Point, SCREEN};
use crate::table::{Area, Table};

const ASK_STORAGE: &str = r#"(store, method) => new Promise((resolve) => {
    indexedDB.open("gridhall").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction(store).objectStore(store)[method]();
        request.onsuccess = () => resolve(request.result);
        database.close();
    };
})"#;
/// `true` once the hall can be used, or else the words of a fault, if any.
const COVER: &str = r#"!window.isOld && (document.querySelector("main")?.hidden
    || document.querySelector("section:not([hidden])")?.parentNode.innerText)"#;
const CONTROL: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Computer,
    Phone,
}

impl Device {
    /// Takes what is said of each, in this order.
    pub fn pick<T>(self, computer: T, phone: T) -> T {
        if self == Self::Phone { phone } else { computer }
    }
}

pub struct Tab<'a> {
    pub chromium: &'a Chromium,
    pub device: Device,
    session: String,
}

impl<'a> Tab<'a> {
    /// A phone speaks Chinese and likes the dark.
    pub fn new(chromium: &'a Chromium, device: Device) -> Result<Self> {
        let blank = json!({ "url": "about:blank", "newWindow": true });
        let mut target = chromium.call("", "Target.createTarget", blank)?;
        target["flatten"] = true.into();
        let attached = chromium.call("", "Target.attachToTarget", target)?;
        let session = attached["sessionId"].as_str().context("no session")?.into();
        let (tab, is_phone) = (Self { chromium, device, session }, device == Device::Phone);
        let (width, height) = device.pick(SCREEN, (390, 844));
        let scheme =
            json!({ "name": "prefers-color-scheme", "value": device.pick("light", "dark") });
        for (method, params) in [
            ("Page.enable", json!({})),
            ("Runtime.enable", json!({})),
            ("Page.setInterceptFileChooserDialog", json!({ "enabled": true })),
            ("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone })),
            ("Emulation.setEmulatedMedia", json!({ "features": [scheme] })),
            (
                "Emulation.setUserAgentOverride",
                json!({ "userAgent": "", "acceptLanguage": device.pick("en-GB", "zh-CN") }),
            ),
            (
                "Emulation.setDeviceMetricsOverride",
                json!({
                    "width": width,
                    "height": height,
                    "deviceScaleFactor": tab.area().density,
                    "mobile": is_phone,
                }),
            ),
        ] {
            tab.call(method, params)?;
        }
        Ok(tab)
    }

    pub fn call(&self, method: &str, params: Value) -> Result<Value> {
        self.chromium.call(&self.session, method, params)
    }

    pub fn evaluate(&self, script: &str) -> Result<Value> {
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.call("Runtime.evaluate", params)?;
        ensure!(answer.get("exceptionDetails").is_none(), "{answer}");
        Ok(answer["result"]["value"].take())
    }

    /// Loads the page anew, and fails with its words if it shows a fault.
    pub fn visit(&self, url: &str) -> Result<()> {
        self.call("Page.navigate", json!({ "url": "about:blank" }))?;
        self.load("Page.navigate", json!({ "url": url }))
    }

    pub fn reload(&self) -> Result<()> {
        self.load("Page.reload", json!({}))
    }

    fn load(&self, method: &str, params: Value) -> Result<()> {
        self.evaluate("window.isOld = true")?;
        self.call(method, params)?;
        wait_for("the page to start", || match self.evaluate(COVER) {
            Ok(Value::String(words)) => bail!(words),
            cover => Ok(cover.ok().filter(|cover| cover == true)),
        })?;
        self.rest()
    }

    /// Clicks a control, and waits for what it opens.
    pub fn press(&self, place: Point) -> Result<()> {
        self.click(&[place])?;
        self.rest()
    }

    /// By its name in the DOM.
    pub fn key(&self, key: &str) -> Result<()> {
        self.stroke(key, 0)
    }

    pub fn control_key(&self, key: char) -> Result<()> {
        self.stroke(&key.to_string(), CONTROL)
    }

    fn stroke(&self, key: &str, modifiers: u8) -> Result<()> {
        ["rawKeyDown", "keyUp"].into_iter().try_for_each(|kind| {
            let mut event = json!({ "type": kind, "key": key, "modifiers": modifiers });
            // In a text field, a key with no code is taken for a phone's input method.
            if let [letter] = key.as_bytes() {
                event["windowsVirtualKeyCode"] = letter.to_ascii_uppercase().into();
            }
            self.call("Input.dispatchKeyEvent", event).map(drop)
        })
    }

    /// Has the page save its game, and gives the file.
    pub fn saved_record(&self) -> Result<PathBuf> {
        let folder = tempfile::tempdir_in(&self.chromium.folder)?.keep();
        let wish = json!({ "behavior": "allow", "downloadPath": folder });
        self.chromium.call("", "Browser.setDownloadBehavior", wish)?;
        self.control_key('s')?;
        wait_for("the download", || {
            let mut files = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
            Ok(files.find(|path| path.extension().is_some_and(|ending| ending == "json")))
        })
    }

    /// Answers the dialog that `ask` makes the page open.
    pub fn upload(&self, files: &[PathBuf], ask: impl FnOnce() -> Result<()>) -> Result<()> {
        let dialogs = || self.chromium.events("Page.fileChooserOpened");
        let earlier = dialogs().len();
        ask()?;
        let dialog = wait_for("the file dialog", || {
            self.evaluate("0").map(|_| dialogs().into_iter().nth(earlier))
        })?;
        let choice = json!({ "files": files, "backendNodeId": dialog["backendNodeId"] });
        self.call("DOM.setFileInputFiles", choice)?;
        self.rest()
    }

    pub fn drop_files(&self, files: &[PathBuf]) -> Result<()> {
        let data = json!({ "items": [], "files": files, "dragOperationsMask": 1 });
        ["dragEnter", "dragOver", "drop"].into_iter().try_for_each(|kind| {
            let event = json!({ "type": kind, "x": 200, "y": 200, "data": data });
            self.call("Input.dispatchDragEvent", event).map(drop)
        })
    }

    /// Calls a method of one of the page's object stores.
    pub fn ask_storage(&self, store: &str, method: &str) -> Result<Value> {
        self.evaluate(&format!("({ASK_STORAGE})({store:?}, {method:?})"))
    }

    /// All that is stored, as a new tab would find it.
    pub fn clerk(&self) -> Result<Clerk> {
        let mut clerk = Clerk::default();
        clerk.hear(serde_json::from_value(self.ask_storage("rows", "getAll")?)?);
        Ok(clerk)
    }

    fn png(&self) -> Result<Vec<u8>> {
        let shot = self.call("Page.captureScreenshot", json!({}))?;
        Ok(BASE64_STANDARD.decode(shot["data"].as_str().context("no picture")?)?)
    }

    fn mouse(&self, kind: &str, button: &str, (x, y): Point) -> Result<()> {
        let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
        self.call("Input.dispatchMouseEvent", event).map(drop)
    }
}

impl Table for Tab<'_> {
    fn area(&self) -> Area {
        let narrow = Area { corner: [10.0, 54.0], size: [370.0, 592.0], density: 2.0 };
        self.device.pick(Area::FULL_SIZE, narrow)
    }

    fn click(&self, points: &[Point]) -> Result<()> {
        for &(x, y) in points {
            if self.is_touched() {
                // To wait out a slow frame between the two would make the tap a long press.
                let down = json!({ "type": "touchStart", "touchPoints": [{ "x": x, "y": y }] });
                self.chromium.send(&self.session, "Input.dispatchTouchEvent", down)?;
                let up = json!({ "type": "touchEnd", "touchPoints": [] });
                self.call("Input.dispatchTouchEvent", up)?;
            } else {
                self.mouse("mouseMoved", "none", (x, y))?;
                self.mouse("mousePressed", "left", (x, y))?;
                self.mouse("mouseReleased", "left", (x, y))?;
            }
        }
        Ok(())
    }

    fn pixel(&self, (x, y): Point) -> Result<[u8; 3]> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.png()?)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("too large")?];
        let frame = reader.next_frame(&mut pixels)?;
        let [x, y] = [x, y].map(|along| along as usize * self.area().density as usize);
        let at = y * frame.line_size + x * frame.color_type.samples();
        Ok([0, 1, 2].map(|channel| pixels[at + channel]))
    }

    fn is_touched(&self) -> bool {
        self.device == Device::Phone
    }

    fn rest(&self) -> Result<()> {
        pause(900);
        Ok(())
    }

    fn screenshot(&self, path: &Path) -> Result<()> {
        fs::create_dir_all(path.parent().context("no folder")?)?;
        Ok(fs::write(path, self.png()?)?)
    }

    fn stored<G: Game>(&self) -> Result<Session<G>> {
        let record = wait_for("a stored game", || {
            let clerk = self.clerk()?;
            let archive = clerk.keeper().archive();
            let last = archive.history(Some(G::KIND), 1).unwrap_or_default().pop();
            Ok(last.and_then(|listing| archive.record(listing.id).ok()))
        })?;
        Ok(Session::replay(&record)?)
    }
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        let _ = self.call("Page.close", json!({}));
    }
}
