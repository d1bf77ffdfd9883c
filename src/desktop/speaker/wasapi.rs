//! The sound device on Windows, through cpal. miniaudio's bindings do not compile with MinGW.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Stream, StreamConfig};
use gridhall_play::SAMPLE_RATE;

/// Plays one channel, with samples from `fill`, until the stream is dropped.
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Stream> {
    // Windows converts this to what the device takes.
    let config =
        StreamConfig { channels: 1, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Default };
    let device = cpal::default_host().default_output_device()?;
    let stream = device.build_output_stream(config, move |it, _| fill(it), drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
