//! Plays sounds through miniaudio. A machine with no sound device stays silent.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridhall_play::{SAMPLE_RATE, Sound};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// An open device costs CPU even in silence, so it is closed after this long without a sound.
const LINGER: Duration = Duration::from_secs(8);
/// Of full scale. The rest is room for the system's resampling.
const CEILING: f32 = 0.9;
const RETRY: Duration = Duration::from_secs(3);

/// JACK prints errors where there is no device, and so does ALSA where there is no sound card.
fn backends() -> impl Iterator<Item = Backend> {
    let alsa = std::path::Path::new("/proc/asound/cards").exists().then_some(Backend::Alsa);
    let usual = [Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::PulseAudio];
    usual.into_iter().chain(alsa)
}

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
        let Ok(_device) = start_device(Arc::clone(&mix)) else {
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

fn start_device(mix: Mix) -> MaResult<Device<f32>> {
    const { assert!(SAMPLE_RATE == 48_000) };
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, output| {
            let mut mix = mix.lock().unwrap_or_else(PoisonError::into_inner);
            // `tanh` keeps a pile of sounds from clipping, and leaves a single one as it is.
            let soften = |sample: f32| CEILING * (sample / CEILING).tanh();
            output.fill_with(|| mix.pop_front().map_or(0.0, soften));
        })?;
    device.device_start()?;
    Ok(device)
}
