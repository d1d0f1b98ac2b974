//! The ideas that a puzzle can show, each with its name and a sentence that explains it.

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

struct Description {
    theme: Theme,
    word: &'static str,
    title: &'static str,
    meaning: &'static str,
}

const fn described(theme: Theme, word: &'static str, title: &'static str, meaning: &'static str) -> Description {
    Description { theme, word, title, meaning }
}

/// In the order of the variants.
#[rustfmt::skip]
const DESCRIPTIONS: [Description; 30] = [
    described(Theme::Fork, "fork", "Fork",
        "One piece attacks two at once, and only one of them can be saved."),
    described(Theme::Skewer, "skewer", "Skewer",
        "An attacked piece must step aside, and the one behind it is taken."),
    described(Theme::Pin, "pin", "Pin",
        "A piece cannot move or defend, because it shields the king or a better piece."),
    described(Theme::Discovery, "discovery", "Discovered attack",
        "One piece steps aside to let another check or attack."),
    described(Theme::TrappedPiece, "trapped-piece", "Trapped piece",
        "An attacked piece has no safe square to go to."),
    described(Theme::Deflection, "deflection", "Deflection",
        "A defender is forced away from the piece that it guards."),
    described(Theme::RemovingDefender, "removing-defender", "Removing the defender",
        "A defender is taken, and then the piece that it guarded."),
    described(Theme::InBetween, "in-between", "In-between move",
        "A capture can wait, because a more forcing move comes first."),
    described(Theme::MateThreat, "mate-threat", "Threat of mate",
        "Mate is threatened, and stopping it costs material."),
    described(Theme::HangingPiece, "hanging-piece", "Hanging piece",
        "A piece that nothing guards can simply be taken."),
    described(Theme::GoodTrade, "good-trade", "Good trade",
        "A guarded piece is taken by one that is worth less."),
    described(Theme::Promotion, "promotion", "Promotion",
        "A pawn is promoted on the way."),
    described(Theme::Sacrifice, "sacrifice", "Sacrifice",
        "A piece is given up on the way."),
    described(Theme::CheckSeries, "check-series", "Check after check",
        "Two or more checks in a row leave the other side no time."),
    described(Theme::StopMate, "stop-mate", "Stopping mate",
        "Mate is threatened, and one move alone stops it without loss."),
    described(Theme::OutOfCheck, "out-of-check", "Out of check",
        "Only one of the ways out of check is safe."),
    described(Theme::SafeSquare, "safe-square", "Safe square",
        "An attacked piece has one good square to go to."),
    described(Theme::Block, "block", "Block",
        "A piece steps into the line of the attack."),
    described(Theme::Counterattack, "counterattack", "Counterattack",
        "A threat is met with a check, a capture or a greater threat."),
    described(Theme::FarSideFork, "far-side-fork", "Fork on opposite faces",
        "One piece attacks two on opposite faces, which cannot be seen together."),
    described(Theme::TwoFaceFork, "two-face-fork", "Fork on two faces",
        "One piece attacks two that stand on different faces."),
    described(Theme::BentLine, "bent-line", "Bent pin or skewer",
        "The line of a pin or a skewer bends round an edge."),
    described(Theme::FaceRule, "face-rule", "Trapped on a face",
        "The king could flee, if check did not keep it on its face."),
    described(Theme::HiddenThreat, "hidden-threat", "Threat round an edge",
        "The threat comes from another face, where it is easy to miss."),
    described(Theme::KnightLeap, "knight-leap", "Knight round an edge",
        "A knight takes or mates by leaping to another face."),
    described(Theme::BentDiagonal, "bent-diagonal", "Bent diagonal",
        "A bishop or queen takes or mates along a diagonal that bends round an edge."),
    described(Theme::Base, "base", "Round the end",
        "The winning capture or check runs between a long face and a base."),
    described(Theme::Edge, "edge", "Round an edge",
        "The winning capture or the mating check comes from another face."),
    described(Theme::QuietKey, "quiet-key", "Quiet move",
        "The first move neither checks, takes nor promotes."),
    described(Theme::Endgame, "endgame", "Endgame",
        "At most four pieces are left, besides kings and pawns."),
];

impl Theme {
    pub fn all() -> impl Iterator<Item = Theme> {
        DESCRIPTIONS.iter().map(|description| description.theme)
    }

    pub fn from_word(word: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.word() == word)
    }

    /// As files spell it: `face-rule`.
    pub fn word(self) -> &'static str {
        DESCRIPTIONS[self as usize].word
    }

    /// For a label: `Trapped on a face`.
    pub fn title(self) -> &'static str {
        DESCRIPTIONS[self as usize].title
    }

    /// One sentence that explains it.
    pub fn meaning(self) -> &'static str {
        DESCRIPTIONS[self as usize].meaning
    }

    /// Whether it says how a line wins, and does not merely describe the line.
    pub fn is_tactic(self) -> bool {
        self <= Theme::CheckSeries
    }
}
