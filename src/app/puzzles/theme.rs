//! What puzzles are grouped by, and its words.

use culica_core::cubar::puzzle::Theme as CubarTheme;
use culica_core::cuchess::tactics::Theme as CuchessTheme;

use crate::content::Goal;
use crate::locale::tr;
use crate::record::GameKind;

/// A theme of either game, or a kind of goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThemeLabel {
    CuChess(CuchessTheme),
    CuBar(CubarTheme),
    Mate(u32),
    Helpmate(u32),
    Selfmate(u32),
    GoOut,
    Line,
}

impl ThemeLabel {
    pub(super) fn from_word(game: GameKind, word: &str) -> Option<ThemeLabel> {
        match game {
            GameKind::CuChess => CuchessTheme::from_word(word).map(ThemeLabel::CuChess),
            GameKind::CuBar => CubarTheme::from_word(word).map(ThemeLabel::CuBar),
        }
    }

    pub(super) fn of_goal(goal: &Goal) -> ThemeLabel {
        match *goal {
            Goal::Mate(moves) => ThemeLabel::Mate(moves),
            Goal::Helpmate(moves) => ThemeLabel::Helpmate(moves),
            Goal::Selfmate(moves) => ThemeLabel::Selfmate(moves),
            Goal::GoOut => ThemeLabel::GoOut,
            Goal::Line(_) => ThemeLabel::Line,
        }
    }

    pub fn title(self) -> String {
        match self {
            ThemeLabel::CuChess(theme) => cuchess_title(theme).to_owned(),
            ThemeLabel::CuBar(theme) => cubar_title(theme).to_owned(),
            ThemeLabel::Mate(moves) => tr!("theme-mate", moves = moves),
            ThemeLabel::Helpmate(moves) => tr!("theme-helpmate", moves = moves),
            ThemeLabel::Selfmate(moves) => tr!("theme-selfmate", moves = moves),
            ThemeLabel::GoOut => tr!("theme-go-out").to_owned(),
            ThemeLabel::Line => tr!("theme-line").to_owned(),
        }
    }

    /// One sentence. Empty where the title says it all.
    pub fn meaning(self) -> &'static str {
        match self {
            ThemeLabel::CuChess(theme) => cuchess_meaning(theme),
            ThemeLabel::CuBar(theme) => cubar_meaning(theme),
            _ => "",
        }
    }
}

fn cuchess_title(theme: CuchessTheme) -> &'static str {
    match theme {
        CuchessTheme::Fork => tr!("theme-fork"),
        CuchessTheme::Skewer => tr!("theme-skewer"),
        CuchessTheme::Pin => tr!("theme-pin"),
        CuchessTheme::Discovery => tr!("theme-discovery"),
        CuchessTheme::TrappedPiece => tr!("theme-trapped-piece"),
        CuchessTheme::Deflection => tr!("theme-deflection"),
        CuchessTheme::RemovingDefender => tr!("theme-removing-defender"),
        CuchessTheme::InBetween => tr!("theme-in-between"),
        CuchessTheme::MateThreat => tr!("theme-mate-threat"),
        CuchessTheme::HangingPiece => tr!("theme-hanging-piece"),
        CuchessTheme::GoodTrade => tr!("theme-good-trade"),
        CuchessTheme::Promotion => tr!("theme-promotion"),
        CuchessTheme::Sacrifice => tr!("theme-sacrifice"),
        CuchessTheme::CheckSeries => tr!("theme-check-series"),
        CuchessTheme::StopMate => tr!("theme-stop-mate"),
        CuchessTheme::OutOfCheck => tr!("theme-out-of-check"),
        CuchessTheme::SafeSquare => tr!("theme-safe-square"),
        CuchessTheme::Block => tr!("theme-block"),
        CuchessTheme::Counterattack => tr!("theme-counterattack"),
        CuchessTheme::FarSideFork => tr!("theme-far-side-fork"),
        CuchessTheme::TwoFaceFork => tr!("theme-two-face-fork"),
        CuchessTheme::BentLine => tr!("theme-bent-line"),
        CuchessTheme::FaceRule => tr!("theme-face-rule"),
        CuchessTheme::HiddenThreat => tr!("theme-hidden-threat"),
        CuchessTheme::KnightLeap => tr!("theme-knight-leap"),
        CuchessTheme::BentDiagonal => tr!("theme-bent-diagonal"),
        CuchessTheme::Base => tr!("theme-base"),
        CuchessTheme::Edge => tr!("theme-edge"),
        CuchessTheme::QuietKey => tr!("theme-quiet-key"),
        CuchessTheme::Endgame => tr!("theme-endgame"),
    }
}

fn cuchess_meaning(theme: CuchessTheme) -> &'static str {
    match theme {
        CuchessTheme::Fork => tr!("theme-fork-meaning"),
        CuchessTheme::Skewer => tr!("theme-skewer-meaning"),
        CuchessTheme::Pin => tr!("theme-pin-meaning"),
        CuchessTheme::Discovery => tr!("theme-discovery-meaning"),
        CuchessTheme::TrappedPiece => tr!("theme-trapped-piece-meaning"),
        CuchessTheme::Deflection => tr!("theme-deflection-meaning"),
        CuchessTheme::RemovingDefender => tr!("theme-removing-defender-meaning"),
        CuchessTheme::InBetween => tr!("theme-in-between-meaning"),
        CuchessTheme::MateThreat => tr!("theme-mate-threat-meaning"),
        CuchessTheme::HangingPiece => tr!("theme-hanging-piece-meaning"),
        CuchessTheme::GoodTrade => tr!("theme-good-trade-meaning"),
        CuchessTheme::Promotion => tr!("theme-promotion-meaning"),
        CuchessTheme::Sacrifice => tr!("theme-sacrifice-meaning"),
        CuchessTheme::CheckSeries => tr!("theme-check-series-meaning"),
        CuchessTheme::StopMate => tr!("theme-stop-mate-meaning"),
        CuchessTheme::OutOfCheck => tr!("theme-out-of-check-meaning"),
        CuchessTheme::SafeSquare => tr!("theme-safe-square-meaning"),
        CuchessTheme::Block => tr!("theme-block-meaning"),
        CuchessTheme::Counterattack => tr!("theme-counterattack-meaning"),
        CuchessTheme::FarSideFork => tr!("theme-far-side-fork-meaning"),
        CuchessTheme::TwoFaceFork => tr!("theme-two-face-fork-meaning"),
        CuchessTheme::BentLine => tr!("theme-bent-line-meaning"),
        CuchessTheme::FaceRule => tr!("theme-face-rule-meaning"),
        CuchessTheme::HiddenThreat => tr!("theme-hidden-threat-meaning"),
        CuchessTheme::KnightLeap => tr!("theme-knight-leap-meaning"),
        CuchessTheme::BentDiagonal => tr!("theme-bent-diagonal-meaning"),
        CuchessTheme::Base => tr!("theme-base-meaning"),
        CuchessTheme::Edge => tr!("theme-edge-meaning"),
        CuchessTheme::QuietKey => tr!("theme-quiet-key-meaning"),
        CuchessTheme::Endgame => tr!("theme-endgame-meaning"),
    }
}

fn cubar_title(theme: CubarTheme) -> &'static str {
    match theme {
        CubarTheme::Gap => tr!("theme-gap"),
        CubarTheme::Cross => tr!("theme-cross"),
        CubarTheme::Contest => tr!("theme-contest"),
        CubarTheme::Limit => tr!("theme-limit"),
        CubarTheme::Edges => tr!("theme-edges"),
    }
}

fn cubar_meaning(theme: CubarTheme) -> &'static str {
    match theme {
        CubarTheme::Gap => tr!("theme-gap-meaning"),
        CubarTheme::Cross => tr!("theme-cross-meaning"),
        CubarTheme::Contest => tr!("theme-contest-meaning"),
        CubarTheme::Limit => tr!("theme-limit-meaning"),
        CubarTheme::Edges => tr!("theme-edges-meaning"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_is_explained_in_one_sentence() {
        for theme in CuchessTheme::all().map(ThemeLabel::CuChess).chain(CubarTheme::ALL.map(ThemeLabel::CuBar)) {
            assert!(theme.meaning().ends_with('.') && theme.meaning().matches('.').count() == 1, "{theme:?}");
        }
    }
}
