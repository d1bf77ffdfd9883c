//! The sound device on Linux and macOS. miniaudio needs no system's headers to build.

use gridhall_play::SAMPLE_RATE;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// JACK prints errors where there is no device, and so does ALSA where there is no sound card.
fn backends() -> impl Iterator<Item = Backend> {
    let alsa = std::path::Path::new("/proc/asound/cards").exists().then_some(Backend::Alsa);
    [Backend::CoreAudio, Backend::PulseAudio].into_iter().chain(alsa)
}

/// Plays one channel, with samples from `fill`, until the device is dropped.
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device<f32>> {
    const { assert!(SAMPLE_RATE == 48_000) };
    let context = ContextBuilder::new().preferred_backends(backends()).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, output| fill(output))
        .ok()?;
    device.device_start().ok().map(|()| device)
}
