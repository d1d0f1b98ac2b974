//! The net on its way to becoming the solid.

use std::f32::consts::FRAC_PI_2;

use culica_core::geometry::{Face, Heading, Solid};
use glam::{Affine3A, FloatExt, Vec2, Vec3};

use super::net::GAP;
use super::{Camera, Net, Orientation, Projection};

impl Camera {
    /// The net folded by a `share` of the way: flat at 0, and at 1 the solid as this camera sees it.
    pub fn project_folding(
        self,
        solid: Solid,
        orientation: Orientation,
        share: f32,
        (corner, size): (Vec2, Vec2),
    ) -> Projection {
        let (net, open, middle) = (Net::new(solid, orientation), 1.0 - share, orientation.middle);
        let square_on = Camera { yaw: middle.index() as f32 * FRAC_PI_2, pitch: 0.0, turned: orientation.turned };
        let view = Affine3A::from_translation(Vec3::NEG_X * open * (3.0 + GAP) / 2.0)
            * Affine3A::from_mat3(square_on.towards(self, share).rotation());
        // Swings a face open about the edge that it shares with the one that carries it.
        let hinge = |carrier: Face, face: Face| {
            let (edge, outward) =
                (solid.in_space(carrier, Vec2::ZERO) + solid.in_space(face, Vec2::ZERO), face.normal().as_vec3());
            Affine3A::from_translation(edge + outward * GAP * open)
                * Affine3A::from_axis_angle(outward.cross(carrier.normal().as_vec3()), open * FRAC_PI_2)
                * Affine3A::from_translation(-edge)
        };
        let right = orientation.rolled(Heading::Right).middle;
        let pose = |face: Face| match middle.heading_to(face) {
            _ if face == middle => view,
            Some(_) => view * hinge(middle, face),
            None => view * hinge(middle, right) * hinge(right, face),
        };
        let unit = net.project(corner, size, None).unit.lerp(Camera::unit(solid, size), share.powi(3));
        let mut projection = Projection::in_space(solid, net.cuts(), corner + size / 2.0, unit, pose);
        for panel in &mut projection.panels {
            panel.outward *= share;
        }
        projection
    }
}
