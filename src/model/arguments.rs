//! Checks of what a host passes to a method.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::sim::Vec2;

/// Far outside any field, yet small enough to square.
const FARTHEST: f32 = 1e6;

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
    let (least, most) = range.into_inner();
    Err(Error::InvalidArgument(format!(
        "{subject} must be from {least} to {most}, but it is {number}."
    )))
}
