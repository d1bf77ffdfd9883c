//! The site in one tab, driven as a player would.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::chromium::Chromium;
use crate::prelude::*;

const ASK_STORAGE: &str = r#"(store, method) => new Promise((resolve) => {
    indexedDB.open("gridhall").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction(store).objectStore(store)[method]();
        request.onsuccess = () => resolve(request.result);
        database.close();
    };
})"#;
/// This script gives `true` once the hall can be used, or else the words of a fault, if any.
const COVER: &str = r#"!window.isOld && (document.querySelector("main")?.hidden
    || document.querySelector("section:not([hidden])")?.parentNode.innerText)"#;
const CONTROL: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Computer,
    Phone,
}

impl Device {
    fn pick<T>(self, computer: T, phone: T) -> T {
        if self == Self::Phone { phone } else { computer }
    }

    fn pixels_per_point(self) -> usize {
        self.pick(1, 2)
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
        let metrics = json!({
            "width": width, "height": height, "mobile": is_phone,
            "deviceScaleFactor": device.pixels_per_point(),
        });
        let (theme, language) = device.pick(("light", "en-GB"), ("dark", "zh-CN"));
        let scheme = json!({ "name": "prefers-color-scheme", "value": theme });
        let agent = json!({ "userAgent": "", "acceptLanguage": language });
        let report_labels = json!({ "source": "gridhallLabels = ''" });
        tab.call("Page.enable", json!({}))?;
        tab.call("Runtime.enable", json!({}))?;
        tab.call("Page.addScriptToEvaluateOnNewDocument", report_labels)?;
        tab.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }))?;
        tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }))?;
        tab.call("Emulation.setEmulatedMedia", json!({ "features": [scheme] }))?;
        tab.call("Emulation.setUserAgentOverride", agent)?;
        tab.call("Emulation.setDeviceMetricsOverride", metrics)?;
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

    /// Presses a key, named as the DOM names it.
    pub fn key(&self, key: &str) -> Result<()> {
        self.stroke(key, 0)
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
        let behaviour = json!({ "behavior": "allow", "downloadPath": folder });
        self.chromium.call("", "Browser.setDownloadBehavior", behaviour)?;
        self.stroke("s", CONTROL)?;
        wait_for("the download", || {
            let mut files = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
            Ok(files.find(|path| path.extension().is_some_and(|ending| ending == "json")))
        })
    }

    pub fn write_file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.chromium.folder.path().join(name);
        Ok(fs::write(&path, text).map(|()| path)?)
    }

    /// Presses Ctrl+O, and answers the dialog with this file.
    pub fn upload(&self, file: &Path) -> Result<()> {
        let dialogs = || self.chromium.events("Page.fileChooserOpened");
        let earlier = dialogs().len();
        self.stroke("o", CONTROL)?;
        let opened = || self.evaluate("0").map(|_| dialogs().into_iter().nth(earlier));
        let dialog = wait_for("the file dialog", opened)?;
        let choice = json!({ "files": [file], "backendNodeId": dialog["backendNodeId"] });
        self.call("DOM.setFileInputFiles", choice).map(drop)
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

    pub fn storage(&self) -> Result<Storage> {
        Storage::of_rows(self.ask_storage("rows", "getAll")?)
    }

    pub fn pixel(&self, (x, y): Point) -> Result<[u8; 3]> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(self.png()?)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("too large")?];
        let frame = reader.next_frame(&mut pixels)?;
        let [x, y] = [x, y].map(|along| along as usize * self.device.pixels_per_point());
        let at = y * frame.line_size + x * frame.color_type.samples();
        Ok([0, 1, 2].map(|channel| pixels[at + channel]))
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

impl Window for Tab<'_> {
    fn language(&self) -> Language {
        self.device.pick(Language::English, Language::Chinese)
    }

    fn labels(&self) -> Result<Labels> {
        Labels::parse(self.evaluate("gridhallLabels")?.as_str().context("no labels")?)
    }

    fn click(&self, points: &[Point]) -> Result<()> {
        for &(x, y) in points {
            if self.is_touched() {
                // Waiting out a slow frame between the two would make the tap a long press.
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

    fn is_touched(&self) -> bool {
        self.device == Device::Phone
    }

    fn rest(&self) -> Result<()> {
        pause(900);
        Ok(())
    }

    fn screenshot(&self, path: &Path) -> Result<()> {
        write(path, self.png()?)
    }

    fn stored<G: Player>(&self) -> Result<Session<G>> {
        let record = wait_for("a stored game", || Ok(self.storage()?.last_played::<G>()))?;
        Ok(Session::replay(&record)?)
    }
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        let _ = self.call("Page.close", json!({}));
    }
}
