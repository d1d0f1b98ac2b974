//! Sound on Windows and macOS.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Time for the device to play what it has buffered.
const TAIL: Duration = Duration::from_millis(80);

/// Plays the samples made for a rate, and returns when they end.
pub fn play(samples: impl FnOnce(u32) -> Vec<f32>) {
    let Some(device) = cpal::default_host().default_output_device() else { return };
    let Ok(supported) = device.default_output_config() else { return };
    let config = supported.config();
    let samples = samples(config.sample_rate);
    let length = Duration::from_secs_f32(samples.len() as f32 / config.sample_rate as f32);
    let (channels, mut samples) = (usize::from(config.channels), samples.into_iter());
    let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in output.chunks_mut(channels) {
            frame.fill(samples.next().unwrap_or(0.0));
        }
    };
    if let Ok(stream) = device.build_output_stream(config, fill, |_| {}, None)
        && stream.play().is_ok()
    {
        std::thread::sleep(length + TAIL);
    }
}
