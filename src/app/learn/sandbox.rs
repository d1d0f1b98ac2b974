//! A rule's live diagram, on which any legal move can be tried for either side.

use culica_core::cubar::{HouseRules, State};
use culica_core::cuchess::Position;

use super::bench::{Bench, highlight};
use crate::app::{Attempt, Effect, StatusMessage};
use crate::content::{Diagram, Rule};
use crate::record::{AnyMove, AnyPosition, GameKind, Rules};
use crate::scene::{Gesture, Net, Pointing, Scene};

pub struct Sandbox {
    /// Until a move has been made.
    diagram: Option<&'static Diagram>,
    bench: Bench,
    notice: Option<StatusMessage>,
    effects: Vec<Effect>,
}

impl Sandbox {
    pub fn new(rule: Rule) -> Sandbox {
        let diagram = rule.page().board.as_ref();
        let start = || match rule.place().0 {
            GameKind::CuChess => AnyPosition::CuChess(Position::start()),
            GameKind::CuBar => AnyPosition::CuBar(State::deal(2, HouseRules::default(), &mut rand::rng())),
        };
        let bench = diagram.map_or_else(|| Bench::new(start(), None), Bench::of);
        let mut sandbox = Sandbox { diagram, bench, notice: None, effects: Vec::new() };
        if let Some(held) = diagram.and_then(|diagram| diagram.held) {
            sandbox.gesture(Gesture::Click(held));
            sandbox.effects.push(Effect::Show(vec![held]));
        }
        if let Some(refused) = diagram.and_then(|diagram| diagram.refused) {
            sandbox.attempt(false, |bench| bench.check(refused));
        }
        sandbox
    }

    pub fn bench(&self) -> &Bench {
        &self.bench
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.attempt(!matches!(gesture, Gesture::Drop { .. }), |bench| bench.gesture(gesture));
    }

    /// Does something with the bench, and makes any move that comes of it.
    pub fn attempt(&mut self, slides: bool, act: impl FnOnce(&mut Bench) -> Attempt<AnyMove>) {
        self.notice = None;
        match act(&mut self.bench) {
            Attempt::Play(play) => {
                self.diagram = None;
                self.effects.extend(self.bench.play(play, slides));
            }
            Attempt::Refused(notice) => self.notice = Some(notice),
            Attempt::Nothing => {}
        }
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let mut scene = self.bench.scene(pointing, true);
        self.diagram.into_iter().for_each(|diagram| highlight(&mut scene, diagram));
        let outcome = match self.bench.position() {
            AnyPosition::CuChess(position) => Some(position.outcome()),
            AnyPosition::CuBar(state) => Some(state.outcome()),
            AnyPosition::Drill(_) => None,
        };
        let end = outcome.and_then(|outcome| crate::app::result::plain_reason(outcome.status)).map(StatusMessage::good);
        let status = (self.bench.describe_pointed(pointing, net))
            .or_else(|| self.notice.clone())
            .or(end)
            .or_else(|| self.bench.describe(net));
        (scene, status.unwrap_or_else(|| StatusMessage::plain("This diagram is live: click a piece to see its moves")))
    }
}
