//! The original design's forces, in px/step² at a distance of `d` px (see `docs/physics.md`). The
//! terms added to them are in [`forces`](super::forces) and [`gravity`](super::gravity).

use super::lanes::Floats;

/// The sideways force, as a share of the inward pull.
pub const SINGULARITY_SWIRL: f32 = 0.35;
/// An extra factor on velocity in each step inside a repulsor's band.
pub const BAND_FRICTION: f32 = 0.965;
/// The distance inside which Vortex grows no stronger, in px.
pub const VORTEX_CORE: f32 = 40.0;

/// Formulas that call this with the same arguments share one division.
#[inline(always)]
pub fn over(d: Floats, floor: f32) -> Floats {
    1.0 / d.at_least(floor)
}

#[inline(always)]
pub fn attract(d: Floats, gain: f32) -> Floats {
    (gain * 0.3 / d.at_least(50.0)).at_most(0.8) * 0.8
}

#[inline(always)]
pub fn repel(d: Floats, gain: f32) -> Floats {
    (gain * 50.0 / d.at_least(30.0).squared()).at_most(1.5)
}

#[inline(always)]
pub fn vortex_tangential(d: Floats, gain: f32) -> Floats {
    gain * 0.4 * 0.5 * over(d, VORTEX_CORE)
}

#[inline(always)]
pub fn vortex_inward(d: Floats, gain: f32) -> Floats {
    gain * 0.05 * over(d, VORTEX_CORE)
}

#[inline(always)]
pub fn singularity(d: Floats, mass: f32, horizon: f32) -> Floats {
    (900.0 * mass * over(d, horizon + 8.0).squared()).at_most(1.6)
}

#[inline(always)]
pub fn repulsor(d: Floats, mass: f32, shell: f32) -> Floats {
    (620.0 * mass / d.at_least(0.8 * shell).squared()).at_most(1.4)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `table` has `(distance, force)` pairs.
    #[track_caller]
    fn check(formula: impl Fn(Floats) -> Floats, table: &[(f32, f32)]) {
        for &(d, expected) in table {
            let found = formula(Floats::splat(d)).to_array()[0];
            assert!((found / expected - 1.0).abs() < 1e-5, "at {d}: {found}, not {expected}");
        }
    }

    #[test]
    fn attract_falls_with_distance_from_a_floor_and_has_a_cap() {
        check(|d| attract(d, 1.0), &[(0.0, 0.0048), (50.0, 0.0048), (200.0, 0.0012)]);
        check(|d| attract(d, 1000.0), &[(100.0, 0.64), (600.0, 0.4)]);
    }

    #[test]
    fn repel_falls_with_the_square_from_a_floor_and_has_a_cap() {
        check(|d| repel(d, 1.0), &[(0.0, 0.055_555_6), (50.0, 0.02), (100.0, 0.005)]);
        check(|d| repel(d, 100.0), &[(40.0, 1.5), (100.0, 0.5)]);
    }

    #[test]
    fn vortex_spins_four_times_as_hard_as_it_pulls() {
        check(|d| vortex_tangential(d, 1.0), &[(10.0, 0.005), (100.0, 0.002)]);
        check(|d| vortex_inward(d, 1.0), &[(10.0, 0.00125), (100.0, 0.0005)]);
    }

    #[test]
    fn singularity_scales_with_mass_and_has_a_cap() {
        check(|d| singularity(d, 1.0, 22.0), &[(5.0, 1.0), (100.0, 0.09)]);
        check(|d| singularity(d, 3.0, 22.0), &[(30.0, 1.6), (300.0, 0.03)]);
    }

    #[test]
    fn repulsor_scales_with_mass_and_has_a_cap() {
        check(|d| repulsor(d, 1.0, 50.0), &[(0.0, 0.3875), (100.0, 0.062)]);
        check(|d| repulsor(d, 2.0, 25.0), &[(20.0, 1.4), (200.0, 0.031)]);
    }
}
