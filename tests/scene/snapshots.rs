//! Pictures of a few scenes, compared with the PNGs in `snapshots/`. `UPDATE_SNAPSHOTS=1` rewrites those.

use std::path::Path;

use culica::scene::diagram::{self, Options};
use culica::scene::{
    BoardTheme, Camera, Figure, Hue, Mark, Palette, PegArt, PieceSet, Scene, Standing, Style, Trail, TrailKind,
};
use culica_core::geometry::{Face, Solid, Square};
use resvg::tiny_skia::Pixmap;

const WIDTH: u32 = 360;
/// A pixel differs if one of its channels is further off than this. Rounding differs a little between machines.
const CHANNEL_TOLERANCE: u8 = 20;
/// Fewer than the smallest mark covers.
const PIXEL_TOLERANCE: usize = 8;

pub fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// All 40 pieces, five moves into a game.
pub fn cuchess() -> Scene {
    let mut scene = Scene::empty(Solid::Tower);
    for (figure, white, black) in [
        (Figure::Pawn, "a1 b3 c1 d1 e3 f1 g1 h1 i1 j1 k1 l1", "a6 b4 c6 d6 e5 f6 g6 h4 i6 j6 k5 l6"),
        (Figure::Knight, "z3 x1", "b5 s1"),
        (Figure::Bishop, "x2 y3", "s2 u2"),
        (Figure::Rook, "x3 z1", "s3 u1"),
        (Figure::Queen, "e2", "t3"),
        (Figure::King, "y1", "t1"),
    ] {
        for (names, black) in [(white, false), (black, true)] {
            for square in squares(names) {
                scene.put(square, PegArt::Piece { figure, black }, Standing::Fixed);
            }
        }
    }
    scene.mark_all(squares("u3 b5"), Mark::LastMove);
    scene.trails.push(Trail { through: squares("u3 b5"), kind: TrailKind::LastMove });
    scene
}

pub fn queen_in_hand() -> Scene {
    let mut scene = cuchess();
    scene.mark_all(squares("e2"), Mark::Selected);
    scene.mark_all(squares("a2 b2 c2 d2 f2 g2 h2 i2 d3 c4 f3 g4 h5 e1 z2 y2"), Mark::Destination);
    scene.mark_all(squares("b5 i6"), Mark::Capture);
    scene.mark_all(squares("y2"), Mark::Pointed);
    scene.trails.push(Trail { through: squares("e2 y2"), kind: TrailKind::Move });
    scene.ghosts_of = Some(Face::Def);
    scene
}

/// A row of each colour. Two of them run over cut edges.
pub fn cubar() -> Scene {
    let mut scene = Scene::empty(Solid::Cube);
    for (hue, row) in
        [(Hue::Red, "a2 b2 c2"), (Hue::Yellow, "k3 k2 k1 x2"), (Hue::Green, "h2 i2 j2"), (Hue::Blue, "e3 u2 t2")]
    {
        for slot in squares(row) {
            scene.put(slot, PegArt::Plain(hue), Standing::Fixed);
        }
        scene.trails.push(Trail { through: squares(row), kind: TrailKind::Run(hue) });
    }
    scene
}

fn net(scene: &Scene) -> Pixmap {
    diagram::rasterise(&diagram::svg(scene, &Options::default()), WIDTH)
}

fn solid(scene: &Scene, camera: Camera) -> Pixmap {
    diagram::rasterise(&diagram::solid_svg(scene, camera, &Options::default()), WIDTH * 2 / 3)
}

fn look_alike(one: &Pixmap, other: &Pixmap) -> bool {
    let differs =
        |(one, other): &(&[u8], &[u8])| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
    let differing = one.data().chunks(4).zip(other.data().chunks(4)).filter(differs).count();
    (one.width(), one.height()) == (other.width(), other.height()) && differing <= PIXEL_TOLERANCE
}

#[track_caller]
fn assert_snapshot(name: &str, drawn: &Pixmap) {
    let file = format!("{name}.png");
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scene/snapshots").join(&file);
    if Pixmap::load_png(&stored).is_ok_and(|expected| look_alike(drawn, &expected)) {
        return;
    }
    if std::env::var("UPDATE_SNAPSHOTS").as_deref() == Ok("1") {
        return drawn.save_png(stored).unwrap();
    }
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    drawn.save_png(&actual).unwrap();
    panic!("{} differs from {}. If it should, run again with UPDATE_SNAPSHOTS=1.", actual.display(), stored.display());
}

#[test]
fn cuchess_at_rest() {
    assert_snapshot("cuchess-net", &net(&cuchess()));
    assert_snapshot("cuchess-solid", &solid(&cuchess(), Camera::default()));
}

#[test]
fn cuchess_with_a_piece_in_hand() {
    assert_snapshot("in-hand-net", &net(&queen_in_hand()));
    assert_snapshot("in-hand-solid", &solid(&queen_in_hand(), Camera { yaw: 1.0, pitch: -0.6, turned: false }));
}

#[test]
fn cubar_at_rest() {
    assert_snapshot("cubar-net", &net(&cubar()));
    assert_snapshot("cubar-solid", &solid(&cubar(), Camera::default()));
}

#[test]
fn the_other_piece_sets_and_themes() {
    for (name, pieces, theme, palette) in [
        ("classic-meadow", PieceSet::Classic, BoardTheme::Meadow, Palette::DARK),
        ("toy-slate", PieceSet::Toy, BoardTheme::Slate, Palette::LIGHT),
    ] {
        let options = Options { style: Style { palette, theme, pieces, coordinates: false }, ..Options::default() };
        assert_snapshot(name, &diagram::rasterise(&diagram::svg(&cuchess(), &options), WIDTH));
    }
}

#[test]
fn the_tolerance_does_not_hide_one_small_mark() {
    let mut marked = cubar();
    marked.mark_all(squares("d1"), Mark::Start);
    assert!(!look_alike(&net(&cubar()), &net(&marked)));
}
