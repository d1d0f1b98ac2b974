//! Sound on Linux. ALSA is loaded at run time, because every crate for it needs its headers to build.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::{Error, Library};

const RATE: u32 = 44_100;
const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;

type Pcm = *mut c_void;

// SAFETY: loading the system's ALSA library runs only its own initialisers.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// Plays the samples made for a rate, and returns when they end.
pub fn play(samples: impl FnOnce(u32) -> Vec<f32>) {
    if let Some(alsa) = &*ALSA {
        let frames: Vec<i16> = samples(RATE).iter().map(|sample| ((sample * 32_767.0) as i16).to_le()).collect();
        _ = write(alsa, &frames);
    }
}

/// Takes the place of ALSA's own handler, which fills the terminal when there is no device.
extern "C" fn ignore_message() {}

fn write(alsa: &Library, frames: &[i16]) -> Result<(), Error> {
    // SAFETY: each signature is the one in ALSA's pcm.h and error.h, but for the handler, which reads none of its
    // arguments. The handle is used only between a successful open and its close, and `frames` outlives the write.
    unsafe {
        let set_handler = alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler")?;
        let open = alsa.get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>("snd_pcm_open")?;
        let set_params = alsa.get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
            "snd_pcm_set_params",
        )?;
        let write = alsa.get::<unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long>("snd_pcm_writei")?;
        let drain = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>("snd_pcm_drain")?;
        let close = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>("snd_pcm_close")?;
        set_handler(ignore_message);
        let mut pcm: Pcm = std::ptr::null_mut();
        if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0 {
            if set_params(pcm, SIGNED_16_LITTLE_ENDIAN, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS) == 0 {
                write(pcm, frames.as_ptr().cast(), frames.len() as c_ulong);
                drain(pcm);
            }
            close(pcm);
        }
    }
    Ok(())
}
