//! Uses the processor's newer instructions where it has them, in a build that runs on any processor.

use std::sync::LazyLock;

/// What this processor was found to have. Only [`Cpu::detected`] can claim the newer instructions.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
pub(super) struct Cpu {
    modern: bool,
    has_fast_pext: bool,
}

static DETECTED: LazyLock<Cpu> = LazyLock::new(|| {
    #[cfg(target_arch = "x86_64")]
    if std::env::var_os("CULICA_PLAIN_CPU").is_none() {
        use std::arch::is_x86_feature_detected as has;
        let modern = has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        return Cpu { modern, has_fast_pext: modern && !has_slow_pext(std::arch::x86_64::__cpuid(1).eax) };
    }
    Cpu::default()
});

/// Whether the processor with this CPUID signature runs PEXT in microcode, a bit at a time. Those are AMD's families
/// 15h (Excavator) and 17h (Zen 1 and 2), and Hygon's 18h. Intel uses none of these numbers.
#[cfg(any(target_arch = "x86_64", test))]
fn has_slow_pext(signature: u32) -> bool {
    matches!((signature >> 8 & 0xf) + (signature >> 20 & 0xff), 0x15 | 0x17 | 0x18)
}

impl Cpu {
    #[inline(always)]
    pub(super) fn detected() -> Cpu {
        *DETECTED
    }

    /// Runs `work`, compiled a second time for the newer instructions. That reaches only what is inlined into it,
    /// which is why the hot paths say `#[inline(always)]`. A debug build saves itself the second copy.
    #[inline(always)]
    pub(super) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.modern && !cfg!(debug_assertions) {
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
            fn modern<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: these features were detected. `cargo bench --bench cuchess` with and without
            // CULICA_PLAIN_CPU shows what they pay.
            return unsafe { modern(work) };
        }
        plain(work)
    }

    /// The bits of `value` that `mask` selects, packed together.
    #[inline(always)]
    pub(super) fn pext(self, value: u64, mask: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.has_fast_pext {
            // SAFETY: BMI2 was detected; the same benchmark pays for it.
            return unsafe { std::arch::x86_64::_pext_u64(value, mask) };
        }
        software_pext(value, mask)
    }
}

/// Starts to bring `value` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and the address is that of a live value. `culica-cli bench` pays for it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    let _ = value;
}

/// Asks Linux to back memory that is still untouched with large pages, which makes scattered reads much cheaper.
#[cfg(feature = "engine")]
pub(super) fn prefer_large_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let length = size_of_val(memory);
        let skipped = start.align_offset(LARGE_PAGE).min(length);
        // SAFETY: the range lies in `memory`, and this advice changes no byte of it. `culica-cli bench` pays for it.
        unsafe { libc::madvise(start.add(skipped).cast(), length - skipped, libc::MADV_HUGEPAGE) };
    }
    let _ = memory;
}

/// Out of line, so that the unused copy of the work takes no room in its caller's stack frame.
#[inline(never)]
fn plain<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg_attr(target_arch = "x86_64", cold)]
fn software_pext(value: u64, mask: u64) -> u64 {
    let mut left = value & mask;
    let mut packed = 0;
    while left != 0 {
        let below = (left - 1) & !left;
        packed |= 1 << (mask & below).count_ones();
        left &= left - 1;
    }
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pext_is_avoided_on_zen_1_and_2_only() {
        let [zen_1, zen_2, zen_3, skylake] = [0x0080_0f11, 0x0087_0f10, 0x00a2_0f10, 0x0005_06e3];
        assert_eq!([zen_1, zen_2, zen_3, skylake].map(has_slow_pext), [true, true, false, false]);
    }

    #[test]
    fn hardware_and_software_pext_agree() {
        assert_eq!(software_pext(0b1011_0110, 0b1110_0011), 0b10110);
        for seed in 1..1000_u64 {
            let value = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mask = seed.wrapping_mul(0xbf58_476d_1ce4_e5b9);
            assert_eq!(Cpu::detected().pext(value, mask), software_pext(value, mask));
        }
    }
}
