use super::Vec2;

/// A box in the field.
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

    /// The smallest that holds some points.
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

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - Vec2::new(by, by), max: self.max + Vec2::new(by, by) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub fn contains(self, at: Vec2) -> bool {
        (self.min.x..self.max.x).contains(&at.x) && (self.min.y..self.max.y).contains(&at.y)
    }
}
