//! A rule's live diagram, on which any legal move can be tried for either side.

use culica_core::cubar::{HouseRules, State};
use culica_core::cuchess::Position;

use super::{board_of, highlight};
use crate::app::board::{BoardController, BoardInput, Picture};
use crate::app::{Effect, StatusMessage, result};
use crate::content::{Diagram, Rule};
use crate::locale::tr;
use crate::record::{AnyMove, AnyPosition, GameKind};
use crate::scene::{Net, Pointing};

/// The board beside a page of the rules.
pub struct RuleDiagram {
    /// Until a move has been made.
    diagram: Option<&'static Diagram>,
    board: BoardController,
}

impl RuleDiagram {
    pub fn new(rule: Rule) -> RuleDiagram {
        let Some(diagram) = &rule.page().board else {
            let start = match rule.place().0 {
                GameKind::CuChess => AnyPosition::CuChess(Position::start()),
                GameKind::CuBar => AnyPosition::CuBar(State::deal(2, HouseRules::default(), &mut rand::rng())),
            };
            return RuleDiagram { diagram: None, board: BoardController::new(start) };
        };
        let mut board = board_of(diagram);
        if let Some(held) = diagram.held {
            board.input(&BoardInput::click(held));
            board.emit(Effect::Show(vec![held]));
        }
        let why_not = match diagram.refused {
            Some(AnyMove::CuChess(mv)) => {
                diagram.position.pieces().and_then(|pieces| pieces.why_not(mv.from(), mv.to())).map(|why| (&why).into())
            }
            Some(AnyMove::CuBar(turn)) => {
                board.mover_view().and_then(|view| view.check_turn(&turn).err()).map(|why| (&why).into())
            }
            None => None,
        };
        if let Some(why) = why_not {
            board.say(why);
        }
        RuleDiagram { diagram: Some(diagram), board }
    }

    pub fn board(&self) -> &BoardController {
        &self.board
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    pub fn input(&mut self, input: &BoardInput) {
        if let Some(chosen) = self.board.input(input) {
            self.diagram = None;
            self.board.play(chosen.mv, chosen.slides);
        }
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let mut scene = self.board.scene(pointing, true);
        if let Some(diagram) = self.diagram {
            highlight(&mut scene, diagram);
        }
        let end = result::plain_reason(self.board.position().outcome().status).map(StatusMessage::good);
        let status = end.or_else(|| self.board.guidance(net));
        let status = status.unwrap_or_else(|| StatusMessage::plain(tr!("learn-diagram-is-live")));
        self.board.picture(scene, status, pointing, net)
    }
}
