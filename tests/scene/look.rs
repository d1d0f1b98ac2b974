//! What the pictures must tell the eye: whose piece is whose, which way out the solid is, and where things are.

use std::collections::HashMap;

use culica::scene::diagram::{self, Options};
use culica::scene::{
    self, BoardTheme, Camera, Hue, Mark, Net, Orientation, Palette, PegArt, PieceSet, Projection, Rgba, Scene, Shape,
    Sprite, Standing, Style, TrailKind,
};
use culica_core::geometry::{Face, Solid};
use glam::Vec2;
use resvg::tiny_skia::Pixmap;
use resvg::usvg;

use super::snapshots::{cubar, cuchess, queen_in_hand, squares};
use super::{ROOM, SOLIDS};

/// From above, from below, steeply and from the side.
const ANGLES: [(f32, f32); 6] = [(0.6, 0.48), (0.6, -0.62), (2.3, -1.1), (3.9, 0.1), (1.0, -0.4), (5.2, 1.35)];

fn solid_in(size: Vec2, solid: Solid, (yaw, pitch): (f32, f32)) -> Projection {
    Camera { yaw, pitch, turned: false }.project(
        solid,
        Net::new(solid, Orientation::default()).cuts(),
        Vec2::ZERO,
        size,
    )
}

fn net_shapes(scene: &Scene, style: &Style) -> Vec<Shape> {
    scene::draw(scene, &diagram::projection(scene, Orientation::default()), style)
}

fn texts(scene: &Scene, style: &Style) -> Vec<String> {
    let text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    net_shapes(scene, style).into_iter().filter_map(text).collect()
}

fn colour_at(picture: &Pixmap, at: Vec2) -> Rgba {
    let pixel = picture.pixel(at.x as u32, at.y as u32).unwrap();
    Rgba([pixel.red(), pixel.green(), pixel.blue(), 255])
}

#[test]
fn in_grey_every_white_piece_is_clearly_lighter_than_every_black_one() {
    let scene = cuchess();
    let projection = diagram::projection(&scene, Orientation::default());
    let svg = diagram::svg(&scene, &Options::default());
    // At full size, and as a thumbnail.
    for scale in [1.0, 0.15] {
        let picture = diagram::rasterise(&svg, (Net::size(Solid::Tower).x * projection.unit * scale) as u32);
        let offsets = (-8..=8).flat_map(|x| (-8..=8).map(move |y| Vec2::new(x as f32, y as f32) / 20.0));
        let offsets: Vec<Vec2> = offsets.filter(|offset| offset.length() <= 0.4).collect();
        let greys = |of_black: bool| {
            let pieces = scene
                .pegs
                .iter()
                .filter(move |peg| matches!(peg.art, PegArt::Piece { black, .. } if black == of_black));
            pieces.map(|peg| {
                let grey = |offset: &Vec2| {
                    let at = (projection.centre(peg.square) + offset * projection.unit) * scale;
                    let [red, green, blue, _] = colour_at(&picture, at).0.map(f32::from);
                    (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
                };
                offsets.iter().map(grey).sum::<f32>() / offsets.len() as f32
            })
        };
        let darkest_white = greys(false).fold(1.0, f32::min);
        let lightest_black = greys(true).fold(0.0, f32::max);
        assert!(darkest_white > lightest_black + 0.25, "{darkest_white} and {lightest_black} at {scale}");
    }
}

#[test]
fn all_writing_has_a_contrast_of_four_and_a_half() {
    for (theme, palette) in
        BoardTheme::ALL.into_iter().flat_map(|theme| [(theme, Palette::DARK), (theme, Palette::LIGHT)])
    {
        for mut scene in [queen_in_hand(), cubar()] {
            scene.label_names_in("a1 and b2, over edge 3");
            scene.mark_all(squares("c1"), Mark::Fault);
            let style = Style { theme, palette, ..Style::default() };
            let svg = diagram::svg(&scene, &Options { style, ..Options::default() });
            let unwritten: String = svg.lines().filter(|line| !line.starts_with("<text")).collect();
            let ground = diagram::rasterise(&unwritten, (Net::size(scene.solid).x * 32.0) as u32);
            let mut count = 0;
            for shape in net_shapes(&scene, &style) {
                let Shape::Text { centre, colour, text, .. } = shape else { continue };
                let ground = colour_at(&ground, centre / 2.0);
                // A row's bar runs over the coordinate where it crosses the border.
                let is_covered = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Blue]
                    .map(|hue| Palette::trail(TrailKind::Run(hue)))
                    .contains(&ground)
                    || ground == Palette::trail(TrailKind::Move);
                assert!(is_covered || colour.contrast(ground) >= 4.5, "{text} on {ground:?} in {theme:?}");
                count += usize::from(!is_covered);
            }
            assert!(count > 30);
        }
    }
}

#[test]
fn squares_are_named_only_when_pointed_at_or_spoken_of() {
    let names = |scene: &Scene, coordinates| {
        let mut names = texts(scene, &Style { coordinates, ..Style::default() });
        names.retain(|text| text.starts_with(char::is_alphabetic));
        names
    };
    let mut scene = cuchess();
    assert_eq!(names(&scene, true).concat(), "abcdefghijklxyzstu");
    assert!(names(&scene, false).is_empty());
    scene.mark_all(squares("h3"), Mark::Pointed);
    assert!(names(&scene, true).contains(&"h3".to_owned()) && names(&scene, false).is_empty());
    scene
        .label_names_in("B2's rook went from e1 to z2 (not to a7, s4 or e12), over edge 6, and not edge 13 or edge 0.");
    assert_eq!(names(&scene, false), ["e1", "z2"]);
    assert_eq!(Vec::from_iter(scene.named_edges.iter().map(|edge| edge.faces())), [[Face::Def, Face::Bottom]]);
}

#[test]
fn an_edge_keeps_its_number_however_the_net_is_rolled() {
    let standard = Net::new(Solid::Tower, Orientation::default()).cuts();
    assert_eq!(standard.map(|cut| cut.number), [1, 2, 3, 4, 5, 6, 7]);
    let mut edges = HashMap::new();
    for cut in Orientation::all().flat_map(|orientation| Net::new(Solid::Tower, orientation).cuts()) {
        assert_eq!(*edges.entry(cut.number).or_insert(cut.edge), cut.edge);
    }
    assert_eq!(edges.len(), 12);
}

#[test]
fn a_ghost_is_shown_only_if_it_has_a_square_to_go_to() {
    let panels = diagram::projection(&queen_in_hand(), Orientation::default()).panels;
    assert_eq!(Vec::from_iter(panels.iter().filter(|panel| panel.ghost).map(|panel| panel.face)), [Face::Bottom]);
}

#[test]
fn the_ghost_of_a_base_stands_apart_from_the_net_and_is_named() {
    let scene = Scene { finish: scene::Finish::Window, ..queen_in_hand() };
    let projection = diagram::projection(&scene, Orientation::default());
    let ghost = projection.panels.iter().find(|panel| panel.ghost).unwrap();
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        assert!(projection.hit(ghost.point(1.4 * side), |_| false).is_some_and(|hit| hit.on_ghost));
        assert!(projection.hit(ghost.point(1.9 * side), |_| false).is_none(), "{side}");
    }
    let shapes = net_shapes(&scene, &Style::default());
    assert!(shapes.iter().any(|shape| matches!(shape, Shape::Text { text, .. } if text == "White's base")));
}

#[test]
fn a_route_from_any_lane_runs_on_into_the_ghost() {
    for (from, to) in [("d2", "y3"), ("f2", "y1"), ("d1", "z2"), ("z1", "f6"), ("z3", "d6")] {
        let (from, to) = (squares(from)[0], squares(to)[0]);
        let mut scene =
            Scene { ghosts_of: Some(from.face()), finish: scene::Finish::Window, ..Scene::empty(Solid::Tower) };
        scene.mark(to, Mark::Destination);
        scene.join(from, to, TrailKind::Move);
        let projection = diagram::projection(&scene, Orientation::default());
        let strands = lines(net_shapes(&scene, &Style::default()), Palette::trail(TrailKind::Move));
        let on_ghost = |at: Vec2| projection.hit(at, |_| false).is_some_and(|hit| hit.on_ghost);
        assert!(strands.iter().any(|strand| on_ghost(strand[strand.len() - 1])), "{from} to {to}");
    }
}

#[test]
fn every_piece_in_the_net_stands_upright_on_ghosts_too() {
    for (orientation, face) in Orientation::all().flat_map(|orientation| Face::ALL.map(|face| (orientation, face))) {
        let projection = Net::new(Solid::Tower, orientation).project(Vec2::ZERO, ROOM, Some(face));
        for shape in scene::draw(&cuchess(), &projection, &Style::default()) {
            if let Shape::Sprite { sprite: Sprite::Peg(..), place, .. } = shape {
                assert!(place.y_axis.normalize().abs_diff_eq(Vec2::NEG_Y, 1e-3), "{orientation:?}, {face:?}");
            }
        }
    }
}

/// Seen inside out, a face would be mirrored, and the corner in the middle would be the smallest.
#[test]
fn the_solid_is_seen_from_outside_and_in_perspective() {
    for (solid, angle) in SOLIDS.into_iter().flat_map(|solid| ANGLES.map(|angle| (solid, angle))) {
        let projection = solid_in(ROOM, solid, angle);
        let camera = glam::Mat3::from_rotation_x(angle.1) * glam::Mat3::from_rotation_y(-angle.0);
        for panel in projection.shown_panels() {
            let area = |local: Vec2| {
                let [right, up] = [Vec2::X, Vec2::Y].map(|step| panel.point(local + 0.1 * step) - panel.point(local));
                up.perp_dot(right)
            };
            let mut centres: Vec<Vec2> = panel.squares.iter().map(|&square| solid.local_centre(square)).collect();
            centres.sort_by_key(|&local| (1000.0 * (camera * solid.in_space(panel.face, local)).z) as i32);
            let (farthest, nearest) = (area(centres[0]), area(centres[centres.len() - 1]));
            assert!(farthest > 0.0 && nearest > 1.05 * farthest, "{:?} from {angle:?}", panel.face);
        }
    }
}

#[test]
fn at_its_smallest_the_solid_is_readable_and_stays_in_its_picture() {
    for (solid, angle) in SOLIDS.into_iter().flat_map(|solid| ANGLES.map(|angle| (solid, angle))) {
        let size = Camera::smallest_size(solid);
        let projection = solid_in(size, solid, angle);
        assert!(projection.unit >= 28.0, "{solid:?} from {angle:?}: {}", projection.unit);
        for square in solid.squares() {
            let top = projection.panel(square.face()).peg_top(solid.local_centre(square));
            assert!(top.cmpgt(Vec2::ZERO).all() && top.cmplt(size).all(), "{square} from {angle:?}");
        }
    }
}

#[test]
fn the_solid_starts_with_the_base_of_the_side_at_the_bottom_in_view() {
    for orientation in Orientation::all() {
        let cuts = Net::new(Solid::Tower, orientation).cuts();
        let projection = Camera::starting(&cuchess(), orientation).project(Solid::Tower, cuts, Vec2::ZERO, ROOM);
        let base = projection.panel(if orientation.turned { Face::Top } else { Face::Bottom });
        assert!(base.facing() > 0.38 && base.centre().y > ROOM.y / 2.0, "{orientation:?}");
    }
}

#[test]
fn an_arrow_on_the_solid_keeps_its_head_while_either_end_is_in_sight() {
    let colour = Palette::trail(TrailKind::Move);
    for angle in ANGLES {
        let projection = solid_in(ROOM, Solid::Tower, angle);
        for ends in ["u3 b5", "a6 s3", "c1 d1", "x3 y3", "e2 y2", "t1 t2", "i1 j1", "h1 y1"].map(squares) {
            let mut scene = cuchess();
            scene.join(ends[0], ends[1], TrailKind::Move);
            let heads: Vec<f32> = (scene::draw(&scene, &projection, &Style::default()).into_iter())
                .filter_map(|shape| match shape {
                    Shape::Fill { points, colour: fill } if fill == colour => {
                        Some((points[1] - points[0]).perp_dot(points[2] - points[0]).abs() / 2.0)
                    }
                    _ => None,
                })
                .collect();
            let is_in_sight = ends.iter().any(|end| projection.panel(end.face()).is_shown());
            assert_eq!(heads.len(), usize::from(is_in_sight), "{ends:?} from {angle:?}");
            assert!(heads.iter().all(|&area| area > 0.05 * projection.unit.powi(2)), "{ends:?} from {angle:?}");
        }
    }
}

#[test]
fn each_colour_of_peg_has_its_own_shape() {
    // The pixels in the middle of a peg that differ from its plain colour.
    let shape = |hue: Hue| -> Vec<bool> {
        let raster = Sprite::PegTop(PegArt::Plain(hue), PieceSet::default()).rasterise([50; 2]);
        let middle = (14..36).flat_map(|y| (14..36).map(move |x| 4 * (y * 50 + x)));
        middle.map(|at| Rgba(raster.pixels[at..at + 4].try_into().unwrap()).contrast(hue.colour()) > 3.0).collect()
    };
    let shapes = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Blue].map(shape);
    for (index, one) in shapes.iter().enumerate() {
        for other in &shapes[..index] {
            assert!(one.iter().zip(other).filter(|(one, other)| one != other).count() > 25);
        }
    }
}

#[test]
fn a_dropped_peg_is_unseen_at_first_and_at_rest_in_the_end() {
    let slot = squares("b2")[0];
    let empty = Scene::empty(Solid::Cube);
    let mut laid = empty.clone();
    laid.put(slot, PegArt::Plain(Hue::Red), Standing::Fixed);
    let at = |progress| {
        let mut scene = laid.clone();
        scene.drop_in(slot, progress);
        net_shapes(&scene, &Style::default())
    };
    assert_eq!(at(0.0), net_shapes(&empty, &Style::default()));
    assert_eq!(at(1.0), net_shapes(&laid, &Style::default()));
    assert!(at(0.5) != at(0.0) && at(0.5) != at(1.0));
}

#[test]
fn a_celebration_ends_in_a_steady_glow() {
    let count = |progress, wanted: Sprite| {
        let mut scene = cubar();
        scene.celebrate(squares("a2 b2 c2"), progress);
        let shapes = net_shapes(&scene, &Style::default());
        shapes.iter().filter(|shape| matches!(shape, Shape::Sprite { sprite, .. } if *sprite == wanted)).count()
    };
    assert_eq!([0.0, 0.1, 1.0].map(|progress| count(progress, Sprite::Glow(Palette::GOLD))), [0, 1, 3]);
    assert_eq!([0.0, 0.5, 1.0].map(|progress| count(progress, Sprite::Sparkle) > 0), [false, true, false]);
}

#[test]
fn a_very_long_caption_is_cut() {
    let options = Options { caption: "é".repeat(1_000_000), ..Options::default() };
    let svg = diagram::svg(&cubar(), &options);
    assert!(svg.contains("éé…</text>") && svg.len() < 30_000);
}

#[test]
fn a_name_in_another_script_is_written_with_a_font_of_the_system() {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_system_fonts();
    let has_chinese = fonts.faces().any(|face| {
        face.families.iter().any(|(name, _)| ["CJK", "YaHei", "Hiragino"].iter().any(|known| name.contains(known)))
    });
    if has_chinese {
        // Two missing characters would be the same box.
        let png =
            |name: &str| diagram::png(&cubar(), &Options { caption: format!("{name} – Αλέξης"), ..Options::default() });
        assert!(png("王") != png("李"));
    }
}

#[test]
fn in_a_thumbnail_each_piece_is_a_disc_of_its_own_that_stands_out() {
    let mut grounds = Vec::new();
    let mut discs: Vec<(Vec2, f32, Rgba)> = Vec::new();
    for shape in scene::draw_thumbnail(&cuchess(), Vec2::ZERO, 60.0, 1.0) {
        match shape {
            Shape::Fill { colour, .. } => grounds.push(colour),
            // The dot that marks a king.
            Shape::Disc { centre, .. } if discs.iter().any(|disc| disc.0 == centre) => {}
            Shape::Disc { centre, radius, colour } => discs.push((centre, radius, colour)),
            _ => {}
        }
    }
    assert_eq!([Rgba::WHITE, Rgba::BLACK].map(|side| discs.iter().filter(|disc| disc.2 == side).count()), [20, 20]);
    for (index, &(centre, radius, colour)) in discs.iter().enumerate() {
        assert!(radius > 1.5 && centre.min_element() > 0.0 && centre.max_element() < 60.0);
        assert!(grounds.iter().all(|ground| ground.contrast(colour) >= 3.0));
        assert!(discs[..index].iter().all(|other| other.0.distance(centre) > other.1 + radius));
    }
}

fn lines(shapes: Vec<Shape>, wanted: Rgba) -> Vec<Vec<Vec2>> {
    let is_wanted = |colour: Rgba| colour.0[..3] == wanted.0[..3];
    let points = |shape| match shape {
        Shape::Line { points, colour, .. } if is_wanted(colour) => Some(points),
        _ => None,
    };
    shapes.into_iter().filter_map(points).collect()
}

#[test]
fn no_arc_runs_through_what_stands_in_a_corner() {
    let mut scene = cuchess();
    scene.join(squares("f6")[0], squares("u1")[0], TrailKind::Move);
    let mut projection = diagram::projection(&scene, Orientation::default());
    let min = projection.centre(squares("u1")[0]) + Vec2::new(1.1, -0.5) * projection.unit;
    let max = min + Vec2::new(5.0, 2.6) * projection.unit;
    let crosses = |projection: &Projection| {
        scene::draw(&scene, projection, &Style::default()).iter().any(|shape| {
            matches!(shape, Shape::Line { points, .. } if points.iter().any(|point| point.cmpgt(min).all() && point.cmplt(max).all()))
        })
    };
    assert!(crosses(&projection));
    projection.obstacles.push(scene::Obstacle { min, max });
    assert!(!crosses(&projection));
}

#[test]
fn a_route_starts_again_on_the_real_face_and_leaves_the_coordinate_that_it_crosses_readable() {
    let mut scene = queen_in_hand();
    scene.trails.clear();
    scene.join(squares("e2")[0], squares("y2")[0], TrailKind::Move);
    let (projection, shapes) =
        (diagram::projection(&scene, Orientation::default()), net_shapes(&scene, &Style::default()));
    let colour = Palette::trail(TrailKind::Move);
    let last_letter = shapes.iter().rposition(|shape| matches!(shape, Shape::Text { text, .. } if text == "e"));
    let first_line = shapes.iter().position(|shape| matches!(shape, Shape::Line { colour: own, .. } if *own == colour));
    assert!(last_letter > first_line);
    let strands = lines(shapes, colour);
    assert_eq!(strands.len(), 2);
    for strand in strands {
        assert!(!projection.hit(strand[0], |_| false).is_some_and(|hit| hit.on_ghost));
    }
}

#[test]
fn the_solid_has_a_shadow_from_above_and_from_below() {
    for (solid, turned) in SOLIDS.into_iter().flat_map(|solid| [(solid, false), (solid, true)]) {
        for pitch in [0.5, -0.5] {
            let cuts = Net::new(solid, Orientation::default()).cuts();
            let projection = Camera { yaw: 0.6, pitch, turned }.project(solid, cuts, Vec2::ZERO, ROOM);
            let shapes = scene::draw(&Scene::empty(solid), &projection, &Style::default());
            let has_shadow = shapes.iter().any(|shape| matches!(shape, Shape::Sprite { sprite: Sprite::Glow(_), .. }));
            assert!(has_shadow, "{solid:?} at {pitch}, turned: {turned}");
        }
    }
}

#[test]
fn the_glow_that_starts_a_row_has_the_colour_in_hand_and_stays_off_the_smaller_solid() {
    let mut scene = cubar();
    scene.mark_all(squares("a1"), Mark::Start);
    let lit = |hue| net_shapes(&Scene { hue_in_hand: Some(hue), ..scene.clone() }, &Style::default());
    assert!(lit(Hue::Red) != lit(Hue::Yellow));
    let mut projection = solid_in(ROOM, Solid::Cube, ANGLES[0]);
    for is_secondary in [false, true] {
        projection.is_secondary = is_secondary;
        let [marked, plain] = [&scene, &cubar()].map(|scene| scene::draw(scene, &projection, &Style::default()));
        assert_eq!(marked == plain, is_secondary);
    }
}

#[test]
fn an_arrow_over_a_cut_with_no_arc_has_the_edge_s_number_at_both_ends() {
    let mut scene = cuchess();
    scene.trails.clear();
    let kind = TrailKind::Arrow(scene::Ink::Red);
    scene.join(squares("k4")[0], squares("i6")[0], kind);
    let shapes = net_shapes(&scene, &Style::default());
    let numbers = shapes.windows(2).filter_map(|pair| match pair {
        [Shape::Disc { colour, .. }, Shape::Text { text, .. }] if *colour == Palette::trail(kind) => {
            Some(text.as_str())
        }
        _ => None,
    });
    assert_eq!(Vec::from_iter(numbers), ["1", "1"]);
}
