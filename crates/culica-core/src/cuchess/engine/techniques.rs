//! The search's shortcuts, each of which can be switched off so that a match can weigh it.

/// A part of the search that can be switched off.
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
    InternalReduction,
    Aspiration,
    QuiescenceTable,
    Network,
}

impl Technique {
    pub const NAMED: [(&str, Technique); 11] = [
        ("null-move", Technique::NullMove),
        ("reverse-futility", Technique::ReverseFutility),
        ("futility", Technique::Futility),
        ("late-move-reduction", Technique::LateMoveReduction),
        ("exchange-pruning", Technique::ExchangePruning),
        ("check-extension", Technique::CheckExtension),
        ("spare-checks", Technique::SpareChecks),
        ("internal-reduction", Technique::InternalReduction),
        ("aspiration", Technique::Aspiration),
        ("quiescence-table", Technique::QuiescenceTable),
        ("network", Technique::Network),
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
    /// Those that the levels were calibrated with. Later ones are for full strength alone.
    pub const OF_LEVELS: Techniques = Techniques { off: u32::MAX << (Technique::SpareChecks as u32 + 1) };

    /// Those that are also in `other`.
    pub(super) fn among(self, other: Techniques) -> Techniques {
        Techniques { off: self.off | other.off }
    }

    #[must_use]
    pub fn without(self, technique: Technique) -> Techniques {
        Techniques { off: self.off | 1 << technique as u32 }
    }

    #[inline(always)]
    pub(super) fn has(self, technique: Technique) -> bool {
        self.off & 1 << technique as u32 == 0
    }
}
