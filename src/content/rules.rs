//! The rules reference, and which of its rules each refusal rests on.

use std::sync::LazyLock;

use culica_core::cubar;
use culica_core::cuchess::{self, MoveError, Role};
use serde::{Deserialize, Serialize};

use super::{Diagram, LessonText};
use crate::record::GameKind;

/// Names a page of the rules reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Surface,
    Pegs,
    Start,
    Moves,
    OneEdge,
    Corners,
    Pawns,
    EnPassant,
    Promotion,
    PawnCorner,
    Check,
    FaceRule,
    KingsApart,
    Checkmate,
    Stalemate,
    Material,
    Repetition,
    FiftyMoves,
    Agreement,
    Notation,
    Variations,
    SetUps,
    Deal,
    Rows,
    Rings,
    Diagonals,
    Adding,
    Limit,
    Steps,
    Drawing,
    GoingOut,
    Blocked,
    BarVariations,
}

/// One rule of the reference.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulePage {
    pub rule: Rule,
    #[serde(skip)]
    pub title: LessonText,
    #[serde(skip)]
    pub text: LessonText,
    /// Our choices where the rulebook is silent or unclear.
    #[serde(skip)]
    pub rulings: Vec<LessonText>,
    /// None where a picture would add nothing to the game's start.
    pub board: Option<Diagram>,
}

#[derive(Deserialize)]
struct RulesFile {
    cuchess: Vec<RulePage>,
    cubar: Vec<RulePage>,
}

/// A game's rules, in the order in which to read them.
pub fn pages(game: GameKind) -> &'static [RulePage] {
    static FILE: LazyLock<RulesFile> = LazyLock::new(read);
    match game {
        GameKind::CuChess => &FILE.cuchess,
        GameKind::CuBar => &FILE.cubar,
    }
}

fn read() -> RulesFile {
    let mut file: RulesFile = super::parse(include_str!("../../assets/lessons/rules.toml"));
    for page in file.cuchess.iter_mut().chain(&mut file.cubar) {
        let owner = format!("rule-{}", page.rule.id());
        page.title = LessonText::new(&owner, "title");
        page.text = LessonText::new(&owner, "text");
        page.rulings =
            (1..).map_while(|number| LessonText::optional(&owner, format_args!("ruling-{number}"))).collect();
    }
    file
}

impl Rule {
    /// As `rules.toml` writes it: `one-edge`.
    pub fn id(self) -> String {
        serde_json::to_value(self).unwrap_or_default().as_str().unwrap_or_default().to_owned()
    }

    /// The rule's game, and its place among that game's pages.
    pub fn place(self) -> (GameKind, usize) {
        let among = |game| Some((game, pages(game).iter().position(|page| page.rule == self)?));
        among(GameKind::CuChess).or_else(|| among(GameKind::CuBar)).expect("a test finds every rule's page")
    }

    pub fn page(self) -> &'static RulePage {
        let (game, index) = self.place();
        &pages(game)[index]
    }
}

impl From<&cuchess::IllegalMove> for Rule {
    fn from(refusal: &cuchess::IllegalMove) -> Rule {
        use cuchess::IllegalMove::*;
        match refusal {
            NoPiece { .. } | NotYourPiece { .. } => Rule::Start,
            WrongShape { role: Role::Pawn, .. } | NothingToTake { .. } | CannotTakeAhead { .. } => Rule::Pawns,
            TwoEdges { .. } => Rule::OneEdge,
            CornerNeighbour { role: Role::Pawn, .. } => Rule::PawnCorner,
            ThroughCorner { .. } | CornerNeighbour { .. } => Rule::Corners,
            IntoCheck { role: Role::King, .. } => Rule::KingsApart,
            IntoCheck { .. } | StillInCheck { .. } => Rule::Check,
            LeavesFace { .. } => Rule::FaceRule,
            _ => Rule::Moves,
        }
    }
}

impl From<&MoveError> for Rule {
    fn from(error: &MoveError) -> Rule {
        use MoveError::*;
        match error {
            Illegal(refusal) => refusal.into(),
            Castling | NoneCanReach { .. } => Rule::Moves,
            PromotionNeeded | BadPromotion | NotAPromotion => Rule::Promotion,
            _ => Rule::Notation,
        }
    }
}

impl From<&cubar::IllegalMove> for Rule {
    fn from(refusal: &cubar::IllegalMove) -> Rule {
        use cubar::IllegalMove::*;
        match refusal {
            GameOver => Rule::GoingOut,
            NotYourTurn => Rule::Deal,
            RowTooLong { mixed: true, .. } => Rule::BarVariations,
            RowTooLong { .. } => Rule::Limit,
            Diagonal(_) => Rule::Diagonals,
            MayNotDraw(_) | MayNotPass(_) | BagNotEmpty | BagEmpty => Rule::Drawing,
            ColourChosen | BagLacks(_) | BagDisagrees(_) => Rule::Drawing,
            _ => Rule::Rows,
        }
    }
}
