//! The rules reference as a page of the manual, with its diagrams.

use super::RuleDiagram;
use crate::app::Tone;
use crate::app::board::Picture;
use crate::content::{RulePage, pages};
use crate::record::GameKind;
use crate::scene::{Net, Orientation, PieceSet, Pointing, Style, diagram};

const OPENING: &str = "# The rules

These are the rules as Culica plays them. Where the publisher's rulebooks are silent or unclear, our choice is marked
**Ruling**. The same pages are in the window, under Learn, where the diagrams can be played on.

<!-- Written by `cargo run --example rules` from assets/lessons/rules.toml and assets/locales/en/rules.ftl. Edit those, not this file. -->
";

/// Each file's path under `docs/`, and its text. The first is the page itself.
pub fn files() -> Vec<(String, String)> {
    let (mut text, mut files) = (OPENING.to_owned(), Vec::new());
    for game in [GameKind::CuChess, GameKind::CuBar] {
        text += &format!("\n## {}\n", game.name());
        for page in pages(game) {
            text += &format!("\n### {}\n\n{}\n", page.title.get(), page.text.get());
            for ruling in &page.rulings {
                text += &format!("\n**Ruling.** {}\n", ruling.get());
            }
            if let Some(svg) = picture(page) {
                let path = format!("rules/{}.svg", page.rule.id());
                text += &format!("\n<img src=\"{path}\" alt=\"Diagram: {}\" width=\"440\">\n", page.title.get());
                files.push((path, svg));
            }
        }
    }
    files.insert(0, ("rules.md".to_owned(), text));
    files
}

fn picture(page: &RulePage) -> Option<String> {
    let board = page.board.as_ref()?;
    let net = Net::new(board.position.solid(), Orientation::default());
    let Picture { mut scene, status, .. } = RuleDiagram::new(page.rule).picture(Pointing::default(), &net);
    scene.show_evidence(&status.evidence);
    scene.ghosts_of = None;
    let caption = if status.tone == Tone::Error { status.text } else { String::new() };
    scene.label_names_in(&caption);
    let style = Style { pieces: if board.bare { PieceSet::Toy } else { PieceSet::Stickers }, ..Style::default() };
    Some(diagram::svg(&scene, &diagram::Options { style, caption, ..diagram::Options::default() }))
}
