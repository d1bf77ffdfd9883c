//! Small line icons, drawn so that they need no font.

use egui::{Color32, Painter, Pos2, Stroke, vec2};

use crate::theme::TextSize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Icon {
    Left,
    #[default]
    Right,
    First,
    Last,
    Down,
    Dots,
    Tick,
    Minus,
    Plus,
    Bin,
    Undo,
    Speaker,
}

impl Icon {
    pub const WIDTH: f32 = 14.0;

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        // It grows a little with the text, into the room around it.
        let zoom = TextSize::of(painter.ctx()).factor().sqrt();
        let arrow: [&[(f32, f32)]; 2] =
            [&[(-6.0, 0.0), (6.0, 0.0)], &[(1.5, -4.5), (6.0, 0.0), (1.5, 4.5)]];
        let strokes: &[&[(f32, f32)]] = match self {
            Self::Left | Self::Right => &arrow,
            Self::First | Self::Last => &[arrow[0], arrow[1], &[(8.0, -5.5), (8.0, 5.5)]],
            Self::Down => &[&[(-4.0, -1.5), (0.0, 2.5), (4.0, -1.5)]],
            Self::Tick => &[&[(-5.5, 0.0), (-1.5, 4.0), (5.5, -4.5)]],
            Self::Minus => &arrow[..1],
            Self::Plus => &[arrow[0], &[(0.0, -6.0), (0.0, 6.0)]],
            Self::Bin => &[
                &[(-7.0, -4.5), (7.0, -4.5)],
                &[(-2.5, -4.5), (-2.5, -7.5), (2.5, -7.5), (2.5, -4.5)],
                &[(-5.0, -4.5), (-4.0, 7.5), (4.0, 7.5), (5.0, -4.5)],
            ],
            Self::Undo => &[
                &[(-2.5, -6.5), (-6.5, -2.5), (-2.5, 1.5)],
                &[(-6.5, -2.5), (3.0, -2.5), (6.0, -0.5), (6.0, 4.0), (3.0, 6.0), (-2.0, 6.0)],
            ],
            Self::Speaker => &[
                &[
                    (-8.0, -3.0),
                    (-4.5, -3.0),
                    (0.0, -7.0),
                    (0.0, 7.0),
                    (-4.5, 3.0),
                    (-8.0, 3.0),
                    (-8.0, -3.5),
                ],
                &[(3.2, -3.0), (4.2, 0.0), (3.2, 3.0)],
                &[(5.8, -6.0), (7.8, -2.2), (7.8, 2.2), (5.8, 6.0)],
            ],
            Self::Dots => {
                for x in [-6.0, 0.0, 6.0] {
                    painter.circle_filled(centre + vec2(zoom * x, 0.0), 1.7 * zoom, colour);
                }
                &[]
            }
        };
        let mirror = if matches!(self, Self::Left | Self::First) { -1.0 } else { 1.0 };
        for stroke in strokes {
            let points = stroke.iter().map(|&(x, y)| centre + zoom * vec2(mirror * x, y));
            painter.line(points.collect(), Stroke::new(1.6 * zoom * zoom, colour));
        }
    }
}
