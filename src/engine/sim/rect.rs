//! Axis-aligned rectangles.

use super::Vec2;

/// An axis-aligned rectangle, usually in CSS pixels from the field's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// Returns the rectangle of `size` whose top left corner is at (0, 0).
    pub const fn from_origin(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// Returns the smallest rectangle that holds all of `points`, or an empty one if there are
    /// none.
    pub fn around(points: &[Vec2]) -> Self {
        points.iter().map(|&at| Self { min: at, max: at }).reduce(Self::joined).unwrap_or_default()
    }

    /// Returns the smallest rectangle that holds both this one and `other`.
    #[inline(always)]
    pub fn joined(self, other: Self) -> Self {
        let (least, most) = (
            |a: f32, b: f32| if b < a { b } else { a },
            |a: f32, b: f32| if b > a { b } else { a },
        );
        Self {
            min: Vec2::new(least(self.min.x, other.min.x), least(self.min.y, other.min.y)),
            max: Vec2::new(most(self.max.x, other.max.x), most(self.max.y, other.max.y)),
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Returns the four corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// Returns the nearest point to `at` that is at least `margin` inside the rectangle.
    pub fn nearest_inside(self, at: Vec2, margin: f32) -> Vec2 {
        self.min + (at - self.min).inside(self.size(), margin)
    }

    /// Returns the part of this rectangle that is inside `other`. It has no area if they do not
    /// overlap.
    pub fn clipped_to(self, other: Self) -> Self {
        Self { min: other.nearest_inside(self.min, 0.0), max: other.nearest_inside(self.max, 0.0) }
    }

    /// Returns the parts of this rectangle that are wholly below, right of, above and left of
    /// `other`, in that order. The parts overlap at the corners.
    pub fn sides(self, other: Self) -> [Self; 4] {
        let (Self { min, max }, other) = (self, other.clipped_to(self));
        [
            Self { min: Vec2::new(min.x, other.max.y), max },
            Self { min: Vec2::new(other.max.x, min.y), max },
            Self { min, max: Vec2::new(max.x, other.min.y) },
            Self { min, max: Vec2::new(other.min.x, max.y) },
        ]
    }

    /// Returns the largest part of this rectangle that is wholly to one side of `other`.
    pub fn beside(self, other: Self) -> Self {
        let sides = self.sides(other).into_iter();
        sides.max_by(|a, b| a.size().area().total_cmp(&b.size().area())).unwrap_or(self)
    }

    /// Returns the rectangle shifted by the offset `by`.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Returns the rectangle with each edge moved outward by `by`, or inward if it is negative.
    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - Vec2::new(by, by), max: self.max + Vec2::new(by, by) }
    }

    /// Returns whether the rectangles overlap. Edges that only touch do not count.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// Returns whether `at` is inside. The top and left edges count, but the other two do not.
    pub fn contains(self, at: Vec2) -> bool {
        (self.min.x..self.max.x).contains(&at.x) && (self.min.y..self.max.y).contains(&at.y)
    }
}
