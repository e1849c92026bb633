//! Follows the cursors from step to step, since a hovering one does not say where it came from.

use crate::engine::sim::{Cursor, Vec2};

/// In px. A cursor that is farther than this from all of the last step's is a new one.
const LONGEST_MOVE: f32 = 260.0;
/// The speed at which a tool has half of its force, in px/step.
const GIVING_WAY: f32 = 1.2;
/// A new press counts as this fast, so that a finger that is about to stir uses no tool.
const FIRST_SPEED: f32 = 8.0;
const MOST_CURSORS: usize = 12;

#[derive(Clone, Copy, Default)]
struct Stirrer {
    from: Vec2,
    at: Vec2,
    /// Smoothed, in px/step.
    speed: f32,
    pressed: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Stirrers {
    /// In the order of the step's cursors. Only the first `count` are in use.
    each: [Stirrer; MOST_CURSORS],
    count: usize,
}

impl Stirrers {
    pub fn follow(&mut self, cursors: &[Cursor]) {
        let last = *self;
        self.count = cursors.len().min(MOST_CURSORS);
        for (stirrer, &Cursor { at, from, pressed }) in self.each.iter_mut().zip(cursors) {
            let near = last.each[..last.count]
                .iter()
                .filter(|known| known.at.distance(from) < LONGEST_MOVE);
            let known = near.min_by(|a, b| a.at.distance(from).total_cmp(&b.at.distance(from)));
            let from = known.map_or(from, |known| known.at);
            let speed =
                known.filter(|known| known.pressed).map_or(FIRST_SPEED, |known| known.speed);
            *stirrer =
                Stirrer { from, at, speed: 0.88 * speed + 0.12 * from.distance(at), pressed };
        }
    }

    /// The path of each cursor that has moved in this step.
    pub fn moves(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.each[..self.count]
            .iter()
            .map(|each| (each.from, each.at))
            .filter(|(from, to)| from.distance(*to) > 0.01)
    }

    /// The share of its force that the tool has at the `nth` cursor.
    pub fn tool_share(&self, nth: usize) -> f32 {
        let pressed = self.each[..self.count].get(nth).filter(|stirrer| stirrer.pressed);
        pressed.map_or(0.0, |stirrer| 1.0 / (1.0 + (stirrer.speed / GIVING_WAY).powi(4)))
    }
}
