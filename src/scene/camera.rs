//! The solid as seen from one side, without perspective, so that every face maps to the picture as in the net.

use std::f32::consts::{PI, TAU};

use culica_core::geometry::{Face, Heading, Solid};
use glam::{Affine2, Affine3A, Mat3, Vec2, Vec3};

use super::projection::PEG_HEIGHT;
use super::{Cut, Panel, Projection};

/// A face that looks at the viewer less squarely than this is too thin to show.
const EDGE_ON: f32 = 0.02;
/// A face that looks at the viewer at least this squarely is easy to read.
const READABLE: f32 = 0.48;
const STEEPEST: f32 = 1.35;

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
        Camera { yaw: 0.6, pitch: 0.45, turned: false }
    }
}

impl Camera {
    /// After the solid was pulled by this many radians, rightwards and downwards in the picture.
    pub fn dragged(self, by: Vec2) -> Camera {
        let by = if self.turned { -by } else { by };
        Camera { yaw: self.yaw - by.x, pitch: (self.pitch + by.y).clamp(-STEEPEST, STEEPEST), ..self }
    }

    /// The nearest view that shows these faces well, or failing that the most of them, the first above all.
    pub fn showing(self, faces: &[Face]) -> Camera {
        let missed = |camera: &Camera| {
            let hidden = |face: &&Face| (camera.rotation() * face.normal().as_vec3()).z < READABLE;
            faces.iter().filter(hidden).count() + faces.first().iter().copied().filter(hidden).count()
        };
        // Corner views only: seen square on, the solid looks flat.
        let yaws = (0..4).flat_map(|quarter| [0.6, PI / 4.0, PI / 2.0 - 0.6].map(|by| quarter as f32 * PI / 2.0 + by));
        let views = yaws.flat_map(|yaw| [-0.62, -0.4, 0.4, 0.62].map(|pitch| Camera { yaw, pitch, ..self }));
        let cost = |camera: &Camera| 100.0 * missed(camera) as f32 + self.way_to(*camera).length();
        views.chain([self]).min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(self)
    }

    /// Part of the shorter way round to another view.
    pub fn towards(self, target: Camera, share: f32) -> Camera {
        let by = self.way_to(target) * share;
        Camera { yaw: self.yaw + by.x, pitch: self.pitch + by.y, turned: target.turned }
    }

    /// Fits the solid into a rectangle, at a scale that does not change as it turns.
    pub fn project(self, solid: Solid, cuts: [Cut; 7], corner: Vec2, size: Vec2) -> Projection {
        let pose = Affine3A::from_mat3(self.rotation());
        Projection::in_space(solid, cuts, corner + size / 2.0, Camera::unit(solid, size), |_| pose)
    }

    /// The width of a square when the solid fits a picture of this size.
    pub(super) fn unit(solid: Solid, size: Vec2) -> f32 {
        let across = 3.0 * 2_f32.sqrt();
        let extent = Vec2::new(across + 2.0 * PEG_HEIGHT, across.hypot(f32::from(solid.rows())) + PEG_HEIGHT);
        (size / extent).min_element().max(1.0)
    }

    fn way_to(self, target: Camera) -> Vec2 {
        Vec2::new((target.yaw - self.yaw + PI).rem_euclid(TAU) - PI, target.pitch - self.pitch)
    }

    pub(super) fn rotation(self) -> Mat3 {
        Mat3::from_rotation_z(if self.turned { PI } else { 0.0 })
            * Mat3::from_rotation_x(self.pitch)
            * Mat3::from_rotation_y(-self.yaw)
    }
}

impl Projection {
    /// The faces, each carried from its place on the solid by its `pose`, as seen from far along z.
    pub(super) fn in_space(
        solid: Solid,
        cuts: [Cut; 7],
        middle: Vec2,
        unit: f32,
        pose: impl Fn(Face) -> Affine3A,
    ) -> Projection {
        let flatten = |vector: Vec3| Vec2::new(vector.x, -vector.y) * unit;
        let panel = |face: Face| {
            let (pose, axes) = (pose(face), [face.axis(Heading::Right), face.axis(Heading::Up), face.normal()]);
            let [right, up, normal] = axes.map(|axis| pose.transform_vector3(axis.as_vec3()));
            let centre = pose.transform_point3(solid.in_space(face, Vec2::ZERO));
            Panel {
                face,
                place: Affine2::from_cols(flatten(right), flatten(up), middle + flatten(centre)),
                squares: solid.squares_of(face).filter(|_| normal.z > EDGE_ON).collect(),
                ghost: false,
                outward: flatten(normal),
                facing: normal.z,
                nearness: (centre.z, Vec2::new(right.z, up.z)),
            }
        };
        Projection { solid, panels: Face::ALL.map(panel).into(), unit, cuts, is_net: false }
    }
}
