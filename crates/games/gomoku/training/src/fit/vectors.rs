//! The vectors of the patterns and crowdings, which every rule shares.

use fearless_simd::{Level, dispatch};
use gridhall_core::Rng;
use gridhall_engine::network::patterns::{self, BLANK, Pattern};
use gridhall_engine::network::{
    PointFeatures, ROWS, Rows, SWAPPED, UNIT, Vectors, WIDTH, crowding,
};
use gridhall_engine::shape::Shape;

use super::layer::{Layer, StepSize, add};

const SHAPES: usize = Shape::ALL.len();

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Gradient([f32; 2 * WIDTH]);

/// Features come from the rounded vectors, by the engine's own arithmetic.
pub struct VectorLayer {
    layer: Layer<WIDTH>,
    pub rounded: Vectors,
    /// For each row, from both views.
    gradient: Vec<Gradient>,
}

/// Vectors that know nothing. Patterns with the same shapes start alike.
pub fn random_vectors(rng: &mut Rng) -> Vec<[i8; WIDTH]> {
    let mut noise = |_| rng.below(25) as i8 - 12;
    let by_shapes: Vec<_> = (0..SHAPES * SHAPES).map(|_| std::array::from_fn(&mut noise)).collect();
    let vector = |&Pattern { shapes: [own, other], .. }: &Pattern| {
        by_shapes[own as usize * SHAPES + other as usize]
    };
    let mut vectors: Vec<_> = patterns::ALL.iter().map(vector).collect();
    vectors[usize::from(BLANK)] = [0; WIDTH];
    vectors.resize(ROWS, [0; WIDTH]);
    vectors
}

/// A pattern shares a vector for each side's shape, for both together, and for each of its arms. A
/// crowding shares one for each side's level.
fn parts() -> Vec<Vec<u16>> {
    const FIRST_LEVEL: usize = SHAPES * (2 + SHAPES);
    const FIRST_ARM: usize = FIRST_LEVEL + 2 * crowding::LEVELS;
    let of_pattern = |&Pattern { arms: [a, b], shapes, .. }: &Pattern| {
        let [own, other] = shapes.map(|shape| shape as usize);
        vec![own, SHAPES + other, SHAPES * (2 + own) + other, FIRST_ARM + a, FIRST_ARM + b]
    };
    let of_crowding =
        |[own, other]: [usize; 2]| vec![FIRST_LEVEL + 2 * own, FIRST_LEVEL + 2 * other + 1];
    let parts = patterns::ALL.iter().map(of_pattern).chain(crowding::all().map(of_crowding));
    let mut parts: Vec<Vec<_>> =
        parts.map(|parts| parts.into_iter().map(|part| part as u16).collect()).collect();
    parts[usize::from(BLANK)].clear();
    parts
}

impl VectorLayer {
    pub fn new(vectors: &[[i8; WIDTH]]) -> Self {
        let rows = vectors.iter().map(|row| row.map(|number| f32::from(number) / UNIT as f32));
        Self {
            layer: Layer::new(rows.collect(), parts()),
            rounded: Vectors::new(vectors),
            gradient: vec![Gradient([0.0; 2 * WIDTH]); ROWS],
        }
    }

    #[inline(always)]
    pub fn whole_numbers(&self) -> Vec<[i8; WIDTH]> {
        // The low bits of this sum are the rounded number. Unlike a cast, it takes a vector at a time.
        const SHIFT: f32 = (3 << 22) as f32;
        let mut rows = vec![[0; WIDTH]; ROWS];
        for (whole, weight) in
            rows.as_flattened_mut().iter_mut().zip(self.layer.weights.as_flattened())
        {
            *whole = (weight * UNIT as f32 + SHIFT).to_bits() as i8;
        }
        rows
    }

    /// Takes the gradient of a point's features. One that is cut off passes nothing on.
    #[inline(always)]
    pub fn learn(&mut self, rows: &Rows, features: &PointFeatures, mut grads: [f32; 2 * WIDTH]) {
        for (grad, feature) in grads.iter_mut().zip(features) {
            *grad = if (1..i8::MAX).contains(feature) { *grad } else { 0.0 };
        }
        for &row in rows {
            add(&mut self.gradient[usize::from(row)].0, 1.0, &grads);
        }
    }

    pub fn step(&mut self, size: StepSize) {
        dispatch!(Level::new(), _ => {
            let both = self.gradient.iter_mut().zip(&*SWAPPED).enumerate();
            for (row, (Gradient(both), &swapped)) in both {
                for (row, view) in [row, swapped.into()].into_iter().zip(both.as_chunks_mut().0) {
                    add(&mut self.layer.gradient[row], 1.0, &std::mem::replace(view, [0.0; WIDTH]));
                }
            }
            // A line with no stone adds nothing.
            self.layer.gradient[usize::from(BLANK)] = [0.0; WIDTH];
            self.layer.step(size);
            self.layer.clamp(f32::from(i8::MAX) / UNIT as f32);
            self.rounded = Vectors::new(&self.whole_numbers());
        });
    }
}
