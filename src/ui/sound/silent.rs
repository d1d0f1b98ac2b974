//! No sound, on platforms that we have no output for.

pub fn play(_samples: impl FnOnce(u32) -> Vec<f32>) {}
