//! A fully connected layer, with a set of weights for each head.

use fearless_simd::Simd;

use super::layer::{Layer, StepSize, add, dot};

/// The heads share what their rows have in common.
pub struct Dense<const N: usize> {
    layer: Layer<N>,
    /// The rows of one head.
    rows: usize,
    /// A weight of 1, as a whole number.
    one: f32,
}

impl<const N: usize> Dense<N> {
    pub fn new<'a>(heads: impl Iterator<Item = &'a Vec<[i16; N]>>, one: f32) -> Self {
        let (mut weights, mut rows) = (Vec::new(), 1);
        for head in heads {
            weights.extend(head.iter().map(|row| row.map(|number| f32::from(number) / one)));
            rows = head.len();
        }
        let parts = (0..weights.len()).map(|row| vec![(row % rows) as u16]).collect();
        Self { layer: Layer::new(weights, parts), rows, one }
    }

    pub fn whole_numbers(&self, head: usize) -> Vec<[i16; N]> {
        let whole = |row: &[f32; N]| row.map(|weight| (weight * self.one).round() as i16);
        self.weights(head).iter().map(whole).collect()
    }

    #[inline(always)]
    pub fn weights(&self, head: usize) -> &[[f32; N]] {
        &self.layer.weights[head * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub fn gradient(&mut self, head: usize) -> &mut [[f32; N]] {
        &mut self.layer.gradient[head * self.rows..][..self.rows]
    }

    /// The last row is the biases.
    #[inline(always)]
    pub fn forward(&self, head: usize, inputs: &[f32]) -> [f32; N] {
        let mut sums = self.weights(head)[inputs.len()];
        for (row, &input) in self.weights(head).iter().zip(inputs) {
            add(&mut sums, input, row);
        }
        sums
    }

    /// Takes the outputs' gradients, and gives the inputs'. An input of 0 has been cut off.
    #[inline(always)]
    pub fn backward<S: Simd, const IN: usize>(
        &mut self,
        simd: S,
        head: usize,
        inputs: &[f32; IN],
        grads: &[f32; N],
    ) -> [f32; IN] {
        let mut input_grads = [0.0; IN];
        add(&mut self.gradient(head)[IN], 1.0, grads);
        for row in 0..IN {
            if inputs[row] > 0.0 {
                add(&mut self.gradient(head)[row], inputs[row], grads);
                input_grads[row] = dot(simd, &self.weights(head)[row], grads);
            }
        }
        input_grads
    }

    pub fn step(&mut self, size: StepSize) {
        self.layer.step(size);
        self.layer.clamp(f32::from(i16::MAX) / self.one);
    }
}
