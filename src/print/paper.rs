//! The sizes of paper, and which of them a country uses.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The countries whose usual paper is Letter, as the Unicode CLDR lists them.
const LETTER_COUNTRIES: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const NAMED: [(Paper, &str); 2] = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];

    /// The usual paper where the user lives.
    pub fn local() -> Paper {
        // Unix may have a locale for paper, apart from the language's.
        let variables = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let locale = variables.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty());
        Paper::of_locale(&locale.unwrap_or_default())
    }

    /// For a locale such as `en_US.UTF-8` or `es-MX`.
    fn of_locale(locale: &str) -> Paper {
        let mut parts = locale.split(['_', '-', '.', '@']);
        if parts.any(|part| LETTER_COUNTRIES.contains(&part)) { Paper::Letter } else { Paper::A4 }
    }

    /// In points.
    pub(super) fn size(self) -> Vec2 {
        match self {
            Paper::A4 => Vec2::new(595.28, 841.89),
            Paper::Letter => Vec2::new(612.0, 792.0),
        }
    }
}
