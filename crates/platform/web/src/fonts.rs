//! The page starts with only the Chinese characters of its own messages. The whole fonts follow when
//! a name or a record needs another.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::epaint::text::{FallbackRequest, FontInsert};
use gridhall_widgets::fonts::ChineseFonts;
use wasm_bindgen_futures::spawn_local;

use crate::scripts;

/// From the radicals to the full-width forms. Emoji lie past it.
const CHINESE: std::ops::RangeInclusive<char> = '\u{2e80}'..='\u{ffef}';

pub struct WholeFonts {
    are_missed: Arc<AtomicBool>,
    are_asked_for: Rc<Cell<bool>>,
}

impl WholeFonts {
    pub fn watch(egui: &egui::Context) -> Self {
        let are_missed = Arc::new(AtomicBool::new(false));
        let missed = Arc::clone(&are_missed);
        egui.add_font_provider(Arc::new(move |request: &FallbackRequest| {
            missed.fetch_or(request.cluster.contains(|c| CHINESE.contains(&c)), Ordering::Relaxed);
            None::<FontInsert>
        }));
        Self { are_missed, are_asked_for: Rc::default() }
    }

    /// Until they come, the browser draws the character in a font of its own.
    pub fn fetch_if_missed(&self, egui: &egui::Context) {
        if !self.are_missed.swap(false, Ordering::Relaxed) || self.are_asked_for.replace(true) {
            return;
        }
        let (egui, are_asked_for) = (egui.clone(), Rc::clone(&self.are_asked_for));
        spawn_local(async move {
            let regular = scripts::fetch_bytes("whole-regular.ttf").await;
            match (regular, scripts::fetch_bytes("whole-semibold.ttf").await) {
                (Ok(regular), Ok(semibold)) => {
                    for_good(scripts::bytes(&regular), scripts::bytes(&semibold)).install(&egui);
                    egui.request_repaint();
                }
                _ => are_asked_for.set(false),
            }
        });
    }
}

pub fn for_good(regular: Vec<u8>, semibold: Vec<u8>) -> ChineseFonts {
    ChineseFonts { regular: regular.leak(), semibold: semibold.leak() }
}
