//! A window as a player uses it, on the desktop or in a browser. Things in it are found by the
//! labels that screen readers get, as `crates/app/src/labels.rs` reports them.

use crate::prelude::*;

/// A label may have this in one place, to stand for any words.
pub const ANY: &str = "*";

struct Widget {
    centre: Point,
    is_control: bool,
    is_focused: bool,
    label: String,
}

/// The widgets of one frame.
#[derive(Default)]
pub struct Labels {
    clicks: u64,
    widgets: Vec<Widget>,
}

impl Labels {
    /// The report is empty until the first frame.
    pub fn parse(report: &str) -> Result<Self> {
        let widget = |line: &str| {
            let fields: Vec<_> = line.splitn(6, ' ').collect();
            let [left, top, right, bottom, kind, label] = fields[..] else { return None };
            let middle = |a: &str, b: &str| Some(f32::midpoint(a.parse().ok()?, b.parse().ok()?));
            let centre = (middle(left, right)? as u32, middle(top, bottom)? as u32);
            let (is_control, is_focused) = (kind != "text", kind == "focused");
            Some(Widget { centre, is_control, is_focused, label: label.into() })
        };
        let Some((clicks, lines)) = report.split_once('\n') else { return Ok(Self::default()) };
        let widgets = lines.lines().map(|line| widget(line).with_context(|| format!("{line:?}")));
        Ok(Self { clicks: clicks.parse()?, widgets: widgets.collect::<Result<_>>()? })
    }

    fn all(&self, label: &str) -> impl Iterator<Item = &Widget> {
        self.widgets.iter().filter(move |widget| match label.split_once(ANY) {
            Some((start, end)) => widget.label.starts_with(start) && widget.label.ends_with(end),
            None => widget.label == label,
        })
    }

    pub fn has(&self, label: &str) -> bool {
        self.all(label).next().is_some()
    }

    /// The whole label and the centre of a widget.
    pub fn starting_with(&self, words: &str) -> Option<(String, Point)> {
        let widget = self.widgets.iter().find(|widget| widget.label.starts_with(words))?;
        Some((widget.label.clone(), widget.centre))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.widgets.iter().map(|widget| widget.label.as_str())
    }

    pub fn focus(&self) -> Option<Point> {
        self.widgets.iter().find(|widget| widget.is_focused).map(|widget| widget.centre)
    }

    /// The topmost enabled control or cell with this label.
    pub fn control(&self, label: &str) -> Option<Point> {
        let centres = self.all(label).filter(|it| it.is_control).map(|it| it.centre);
        centres.min_by_key(|&(x, y)| (y, x))
    }
}

pub trait Window {
    fn language(&self) -> Language;

    fn labels(&self) -> Result<Labels>;

    fn click(&self, points: &[Point]) -> Result<()>;

    fn is_touched(&self) -> bool {
        false
    }

    /// Scrolls if the point lies below the window, and tells whether it did.
    fn scroll_towards(&self, _: Point) -> Result<bool> {
        Ok(false)
    }

    /// Takes the pointer off everything, and lets short animations end.
    fn rest(&self) -> Result<()>;

    fn screenshot(&self, path: &Path) -> Result<()>;

    /// The game of this kind that was played last, as it is stored.
    fn stored<G: Player>(&self) -> Result<Session<G>>;

    fn screenshot_at_rest(&self, path: &Path) -> Result<()> {
        self.rest()?;
        self.screenshot(path)
    }

    fn text(&self) -> Text {
        gridhall_app::GAMES.text(self.language())
    }

    /// Waits for a control or a cell, and gives its centre.
    fn find(&self, label: &str) -> Result<Point> {
        wait_for(&format!("{label:?}"), || Ok(self.labels()?.control(label)))
    }

    fn wait_until_shown(&self, label: &str) -> Result<()> {
        wait_until(&format!("{label:?}"), || Ok(self.labels()?.has(label)))
    }

    fn wait_until_gone(&self, label: &str) -> Result<()> {
        wait_until(&format!("{label:?} to go"), || Ok(!self.labels()?.has(label)))
    }

    /// Clicks a control once it stands still. The window must have taken the click before the
    /// pointer moves on, or a slow frame would miss it.
    fn press(&self, label: &str) -> Result<()> {
        let point = wait_for(&format!("{label:?} to stand still"), || {
            let point = self.find(label)?;
            if self.scroll_towards(point)? {
                return Ok(None);
            }
            // A button that has only just come ignores a click.
            pause(500);
            Ok(self.labels()?.control(label).filter(|&now| now == point))
        })?;
        let before = self.labels()?.clicks;
        self.click(&[point])?;
        wait_until(&format!("the click on {label:?}"), || Ok(self.labels()?.clicks > before))
    }

    fn has_banner(&self) -> Result<bool> {
        Ok(self.labels()?.has(&say!(self.text(), "dismiss")))
    }

    fn wait_for_board<G: Player>(&self) -> Result<()> {
        let text = self.text();
        self.find(&say!(text, "board", game = G::title(&text))).map(drop)
    }

    fn wait_for_game<G: Player>(
        &self,
        what: &str,
        holds: impl Fn(&Session<G>) -> bool,
    ) -> Result<Session<G>> {
        wait_for(what, || Ok(Some(self.stored()?).filter(&holds)))
    }
}
