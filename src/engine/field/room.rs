//! Places a centred shape: in the middle of the field, unless an obstacle or the HUD is in the way.

use crate::engine::sim::{Rect, Vec2};

/// Of the field's width and height.
const LARGEST_SHARE: Vec2 = Vec2::new(0.86, 0.66);
/// In px, from the boxes that a shape avoids, and from the field's edges once it has moved aside.
const MARGIN: f32 = 14.0;
/// Of its usual width. A shape that would have to shrink further stays centred and overlaps.
const SMALLEST_SHARE: f32 = 0.2;

/// The largest, and then most central, box with the proportions of `shape` that avoids `taken`.
pub fn fit_centred(shape: Vec2, field: Vec2, taken: impl Iterator<Item = Rect> + Clone) -> Rect {
    let (middle, usual_scale) =
        (field * 0.5, field.times(LARGEST_SHARE).over(shape).shorter_side());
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
    // A pixel of width outweighs 100 of distance, so distance only breaks ties.
    let score = |bounds: &Rect| bounds.size().x - bounds.centre().distance(middle) / 100.0;
    let rooms = free_rooms(Rect::from_origin(field).grown(-MARGIN), taken);
    match rooms.into_iter().map(fit_in).max_by(|a, b| score(a).total_cmp(&score(b))) {
        Some(best) if best.size().x >= SMALLEST_SHARE * usual.size().x => best,
        _ => usual,
    }
}

/// Returns every box in `whole` that overlaps none of `taken` and is not inside a larger such box.
fn free_rooms(whole: Rect, taken: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let contains = |outer: &Rect, inner: &Rect| outer.joined(*inner) == *outer;
    let mut rooms = vec![whole];
    for part in taken {
        for room in std::mem::take(&mut rooms) {
            let pieces = if room.overlaps(part) { &room.sides(part)[..] } else { &[room] };
            for piece in pieces.iter().filter(|piece| piece.size().shorter_side() > 0.0) {
                if !rooms.iter().any(|room| contains(room, piece)) {
                    rooms.retain(|room| !contains(piece, room));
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
