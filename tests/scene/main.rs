//! The pictures of the board: what lies under each point, and that routes hold together.

mod look;
mod snapshots;

use culica::scene::{Camera, Hit, Net, Orientation, Panel, Projection, Route};
use culica_core::cuchess::{Piece, Role, Setup, Side};
use culica_core::geometry::{Edge, Face, Heading, Solid, Square};
use glam::Vec2;

const SOLIDS: [Solid; 2] = [Solid::Cube, Solid::Tower];
/// Wide enough for the ghosts at the ends of the band too.
const ROOM: Vec2 = Vec2::new(2400.0, 1000.0);

fn assert_every_square_is_hit(projection: &Projection) -> usize {
    let shown = projection.panels.iter().flat_map(|panel| panel.squares.iter().map(move |&square| (panel, square)));
    let check = |&(panel, square): &(&Panel, Square)| {
        for nudge in [Vec2::ZERO, Vec2::splat(0.45), Vec2::splat(-0.45), Vec2::new(0.45, -0.45), Vec2::new(-0.45, 0.45)]
        {
            let point = panel.point(projection.solid.local_centre(square) + nudge);
            assert_eq!(projection.hit(point, |_| false), Some(Hit { square, on_ghost: panel.ghost }));
        }
    };
    shown.inspect(check).count()
}

#[test]
fn every_square_of_the_net_and_of_each_ghost_maps_to_itself_in_every_roll_and_turn() {
    for (solid, orientation) in SOLIDS.into_iter().flat_map(|solid| Orientation::all().map(move |way| (solid, way))) {
        let net = Net::new(solid, orientation);
        let plain = net.project(Vec2::ZERO, ROOM, None);
        assert_eq!(assert_every_square_is_hit(&plain), solid.squares().count());
        for face in Face::ALL {
            let projection = net.project(Vec2::ZERO, ROOM, Some(face));
            assert_every_square_is_hit(&projection);
            assert_eq!(projection.panels[..6], plain.panels[..], "ghosts must not move the net");
            assert_eq!(projection.panels.len() > 6, face != orientation.middle);
        }
    }
}

/// With the ghosts of a face, each of its squares has its true neighbours beside it, so a move over an edge looks
/// straight. This also shows that each face and ghost is turned the right way.
#[test]
fn what_lies_beside_a_square_in_the_net_is_its_neighbour_on_the_solid() {
    for (solid, orientation) in SOLIDS.into_iter().flat_map(|solid| Orientation::all().map(move |way| (solid, way))) {
        for square in solid.squares() {
            let projection = Net::new(solid, orientation).project(Vec2::ZERO, ROOM, Some(square.face()));
            for heading in Heading::ALL {
                let point =
                    projection.panel(square.face()).point(solid.local_centre(square) + heading.step().as_vec2());
                let is_in_the_room =
                    point.cmpgt(Vec2::splat(projection.unit)).all() && point.cmplt(ROOM - projection.unit).all();
                let found = projection.hit(point, |_| false).map(|hit| hit.square);
                assert!(
                    found == Some(solid.step(square, heading).0) || found.is_none() && !is_in_the_room,
                    "{square} {heading:?} {orientation:?}"
                );
            }
        }
    }
}

#[test]
fn the_net_is_seen_from_outside_as_the_rules_draw_it() {
    let projection = Net::new(Solid::Tower, Orientation::default()).project(Vec2::ZERO, ROOM, None);
    let mut squares: Vec<Square> = Solid::Tower.squares().collect();
    squares.sort_by_key(|&square| {
        projection.centre(square).round().to_array().map(|at| at as i32).into_iter().rev().collect::<Vec<_>>()
    });
    let names: Vec<String> = squares.iter().map(Square::to_string).collect();
    assert_eq!(names[..21].join(" "), "s1 t1 u1 s2 t2 u2 s3 t3 u3 j6 k6 l6 a6 b6 c6 d6 e6 f6 g6 h6 i6");
    assert_eq!(names[81..].join(" "), "x3 y3 z3 x2 y2 z2 x1 y1 z1");
}

#[test]
fn every_square_of_the_solid_can_be_brought_into_sight_and_clicked() {
    for (solid, turned) in SOLIDS.into_iter().flat_map(|solid| [(solid, false), (solid, true)]) {
        let cuts = Net::new(solid, Orientation::default()).cuts();
        for (yaw, pitch) in (0..16).flat_map(|yaw| [-1.2, -0.5, 0.1, 0.7].map(|pitch| (yaw as f32 * 0.4, pitch))) {
            let camera = Camera { yaw, pitch, turned };
            assert!(assert_every_square_is_hit(&camera.project(solid, cuts, Vec2::ZERO, ROOM)) >= 9);
            for square in solid.squares() {
                let projection = camera.showing(solid, &[square.face()]).project(solid, cuts, Vec2::ZERO, ROOM);
                let panel = projection.panel(square.face());
                let on_its_peg = panel.peg_top(solid.local_centre(square));
                assert_eq!(projection.hit(on_its_peg, |_| true).map(|hit| hit.square), Some(square));
            }
        }
    }
}

#[track_caller]
fn assert_unbroken(solid: Solid, from: Square, to: Square) -> Route {
    let route = Route::through(solid, &[from, to]);
    let mut at = solid.in_space(from.face(), solid.local_centre(from));
    for leg in &route.legs {
        assert!(solid.in_space(leg.face, leg.start).distance(at) < 1e-3, "{from} to {to}");
        assert!(leg.end.abs().cmple(solid.size(leg.face).as_vec2() / 2.0 + 1e-3).all(), "{from} to {to}");
        at = solid.in_space(leg.face, leg.end);
    }
    assert!(solid.in_space(to.face(), solid.local_centre(to)).distance(at) < 1e-3, "{from} to {to}");
    route
}

#[test]
fn the_route_of_every_move_is_unbroken_and_crosses_its_one_edge() {
    let mut count = 0;
    for (from, role) in Solid::Tower.squares().flat_map(|from| [(from, Role::Queen), (from, Role::Knight)]) {
        let mut setup = Setup::empty();
        setup.set(from, Some(Piece::new(Side::White, role)));
        for to in setup.attacks_from(from).iter() {
            let edges: Vec<Edge> = assert_unbroken(Solid::Tower, from, to).edges().collect();
            assert_eq!(edges, Vec::from_iter(Edge::between(from.face(), to.face())));
            count += 1;
        }
    }
    assert!(count > 2000);
}

#[test]
fn an_arrow_between_any_two_squares_is_unbroken() {
    for solid in SOLIDS {
        solid.squares().for_each(|from| solid.squares().for_each(|to| _ = assert_unbroken(solid, from, to)));
    }
}
