//! The solid as an object: seen in perspective, and lit from the viewer's upper left.

use std::cmp::Reverse;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use culica_core::geometry::{Face, Heading, Solid};
use glam::{Affine3A, Mat3, Vec2, Vec3};

use super::{Cut, Frame, Orientation, Panel, Peg, PegArt, Projection, Scene};

/// A face that looks at the viewer less squarely than this is too thin to show.
const EDGE_ON: f32 = 0.02;
/// A face that looks at the viewer at least this squarely is easy to read.
const READABLE: f32 = 0.38;
const STEEPEST: f32 = 1.35;
/// The pitch at which a base is seen well.
const BASE_PITCH: f32 = 0.58;
/// From below the solid is tilted no more than it must be, or it seems to topple.
const LOW_PITCH: f32 = 0.49;
/// The way to the light. It stays with the viewer while the solid turns.
const LIGHT: Vec3 = Vec3::new(-0.36, 0.42, 0.833);
/// The room under the solid for its shadow, in squares.
const FLOOR: f32 = 0.45;

/// Where the solid is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Round the long axis, in radians from face a–c towards face d–f.
    pub yaw: f32,
    /// Towards the top base, in radians.
    pub pitch: f32,
    /// Whether the picture is upside down, as for Black.
    pub turned: bool,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { yaw: 0.6, pitch: 0.48, turned: false }
    }
}

/// Where the solid's centre is in a picture, and how wide a square is there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub middle: Vec2,
    pub unit: f32,
}

impl Camera {
    /// The smallest picture, in points, in which the pieces on the solid can be told apart.
    pub fn smallest_size(solid: Solid) -> Vec2 {
        match solid {
            Solid::Tower => Vec2::new(170.0, 260.0),
            Solid::Cube => Vec2::new(150.0, 165.0),
        }
    }

    /// The view to begin with: the one that shows most pieces of the side at the bottom, or in CuBar most pegs.
    pub fn starting(scene: &Scene, orientation: Orientation) -> Camera {
        let Orientation { middle, turned } = orientation;
        let is_own = |art| !matches!(art, PegArt::Piece { black, .. } if black != turned);
        let cost = |camera: &Camera| {
            let own = scene.pegs.iter().filter(|peg| is_own(peg.art));
            let missed = own.filter(|peg| !camera.can_read(scene.solid, peg.square.face())).count();
            // Other things being nearly equal, the solid shows the face in the middle of the net.
            let is_aside = !camera.can_read(scene.solid, middle);
            // The cube has no side of its own, and looks best from above.
            let is_upended = scene.solid == Solid::Cube && camera.pitch < 0.0;
            // Of two views of the cube that show the same pegs, one has them on the larger and lighter face.
            let facing = |peg: &Peg| camera.facing(scene.solid, peg.square.face()).max(0.0);
            let facing: f32 = scene.pegs.iter().filter(|_| scene.solid == Solid::Cube).map(facing).sum();
            (missed + 2 * usize::from(is_aside) + 4 * usize::from(is_upended), Reverse((10.0 * facing) as u32))
        };
        let upwards = if turned { -1.0 } else { 1.0 };
        let pitch = if scene.solid == Solid::Tower { BASE_PITCH } else { Camera::default().pitch };
        let views = [pitch * upwards, -LOW_PITCH * upwards].into_iter().flat_map(|pitch| {
            (0..4).map(move |quarter| Camera {
                yaw: Camera::default().yaw + (middle.index() + quarter) as f32 * FRAC_PI_2,
                pitch,
                turned,
            })
        });
        views.min_by_key(cost).expect("there are eight views")
    }

    /// After the solid was pulled by this many radians, rightwards and downwards in the picture.
    pub fn dragged(self, by: Vec2) -> Camera {
        let by = if self.turned { -by } else { by };
        Camera { yaw: self.yaw - by.x, pitch: (self.pitch + by.y).clamp(-STEEPEST, STEEPEST), ..self }
    }

    /// The view to swing to for these faces: this one if it shows them well, or else [`Camera::best_view`].
    pub fn showing(self, solid: Solid, faces: &[Face]) -> Camera {
        let best = self.best_view(solid, faces);
        if self.cost(solid, faces) <= best.cost(solid, faces) { self } else { best }
    }

    /// A view near this one that shows these faces squarely, or failing that the most of them, the first above all.
    pub fn best_view(self, solid: Solid, faces: &[Face]) -> Camera {
        if faces.is_empty() {
            return self;
        }

        // Corner views only: seen square on, the solid looks flat.
        let yaws =
            (0..4).flat_map(|quarter| [0.6, FRAC_PI_4, FRAC_PI_2 - 0.6].map(|by| quarter as f32 * FRAC_PI_2 + by));
        let pitches = [-LOW_PITCH, 0.44, BASE_PITCH].map(|pitch| if self.turned { -pitch } else { pitch });
        let views = yaws.flat_map(|yaw| pitches.map(|pitch| Camera { yaw, pitch, ..self }));
        let cost = |camera: &Camera| {
            let facing = faces.iter().map(|&face| camera.facing(solid, face)).sum::<f32>() / faces.len() as f32;
            camera.cost(solid, faces) - 6.0 * facing + self.way_to(*camera).length()
        };
        views.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(self)
    }

    /// The solid looks best from above, so it goes back there when no face needs the view from below.
    fn cost(self, solid: Solid, faces: &[Face]) -> f32 {
        let missed = faces.iter().chain(faces.first()).filter(|&&face| !self.can_read(solid, face)).count();
        let is_from_below = (self.pitch < 0.0) != self.turned;
        100.0 * missed as f32 + 10.0 * f32::from(is_from_below)
    }

    /// Part of the shorter way round to another view.
    pub fn towards(self, target: Camera, share: f32) -> Camera {
        let by = self.way_to(target) * share;
        Camera { yaw: self.yaw + by.x, pitch: self.pitch + by.y, turned: target.turned }
    }

    /// Fits the solid into a rectangle, at a scale that does not change as it spins.
    pub fn project(self, solid: Solid, cuts: [Cut; 7], corner: Vec2, size: Vec2) -> Projection {
        let pose = Affine3A::from_mat3(self.rotation());
        Projection::in_space(solid, cuts, self.fit(solid, corner, size), 1.0, |_| pose)
    }

    pub(super) fn fit(self, solid: Solid, corner: Vec2, size: Vec2) -> Fit {
        let own = Reach::of(solid, self.pitch);
        let extent = own.size().max(Reach::of(solid, BASE_PITCH).size()) + Vec2::Y * FLOOR;
        let unit = (size / extent).min_element().max(1.0);
        // In perspective the near end is the larger, so the centre is off the middle of the outline.
        let rise = (own.down - own.up) * if self.turned { -1.0 } else { 1.0 } + FLOOR;
        Fit { middle: corner + size / 2.0 - Vec2::Y * unit * rise / 2.0, unit }
    }

    pub(super) fn rotation(self) -> Mat3 {
        Mat3::from_rotation_z(if self.turned { PI } else { 0.0 })
            * Mat3::from_rotation_x(self.pitch)
            * Mat3::from_rotation_y(-self.yaw)
    }

    pub fn can_read(self, solid: Solid, face: Face) -> bool {
        self.facing(solid, face) >= READABLE
    }

    /// 1 for a face that is seen square on, and 0 for one that is seen edge on.
    fn facing(self, solid: Solid, face: Face) -> f32 {
        let eye = self.rotation().transpose() * Vec3::Z * eye_distance(solid);
        (eye - solid.in_space(face, Vec2::ZERO)).normalize().dot(face.normal().as_vec3())
    }

    fn way_to(self, target: Camera) -> Vec2 {
        Vec2::new((target.yaw - self.yaw + PI).rem_euclid(TAU) - PI, target.pitch - self.pitch)
    }
}

/// Some of the light comes back off the table, so that a face that looks down can be read.
fn light_on(normal: Vec3) -> f32 {
    normal.dot(LIGHT).max(-0.5 * normal.y)
}

/// From the solid's centre, in squares. Any nearer, and the bases could hardly be seen.
fn eye_distance(solid: Solid) -> f32 {
    match solid {
        Solid::Tower => 32.0,
        Solid::Cube => 19.0,
    }
}

/// How far the spinning solid and its pegs reach from its centre in the picture, in squares.
struct Reach {
    sideways: f32,
    up: f32,
    down: f32,
}

impl Reach {
    fn of(solid: Solid, pitch: f32) -> Reach {
        let tilt = Mat3::from_rotation_x(pitch);
        let mut reach = Reach { sideways: 0.0, up: 0.0, down: 0.0 };
        // The two sides are alike, so half of each rim is enough.
        for step in 0..=12 {
            let round = Vec2::from_angle(step as f32 * PI / 12.0) * 2.24;
            for end in [-1.0, 1.0] {
                let point = tilt * Vec3::new(round.y, end * (f32::from(solid.rows()) / 2.0 + 0.08), round.x);
                let seen = point.truncate() / (1.0 - point.z / eye_distance(solid));
                reach.sideways = reach.sideways.max(seen.x);
                reach.up = reach.up.max(seen.y);
                reach.down = reach.down.max(-seen.y);
            }
        }
        reach
    }

    fn size(&self) -> Vec2 {
        Vec2::new(2.0 * self.sideways, self.up + self.down)
    }
}

impl Projection {
    /// The faces, each carried from its place on the solid by its `pose`. Perspective and shade grow with `folded`.
    pub(super) fn in_space(
        solid: Solid,
        cuts: [Cut; 7],
        Fit { middle, unit }: Fit,
        folded: f32,
        pose: impl Fn(Face) -> Affine3A,
    ) -> Projection {
        let distance = eye_distance(solid) / folded.max(1e-6);
        let vanishing = middle.extend(1.0);
        let lens = Mat3::from_cols(Vec3::X * unit, Vec3::NEG_Y * unit, -vanishing / distance);
        let lens = Affine3A::from_mat3_translation(lens, vanishing);
        let panel = |face: Face| {
            let axes = [face.axis(Heading::Right), face.axis(Heading::Up), face.normal()];
            let [right, up, normal] = axes.map(|axis| axis.as_vec3());
            let on_solid =
                Affine3A::from_mat3_translation(Mat3::from_cols(right, up, normal), solid.in_space(face, Vec2::ZERO));
            let posed = pose(face) * on_solid;
            let eye = posed.inverse().transform_point3(Vec3::Z * distance);
            let is_shown = eye.normalize().z > EDGE_ON;
            Panel {
                face,
                frame: Frame(lens * posed),
                squares: if is_shown { solid.squares_of(face).collect() } else { Vec::new() },
                ghost: false,
                eye,
                shade: folded * (0.9 - light_on(posed.transform_vector3(Vec3::Z))).clamp(0.0, 1.0),
            }
        };
        Projection {
            solid,
            panels: Face::ALL.map(panel).into(),
            unit,
            cuts,
            folded,
            obstacles: Vec::new(),
            is_secondary: false,
        }
    }
}
