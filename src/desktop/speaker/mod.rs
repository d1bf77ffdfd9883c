//! Mixes and plays sounds. A machine with no sound device stays silent.

#[cfg_attr(windows, path = "wasapi.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridhall_play::Sound;

/// An open device costs CPU even in silence, so it is closed after this long without a sound.
const LINGER: Duration = Duration::from_secs(8);
/// Of full scale. The rest is room for the system's resampling.
const CEILING: f32 = 0.9;
const RETRY: Duration = Duration::from_secs(3);

/// The samples still to be played, with every sound mixed in.
type Mix = Arc<Mutex<VecDeque<f32>>>;

/// Starts its thread with the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<(Sound, f32)>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let sounds = self.0.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            thread::spawn(move || run(&receiver));
            sender
        });
        let _ = sounds.send((sound, volume));
    }
}

fn run(sounds: &Receiver<(Sound, f32)>) {
    while let Ok(first) = sounds.recv() {
        let mix = Mix::default();
        let source = Arc::clone(&mix);
        let Some(_device) = device::start(move |output| fill(output, &source)) else {
            // Headphones may yet be plugged in. The sounds of the meantime would come too late.
            thread::sleep(RETRY);
            sounds.try_iter().for_each(drop);
            continue;
        };
        let later = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        for (sound, volume) in std::iter::once(first).chain(later) {
            let samples = sound.samples();
            let mut mix = mix.lock().unwrap_or_else(PoisonError::into_inner);
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += volume * sample);
        }
    }
}

fn fill(output: &mut [f32], mix: &Mix) {
    let mut mix = mix.lock().unwrap_or_else(PoisonError::into_inner);
    // `tanh` keeps a pile of sounds from clipping, and leaves a single one as it is.
    let soften = |sample: f32| CEILING * (sample / CEILING).tanh();
    output.fill_with(|| mix.pop_front().map_or(0.0, soften));
}
