//! The Adam optimiser, which both games' training uses.

/// Adam's settings.
pub struct Adam {
    /// The shares of the old and of the new value in the running mean of the squared gradient.
    pub square_shares: [f32; 2],
    pub epsilon: f32,
}

/// The running means of one weight's gradient and of its square.
#[derive(Clone, Copy, Default)]
pub struct Moments {
    mean: f32,
    square: f32,
}

impl Adam {
    /// Takes in a gradient, and gives the step to make for a learning rate of 1.
    #[inline]
    pub fn step(&self, moments: &mut Moments, gradient: f32) -> f32 {
        // The tiny terms keep the means of unused weights clear of subnormal numbers, which are slow.
        moments.mean = 0.9 * moments.mean + 0.1 * gradient + 1e-20;
        moments.square = self.square_shares[0] * moments.square + self.square_shares[1] * gradient * gradient + 1e-20;
        moments.mean / (moments.square.sqrt() + self.epsilon)
    }
}
