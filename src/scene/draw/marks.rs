//! The signs on squares.

use culica_core::geometry::Square;
use glam::Vec2;

use super::canvas::{Canvas, circle, distance_to_segment, mapped, rectangle, rounded_rectangle};
use crate::scene::projection::PEG_HEIGHT;
use crate::scene::{Frame, Leg, Mark, Palette, Rgba, Route, Sprite, TrailKind};

/// Where a row can start in more slots than this, their glow says little, and is thinner.
const MANY_STARTS: usize = 18;
/// Stands out from the dots, from a knight's green and from the yellow of the last move.
const CAPTURE: Rgba = Rgba::hex(0xd9534a);
const CORNERS: [[f32; 2]; 4] = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];

impl Canvas<'_> {
    pub fn marks_under_pegs(&mut self) {
        let has_many_starts = self.scene.marks.iter().filter(|(_, mark)| *mark == Mark::Start).count() > MANY_STARTS;
        let solid = self.projection.solid;
        let moves = self.scene.trails.iter().filter(|trail| trail.kind == TrailKind::Move);
        let legs: Vec<Leg> = moves.flat_map(|trail| Route::through(solid, &trail.through).legs).collect();
        let is_on_route = |square: Square| {
            let passes = |leg: &Leg| distance_to_segment(solid.local_centre(square), leg.start, leg.end) < 0.1;
            legs.iter().any(|leg| leg.face == square.face() && passes(leg))
        };
        for &(square, mark) in &self.scene.marks {
            // A dot or a tick would show through the faint peg that previews a placement, or from under an arrow.
            let is_dot = matches!(mark, Mark::Destination | Mark::Start | Mark::Finish);
            let is_covered = is_dot && (self.scene.peg_at(square).is_some() || is_on_route(square));
            if is_covered || mark == Mark::Start && self.scene.hides_starts {
                continue;
            }
            if mark == Mark::Start {
                self.start(square, has_many_starts);
            }
            for frame in self.places(square) {
                self.mark_under_peg(frame, square, mark);
            }
        }
    }

    pub fn marks_over_pegs(&mut self) {
        // A piece in hand has dozens of these, and they lie under the pegs.
        for &(square, mark) in self.scene.marks.iter().filter(|(_, mark)| *mark != Mark::Destination) {
            for frame in self.places(square) {
                let top = frame.raised(PEG_HEIGHT);
                let corner = top.point(Vec2::new(0.32, -0.32));
                match mark {
                    Mark::Star if self.scene.peg_at(square).is_some() => {
                        self.sprite(Sprite::Star, top.moved(Vec2::splat(0.27)), 0.5, 1.0);
                    }
                    Mark::Check => self.badge(corner, 0.15, Palette::DANGER, "+".to_owned()),
                    Mark::Judged(sign) if !self.projection.is_secondary => {
                        self.badge(top.point(Vec2::splat(0.36)), 0.22, Palette::sign(sign), sign.to_owned());
                    }
                    Mark::Fault | Mark::InDanger => self.badge(corner, 0.15, Palette::DANGER, "!".to_owned()),
                    Mark::LaidBy(seat) if self.fall_of(square).is_none() && self.is_first_in_row(square, mark) => {
                        self.badge(top.point(Vec2::splat(0.31)), 0.155, seat.colour, seat.initial.to_string());
                    }

                    Mark::Ringed(ink) => self.cased_outline(circle(frame, 0.45), 0.07, Palette::ink(ink)),
                    Mark::Cursor => {
                        self.cased_outline(rounded_rectangle(frame, Vec2::splat(0.5), 0.1), 0.07, Rgba::WHITE)
                    }
                    _ => {}
                }
            }
        }
    }

    /// Pegs that were laid together in one row need only one badge.
    fn is_first_in_row(&self, slot: Square, mark: Mark) -> bool {
        let rows = self.scene.trails.iter().filter(|trail| matches!(trail.kind, TrailKind::Run(_)));
        let mut others = rows.filter(|row| row.through.contains(&slot)).flat_map(|row| &row.through);
        !others.any(|&other| other < slot && self.scene.has_mark(other, mark))
    }

    /// Whether a square has a player's colour as its ground.
    fn has_player_ground(&self, square: Square) -> bool {
        self.scene.marks.iter().any(|&(marked, mark)| marked == square && matches!(mark, Mark::LaidBy(_)))
    }

    /// A slot where a row can start glows in the colour in hand.
    fn start(&mut self, slot: Square, is_one_of_many: bool) {
        if !self.projection.is_net() && self.projection.is_secondary {
            return;
        }
        let colour = self.scene.hue_in_hand.map_or(Palette::GO, |hue| hue.colour().mixed(Rgba::WHITE, 0.15));
        let half = if is_one_of_many { Vec2::new(0.17, 0.022) } else { Vec2::new(0.23, 0.05) };
        for panel in self.panels_showing(slot) {
            self.fill(rounded_rectangle(self.slot_frame(panel, slot), half, 0.98 * half.y), colour);
        }
    }

    fn mark_under_peg(&mut self, frame: Frame, square: Square, mark: Mark) {
        let (go, ink) = if self.is_cube() { (Palette::GO, Rgba::WHITE) } else { (Palette::DEEP_GO, Rgba::INK) };
        match mark {
            Mark::Destination => {
                if self.is_cube() {
                    self.spot(frame, 0.175, Rgba::INK);
                }
                self.spot(frame, 0.15, go);
            }
            Mark::Finish => {
                self.spot(frame, 0.28, go);
                self.line(mapped(frame, &[[-0.13, 0.0], [-0.035, -0.1], [0.14, 0.11]]), 0.06, go.writing());
            }

            Mark::Capture => {
                for [x, y] in CORNERS {
                    self.fill(mapped(frame, &[[0.5 * x, 0.5 * y], [0.16 * x, 0.5 * y], [0.5 * x, 0.16 * y]]), CAPTURE);
                }
            }
            Mark::Star => {
                if self.is_cube() {
                    // It would not quite hide the slot.
                    self.sprite(Sprite::Glow(Rgba::hex(0x4d4630)), frame, 1.0, 1.0);
                }
                self.sprite(Sprite::Star, frame, if self.is_cube() { 0.86 } else { 0.78 }, 1.0);
            }
            Mark::Selected | Mark::Hint | Mark::Suggestion if self.is_cube() => {
                self.outline(rounded_rectangle(frame, Vec2::splat(0.46), 0.11), 0.04, go);
            }
            Mark::Selected | Mark::Hint | Mark::Suggestion => {
                self.outline(rectangle(frame, Vec2::splat(0.48)), 0.04, go)
            }
            Mark::Recent if self.has_player_ground(square) => {}
            Mark::Recent if self.is_cube() => {
                self.outline(rounded_rectangle(frame, Vec2::splat(0.465), 0.11), 0.025, Palette::LAST.faded(0.7));
            }
            Mark::LastMove | Mark::Recent => {
                self.outline(rectangle(frame, Vec2::splat(0.487)), 0.026, Rgba::hex(0x8a7208))
            }
            Mark::InDanger => self.outline(rectangle(frame, Vec2::splat(0.47)), 0.06, Palette::DANGER),
            Mark::Attacked => {
                for slope in [1.0, -1.0] {
                    let stroke = mapped(frame, &[[-0.44, 0.37 - 0.07 * slope], [-0.3, 0.37 + 0.07 * slope]]);
                    self.line(stroke, 0.045, Rgba::hex(0x9c1108));
                }
            }
            Mark::Across => {
                for [x, y] in CORNERS {
                    let bracket = [[0.47 * x, 0.3 * y], [0.47 * x, 0.47 * y], [0.3 * x, 0.47 * y]];
                    self.line(mapped(frame, &bracket), 0.035, ink);
                }
            }
            _ => {}
        }
    }
}
