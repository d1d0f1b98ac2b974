//! The sounds themselves: a few damped notes each, like pegs tapped on plastic.

use std::f32::consts::TAU;

use crate::app::Sound;

const LOUDNESS: f32 = 0.16;

/// When a note starts, its pitch in hertz, and the seconds in which it fades to a third.
type Note = (f32, f32, f32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Move => &[(0.0, 420.0, 0.016)],
        Sound::Capture => &[(0.0, 610.0, 0.012), (0.055, 300.0, 0.024)],
        Sound::Check => &[(0.0, 420.0, 0.016), (0.05, 880.0, 0.06)],
        Sound::End => &[(0.0, 392.0, 0.09), (0.11, 494.0, 0.09), (0.22, 587.0, 0.15)],
    }
}

/// One channel, from -1 to 1.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let notes = notes(sound);
    let seconds = notes.iter().map(|(start, _, fade)| start + 6.0 * fade).fold(0.0, f32::max);
    let sample = |time: f32| {
        let sounding = notes.iter().filter(|(start, ..)| time >= *start).map(|(start, pitch, fade)| {
            let age = time - start;
            let wave = (TAU * pitch * age).sin() + 0.3 * (TAU * 2.7 * pitch * age).sin() * (-age / fade).exp();
            wave * (age / 0.001).min(1.0) * (-age / fade).exp()
        });
        LOUDNESS * sounding.sum::<f32>()
    };
    (0..(seconds * rate as f32) as u32).map(|index| sample(index as f32 / rate as f32)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_audible_quiet_and_ends_without_a_click() {
        for sound in [Sound::Move, Sound::Capture, Sound::Check, Sound::End] {
            let samples = samples(sound, 44_100);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.3).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 0.002);
        }
    }
}
