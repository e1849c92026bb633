//! Finds the letters of a line that have only moved sideways, as those of a centred line do when one
//! word changes.

use super::PlacedStencil;
use crate::engine::sim::{Rect, Vec2};

/// About how many places are looked at in each shape.
const MOST_PLACES: f32 = 200_000.0;
/// The share of a letter's ink that may differ, as it is antialiased anew.
const TOLERANCE: f32 = 0.06;

/// A part of the new shape that was `by` px further left in the old one.
pub struct Slide {
    pub region: Rect,
    pub by: f32,
}

/// A *line* is a run of rows with ink in either shape. Each may have a slide at its start and its end.
pub fn slides(old: PlacedStencil, new: PlacedStencil) -> Vec<Slide> {
    let bounds = old.shape.place().bounds.joined(new.shape.place().bounds);
    let step = (bounds.size().area() / MOST_PLACES).sqrt().max(1.0);
    let (columns, rows) =
        ((bounds.size().x / step) as usize + 1, (bounds.size().y / step) as usize + 1);
    let place = |column: f32, row: f32| bounds.min + Vec2::new(column, row) * step;
    let (mut slides, mut top) = (Vec::new(), 0);
    // How much ink each column of the line has, in the old shape and in the new.
    let mut ink = [vec![0_u32; columns], vec![0; columns]];
    for row in 0..=rows {
        let mut is_blank = true;
        for (shape, ink) in [old, new].iter().zip(&mut ink) {
            for (column, count) in ink.iter_mut().enumerate() {
                if shape.inked(place(column as f32 + 0.5, row as f32 + 0.5)).is_some() {
                    (*count, is_blank) = (*count + 1, false);
                }
            }
        }
        if !is_blank {
            continue;
        }
        for is_reversed in [false, true] {
            if let Some((start, end, by)) = common_start(&ink[0], &ink[1]) {
                let (start, end, by) = if is_reversed {
                    (columns - end, columns - start, -by)
                } else {
                    (start, end, by)
                };
                let region = Rect {
                    min: place(start as f32, top as f32),
                    max: place(end as f32, row as f32),
                };
                slides.push(Slide { region, by: by * step });
            }
            ink.iter_mut().for_each(|ink| ink.reverse());
        }
        ink.iter_mut().for_each(|ink| ink.fill(0));
        top = row;
    }
    slides
}

/// Returns the columns of `new` that have the letters with which `old` starts, and how far those
/// have moved, if they have.
fn common_start(old: &[u32], new: &[u32]) -> Option<(usize, usize, f32)> {
    let [old_start, start] = [old, new].map(|ink| ink.iter().position(|&count| count > 0));
    let (old_start, start) = (old_start?, start?);
    let (mut end, mut total, mut unlike) = (start, 0, 0);
    for (nth, &count) in new.iter().chain(&[0]).skip(start).enumerate() {
        // A letter's edges may be a column off.
        let [a, b, c] = [0, 1, 2].map(|offset| {
            old.get((old_start + nth + offset).wrapping_sub(1)).copied().unwrap_or(0)
        });
        unlike += count.abs_diff(count.clamp(a.min(b).min(c), a.max(b).max(c)));
        total += count;
        if count == 0 && total > 0 {
            if unlike as f32 > TOLERANCE * total as f32 {
                break;
            }
            (end, total, unlike) = (start + nth, 0, 0);
        }
    }
    (end > start && start.abs_diff(old_start) > 1).then_some((
        start,
        end,
        start as f32 - old_start as f32,
    ))
}
