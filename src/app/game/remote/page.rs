//! What the page shows: its words and its buttons. The page itself knows no rule.

use culica_core::cubar::{Colour, Placement, Rack, SeatView, Turn};
use culica_core::geometry::Square;
use serde::Serialize;

use super::DeviceView;
use super::cards::{PlayerCard, PromotionChoice, RackPeg, promotion, rack};
use super::input::{DeviceInput, SeatPosition};
use super::view::{NoticeText, PublicBoard, PublicGame, PublicMove};
use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::game::question::QuestionText;
use crate::app::{StatusMessage, Tone, result};
use crate::locale::{and_list, sentences, tr};
use crate::record::{AnyMove, GameKind};
use crate::scene::{Mark, Scene};

/// All that one seat knows and others do not.
pub(super) struct OwnSeat<'a> {
    pub seat: usize,
    pub position: SeatPosition,
    /// What it drew, by the move's place in the list.
    pub draws: Vec<(usize, Colour)>,
    pub input: &'a DeviceInput,
    pub can_undo: bool,
}

impl OwnSeat<'_> {
    pub fn cubar(&self) -> Option<&SeatView> {
        if let SeatPosition::CuBar(view) = &self.position { Some(view) } else { None }
    }
}

#[derive(PartialEq, Serialize)]
pub(super) struct PageView {
    /// Of the browser's tab.
    title: String,
    headline: String,
    message: String,
    tone: &'static str,
    is_my_turn: bool,
    /// The square to bring into view.
    focus: Option<String>,
    players: Vec<PlayerCard>,
    menu_title: String,
    /// CuBar's turns in words, for the menu.
    turns: Vec<String>,
    /// For a screen reader.
    bag_label: Option<String>,
    rack: Option<Vec<RackPeg>>,
    /// The pieces that a pawn may become, while it waits to be told.
    promotion: Vec<PromotionChoice>,
    buttons: Vec<Button>,
    /// The only legal turn is to draw or pass, which the page does by itself.
    is_forced: bool,
    question: Option<QuestionText>,
    notices: Vec<NoticeText>,
    disclosures: Vec<String>,
}

#[derive(PartialEq, Serialize)]
struct Button {
    /// The name of an [`super::Action`].
    action: &'static str,
    label: &'static str,
    is_enabled: bool,
}

impl PublicGame {
    /// For a watcher, or for the seat that `own` is of.
    pub fn device_view(&self, own: Option<&OwnSeat>) -> DeviceView {
        let mover = own.filter(|own| own.seat == self.mover && !self.outcome.is_over());
        let last = self.moves.last().map(|last| last.mv);
        let (mut scene, advice) = match (mover, &self.board) {
            (Some(own), _) => own.input.picture(&own.position, last),
            (None, PublicBoard::CuChess(position)) => {
                (cuchess_scene::scene(position, last.and_then(AnyMove::cuchess), false), None)
            }
            (None, PublicBoard::CuBar { cube, .. }) => (cubar_scene::scene(cube, &Placement::NONE), None),
        };
        self.mark_recent_turns(&mut scene, own);
        if let Some(advice) = &advice {
            scene.show_evidence(&advice.evidence);
            scene.label_names_in(&advice.text);
        }
        let status = advice.unwrap_or_else(|| self.status(own, mover));
        let vote = self.vote.as_ref().filter(|vote| own.is_some_and(|own| vote.waiting.contains(&own.seat)));
        let headline = self.headline(own);
        let page = PageView {
            title: tr!("page-title", headline = &headline),
            headline,
            message: status.text,
            tone: match status.tone {
                Tone::Plain => "plain",
                Tone::Good => "good",
                Tone::Error => "error",
            },
            is_my_turn: mover.is_some(),
            focus: mover.and_then(|own| own.input.focus).or(self.last_square(own)).map(|square| square.to_string()),
            players: (0..self.players.len()).map(|seat| self.card(seat, own)).collect(),
            menu_title: match self.round {
                Some([round, rounds]) => {
                    tr!("page-game-and-round", game = self.kind.name(), round = round, rounds = rounds)
                }
                None => self.kind.name().to_owned(),
            },
            turns: self.turns_in_words(),
            bag_label: match self.board {
                PublicBoard::CuBar { bag, .. } => Some(tr!("page-bag", count = bag)),
                PublicBoard::CuChess(_) => None,
            },
            rack: own.and_then(|own| rack(own, mover.is_some())),
            promotion: mover.map(promotion).unwrap_or_default(),
            buttons: own.map(|own| self.buttons(own, mover.is_some())).unwrap_or_default(),
            is_forced: !self.is_paused && mover.and_then(OwnSeat::cubar).is_some_and(|view| !view.can_place()),
            question: vote.map(|vote| vote.question.in_words(|seat| self.players[seat].name.clone())),
            notices: self.notices.clone(),
            disclosures: self.disclosures.clone(),
        };
        DeviceView { game: self.game_view(own), page, scene, clocks: self.clocks }
    }

    fn turns_in_words(&self) -> Vec<String> {
        let told = |made: &PublicMove| Some(cubar_words::told(&self.players[made.seat].name, &made.mv.cubar()?));
        self.moves.iter().filter_map(told).collect()
    }

    /// The pegs placed since this seat's last turn, or for a watcher in the last round of turns.
    fn mark_recent_turns(&self, scene: &mut Scene, own: Option<&OwnSeat>) {
        let count = if self.outcome.is_over() { 1 } else { self.players.len() - 1 };
        for (age, made) in self.moves.iter().rev().take(count).enumerate() {
            if age > 0 && own.is_some_and(|own| own.seat == made.seat) {
                break;
            }
            if let AnyMove::CuBar(Turn::Place(pegs)) = made.mv {
                scene.mark_all(pegs.occupied().iter(), Mark::LaidBy(self.players[made.seat].badge));
            }
        }
    }

    /// Where the last move went, unless the viewer made it and is looking there already.
    fn last_square(&self, own: Option<&OwnSeat>) -> Option<Square> {
        let last = self.moves.last().filter(|last| own.is_none_or(|own| own.seat != last.seat))?;
        match last.mv {
            AnyMove::CuChess(mv) => Some(mv.to()),
            AnyMove::CuBar(Turn::Place(pegs)) => pegs.occupied().iter().nth(pegs.len() / 2),
            AnyMove::CuBar(_) => None,
        }
    }

    fn headline(&self, own: Option<&OwnSeat>) -> String {
        let seat = own.map(|own| own.seat);
        let name = &self.players[self.mover].name;
        match &self.board {
            _ if seat.is_some_and(|seat| self.outcome.winners == [seat]) => tr!("page-you-win").to_owned(),
            _ if self.outcome.is_over() => result::headline(&self.outcome, |seat| self.players[seat].name.clone()),
            _ if self.is_paused => tr!("page-paused").to_owned(),
            _ if seat != Some(self.mover) => tr!("page-turn-of", name = name),
            PublicBoard::CuChess(position) if position.in_check() => tr!("page-in-check").to_owned(),
            PublicBoard::CuChess(_) => tr!("page-your-move").to_owned(),
            PublicBoard::CuBar { .. } => tr!("page-your-turn").to_owned(),
        }
    }

    /// What to say when nothing is in hand.
    fn status(&self, own: Option<&OwnSeat>, mover: Option<&OwnSeat>) -> StatusMessage {
        let drawn = own.and_then(|own| own.draws.last()).filter(|(index, _)| index + 1 == self.moves.len());
        let view = mover.and_then(OwnSeat::cubar);
        let name = &self.players[self.mover].name;
        StatusMessage::plain(match (&self.vote, view, drawn) {
            (Some(vote), ..) if own.is_some_and(|own| !vote.waiting.contains(&own.seat)) => {
                let names = and_list(vote.waiting.iter().map(|&seat| &self.players[seat].name));
                tr!("devices-waiting-for", names = names, count = vote.waiting.len())
            }
            _ if self.outcome.is_over() => self.ending.clone(),
            _ if self.is_paused => tr!("page-paused-advice", name = name),
            (_, Some(view), _) if !view.can_place() && view.bag_size() > 0 => tr!("page-must-draw").to_owned(),
            (_, Some(view), _) if !view.can_place() => tr!("page-must-pass").to_owned(),
            (_, Some(_), _) => match mover.map(|own| self.new_pegs(own)).filter(|pegs| !pegs.is_empty()) {
                Some(pegs) => {
                    let new = tr!("page-new-pegs", pegs = cubar_words::rack_in_words(pegs));
                    sentences([new.as_str(), tr!("page-how-to-place")])
                }
                None => tr!("page-how-to-place").to_owned(),
            },
            (_, _, Some((_, colour))) => tr!("page-you-drew", colour = *colour),
            _ => match &self.last_move {
                Some(words) => words.clone(),
                None if mover.is_some() => tr!("page-how-to-move").to_owned(),
                None => tr!("page-about-to-begin").to_owned(),
            },
        })
    }

    /// What a seat has drawn since it last placed pegs.
    fn new_pegs(&self, own: &OwnSeat) -> Rack {
        let is_own_placement =
            |made: &PublicMove| made.seat == own.seat && matches!(made.mv, AnyMove::CuBar(Turn::Place(_)));
        let since = self.moves.iter().rposition(is_own_placement).unwrap_or(0);
        let mut pegs = Rack::default();
        for &(_, colour) in own.draws.iter().filter(|(index, _)| *index >= since) {
            pegs[colour] += 1;
        }
        pegs
    }

    /// The one that most people want next comes first.
    fn buttons(&self, own: &OwnSeat, is_mover: bool) -> Vec<Button> {
        let mut buttons = Vec::new();
        let mut add = |action, label, is_enabled| buttons.push(Button { action, label, is_enabled });
        let may_ask = self.vote.is_none();
        if self.vote.as_ref().is_some_and(|vote| vote.asker == Some(own.seat)) {
            add("withdraw", tr!("devices-withdraw"), true);
        }
        if self.outcome.is_over() {
            let has_more = self.round.is_some_and(|[round, rounds]| round < rounds);
            add("next-round", if has_more { tr!("page-next-round") } else { tr!("page-play-again") }, may_ask);
            return buttons;
        }
        if self.is_paused {
            add("resume", tr!("page-resume"), true);
        }
        if let Some(view) = own.cubar() {
            let has_begun = !own.input.pegs.placed().is_empty();
            let may_draw = is_mover && !has_begun && view.check_turn(&view.draw_or_pass()).is_ok();
            if may_draw {
                add("draw-or-pass", if view.bag_size() > 0 { tr!("page-draw-peg") } else { tr!("page-pass") }, true);
            } else {
                let is_legal = has_begun && view.check_turn(&Turn::Place(*own.input.pegs.placed())).is_ok();
                add("end-turn", tr!("page-end-turn"), is_mover && is_legal);
            }
            if has_begun {
                add("clear", tr!("page-clear"), true);
            }
        }
        if self.hints_allowed {
            add("hint", tr!("common-hint"), is_mover);
        }
        if own.can_undo {
            add("undo", tr!("common-undo"), may_ask);
        }
        if self.kind == GameKind::CuChess {
            add("offer-draw", tr!("page-offer-draw"), may_ask);
            add("resign", tr!("page-resign"), true);
        }
        buttons
    }
}
