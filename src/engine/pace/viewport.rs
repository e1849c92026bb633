//! Chooses which part to paint of a field that is much larger than the screen.

use crate::engine::sim::{Rect, Vec2};

/// Returns `None` to paint the whole field. A part includes a margin to scroll into, and moves in
/// jumps, because each move costs a full redraw.
pub fn part_to_paint(field: Vec2, seen: Rect) -> Option<Rect> {
    let span = |field: f32, from: f32, to: f32| {
        let step = ((to - from) / 8.0).round().max(1.0);
        let length = field.min(12.0 * step);
        let start =
            (((from + to - length) / 2.0 / step).round() * step).min(field - length).max(0.0);
        (start, start + length)
    };
    let (across, down) =
        (span(field.x, seen.min.x, seen.max.x), span(field.y, seen.min.y, seen.max.y));
    let part = Rect { min: Vec2::new(across.0, down.0), max: Vec2::new(across.1, down.1) };
    (part.size() != field).then_some(part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tall_field_is_painted_around_what_is_seen_and_any_other_whole() {
        let (screen, tall) = (Vec2::new(1280.0, 720.0), Vec2::new(1280.0, 10_000.0));
        for top in (-500..10_000).step_by(37) {
            let min = Vec2::new(0.0, top as f32);
            let seen = Rect { min, max: min + screen };
            let part = part_to_paint(tall, seen).unwrap();
            assert_eq!(part.size(), Vec2::new(1280.0, 1080.0));
            assert!((0.0..=(seen.min.y - 130.0).max(0.0)).contains(&part.min.y), "{top}");
            assert!(((seen.max.y + 130.0).min(tall.y)..=tall.y).contains(&part.max.y), "{top}");
            assert_eq!(part_to_paint(screen * 1.4, seen), None);
        }
    }
}
