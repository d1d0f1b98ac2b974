//! The search's shortcuts, each of which can be switched off so that a match can weigh it.

/// A pruning, reduction or extension of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Technique {
    NullMove,
    ReverseFutility,
    Futility,
    LateMoveReduction,
    ExchangePruning,
    CheckExtension,
    SpareChecks,
}

impl Technique {
    pub const NAMED: [(&str, Technique); 7] = [
        ("null-move", Technique::NullMove),
        ("reverse-futility", Technique::ReverseFutility),
        ("futility", Technique::Futility),
        ("late-move-reduction", Technique::LateMoveReduction),
        ("exchange-pruning", Technique::ExchangePruning),
        ("check-extension", Technique::CheckExtension),
        ("spare-checks", Technique::SpareChecks),
    ];
}

/// The techniques in use; by default all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Techniques {
    off: u32,
}

impl Techniques {
    pub(super) const NONE: Techniques = Techniques { off: u32::MAX };

    #[must_use]
    pub fn without(self, technique: Technique) -> Techniques {
        Techniques { off: self.off | 1 << technique as u32 }
    }

    #[inline(always)]
    pub(super) fn has(self, technique: Technique) -> bool {
        self.off & 1 << technique as u32 == 0
    }
}
