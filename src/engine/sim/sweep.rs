//! The paths on which a shape's particles arrive, leave, or shed dust. Each is a function of time
//! alone, so it takes exactly as long as it is given, and can be reversed at any moment.

use super::lanes::Floats;
use super::{Rect, Vec2};
use crate::tables::bounded::Bounded;

/// The share of a sweep's time for which each particle is in flight.
const FLIGHT_SHARE: f32 = 0.44;
/// How much of a particle's turn comes from its place. The rest makes the front ragged.
const ORDERLINESS: f32 = 0.8;

/// How far the dust of a shape of this size flies, in px.
pub fn dust_reach(size: Vec2) -> f32 {
    (0.6 * size.area().sqrt()).bounded(48.0, 170.0)
}

/// Where a block of particles is drawn, from where it would be otherwise.
pub struct Flight {
    pub dx: Floats,
    pub dy: Floats,
    pub opacity: Floats,
}

/// A front that crosses a shape, with the shape whole behind it and dust ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// 0 when all of the shape is gone, and 1 when it is whole.
    pub wholeness: f32,
    /// The direction in which the front moves as the shape becomes whole.
    pub order: Vec2,
    /// A unit vector from the shape toward its dust.
    pub drift: Vec2,
}

impl Sweep {
    /// Returns the flight of the block at `first`, given its points.
    #[inline(always)]
    pub fn over(self, bounds: Rect, seed: i64) -> impl Fn(usize, Floats, Floats) -> Flight {
        let (size, centre, reach) = (bounds.size(), bounds.centre(), dust_reach(bounds.size()));
        let slope = self.order
            * (ORDERLINESS / (self.order.x.abs() * size.x + self.order.y.abs() * size.y));
        let (travel, eddies) = (self.drift * (0.8 * reach), 1.0 / (1.1 * reach));
        let salt = salt_of(seed);
        #[inline(always)]
        move |first, x, y| {
            let ((early, speed), (side, life)) =
                (Floats::noise(first, salt), Floats::noise(first, !salt));
            let (x, y) = (x - centre.x, y - centre.y);
            let clumps = (x * (1.0 / 47.0) + (y * (1.0 / 61.0)).wave() * 0.4).wave()
                * (y * (1.0 / 29.0) + x * (1.0 / 173.0)).wave();
            let turn = x * slope.x
                + y * slope.y
                + (early * 0.65 + clumps * 0.35) * ((1.0 - ORDERLINESS) / 2.0)
                + 0.5;
            let gone = ((turn * (1.0 - FLIGHT_SHARE) + (FLIGHT_SHARE - self.wholeness))
                * FLIGHT_SHARE.recip())
            .at_least(0.0)
            .at_most(1.0);
            // The square makes it leave and land gently.
            let (far, along) = (gone.squared() * (1.5 - gone * 0.5), speed * 0.45 + 0.75);
            let sway = ((x + y * 0.7) * eddies + gone * 0.55).wave() * 0.22 + side * 0.2;
            Flight {
                dx: (along * travel.x - sway * travel.y) * far,
                dy: (along * travel.y + sway * travel.x) * far,
                opacity: ((1.0 - gone) * (life * 0.9 + 2.2)).at_most(1.0).squared(),
            }
        }
    }
}

/// Dust that a shape sheds without losing any of itself. The value is its age, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puff(pub f32);

impl Puff {
    /// Like [`Sweep::over`].
    #[inline(always)]
    pub fn over(self, bounds: Rect, seed: i64) -> impl Fn(usize, Floats, Floats) -> Flight {
        let (centre, left) = (bounds.centre(), 1.0 - self.0);
        let far = (1.0 - left * left * left) * 0.6 * dust_reach(bounds.size());
        let outward = Vec2::new(1.0, 1.0).over(bounds.size());
        let salt = salt_of(seed);
        #[inline(always)]
        move |first, x, y| {
            let (turn, speed) = Floats::noise(first, salt);
            let spread = speed.squared() * far;
            Flight {
                dx: ((x - centre.x) * outward.x * 1.4 + turn.wave() * 0.8) * spread,
                dy: ((y - centre.y) * outward.y * 1.4 + (turn + 0.25).wave() * 0.8) * spread,
                // Slow dust would only thicken the shape's edges.
                opacity: (speed.abs() * (1.6 * left * left)).at_most(1.0),
            }
        }
    }
}

/// Seeds that are close must not give the same numbers to neighbouring particles.
fn salt_of(seed: i64) -> u32 {
    fastrand::Rng::with_seed(seed as u64).u32(..)
}
