//! What only a phone does: a swipe, a keyboard over the page, and a home screen.

use super::serve_on;
use crate::games::sample::Sample;
use crate::prelude::*;

/// Stands in for Safari, whose keyboard shortens only the visual viewport.
const OPEN_KEYBOARD: &str = r#"Object.defineProperty(visualViewport, "height", { value: 400 });
    visualViewport.dispatchEvent(new Event("resize"))"#;
const COUNT_REQUESTS: &str = r#"window.asked = { persist: 0, awake: 0 };
    if (navigator.wakeLock) {
        navigator.storage.persist = async () => ++asked.persist;
        navigator.wakeLock.request = async () => (asked.awake++, { release: () => asked.awake-- });
    }"#;

pub fn gestures(_: &Fixture, tab: &Tab) -> Result<()> {
    let (devtools, text) = (tab.devtools()?, tab.text());
    tab.visit(SERVED)?;
    let lowest = say!(text, "daily");
    let top = || anyhow::Ok(tab.labels()?.starting_with(&lowest).context("no such words")?.1.1);
    let before = top()?;
    devtools.swipe(&[[(200, 500), (200, 300)]])?;
    wait_until("the first swipe to scroll", || Ok(top()? + 100 < before))?;

    tab.evaluate(OPEN_KEYBOARD)?;
    tab.wait_until_true("document.querySelector('canvas').clientHeight === 400")
}

/// Loopback is a secure context, as a site behind TLS would be.
pub fn install(fixture: &Fixture, tab: &Tab) -> Result<()> {
    let (host, data, devtools) = (fixture.hosts[1], TempDir::new()?, tab.devtools()?);
    let mut serve = host.command(fixture.program);
    serve.args(["serve", "--listen", "127.0.0.1:8000", "--site"]).arg(fixture.site);
    let _server = serve_on(host, serve.arg("--data-dir").arg(data.path()))?;
    devtools.run_first(COUNT_REQUESTS)?;
    tab.visit("http://127.0.0.1:8000/")?;
    let errors = devtools.call("Page.getInstallabilityErrors", json!({}))?;
    ensure!(errors["installabilityErrors"] == json!([]), "{errors}");
    tab.wait_until_true("asked.persist === 0 && asked.awake === 0")?;

    let text = tab.text();
    crate::together::choose_room::<Sample>(tab)?;
    tab.press(&say!(text, "room-open"))?;
    tab.wait_until_true("asked.persist === 1 && asked.awake === 1")
}
