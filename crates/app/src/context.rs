//! What every screen has at hand.

use gridhall_catalog::daily::Date;
use gridhall_catalog::practice::Practice;
use gridhall_catalog::storage::Request;
use gridhall_text::{Language, Text};

use crate::art::Art;
use crate::messages::Messages;
use crate::screen::Go;
use crate::settings::Motion;
use crate::theme::Palette;
use crate::together::{Search, Stay};
use crate::{Device, GoRecords, Job, Outgoing, Pictures, Platform, Settings, Sound, Ticket};

pub struct Cx {
    pub egui: egui::Context,
    pub platform: Box<dyn Platform>,
    pub text: Text,
    pub palette: &'static Palette,
    pub art: Art,
    pub settings: Settings,
    /// The language given on the command line, until the player picks one in the settings.
    pub forced_language: Option<Language>,
    pub messages: Messages,
    /// The last news of an import of pictures.
    pub import: Option<Pictures>,
    /// The Go records that were opened last.
    pub go_records: Option<GoRecords>,
    /// Memory Go's decks and progress, as storage last told them.
    pub practice: Practice,
    /// The room that the player is in, or on the way to.
    pub stay: Option<Stay>,
    pub search: Search,
    /// The top screen lies straight on the hall.
    pub is_on_hall: bool,
    pub device: Device,
    /// Whether games are reaching the disk.
    pub saving: bool,
    /// Seconds on a steady clock, at the start of this frame.
    pub now: f64,
    /// Where a screen has asked to go.
    pub destination: Option<Go>,
    pub last_ticket: Ticket,
}

impl Cx {
    pub fn go(&mut self, destination: Go) {
        self.destination = Some(destination);
    }

    pub fn today(&self) -> Date {
        self.platform.local_time(self.platform.unix_time()).date()
    }

    pub fn store(&mut self, request: Request) {
        self.platform.send(Outgoing::Storage(request));
    }

    pub fn refresh_practice(&mut self) {
        let utc_offset = self.platform.utc_offset_at(self.platform.unix_time());
        self.store(Request::Practice { utc_offset });
    }

    pub fn start_job(&mut self, job: Job) -> Ticket {
        self.last_ticket.0 += 1;
        self.platform.send(Outgoing::Work(self.last_ticket, job));
        self.last_ticket
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound && self.settings.volume > 0 {
            // Loudness is heard on a curve, so this spreads it evenly along the slider.
            let volume = (f32::from(self.settings.volume.min(100)) / 100.0).powi(2);
            self.platform.send(Outgoing::Sound { sound, volume });
        }
    }

    pub fn toast(&mut self, message: String) {
        self.messages.toast(message, self.now);
    }

    /// How long a motion of `seconds` lasts under the animation setting.
    pub fn duration(&self, seconds: f32) -> f64 {
        let scale = match self.settings.motion {
            Motion::Normal => 1.0,
            Motion::Fast => 0.5,
            Motion::Off => 0.0,
        };
        f64::from(seconds) * scale
    }

    /// How far a motion has come, from 0 to 1. Frames keep coming until it is done, and no longer.
    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        let (age, duration) = (self.now - start, self.duration(seconds));
        if age >= duration || duration == 0.0 {
            return 1.0;
        }
        self.egui.request_repaint();
        (age / duration).max(0.0) as f32
    }

    /// Asks for a frame once `seconds` have passed.
    pub fn wake_after(&self, seconds: f64) {
        // egui wakes one frame early, which would find nothing changed yet.
        let frame = self.egui.input(|input| input.predicted_dt);
        self.egui.request_repaint_after_secs(seconds.max(0.0) as f32 + frame + 0.002);
    }
}
