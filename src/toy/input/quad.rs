//! Maps screen positions into a field that may have a CSS transform.

use crate::engine::sim::Vec2;

/// The on-screen positions of the field's four corners, clockwise from its top left. Four points
/// describe any CSS transform, including perspective.
pub struct Quad(pub [Vec2; 4]);

impl Quad {
    /// Converts a point on the screen to a fraction of the field, unless that is seen edge on.
    pub fn fraction_at(&self, point: Vec2) -> Option<Vec2> {
        let [origin, right, far, down] = self.0;
        // This solves `a · first + b · second = sum` for `(a, b)`.
        let solve = |first: Vec2, second: Vec2, sum: Vec2| {
            let cross = |p: Vec2, q: Vec2| p.x * q.y - p.y * q.x;
            Vec2::new(cross(sum, second), cross(first, sum))
                .over(Vec2::new(1.0, 1.0) * cross(first, second))
        };
        // `depth` is how much perspective shrinks each axis. It is zero for a parallelogram.
        let depth = solve(right - far, down - far, (origin - right) + (far - down));
        let across = (right - origin) + (right - point) * depth.x;
        let along = (down - origin) + (down - point) * depth.y;
        Some(solve(across, along, point - origin)).filter(|fraction| fraction.is_finite())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_found_through_rotation_mirroring_and_perspective() {
        let transforms: [fn(Vec2) -> Vec2; 3] = [
            |at| Vec2::new(500.0 - 400.0 * at.y, 600.0 * at.x),
            |at| Vec2::new(900.0 - 600.0 * at.x + 80.0 * at.y, 400.0 * at.y),
            |at| {
                Vec2::new(50.0 + 600.0 * at.x, 400.0 * at.y)
                    * (1.0 / (1.0 + 0.5 * at.x - 0.2 * at.y))
            },
        ];
        for on_screen in transforms {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
            let quad = Quad(corners.map(|(x, y)| on_screen(Vec2::new(x, y))));
            for fraction in [Vec2::new(0.3, 0.8), Vec2::new(-0.2, 1.1)] {
                assert!(quad.fraction_at(on_screen(fraction)).unwrap().distance(fraction) < 1e-4);
            }
        }
        assert_eq!(Quad([Vec2::ZERO; 4]).fraction_at(Vec2::ZERO), None);
    }
}
