//! Axis-aligned rectangles.

use super::Vec2;

/// Usually in px from the field's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn from_origin(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// The bounding box, which is empty if there are no points.
    pub fn around(points: &[Vec2]) -> Self {
        points.iter().map(|&at| Self { min: at, max: at }).reduce(Self::joined).unwrap_or_default()
    }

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

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    pub fn nearest_inside(self, at: Vec2, margin: f32) -> Vec2 {
        self.min + (at - self.min).inside(self.size(), margin)
    }

    /// The result has no area if they do not overlap.
    pub fn clipped_to(self, other: Self) -> Self {
        Self { min: other.nearest_inside(self.min, 0.0), max: other.nearest_inside(self.max, 0.0) }
    }

    /// The parts wholly below, right of, above and left of `other`. They overlap at the corners.
    pub fn sides(self, other: Self) -> [Self; 4] {
        let (Self { min, max }, other) = (self, other.clipped_to(self));
        [
            Self { min: Vec2::new(min.x, other.max.y), max },
            Self { min: Vec2::new(other.max.x, min.y), max },
            Self { min, max: Vec2::new(max.x, other.min.y) },
            Self { min, max: Vec2::new(other.min.x, max.y) },
        ]
    }

    /// The largest of the [`sides`](Self::sides).
    pub fn beside(self, other: Self) -> Self {
        let sides = self.sides(other).into_iter();
        sides.max_by(|a, b| a.size().area().total_cmp(&b.size().area())).unwrap_or(self)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - Vec2::new(by, by), max: self.max + Vec2::new(by, by) }
    }

    /// Edges that only touch do not count.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The top and left edges count, but the other two do not.
    pub fn contains(self, at: Vec2) -> bool {
        (self.min.x..self.max.x).contains(&at.x) && (self.min.y..self.max.y).contains(&at.y)
    }
}
