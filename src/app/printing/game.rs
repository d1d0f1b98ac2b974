//! A game as an article: its moves, notes, variations and review, with a diagram wherever one helps.

use culica_core::cuchess::Position;
use culica_core::cuchess::review::Judgement;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::board::{cubar_scene, cubar_words};
use crate::app::words::sentence;
use crate::app::{game_scene, result};
use crate::locale::{self, Language, sentences, tr};
use crate::print::{Article, Block, PrintedBoard, RackRow, Span, TextStyle};
use crate::record::{AnyMove, Game, GameKind, GameReview, MarkedMove, Nag, NodeId, Reader, Visit};
use crate::scene::{Ink, Orientation, TrailKind};

/// A note gets a diagram only so many moves after the last one, or a game with many notes would be all diagrams.
const MOVES_BETWEEN_DIAGRAMS: usize = 6;

/// While the racks are hidden it shows none of them, no colour of a drawn peg, and no review.
pub fn game_article(game: &Game, orientation: Orientation) -> Article {
    let header = game.header();
    let has_secrets = game.has_secrets(&game.outcome());
    let end = game.end_of_line(NodeId::START);
    let mut writer = GameWriter {
        game,
        orientation,
        has_secrets,
        end,
        blocks: Vec::new(),
        open: Vec::new(),
        depth: 0,
        last_diagram: 0,
    };
    writer.introduction();
    for visit in game.reading_order() {
        match visit {
            Visit::Move(id) => writer.add_move(id),
            Visit::Open => writer.open_variation(),
            Visit::Close => writer.close_variation(),
        }
    }
    writer.conclusion();
    let names: Vec<String> = (0..header.seats.len()).map(|seat| game.seat_name(seat)).collect();
    let title = if game.caption().is_empty() {
        tr!("print-untitled-game", game = game.kind().name())
    } else {
        names.join(" – ")
    };
    Article { title, blocks: writer.blocks }
}

/// English has the ISO form, which reads the same in every country, and which `convert` writes.
fn written_day(day: Date) -> String {
    if Language::current() == Language::english() { day.to_string() } else { locale::date(day) }
}

/// The article so far.
struct GameWriter<'a> {
    game: &'a Game,
    orientation: Orientation,
    has_secrets: bool,
    /// The last move of the main line.
    end: NodeId,
    blocks: Vec<Block>,
    /// The paragraph that is being written.
    open: Vec<Span>,
    /// How many variations deep that paragraph is.
    depth: usize,
    /// The ply of the main line's latest diagram.
    last_diagram: usize,
}

impl GameWriter<'_> {
    fn introduction(&mut self) {
        let game = self.game;
        let header = game.header();
        let day = header.started.map(|time| written_day(time.to_zoned_datetime(TimeZone::system()).date()));
        let tag = |name| header.tag(name).map(str::to_owned);
        let details = [
            Some(game.kind().name().to_owned()),
            tag("Event"),
            tag("Site"),
            tag("Date").or(day),
            tag("Round").map(|round| tr!("print-round", round = round)),
            tag("Annotator").map(|name| tr!("print-annotator", name = name)),
        ];
        self.add(details.into_iter().flatten().collect::<Vec<_>>().join(" · "), TextStyle::QUIET);
        self.end_paragraph();
        self.add_comment(&game.node(NodeId::START).notes().comment);
        let is_usual = match game {
            Game::CuChess(record) => record.start().to_setup() == Position::start().to_setup(),
            Game::CuBar(record) => record.start().cube().is_empty() && self.has_secrets,
        };
        if !is_usual || self.end == NodeId::START || self.has_marks(NodeId::START) {
            let mover = game.seat_name(game.seat_to_move(NodeId::START));
            self.add_diagram(NodeId::START, tr!("print-start", name = mover));
        }
    }

    fn add_move(&mut self, id: NodeId) {
        let game = self.game;
        let node = game.node(id);
        let notes = node.notes();
        self.add_comment(&notes.comment_before);
        let style = if self.depth == 0 { TextStyle::STRONG } else { TextStyle::SMALL_STRONG };
        let follows_a_move = self.open.last().is_some_and(|span| span.style == style);
        if game.kind() == GameKind::CuBar || game.mover(id) == 0 || !follows_a_move {
            // The space between a number and its move does not end a line.
            let plain = if self.depth == 0 { TextStyle::BODY } else { TextStyle::SMALL };
            self.open.push(Span::new(format!("{}\u{a0}", self.number(id)), plain));
        }
        self.add(self.written(id), style);
        let mv = game.move_at(id).map(|mv| if self.has_secrets { mv.public() } else { mv });
        if let Some(AnyMove::CuBar(turn)) = mv {
            let name = game.seat_name(game.mover(id));
            self.add(cubar_words::told_in_full(&name, &turn) + "\n", TextStyle::QUIET);
        }
        if notes.draw_offer {
            self.add("(=)", style);
        }
        self.add_comment(&notes.comment);
        let mistake = self.mistake(id);
        if let Some(mistake) = &mistake {
            self.add_comment(&tr!("print-review", verdict = mistake.text(Reader::Anyone)));
        }
        if node.declared().is_some() && id != self.end {
            self.add_comment(&result::summary(game, &game.outcome_at(id)));
        }
        let is_noted = !notes.comment.is_empty() || !notes.nags.is_empty() || mistake.is_some();
        let is_blunder = mistake.is_some_and(|mistake| mistake.judgement == Judgement::Blunder);
        let is_due = self.depth == 0 && is_noted && node.ply() >= self.last_diagram + MOVES_BETWEEN_DIAGRAMS;
        if is_due || is_blunder || id == self.end || self.has_marks(id) {
            let numbered = format!("{} {}", self.number(id), self.written(id));
            let caption = if self.depth == 0 {
                tr!("print-after", played = numbered)
            } else {
                tr!("print-variation-after", played = numbered)
            };
            self.add_diagram(id, caption);
        }
    }

    fn open_variation(&mut self) {
        self.end_paragraph();
        self.depth += 1;
        self.open.push(Span::new("(", TextStyle::SMALL));
    }

    fn close_variation(&mut self) {
        self.end_paragraph();
        self.depth -= 1;
        // The bracket follows the last word, even if a diagram comes after that.
        for block in self.blocks.iter_mut().rev() {
            if let Block::Paragraph { spans, .. } = block {
                if let Some(last) = spans.last_mut() {
                    last.text.truncate(last.text.trim_end().len());
                }
                return spans.push(Span::new(")", TextStyle::SMALL));
            }
        }
    }

    fn conclusion(&mut self) {
        self.end_paragraph();
        let outcome = self.game.outcome_at(self.end);
        if outcome.is_over() {
            if self.game.kind() == GameKind::CuChess {
                self.add(outcome.score(), TextStyle::STRONG);
            }
            self.add(sentence(result::summary(self.game, &outcome)), TextStyle::BODY);
        } else if self.end != NodeId::START {
            self.add(tr!("print-unfinished"), TextStyle::BODY);
        }
        self.end_paragraph();
        // A review is read along the line that the game stands in, which must be the main one.
        let mut game = self.game.clone();
        game.go_to(NodeId::START);
        if !self.has_secrets
            && let Some(review) = GameReview::of(&game)
        {
            self.add_comment(&sentences(review.summary(&game)));
        }
    }

    /// The review's verdict on a move. In CuBar it tells of the mover's rack.
    fn mistake(&self, id: NodeId) -> Option<MarkedMove> {
        if self.has_secrets { None } else { MarkedMove::at(self.game, id) }
    }

    /// The move with its signs, as in `Qy3-b4!? +-`.
    fn written(&self, id: NodeId) -> String {
        let node = self.game.node(id);
        let mut text = if self.has_secrets { node.public_text() } else { node.text() }.to_owned();
        if node.notes().mark().is_none()
            && let Some(mistake) = self.mistake(id)
        {
            text += mistake.judgement.sign();
        }
        for nag in &node.notes().nags {
            if !Nag::MARKS.contains(nag) {
                text.push(' ');
            }
            text += &nag.to_string();
        }
        text
    }

    fn number(&self, id: NodeId) -> String {
        match self.game.kind() {
            GameKind::CuBar => format!("{}.", self.game.node(id).ply()),
            GameKind::CuChess if self.game.mover(id) == 0 => format!("{}.", self.game.move_number(id)),
            GameKind::CuChess => format!("{}...", self.game.move_number(id)),
        }
    }

    fn has_marks(&self, id: NodeId) -> bool {
        let notes = self.game.node(id).notes();
        !notes.arrows.is_empty() || !notes.rings.is_empty()
    }

    /// On the main line a comment is a paragraph of its own, and in a variation it runs on.
    fn add_comment(&mut self, comment: &str) {
        if comment.trim().is_empty() {
            return;
        }
        if self.depth > 0 {
            return self.add(comment, TextStyle::SMALL);
        }
        self.end_paragraph();
        self.add(comment, TextStyle::BODY);
        self.end_paragraph();
    }

    fn add_diagram(&mut self, id: NodeId, caption: String) {
        self.end_paragraph();
        if self.depth == 0 {
            self.last_diagram = self.game.node(id).ply();
        }
        let mut scene = game_scene::at(self.game, id);
        if let Some(reply) = self.mistake(id).and_then(|mistake| mistake.reply()) {
            scene.join(reply.from(), reply.to(), TrailKind::Arrow(Ink::Red));
        }
        let board = Box::new(PrintedBoard { scene, orientation: self.orientation });
        self.blocks.push(Block::Diagram { board, caption, racks: self.racks(id) });
    }

    fn racks(&self, id: NodeId) -> Vec<RackRow> {
        let Game::CuBar(record) = self.game else { return Vec::new() };
        let mut rows = Vec::new();
        for (seat, rack) in record.position_at(id).racks().iter().enumerate() {
            let name = self.game.seat_name(seat);
            rows.push(if !self.has_secrets && !rack.is_empty() {
                RackRow { label: name, pegs: rack.pegs().map(cubar_scene::art).collect() }
            } else {
                RackRow { label: tr!("print-rack-size", name = name, count = rack.len()), pegs: Vec::new() }
            });
        }
        rows
    }

    fn add(&mut self, text: impl Into<String>, style: TextStyle) {
        self.open.push(Span::new(text.into() + " ", style));
    }

    fn end_paragraph(&mut self) {
        if !self.open.is_empty() {
            self.blocks.push(Block::Paragraph { spans: std::mem::take(&mut self.open), indents: self.depth });
        }
    }
}
