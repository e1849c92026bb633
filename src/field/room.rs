//! Finds where a centred shape stands: in the middle of the field, unless something is in the way.

use crate::sim::{Rect, Vec2};

/// How much of the field's width and height a shape may take.
const ROOM: Vec2 = Vec2::new(0.86, 0.66);
/// The pixels that a shape keeps clear of what is in its way, and then of the field's edges.
const MARGIN: f32 = 14.0;
/// A shape would rather lie under what is in its way than shrink to less than this share of its size.
const SMALLEST_SHARE: f32 = 0.2;

/// The box for a shape with the proportions of `shape`: as large as it may be while it keeps off
/// `taken`, and as near the middle.
pub fn fit_centred(shape: Vec2, field: Vec2, taken: impl Iterator<Item = Rect> + Clone) -> Rect {
    let (middle, usual_scale) = (field * 0.5, field.times(ROOM).over(shape).shorter_side());
    let usual = Rect::centred(middle, shape * usual_scale);
    let taken = taken.map(|part| part.grown(MARGIN));
    if !taken.clone().any(|part| part.overlaps(usual)) {
        return usual;
    }
    let fit_in = |room: Rect| {
        let size = shape * room.size().over(shape).shorter_side().min(usual_scale);
        let centres = Rect { min: room.min + size * 0.5, max: room.max - size * 0.5 };
        Rect::centred(centres.nearest_inside(middle, 0.0), size)
    };
    // A pixel of width is worth a hundred of nearness, which so only decides between equals.
    let merit = |bounds: &Rect| bounds.size().x - bounds.centre().distance(middle) / 100.0;
    let rooms = free_rooms(Rect::from_origin(field).grown(-MARGIN), taken);
    match rooms.into_iter().map(fit_in).max_by(|a, b| merit(a).total_cmp(&merit(b))) {
        Some(best) if best.size().x >= SMALLEST_SHARE * usual.size().x => best,
        _ => usual,
    }
}

/// Every box in `whole` that overlaps none of `taken`, and is not inside a larger such box.
fn free_rooms(whole: Rect, taken: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let holds = |outer: &Rect, inner: &Rect| outer.joined(*inner) == *outer;
    let mut rooms = vec![whole];
    for part in taken {
        for room in std::mem::take(&mut rooms) {
            let pieces = if room.overlaps(part) { &room.sides(part)[..] } else { &[room] };
            for piece in pieces.iter().filter(|piece| piece.size().shorter_side() > 0.0) {
                if !rooms.iter().any(|room| holds(room, piece)) {
                    rooms.retain(|room| !holds(piece, room));
                    rooms.push(*piece);
                }
            }
        }
    }
    rooms
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{FIELD, seeded};

    const SQUARE: Vec2 = Vec2::new(10.0, 10.0);

    #[test]
    fn a_shape_moves_aside_before_it_shrinks_and_stays_if_there_is_no_room() {
        let fit = |taken| fit_centred(SQUARE, FIELD, [Rect::from_origin(taken)].into_iter());
        let usual = fit(Vec2::new(100.0, 100.0));
        assert_eq!(usual.centre(), FIELD * 0.5);
        let aside = fit(Vec2::new(700.0, 720.0));
        assert!(aside.size().distance(usual.size()) < 0.01 && (aside.min.x - 714.0).abs() < 0.01);
        assert_eq!(fit(Vec2::new(1_250.0, 700.0)), usual);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_shape_is_in_the_field_and_off_every_box(
            corners in prop::collection::vec((0.0_f32..1_200.0, 0.0_f32..700.0), 0..8),
        ) {
            let button = Rect::from_origin(Vec2::new(160.0, 48.0));
            let taken = corners.iter().map(|&(x, y)| button.moved(Vec2::new(x, y)));
            let bounds = fit_centred(SQUARE, FIELD, taken.clone());
            prop_assert_eq!(bounds.joined(Rect::from_origin(FIELD)), Rect::from_origin(FIELD));
            prop_assert!(!taken.clone().any(|part| part.overlaps(bounds)));
        }
    }
}
