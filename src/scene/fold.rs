//! The net on its way to becoming the solid.

use std::f32::consts::FRAC_PI_2;

use culica_core::geometry::{Face, Heading, Solid};
use glam::{Affine3A, FloatExt, Vec2, Vec3};

use super::camera::Fit;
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
        let net = Net::new(solid, orientation);
        let open = 1.0 - share;
        let middle = orientation.middle;
        let square_on = Camera { yaw: middle.index() as f32 * FRAC_PI_2, pitch: 0.0, turned: orientation.turned };
        let view = Affine3A::from_translation(Vec3::NEG_X * open * (3.0 + GAP.x) / 2.0)
            * Affine3A::from_mat3(square_on.towards(self, share).rotation());
        // Swings a face open about the edge that it shares with the one that carries it.
        let hinge = |carrier: Face, face: Face| {
            let edge = solid.in_space(carrier, Vec2::ZERO) + solid.in_space(face, Vec2::ZERO);
            let outward = face.normal().as_vec3();
            let gap = if face.is_base() { GAP.y } else { GAP.x };
            Affine3A::from_translation(edge + outward * gap * open)
                * Affine3A::from_axis_angle(outward.cross(carrier.normal().as_vec3()), open * FRAC_PI_2)
                * Affine3A::from_translation(-edge)
        };
        let right = orientation.rolled(Heading::Right).middle;
        let pose = |face: Face| match middle.heading_to(face) {
            _ if face == middle => view,
            Some(_) => view * hinge(middle, face),
            None => view * hinge(middle, right) * hinge(right, face),
        };
        let closed = self.fit(solid, corner, size);
        let fit = Fit {
            middle: (corner + size / 2.0).lerp(closed.middle, share),
            unit: net.unit(size).lerp(closed.unit, share.powi(3)),
        };
        Projection::in_space(solid, net.cuts(), fit, share, pose)
    }
}
