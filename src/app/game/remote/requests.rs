//! What each request of a device does to the game.

use super::hub::{Play, Request};
use super::input::{DeviceInput, SeatPosition};
use super::{Action, DeviceSeats, RequestError, Secret};
use crate::app::board::{BoardController, BoardInput};
use crate::app::game::GameController;
use crate::app::game::hint::GameHint;
use crate::app::game::offers::Rewind;
use crate::locale::Language;
use crate::record::{AnyMove, Declared, GameKind};

/// Past this many, the oldest watcher's key stops working. Its page joins again by itself.
const MOST_WATCHER_KEYS: usize = 1000;

impl DeviceSeats {
    /// Does what has been asked, and gives the functions that send the answers.
    pub(super) fn serve_requests(&mut self, controller: &mut GameController) -> Vec<Box<dyn FnOnce()>> {
        let mut replies: Vec<Box<dyn FnOnce()>> = Vec::new();
        for _ in 0..self.owner.requests.len() {
            match self.owner.requests.try_recv() {
                // Whoever has stopped waiting takes it that nothing was done.
                Ok(Request::Join { invitation, reply }) if !reply.is_closed() => {
                    let answer = self.join(invitation);
                    self.is_stale |= answer.is_ok();
                    replies.push(Box::new(|| _ = reply.send(answer)));
                }
                Ok(Request::Play { key, revision, play, reply }) if !reply.is_closed() => {
                    let answer = self.play(controller, key, revision, play);
                    if answer.is_ok() {
                        self.is_stale = true;
                        self.follow_position(controller);
                        // The computer may be next, and starts at the controller's next tick.
                        controller.waker.wake();
                    }
                    replies.push(Box::new(|| _ = reply.send(answer)));
                }
                _ => {}
            }
        }
        replies
    }

    fn join(&mut self, invitation: Secret) -> Result<Secret, RequestError> {
        let key = Secret::random();
        if invitation == self.access.watch_invitation {
            if self.access.watcher_keys.len() >= MOST_WATCHER_KEYS {
                self.access.watcher_keys.remove(0);
            }
            self.access.watcher_keys.push(key);
        } else {
            let mut seats = self.access.seats.iter_mut().flatten();
            let seat = seats.find(|seat| seat.invitation == invitation && seat.key.is_none());
            seat.ok_or(RequestError::BadInvitation)?.key = Some(key);
        }
        Ok(key)
    }

    fn play(
        &mut self,
        controller: &mut GameController,
        key: Secret,
        revision: u64,
        play: Play,
    ) -> Result<(), RequestError> {
        let seat = self.seat_of(key).ok_or(RequestError::UnknownKey)?;
        if revision != self.revision {
            return Err(RequestError::Stale);
        }
        match play {
            Play::Typed { text, language } => play_typed(controller, seat, text, language),
            Play::Action { id: Some(id), .. } if self.last_actions[seat].replace(id) == Some(id) => Ok(()),
            Play::Action { action, .. } => act(controller, seat, &mut self.inputs[seat], &action),
        }
    }
}

fn play_typed(
    controller: &mut GameController,
    seat: usize,
    text: String,
    language: Language,
) -> Result<(), RequestError> {
    check_turn(controller, seat)?;
    let game = controller.game();
    let mut board = BoardController::with_hidden_racks(game.position_at(game.current()));
    // Only the reason is for the device. What the move makes the window say is in the window's language.
    match language.scope(|| board.input(&BoardInput::Typed(text))) {
        Some(chosen) => play(controller, seat, chosen.mv),
        None => Err(RequestError::Illegal(board.message().map(|why| why.text.clone()).unwrap_or_default())),
    }
}

fn act(
    controller: &mut GameController,
    seat: usize,
    input: &mut DeviceInput,
    action: &Action,
) -> Result<(), RequestError> {
    let game = controller.game();
    let is_over = controller.state().outcome().is_over();
    let is_live_chess = game.kind() == GameKind::CuChess && !is_over;
    let may_ask = controller.offers.vote().is_none();
    match action {
        Action::Tap(_)
        | Action::Choose(_)
        | Action::Promote(_)
        | Action::Clear
        | Action::EndTurn
        | Action::DrawOrPass => {
            check_turn(controller, seat)?;
            let position = SeatPosition::new(&game.position_at(game.current()), seat);
            if let Some(mv) = position.and_then(|position| input.act(&position, action)) {
                play(controller, seat, mv)?;
            }
        }
        Action::Hint if game.header().hints_allowed => {
            check_turn(controller, seat)?;
            if input.hint.is_none() {
                *input = DeviceInput::default();
                input.hint =
                    Some(GameHint::start(game, game.current(), &controller.tablebase_cache, &controller.waker));
            } else {
                input.hint_again();
            }
            controller.note_help();
        }
        Action::Undo if may_ask && let Some(target) = controller.undo_target_of(seat) => {
            controller.vote_to_rewind(Some(seat), target, Rewind::To(target));
        }
        Action::OfferDraw if is_live_chess && may_ask && !controller.offers.has_pending_offer() => {
            controller.state.note_draw_offer(seat);
            controller.offers.offer_draw(&controller.state, seat, &controller.waker);
        }
        Action::Resign if is_live_chess => {
            controller.conclude(|state| state.declare(Declared::Resigned { winner: 1 - seat }));
        }
        Action::Answer(yes) => controller.cast_vote(&[seat], *yes),
        Action::Withdraw if controller.offers.vote().is_some_and(|vote| vote.asker == Some(seat)) => {
            controller.withdraw_question();
        }
        Action::Resume => controller.set_paused(false),
        Action::NextRound if is_over && may_ask => controller.vote_for_next_round(seat),
        // Two people asked at once, so both agree.
        Action::NextRound if is_over => controller.agree_to_next_round(seat),
        _ => return Err(RequestError::NotNow),
    }
    Ok(())
}

fn check_turn(controller: &GameController, seat: usize) -> Result<(), RequestError> {
    if controller.state().mover() != seat {
        Err(RequestError::NotYourTurn)
    } else if controller.state().outcome().is_over() {
        Err(RequestError::GameOver)
    } else {
        Ok(())
    }
}

fn play(controller: &mut GameController, seat: usize, mv: AnyMove) -> Result<(), RequestError> {
    controller.play_remote(seat, mv).map_err(RequestError::Unrecorded)
}
