//! Quiet sounds, played on a thread of their own. With no sound device they are dropped.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(target_os = "linux", windows, target_os = "macos")), path = "silent.rs")]
mod device;
mod tones;

use std::sync::mpsc::{SyncSender, sync_channel};

use crate::app::Sound;

/// The thread starts with the first sound, so a muted app never touches the device.
#[derive(Debug, Default)]
pub struct Speaker {
    queue: Option<SyncSender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let queue = self.queue.get_or_insert_with(|| {
            let (sender, receiver) = sync_channel(1);
            std::thread::spawn(move || {
                for sound in receiver {
                    device::play(|rate| tones::samples(sound, rate));
                }
            });
            sender
        });
        // A sound that would come late is better left out.
        _ = queue.try_send(sound);
    }
}
