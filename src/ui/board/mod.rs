//! The board widget. It draws a [`Scene`] as the net and as the solid, reports gestures, and knows no rules.

mod cache;
mod keyboard;
mod motion;
pub mod paint;
mod pointer;

use culica_core::geometry::{Face, Heading, Solid, Square};
use egui::{Context, Id, Rect, Sense, Ui};
pub use keyboard::take_first_tab;
use motion::{CameraAnimation, CelebrationAnimation, DropAnimation, FoldAnimation, SlideAnimation};
use pointer::Drag;

use super::theme::Colours;
use crate::app::Settings;
use crate::locale::tr;
use crate::scene::{
    self, Camera, Gesture, Mark, Net, Obstacle, Orientation, Peg, PieceSet, Pointing, Projection, Scene, Style,
};

/// One of the two ways to look at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    Net,
    Solid,
}

impl View {
    /// The main view, and then the second.
    pub fn in_order(settings: &Settings) -> [View; 2] {
        if settings.solid_is_main { [View::Solid, View::Net] } else { [View::Net, View::Solid] }
    }
}

/// How the board is being looked at and handled. What is on it comes anew in each frame.
#[derive(Debug, Default)]
pub struct Board {
    orientation: Orientation,
    camera: CameraAnimation,
    sliding: Option<SlideAnimation>,
    dropping: Option<DropAnimation>,
    celebration: Option<CelebrationAnimation>,
    folding: FoldAnimation,
    /// The solid that the camera was set up for. Without one, the next frame chooses a starting view.
    viewed: Option<Solid>,
    /// The faces that the solid was asked to turn to in the next frame.
    wanted_faces: Vec<Face>,
    /// The faces of a win that the solid has yet to show. They come before all others.
    winning_faces: Vec<Face>,
    /// What stood in the corners of the main view in the last frame.
    obstacles: Vec<Obstacle>,
    /// In a lesson, whether the pegs carry figures. The squares are then named too, whatever the settings say.
    taught_figures: Option<bool>,
    drag: Option<Drag>,
    /// The square under the pointer in the last frame, and the one found so far in this frame.
    hovered: Option<Square>,
    hovered_now: Option<Square>,
    clicked_face: Option<Face>,
    /// Where the keyboard is, and whether the board has its focus.
    cursor: Option<Square>,
    focused: bool,
    gestures: Vec<Gesture>,
    /// Where each view was last drawn.
    net_projection: Option<Projection>,
    solid_projection: Option<Projection>,
}

impl Board {
    pub fn for_teaching(figures: bool) -> Board {
        Board { taught_figures: Some(figures), ..Board::default() }
    }

    /// Has the net fold up into the solid, or open out again.
    pub fn set_folded(&mut self, ctx: &Context, folded: bool) {
        self.folding.aim(ctx, folded);
    }

    pub fn is_flat(&self) -> bool {
        self.folding.share() == 0.0
    }

    pub fn net(&self, solid: Solid) -> Net {
        Net::new(solid, self.orientation)
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub fn pointing(&self) -> Pointing {
        match self.active_cursor() {
            Some(cursor) => Pointing { square: Some(cursor), face: self.clicked_face },
            None => Pointing { square: self.hovered, face: self.clicked_face },
        }
    }

    fn active_cursor(&self) -> Option<Square> {
        if self.focused { self.cursor } else { None }
    }

    /// Whether the arrow keys and Space belong to the board.
    pub fn has_focus(&self) -> bool {
        self.focused
    }

    /// Whether the keyboard has ever been on it.
    pub fn has_been_walked(&self) -> bool {
        self.cursor.is_some()
    }

    /// Where a view was last drawn, if it was.
    pub fn projection(&self, view: View) -> Option<&Projection> {
        match view {
            View::Net => self.net_projection.as_ref(),
            View::Solid => self.solid_projection.as_ref(),
        }
    }

    /// Brings the face on the left or the right to the middle, and swings the solid to it.
    pub fn roll(&mut self, towards: Heading) {
        self.orientation = self.orientation.rolled(towards);
        let yaw = Camera::default().yaw + self.orientation.middle.index() as f32 * std::f32::consts::FRAC_PI_2;
        self.camera.swing_to(Camera { yaw, ..self.camera.target });
    }

    /// Puts Black's base at the bottom, or White's.
    pub fn set_turned(&mut self, turned: bool) {
        if turned != self.orientation.turned {
            self.orientation.turned = turned;
            self.reset_view();
        }
    }

    /// Has the solid start afresh, with the pieces of the side at the bottom in view.
    pub fn reset_view(&mut self) {
        self.viewed = None;
    }

    /// Swings the solid until these squares can be seen, the first above all, unless the settings keep it still.
    pub fn show_squares(&mut self, squares: &[Square]) {
        self.wanted_faces = squares.iter().map(|square| square.face()).collect();
    }

    /// Slides the peg that now stands on `to` there from `from`. A taken peg stays until it arrives.
    pub fn slide(&mut self, from: Square, to: Square, taken: Option<Peg>) {
        self.sliding = Some(SlideAnimation::new(from, to, taken));
    }

    /// Drops in the pegs that now stand on these squares, one after another.
    pub fn drop_in(&mut self, squares: &[Square]) {
        self.dropping = Some(DropAnimation::new(squares));
    }

    /// Lights the squares that won, once the pegs have come to rest. They glow until the board settles.
    pub fn celebrate(&mut self, squares: &[Square]) {
        self.celebration = Some(CelebrationAnimation::new(squares));
        // A mated king is the last of its squares, and matters most.
        self.winning_faces = squares.iter().rev().map(|square| square.face()).collect();
    }

    /// Keeps the net's arcs out of these places.
    pub fn set_obstacles(&mut self, ctx: &Context, places: &[Rect]) {
        let obstacle = |rect: &Rect| Obstacle { min: paint::to_point(rect.min), max: paint::to_point(rect.max) };
        let obstacles: Vec<Obstacle> = places.iter().map(obstacle).collect();
        if obstacles != self.obstacles {
            self.obstacles = obstacles;
            // The net was drawn round the old places, as after a change of size, and may lack arcs.
            ctx.request_discard("the corners of the net changed");
            ctx.request_repaint();
        }
    }

    pub fn is_sliding(&self) -> bool {
        self.sliding.is_some()
    }

    pub fn has_pegs_moving(&self) -> bool {
        self.sliding.is_some() || self.dropping.is_some()
    }

    /// Ends any animation of pegs and any drag, since the position that it belonged to is gone.
    pub fn settle(&mut self) {
        self.sliding = None;
        self.dropping = None;
        self.celebration = None;
        self.winning_faces.clear();
        self.drag.take_if(|drag| matches!(drag, Drag::Peg(_)));
    }

    /// Starts a frame: adds to the scene what the pointer, the keyboard and the animations show.
    pub fn begin(&mut self, ctx: &Context, scene: &mut Scene, settings: &Settings) {
        for square in [&mut self.cursor, &mut self.hovered] {
            square.take_if(|square| !scene.solid.contains(*square));
        }
        if !settings.attacked_squares {
            scene.marks.retain(|&(_, mark)| mark != Mark::Attacked);
        }
        if let Some(square) = self.pointing().square {
            scene.mark(square, Mark::Pointed);
            if !scene.is_quiz {
                scene.mark_all(self.net(scene.solid).across_cuts(square), Mark::Across);
            }
        }
        scene.mark_all(self.active_cursor(), Mark::Cursor);
        self.sliding.take_if(|sliding| settings.reduced_motion || !sliding.apply(ctx, scene));
        self.dropping.take_if(|dropping| settings.reduced_motion || !dropping.apply(ctx, scene));
        if !self.has_pegs_moving()
            && let Some(celebration) = &mut self.celebration
        {
            celebration.apply(ctx, scene, settings.reduced_motion);
        }
        self.aim_camera(scene, settings);
        self.camera.advance(ctx, settings.reduced_motion);
        self.folding.advance(ctx, settings.reduced_motion);
        self.show_drag(scene);
        self.hovered_now = None;
        self.net_projection = None;
        self.solid_projection = None;
    }

    /// Draws one view in a rectangle. The main one takes the keyboard and names its squares to screen readers.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: View, is_main: bool, scene: &Scene, settings: &Settings) {
        let net = self.net(scene.solid);
        let (corner, size) = paint::corner_and_size(rect);
        let mut projection = match view {
            View::Net if !self.is_flat() => {
                let camera = Camera { turned: self.orientation.turned, ..self.camera.shown };
                camera.project_folding(scene.solid, self.orientation, self.folding.share(), (corner, size))
            }
            View::Net => net.project_scene(corner, size, scene),
            View::Solid => self.camera.shown.project(scene.solid, net.cuts(), corner, size),
        };
        projection.obstacles.clone_from(&self.obstacles);
        projection.is_secondary = !is_main;
        let sense = if is_main { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
        let response = ui.interact(rect, if is_main { main_id() } else { Id::unique("second view") }, sense);
        let name = if is_main { tr!("board-name") } else { tr!("board-second-view") };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Grid, true, name));
        self.follow_pointer(&response, &projection, scene);
        if is_main {
            self.follow_keys(&response, &net, &projection);
            self.name_squares(ui, &response, &projection, scene);
        }
        let style = self.style(ui.ctx(), settings);
        paint::shapes(&ui.painter_at(rect), scene::draw(scene, &projection, &style));
        if is_main {
            self.paint_carried(ui.ctx(), scene, (scene::PEG_SIZE * projection.unit).max(40.0), style.pieces);
        }
        *match view {
            View::Net => &mut self.net_projection,
            View::Solid => &mut self.solid_projection,
        } = Some(projection);
    }

    /// Ends a frame, with what was done to the board in it.
    pub fn end(&mut self, ctx: &Context) -> Vec<Gesture> {
        if self.hovered != self.hovered_now || !self.gestures.is_empty() || !self.wanted_faces.is_empty() {
            self.hovered = self.hovered_now;
            ctx.request_repaint();
        }
        std::mem::take(&mut self.gestures)
    }

    fn aim_camera(&mut self, scene: &Scene, settings: &Settings) {
        let mut wanted = std::mem::take(&mut self.wanted_faces);
        let winning = std::mem::take(&mut self.winning_faces);
        if !winning.is_empty() {
            wanted.clone_from(&winning);
        }

        if self.viewed.replace(scene.solid) != Some(scene.solid) {
            // A game starts on the player's pieces, and goes on from the last move. The cube has no such pieces, and a
            // lesson may have too few to go by.
            let start = Camera::starting(scene, self.orientation);
            let follows = settings.solid_turns || scene.solid == Solid::Cube || self.taught_figures.is_some();
            let first = if follows { &wanted } else { &winning };
            self.camera.jump_to(start.best_view(scene.solid, first));
        } else if settings.solid_turns && !wanted.is_empty() {
            self.camera.swing_to(self.camera.target.showing(scene.solid, &wanted));
        }
    }

    fn style(&self, ctx: &Context, settings: &Settings) -> Style {
        let chosen = style(ctx, settings);
        let pieces = match (self.taught_figures, chosen.pieces) {
            (None, _) => return chosen,
            (Some(false), _) => PieceSet::Toy,
            (Some(true), PieceSet::Toy) => PieceSet::Stickers,
            (Some(true), pieces) => pieces,
        };
        Style { pieces, coordinates: true, ..chosen }
    }
}

/// The view that takes the keyboard's focus.
pub fn main_id() -> Id {
    Id::unique("board")
}

/// How the settings and the theme have the board drawn.
pub fn style(ctx: &Context, settings: &Settings) -> Style {
    Style {
        palette: Colours::of(ctx).board,
        theme: settings.board_theme,
        pieces: settings.piece_set(),
        coordinates: settings.coordinates,
    }
}
