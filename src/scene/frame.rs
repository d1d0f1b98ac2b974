//! Coordinates on a face, and where they go in the picture.

use glam::{Affine2, Affine3A, Mat3, Vec2, Vec3};

/// A place on a face, with its axes: x and y along the face in squares, and z straight out of it.
///
/// It maps to homogeneous picture coordinates, so that one type serves the flat net and the solid in perspective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame(pub(super) Affine3A);

impl Frame {
    /// A frame that lies in the picture's own plane, where height does not show.
    pub(super) fn flat(place: Affine2) -> Frame {
        let [x, y] = [place.x_axis, place.y_axis].map(|axis| axis.extend(0.0));
        Frame(Affine3A::from_cols(x.into(), y.into(), Vec3::ZERO.into(), place.translation.extend(1.0).into()))
    }

    /// Where a point of the frame is in the picture.
    pub fn point(self, local: Vec2) -> Vec2 {
        let point = self.0.transform_point3(local.extend(0.0));
        point.truncate() / point.z
    }

    pub(super) fn origin(self) -> Vec2 {
        self.point(Vec2::ZERO)
    }

    /// The point of the frame's plane that is seen at a point of the picture.
    pub(super) fn local(self, point: Vec2) -> Vec2 {
        // Measured from the origin, so that large coordinates cost no precision.
        let origin = self.origin();
        let centred = |axis: Vec3| (axis.truncate() - origin * axis.z).extend(axis.z);
        let [x, y, w] = [self.0.x_axis, self.0.y_axis, self.0.translation].map(|axis| centred(axis.into()));
        let local = Mat3::from_cols(x, y, w).inverse() * (point - origin).extend(1.0);
        local.truncate() / local.z
    }

    pub(super) fn moved(self, by: Vec2) -> Frame {
        self.translated(by.extend(0.0))
    }

    pub(super) fn raised(self, height: f32) -> Frame {
        self.translated(Vec3::Z * height)
    }

    /// Turned on its face so that y points along `up`, a unit vector.
    pub(super) fn with_up(self, up: Vec2) -> Frame {
        let turn = Mat3::from_cols(-up.perp().extend(0.0), up.extend(0.0), Vec3::Z);
        Frame(self.0 * Affine3A::from_mat3(turn))
    }

    /// Turned so that y is as near the picture's up as can be, for figures that must stand upright.
    pub(super) fn upright(self) -> Frame {
        self.with_up(self.steepest_rise())
    }

    /// Turned by quarters only, for marks that keep to the sides of a square.
    pub(super) fn squared_up(self) -> Frame {
        let rise = self.steepest_rise();
        self.with_up(rise.signum() * if rise.x.abs() > rise.y.abs() { Vec2::X } else { Vec2::Y })
    }

    /// The mapping near the origin, where perspective can be left out.
    pub(super) fn tangent(self) -> Affine2 {
        let origin = self.origin();
        let [x, y] = [self.0.x_axis, self.0.y_axis].map(|axis| (axis.truncate() - origin * axis.z) / self.depth());
        Affine2::from_cols(x, y, origin)
    }

    /// The distance from the eye, where the solid's centre is at 1.
    pub(super) fn depth(self) -> f32 {
        self.0.translation.z
    }

    fn translated(self, by: Vec3) -> Frame {
        Frame(Affine3A { translation: self.0.transform_point3a(by.into()), ..self.0 })
    }

    fn steepest_rise(self) -> Vec2 {
        (self.tangent().matrix2.transpose() * Vec2::NEG_Y).try_normalize().unwrap_or(Vec2::Y)
    }
}
