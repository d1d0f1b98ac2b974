//! The ideas that a puzzle can show.

/// An idea in a line of play. They are in order of how much they tell: the tactics, the defences, what only this solid
/// has, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Fork,
    Skewer,
    Pin,
    Discovery,
    TrappedPiece,
    Deflection,
    RemovingDefender,
    InBetween,
    MateThreat,
    HangingPiece,
    GoodTrade,
    Promotion,
    Sacrifice,
    CheckSeries,
    StopMate,
    OutOfCheck,
    SafeSquare,
    Block,
    Counterattack,
    FarSideFork,
    TwoFaceFork,
    BentLine,
    FaceRule,
    HiddenThreat,
    KnightLeap,
    BentDiagonal,
    Base,
    Edge,
    QuietKey,
    Endgame,
}

/// Each with its word, in the order of the variants.
const WORDS: [(Theme, &str); 30] = [
    (Theme::Fork, "fork"),
    (Theme::Skewer, "skewer"),
    (Theme::Pin, "pin"),
    (Theme::Discovery, "discovery"),
    (Theme::TrappedPiece, "trapped-piece"),
    (Theme::Deflection, "deflection"),
    (Theme::RemovingDefender, "removing-defender"),
    (Theme::InBetween, "in-between"),
    (Theme::MateThreat, "mate-threat"),
    (Theme::HangingPiece, "hanging-piece"),
    (Theme::GoodTrade, "good-trade"),
    (Theme::Promotion, "promotion"),
    (Theme::Sacrifice, "sacrifice"),
    (Theme::CheckSeries, "check-series"),
    (Theme::StopMate, "stop-mate"),
    (Theme::OutOfCheck, "out-of-check"),
    (Theme::SafeSquare, "safe-square"),
    (Theme::Block, "block"),
    (Theme::Counterattack, "counterattack"),
    (Theme::FarSideFork, "far-side-fork"),
    (Theme::TwoFaceFork, "two-face-fork"),
    (Theme::BentLine, "bent-line"),
    (Theme::FaceRule, "face-rule"),
    (Theme::HiddenThreat, "hidden-threat"),
    (Theme::KnightLeap, "knight-leap"),
    (Theme::BentDiagonal, "bent-diagonal"),
    (Theme::Base, "base"),
    (Theme::Edge, "edge"),
    (Theme::QuietKey, "quiet-key"),
    (Theme::Endgame, "endgame"),
];

impl Theme {
    pub fn all() -> impl Iterator<Item = Theme> {
        WORDS.iter().map(|&(theme, _)| theme)
    }

    pub fn from_word(word: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.word() == word)
    }

    /// As files spell it: `face-rule`.
    pub fn word(self) -> &'static str {
        WORDS[self as usize].1
    }

    /// Whether it says how a line wins, and does not merely describe the line.
    pub fn is_tactic(self) -> bool {
        self <= Theme::CheckSeries
    }
}
