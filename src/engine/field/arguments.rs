//! Validates the arguments that a host passes to a field's methods.

use std::ops::RangeInclusive;

use crate::engine::sim::{Vec2, World};
use crate::interface::Error;
use crate::tables::text::Decimal;

/// In px. It is far outside any field, yet small enough to square.
const FARTHEST: f32 = 1e6;
/// Ten minutes of simulated time.
const MOST_STEPS_AT_ONCE: usize = 36_000;
/// Particles times steps, with up to two bodies. More would hang the page for many seconds.
const MOST_WORK_AT_ONCE: usize = 1_000_000_000;
/// Counted beyond the first two.
const BODIES_TO_DOUBLE_THE_WORK: usize = 6;

pub(super) fn checked_steps(count: usize, world: &World) -> Result<usize, Error> {
    let bodies = BODIES_TO_DOUBLE_THE_WORK + world.bodies().len().saturating_sub(2);
    let work = world.count() * bodies / BODIES_TO_DOUBLE_THE_WORK;
    let most = MOST_STEPS_AT_ONCE.min(MOST_WORK_AT_ONCE / work.max(1));
    if count <= most {
        return Ok(count);
    }
    Err(Error::InvalidArgument(format!("The step count must be a whole number from 0 to {most}.")))
}

pub(super) fn checked_point(at: Vec2) -> Result<Vec2, Error> {
    if at.x.abs() <= FARTHEST && at.y.abs() <= FARTHEST {
        return Ok(at);
    }
    Err(Error::InvalidArgument(
        "x and y must be finite numbers, within a million pixels of the field.".to_owned(),
    ))
}

pub(super) fn checked_number(
    subject: &str,
    number: f32,
    range: RangeInclusive<f32>,
) -> Result<f32, Error> {
    if range.contains(&number) {
        return Ok(number);
    }
    let [least, most, number] = [*range.start(), *range.end(), number].map(Decimal);
    Err(Error::InvalidArgument(format!(
        "{subject} must be from {least} to {most}, but it is {number}."
    )))
}
