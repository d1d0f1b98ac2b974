//! The rules reference: it is whole, it is taught, its diagrams are true, and the manual has it.

use std::path::Path;

use culica::app::lessons::{RuleDiagram, manual};
use culica::content::{Rule, courses, pages};
use culica::record::GameKind;
use culica::scene::{Camera, Net, Orientation, Pointing};
use culica_core::geometry::Solid;
use glam::Vec2;

#[test]
fn every_rule_has_one_page_and_is_taught_in_a_lesson() {
    let listed = [GameKind::CuChess, GameKind::CuBar].map(pages).into_iter().flatten().map(|page| page.rule as usize);
    assert!(listed.eq(0..=Rule::BarVariations as usize));
    for game in [GameKind::CuChess, GameKind::CuBar] {
        for page in pages(game) {
            let mut lessons = courses(game).iter().flat_map(|course| &course.lessons);
            assert!(lessons.any(|lesson| lesson.teaches.contains(&page.rule)), "{}", page.title.get());
        }
    }
}

#[test]
fn a_move_that_a_page_shows_refused_is_refused_by_that_rule() {
    for page in [GameKind::CuChess, GameKind::CuBar].map(pages).into_iter().flatten() {
        let rule_diagram = RuleDiagram::new(page.rule);
        let net = Net::new(rule_diagram.board().position().solid(), Orientation::default());
        let expected = page.board.as_ref().and_then(|board| board.refused).map(|_| page.rule);
        assert_eq!(rule_diagram.picture(Pointing::default(), &net).status.rule, expected, "{}", page.title.get());
    }
}

#[test]
fn the_manual_has_the_rules_as_they_are_now() {
    let (docs, files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"), manual::files());
    let page = std::fs::read_to_string(docs.join(&files[0].0)).unwrap().replace("\r\n", "\n");
    assert!(page == files[0].1, "run `cargo run --example rules`");
    assert!(files.iter().all(|(path, _)| docs.join(path).exists()));
}

#[test]
fn the_fold_runs_from_the_very_net_to_the_very_solid() {
    let (corner, size) = (Vec2::new(10.0, 20.0), Vec2::new(800.0, 700.0));
    for (solid, orientation) in Orientation::all().flat_map(|way| [(Solid::Cube, way), (Solid::Tower, way)]) {
        let (net, camera) = (Net::new(solid, orientation), Camera { turned: orientation.turned, ..Camera::default() });
        for (share, end) in
            [(0.0, net.project(corner, size, None)), (1.0, camera.project(solid, net.cuts(), corner, size))]
        {
            let folding = camera.project_folding(solid, orientation, share, (corner, size));
            for square in solid.squares() {
                assert!(
                    folding.centre(square).distance(end.centre(square)) < 0.05,
                    "{square} at {share}, {orientation:?}"
                );
            }
        }
    }
}
