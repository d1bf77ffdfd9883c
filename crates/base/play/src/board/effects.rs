//! Passing ornaments: shakes, bursts, floating points and confetti. They only draw.

use std::f32::consts::TAU;

use egui::emath::easing::{cubic_out, quadratic_in};
use egui::epaint::RectShape;
use gridhall_widgets::art::scatter;

use super::Canvas;
use crate::prelude::*;

/// Swells from 0 to 1 and back, a few times. A rest follows, so that an idle window draws nothing.
pub fn pulse(cx: &Cx, since: f64) -> f32 {
    const BEATS: f32 = 8.0;
    0.5 - 0.5 * (TAU * BEATS * cx.progress(since, 0.8 * BEATS)).cos()
}

enum Effect {
    Shake(Pos),
    Burst(Pos, Color32),
    Float(Pos, String, Color32),
    Confetti,
}

impl Effect {
    const fn seconds(&self) -> f32 {
        match self {
            Self::Shake(_) => 0.25,
            Self::Burst(..) => 0.45,
            Self::Float(..) => 0.8,
            Self::Confetti => 2.2,
        }
    }
}

/// Each effect has its start time, which may be still to come.
#[derive(Default)]
pub struct Effects(Vec<(f64, Effect)>);

impl Effects {
    pub fn shake(&mut self, start: f64, pos: Pos) {
        self.0.push((start, Effect::Shake(pos)));
    }

    pub fn burst(&mut self, start: f64, pos: Pos, colour: Color32) {
        self.0.push((start, Effect::Burst(pos, colour)));
    }

    pub fn float(&mut self, start: f64, pos: Pos, text: String, colour: Color32) {
        self.0.push((start, Effect::Float(pos, text, colour)));
    }

    pub fn confetti(&mut self, start: f64) {
        self.0.push((start, Effect::Confetti));
    }

    /// How far the piece at `pos` is shaken from its place.
    pub fn displacement(&self, canvas: &Canvas, pos: Pos) -> Vec2 {
        let shakes_pos = |effect: &Effect| matches!(effect, Effect::Shake(at) if *at == pos);
        let shake = self.0.iter().rfind(|(_, effect)| shakes_pos(effect));
        let Some((start, effect)) = shake else { return Vec2::ZERO };
        let t = canvas.cx.progress(*start, effect.seconds());
        vec2(canvas.cells(0.12) * (3.0 * TAU * t).sin() * (1.0 - t), 0.0)
    }

    pub fn paint(&mut self, canvas: &Canvas) {
        self.0.retain(|(start, effect)| {
            let t = canvas.cx.progress(*start, effect.seconds());
            match effect {
                _ if t <= 0.0 || t >= 1.0 => {}
                Effect::Shake(_) => {}
                Effect::Burst(pos, colour) => burst(canvas, *pos, *colour, t),
                Effect::Float(pos, text, colour) => float(canvas, *pos, text, *colour, t),
                Effect::Confetti => confetti(canvas, t),
            }
            t < 1.0
        });
    }
}

fn burst(canvas: &Canvas, pos: Pos, colour: Color32, t: f32) {
    const SPARKS: u32 = 10;
    let first = (pos.row * 37 + pos.col).unsigned_abs() * SPARKS;
    for spark in 0..SPARKS {
        let luck = scatter(first + spark);
        let way = Vec2::angled(TAU * (spark as f32 + luck) / SPARKS as f32);
        let flight = way * (0.2 + (0.35 + 0.6 * luck) * cubic_out(t)) + vec2(0.0, 0.25 * t * t);
        let colour = if spark % 3 == 0 { ink::ON_DARK } else { colour };
        let radius = canvas.cells(0.05 + 0.05 * luck) * (1.0 - t);
        let centre = canvas.centre(pos) + flight * canvas.cells(1.0);
        canvas.painter.circle_filled(centre, radius, colour);
    }
}

fn float(canvas: &Canvas, pos: Pos, text: &str, colour: Color32, t: f32) {
    let centre = canvas.centre(pos) - vec2(0.0, canvas.cells(0.1 + 0.6 * cubic_out(t)));
    let opacity = 1.0 - quadratic_in(t * t);
    let height = (18.0 / canvas.cells(1.0)).max(0.4);
    // A rim in the opposite shade keeps the number legible over any piece.
    let rim = if colour.intensity() > 0.5 { ink::ON_LIGHT } else { ink::ON_DARK };
    for turn in 0..8 {
        let offset = 1.5 * Vec2::angled(TAU * turn as f32 / 8.0);
        canvas.text(centre + offset, text, height, rim.gamma_multiply(opacity * opacity));
    }
    canvas.text(centre, text, height, colour.gamma_multiply(opacity));
}

fn confetti(canvas: &Canvas, t: f32) {
    let frame = canvas.lattice.frame;
    let painter = canvas.painter.with_clip_rect(frame);
    for piece in 0..110 {
        let [across, lag, speed, spin] = [0, 1, 2, 3].map(|draw| scatter(4 * piece + draw));
        let sway = 0.025 * (TAU * (spin + 2.0 * t)).sin();
        let centre = frame.lerp_inside(vec2(across + sway, (1.1 + speed) * t - 0.05 - 0.55 * lag));
        let flutter = 0.2 + 0.4 * (TAU * (lag + 3.0 * t)).sin().abs();
        let size = vec2(1.0, flutter) * frame.width().min(700.0) / 50.0;
        let colour = ink::BALLS[piece as usize % 6].gamma_multiply((4.0 * (1.0 - t)).min(1.0));
        let shape = RectShape::filled(Rect::from_center_size(centre, size), 1.0, colour);
        painter.add(shape.with_angle(TAU * (spin + t)));
    }
}
