//! A turn under way: the colour in hand, and the pegs put down so far, which can still be lifted.

use culica_core::cubar::{Colour, IllegalMove, Placement, Rack, SeatView, SlotOptions, Turn};
use culica_core::geometry::{Solid, Square};

use super::cubar_scene::{self, art, colour_of};
use crate::app::StatusMessage;
use crate::locale::{and_list, or_list, tr};
use crate::scene::{Gesture, Mark, Pointing, Scene, Standing};

/// More slots than this are not worth naming.
const SLOTS_NAMED: usize = 5;

/// The CuBar colour in hand, and the provisional pegs. It is given one seat's view, so it can show no other rack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PegInput {
    colour: Option<Colour>,
    placed: Placement,
}

impl PegInput {
    /// The pegs must be such as could have been put down one by one.
    pub fn with_placed(placed: Placement) -> PegInput {
        PegInput { colour: None, placed }
    }

    pub fn colour(&self) -> Option<Colour> {
        self.colour
    }

    pub fn placed(&self) -> &Placement {
        &self.placed
    }

    /// The pegs still in the rack.
    pub fn left(&self, view: &SeatView) -> Rack {
        view.rack() - self.placed.counts()
    }

    pub fn choose(&mut self, colour: Colour) {
        self.colour = Some(colour);
    }

    /// Puts down, moves or lifts a provisional peg. A refusal changes nothing.
    pub fn gesture(&mut self, view: &SeatView, gesture: Gesture) -> Result<(), StatusMessage> {
        let mut next = *self;
        match gesture {
            Gesture::Click(slot) if self.placed.peg_at(slot).is_some() => next.colour = next.placed.remove(slot),
            Gesture::Click(slot) => {
                if let Some(stray) = self.stray_peg(view) {
                    next.placed.remove(stray);
                }
                next.put(view, slot)?;
            }
            Gesture::Bring { art, to } => {
                next.colour = Some(colour_of(art));
                next.put(view, to)?;
            }
            Gesture::Lift(slot) => next.colour = self.placed.peg_at(slot).or(self.colour),
            Gesture::Drop { from, to } if to != Some(from) && self.placed.peg_at(from).is_some() => {
                next.colour = next.placed.remove(from);
                if let Some(to) = to {
                    next.put(view, to)?;
                }
            }
            Gesture::Cancel => next.colour = None,
            Gesture::Drop { .. } | Gesture::Draw { .. } => {}
        }
        *self = next;
        Ok(())
    }

    /// The turn, if the pegs put down make one. They are in sight, so the reason that they do not is no secret.
    pub fn finish(&self, view: &SeatView) -> Result<Turn, StatusMessage> {
        let turn = Turn::Place(self.placed);
        view.check_turn(&turn).map(|()| turn).map_err(|why| StatusMessage { reveals_rack: false, ..(&why).into() })
    }

    /// The cube with the provisional pegs. If `guided`, it also shows where the colour in hand can go, which tells
    /// an onlooker something of the rack.
    pub fn scene(&self, view: &SeatView, pointing: Pointing, guided: bool) -> Scene {
        let mut scene = cubar_scene::scene(view.cube(), &self.placed);
        let loose = view.loose_pegs(&self.placed);
        if !loose.is_empty() {
            scene.ghosts_of = pointing.face;
        }
        let (Some(colour), true) = (self.colour, guided) else { return scene };
        let options = view.options(&self.placed, colour);
        scene.hue_in_hand = Some(art(colour).hue());
        scene.hides_starts = self.placed.is_empty() && starts_nearly_anywhere(view, &options);
        // While a row is begun, only the slots that carry it on are shown.
        let wanted = if loose.is_empty() { options.all() } else { options.mends };
        scene
            .mark_all((wanted & options.starts).iter(), if loose.is_empty() { Mark::Start } else { Mark::Destination });
        scene.mark_all((wanted & options.finishes).iter(), Mark::Finish);
        if let Some(slot) = pointing.square.filter(|&slot| options.all().contains(slot)) {
            scene.put(slot, art(colour), Standing::Faint);
        }
        scene
    }

    /// What to do next, for the eyes of the rack's owner.
    pub fn describe(&self, view: &SeatView, playable: &[Colour]) -> StatusMessage {
        let loose = view.loose_pegs(&self.placed);
        let options = self.colour.map(|colour| (colour, view.options(&self.placed, colour)));
        StatusMessage::plain(match options {
            _ if !view.can_place() && self.placed.is_empty() => match view.bag_size() {
                0 => tr!("board-must-pass").to_owned(),
                _ => tr!("board-must-draw").to_owned(),
            },
            Some((colour, options)) if !options.mends.is_empty() && options.mends.len() <= SLOTS_NAMED => {
                tr!("board-go-on-at", colour = colour, slots = or_list(options.mends.sorted()))
            }
            Some((_, options)) if !options.mends.is_empty() => tr!("board-go-on").to_owned(),
            Some((colour, _)) if !(loose & self.placed[colour]).is_empty() && self.left(view)[colour] == 0 => {
                tr!("board-too-few-pegs", colour = colour)
            }
            _ if !loose.is_empty() => {
                tr!("board-no-row-yet", slots = and_list(loose.sorted()))
            }
            _ if !self.placed.is_empty() && self.left(view).is_empty() => tr!("board-last-peg").to_owned(),
            _ if !self.placed.is_empty() && !playable.is_empty() => tr!("board-turn-can-go-on").to_owned(),
            _ if !self.placed.is_empty() => tr!("board-turn-is-complete").to_owned(),
            Some((colour, options)) => match (options.finishes.is_empty(), options.starts.is_empty()) {
                (true, true) => tr!("board-colour-fits-nowhere", colour = colour),
                (true, false) if starts_nearly_anywhere(view, &options) => {
                    tr!("board-colour-starts-anywhere", colour = colour)
                }
                (true, false) => tr!("board-colour-starts", colour = colour),
                (false, true) => tr!("board-colour-finishes", colour = colour),
                (false, false) => tr!("board-colour-starts-or-finishes", colour = colour),
            },
            None => tr!("board-choose-colour").to_owned(),
        })
    }

    /// The colours of which one more peg could go down.
    pub fn playable(&self, view: &SeatView) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| !view.options(&self.placed, colour).all().is_empty()).collect()
    }

    /// The rack's only peg of the colour in hand, if it is down in no row. Nothing can mend that, so a click moves it.
    fn stray_peg(&self, view: &SeatView) -> Option<Square> {
        let colour = self.colour.filter(|&colour| view.rack()[colour] == 1)?;
        (view.loose_pegs(&self.placed) & self.placed[colour]).iter().next()
    }

    fn put(&mut self, view: &SeatView, slot: Square) -> Result<(), StatusMessage> {
        if (*view.cube() | self.placed).peg_at(slot).is_some() {
            return Err(StatusMessage::from(&IllegalMove::SlotTaken(slot)));
        }
        let colour = self.colour.ok_or_else(|| StatusMessage::error(tr!("board-choose-colour-first")))?;
        self.placed.insert(slot, colour);
        view.check_so_far(&self.placed).map_err(|why| StatusMessage::from(&why))
    }
}

/// Whether a colour can only start a row, and in so many of the free slots that marks on them would say nothing.
fn starts_nearly_anywhere(view: &SeatView, options: &SlotOptions) -> bool {
    let free = Solid::Cube.squares().count() - view.cube().len();
    options.finishes.is_empty() && 5 * options.starts.len() >= 4 * free
}
