//! Two-dimensional vectors.

use std::ops::{Add, Mul, Sub};

use crate::tables::bounded::Bounded;
use crate::tables::platform::{cos, sin};

/// A point, an offset or a size. The y axis points down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// `angle` is in radians, clockwise from the x axis on screen.
    pub fn from_angle(angle: f32) -> Self {
        Self::new(cos(angle), sin(angle))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn area(self) -> f32 {
        self.x * self.y
    }

    pub fn shorter_side(self) -> f32 {
        self.x.min(self.y)
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn times(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y)
    }

    pub fn over(self, other: Self) -> Self {
        Self::new(self.x / other.x, self.y / other.y)
    }

    /// The nearest point at least `margin` inside a field of `size`, or the middle of a short axis.
    pub fn inside(self, size: Self, margin: f32) -> Self {
        let axis = |at: f32, extent: f32| {
            let margin = margin.min(extent / 2.0);
            at.max(margin).min(extent - margin)
        };
        Self::new(axis(self.x, size.x), axis(self.y, size.y))
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(f32::EPSILON);
        self.distance(from.lerp(to, share.bounded(0.0, 1.0)))
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
