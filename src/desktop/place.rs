//! The window's size, place and zoom, which are kept from one start to the next.
//!
//! Places are in pixels. Sizes are in the system's points, which its scaling enlarges and the zoom does not.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::files;

const FILE_NAME: &str = "window.json";
const FILE_BYTES: usize = 4 << 10;
const USUAL_SIZE: Vec2 = vec2(1200.0, 800.0);
const SMALLEST_SIZE: Vec2 = vec2(360.0, 360.0);
/// As far as egui's keys go.
const ZOOMS: std::ops::RangeInclusive<f32> = 0.2..=5.0;
/// Room for the window's frame and the desktop's bars, whose sizes winit does not tell.
const MARGIN: Vec2 = vec2(80.0, 120.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Screen {
    corner: [f32; 2],
    pixels: [f32; 2],
    scale: f32,
}

impl From<MonitorHandle> for Screen {
    fn from(monitor: MonitorHandle) -> Self {
        let scale = monitor.scale_factor() as f32;
        Self { corner: monitor.position().into(), pixels: monitor.size().into(), scale }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    /// The screen that the corner and the size were chosen for.
    screen: Option<Screen>,
    /// The corner and the size are those of the window when it is not maximised.
    corner: [f32; 2],
    size: [f32; 2],
    is_maximised: bool,
    zoom: f32,
}

impl Default for Place {
    fn default() -> Self {
        let size = USUAL_SIZE.into();
        Self { screen: None, corner: [0.0; 2], size, is_maximised: false, zoom: 1.0 }
    }
}

impl Place {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let place: Self = serde_json::from_slice(bytes).ok()?;
        let size = Vec2::from(place.size).max(SMALLEST_SIZE).into();
        ZOOMS.contains(&place.zoom).then_some(Self { size, ..place })
    }

    /// The usual place on a screen. On a small one the window is maximised, since the system then
    /// gives it exactly the work area.
    fn moved_to(self, screen: Screen) -> Self {
        let whole = Vec2::from(screen.pixels) / screen.scale;
        let size = USUAL_SIZE.min(whole - MARGIN).max(SMALLEST_SIZE);
        // The title bar and most task bars take their room from below.
        let offset = (whole - size).max(Vec2::ZERO) / vec2(2.0, 4.0);
        Self {
            screen: Some(screen),
            corner: (Vec2::from(screen.corner) + offset * screen.scale).into(),
            size: size.into(),
            is_maximised: size != USUAL_SIZE,
            ..self
        }
    }

    /// Whether its screen is still there, unchanged, and shows the middle of the window.
    fn is_on_one_of(&self, mut screens: impl Iterator<Item = Screen>) -> bool {
        screens.find(|&screen| Some(screen) == self.screen).is_some_and(|screen| {
            let window = Vec2::from(self.size) * screen.scale;
            let middle = Rect::from_min_size(self.corner.into(), window).center();
            Rect::from_min_size(screen.corner.into(), screen.pixels.into()).contains(middle)
        })
    }
}

/// The place in which the window was last closed.
pub struct StoredPlace {
    file: PathBuf,
    place: Place,
}

impl StoredPlace {
    /// A file that is missing or damaged gives the usual place.
    pub fn read(data_folder: &Path) -> Self {
        let file = data_folder.join(FILE_NAME);
        let place = files::read(&file, FILE_BYTES).ok().and_then(|bytes| Place::parse(&bytes));
        Self { file, place: place.unwrap_or_default() }
    }

    pub fn viewport(&self) -> ViewportBuilder {
        // X11's window managers choose the place themselves, unless a window is made with one.
        let viewport = ViewportBuilder::default().with_position([0.0; 2]);
        viewport.with_inner_size(self.place.size).with_min_inner_size(SMALLEST_SIZE)
    }

    /// Moves a window that is not shown yet.
    pub fn restore(mut self, window: Arc<Window>, egui: &egui::Context) -> PlacedWindow {
        let place = &mut self.place;
        // Wayland tells no place, and its compositor fits the window to the work area.
        if window.outer_position().is_ok() {
            if !place.is_on_one_of(window.available_monitors().map(Screen::from))
                && let Some(monitor) = window.primary_monitor().or(window.current_monitor())
            {
                *place = place.moved_to(monitor.into());
            }
            window.set_outer_position(PhysicalPosition::<f32>::from(place.corner));
            let _ = window.request_inner_size(LogicalSize::<f32>::from(place.size));
        }
        if place.is_maximised {
            // A command waits until the window is shown, before which X11 would ignore it.
            egui.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        egui.set_zoom_factor(place.zoom);
        PlacedWindow { stored: self, window, egui: egui.clone() }
    }
}

pub struct PlacedWindow {
    stored: StoredPlace,
    window: Arc<Window>,
    egui: egui::Context,
}

impl PlacedWindow {
    /// A place that cannot be written is no loss worth a message.
    pub fn save(&self) {
        if let Ok(json) = serde_json::to_vec(&self.place()) {
            let _ = files::write(&self.stored.file, &json);
        }
    }

    fn place(&self) -> Place {
        let window = &self.window;
        let old = Place { zoom: self.egui.zoom_factor(), ..self.stored.place };
        let screen = window.current_monitor().map(Screen::from);
        if window.is_minimized() == Some(true) {
            old
        } else if window.is_maximized() || window.fullscreen().is_some() {
            let other_screen = screen.filter(|_| screen != old.screen);
            Place { is_maximised: true, ..other_screen.map_or(old, |screen| old.moved_to(screen)) }
        } else {
            let corner = window.outer_position().unwrap_or_default().into();
            let size = window.inner_size().to_logical::<f32>(window.scale_factor()).into();
            Place { screen, corner, size, is_maximised: false, ..old }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn screen(pixels: [f32; 2], scale: f32) -> Screen {
        Screen { corner: [-1920.0, 0.0], pixels, scale }
    }

    const LARGE: Screen = screen([1920.0, 1080.0], 1.0);
    const SCALED: Screen = screen([1920.0, 1080.0], 1.5);

    #[test]
    fn a_small_screen_gets_a_maximised_window_that_also_fits_when_it_is_restored() {
        const TITLE_AND_TASK_BAR: f32 = 32.0 + 48.0;
        for small in [screen([1280.0, 800.0], 1.0), screen([1366.0, 768.0], 1.0), SCALED] {
            let Place { corner, size, is_maximised, .. } = Place::default().moved_to(small);
            let bottom = corner[1] + (size[1] + TITLE_AND_TASK_BAR) * small.scale;
            assert!(is_maximised && bottom <= small.pixels[1], "{small:?}");
        }
        let Place { corner, size, is_maximised, .. } = Place::default().moved_to(LARGE);
        assert_eq!((corner, size, is_maximised), ([-1560.0, 70.0], [1200.0, 800.0], false));
    }

    #[test]
    fn a_place_holds_only_on_the_screen_that_it_was_chosen_for() {
        let place = Place::default().moved_to(LARGE);
        assert!(place.is_on_one_of([SCALED, LARGE].into_iter()));
        assert!(!place.is_on_one_of([SCALED].into_iter()));
        assert!(!Place { corner: [9e9, 0.0], ..place }.is_on_one_of([LARGE].into_iter()));
    }

    #[test]
    fn a_damaged_file_cannot_make_the_window_useless() {
        let reread = |place: Place| Place::parse(&serde_json::to_vec(&place).unwrap());
        let place = Place { zoom: 1.2, ..Place::default().moved_to(LARGE) };
        assert_eq!(reread(place), Some(place));
        assert_eq!(reread(Place { zoom: 0.0, ..place }), None);
        assert_eq!(reread(Place { size: [-1.0, 0.0], ..place }).unwrap().size, [360.0; 2]);
    }
}
