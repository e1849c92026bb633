//! Tracks the shape that a field's particles are forming, with its progress and colours.

use std::rc::Rc;

use super::TracedShape;
use super::population::CountKeeper;
use super::room::fit_centred;
use crate::engine::sim::{Obstacle, OutOfMemory, Rect, Shape, ShapePlace, World};
use crate::engine::stencil::{Coloring, Dots, PointColors, Stencil, sample};
use crate::interface::ShapeState;
use crate::tables::theme::Palette;

/// The share of the particles that must be on their points for a shape to count as formed.
const SETTLED_SHARE: f32 = 0.85;
/// After this many, a shape counts as formed even if a tool or a body keeps disturbing it.
const MOST_FORMING_STEPS: u32 = 300;

#[derive(Default)]
pub struct Forming {
    current: Option<CurrentShape>,
    /// Outlasts a removed shape while its colours fade out.
    coloring: Option<Coloring>,
    /// The parts of the field that a centred shape avoids, besides the obstacles.
    hud: Vec<Rect>,
}

struct CurrentShape {
    id: u32,
    /// `None` after [`Forming::release`].
    stencil: Option<Rc<Stencil>>,
    anchor: Option<Rect>,
    /// The number of points and the palette of the last sampling.
    sampled_for: Option<(usize, Palette)>,
    arrival: Arrival,
    state: ShapeState,
    /// Since the shape was set, or the particles restarted.
    steps: u32,
    has_been_announced: bool,
}

/// How the particles will reach their points. An anchored shape in a stopped field always jumps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// They fly, and their colours blend on the way.
    Morph,
    Instant,
    /// The same shape was traced again. They fly, with no blend.
    Retrace,
    /// They have been given their points, so nothing is pending.
    Underway,
}

impl Forming {
    pub fn state(&self) -> Option<ShapeState> {
        self.current.as_ref().map(|shape| shape.state)
    }

    /// `None` if the particles use their own.
    pub fn hues(&self) -> Option<&[f32]> {
        self.current.as_ref()?;
        Some(&self.coloring.as_ref()?.shown().hues)
    }

    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        self.coloring.as_ref()?.dots(count)
    }

    /// A shape with the current one's id keeps its progress.
    pub fn set_shape(&mut self, TracedShape { id, stencil, anchor }: TracedShape) {
        let new = CurrentShape {
            id,
            stencil: Some(stencil),
            anchor,
            sampled_for: None,
            arrival: Arrival::Morph,
            state: ShapeState::Forming,
            steps: 0,
            has_been_announced: false,
        };
        self.current = Some(match self.current.take() {
            Some(last) if last.id == id => {
                let arrival =
                    if last.arrival == Arrival::Underway { Arrival::Retrace } else { last.arrival };
                CurrentShape { stencil: new.stencil, anchor, sampled_for: None, arrival, ..last }
            }
            // The page's element is about to fade out, so the particles must replace it in place.
            None if anchor.is_some() => CurrentShape { arrival: Arrival::Instant, ..new },
            _ => new,
        });
    }

    /// Returns whether there was a shape. Its colours fade out over the next steps.
    pub fn clear(&mut self, world: &mut World) -> bool {
        if self.current.take().is_none() {
            return false;
        }
        if let Some(coloring) = &mut self.coloring {
            coloring.fade_out();
        }
        world.drop_shape();
        true
    }

    pub fn move_anchor(&mut self, to: Rect) {
        if let Some(CurrentShape { anchor: Some(anchor), .. }) = &mut self.current {
            *anchor = to;
        }
    }

    pub fn set_hud(&mut self, parts: Vec<Rect>) {
        self.hud = parts;
    }

    /// Frees the shape's stencil, points and colours until it is set again.
    pub fn release(&mut self, world: &mut World) {
        if let Some(shape) = &mut self.current {
            (shape.stencil, self.coloring) = (None, None);
            if shape.anchor.is_some() {
                shape.arrival = Arrival::Instant;
            }
            world.set_shape(None);
        }
    }

    /// Resets the shape's progress after the particles have restarted.
    pub fn start_over(&mut self) {
        match &mut self.current {
            Some(shape) if shape.anchor.is_some() => shape.arrival = Arrival::Instant,
            Some(shape) => (shape.state, shape.steps) = (ShapeState::Forming, 0),
            None => self.coloring = None,
        }
    }

    /// Gives `world` the count, points and place that the shape needs. If the points do not fit in
    /// memory, the shape is removed.
    pub fn fit(
        &mut self,
        world: &mut World,
        count_keeper: &mut CountKeeper,
        palette: Palette,
        is_running: bool,
    ) -> Result<(), OutOfMemory> {
        let Some(shape) = &mut self.current else {
            count_keeper.fit_to_shape(world, None);
            return Ok(());
        };
        let Some(stencil) = &shape.stencil else { return Ok(()) };
        let taken = world.obstacles().iter().map(Obstacle::bounds).chain(self.hud.iter().copied());
        let bounds =
            shape.anchor.unwrap_or_else(|| fit_centred(stencil.size(), world.size(), taken));
        let (scale, count_before) = (bounds.size().x / stencil.size().x, world.count().max(1));
        count_keeper
            .fit_to_shape(world, Some(stencil.needed_count(stencil.dot_finish(&palette), scale)));

        let wanted = (Shape::length_for(world.limit()), palette);
        if shape.sampled_for.replace(wanted) != Some(wanted) {
            // Free the old points first, because WebAssembly memory never shrinks from its peak.
            world.set_shape(None);
            let last = self.coloring.take();
            let sampled = sample(stencil, world.limit(), &palette).and_then(|(points, colors)| {
                let coloring = if shape.arrival == Arrival::Morph {
                    blend_from(last.as_ref(), world, count_before, &palette, colors)?
                } else {
                    Coloring::new(colors)
                };
                Ok((points, coloring))
            });
            let Ok((points, coloring)) = sampled else {
                self.clear(world);
                return Err(OutOfMemory);
            };
            world.set_shape(Some(points));
            self.coloring = Some(coloring);
        }
        world.place_shape(ShapePlace { bounds, is_anchored: shape.anchor.is_some() });
        if let Some(coloring) = &mut self.coloring {
            coloring.set_scale(scale);
        }

        let is_instant = match std::mem::replace(&mut shape.arrival, Arrival::Underway) {
            Arrival::Instant => true,
            // An anchored shape stands in for page content, which must not go stale in a pause.
            Arrival::Morph | Arrival::Retrace => shape.anchor.is_some() && !is_running,
            Arrival::Underway => false,
        };
        if is_instant {
            self.finish(world);
        }
        Ok(())
    }

    /// Returns whether the particles have settled on their points.
    pub fn note_step(&mut self, world: &World) -> bool {
        if let Some(coloring) = &mut self.coloring {
            coloring.step();
        }
        let is_blending = self.coloring.as_ref().is_some_and(Coloring::is_blending);
        let Some(shape) = &mut self.current else {
            if !is_blending {
                self.coloring = None;
            }
            return false;
        };
        shape.steps = shape.steps.saturating_add(1);
        let is_settled = !is_blending && world.share_on_shape() >= SETTLED_SHARE;
        if is_settled || (shape.steps >= MOST_FORMING_STEPS && world.shape().is_some()) {
            shape.state = ShapeState::Formed;
        }
        is_settled
    }

    /// Puts every particle on its point at once, in its final colour.
    pub fn finish(&mut self, world: &mut World) {
        if let (Some(shape), Some(coloring)) = (&mut self.current, &mut self.coloring) {
            world.finish_shape();
            coloring.finish();
            shape.state = ShapeState::Formed;
        }
    }

    /// Returns true once for each shape.
    pub fn take_newly_formed(&mut self) -> bool {
        let Some(shape) = &mut self.current else { return false };
        shape.state == ShapeState::Formed && !std::mem::replace(&mut shape.has_been_announced, true)
    }
}

/// Starts a blend from the `last` shape's colours, or else the particles' own. Those from index
/// `count_before` on have just been split off, and start with their parent's colour.
fn blend_from(
    last: Option<&Coloring>,
    world: &World,
    count_before: usize,
    palette: &Palette,
    colors: PointColors,
) -> Result<Coloring, OutOfMemory> {
    let Some(last) = last.map(Coloring::shown) else {
        return Coloring::blending(colors, 0.0, |index| {
            let hue = world.particles().hue(index % count_before);
            (hue, palette.color(hue))
        });
    };
    Coloring::blending(colors, last.painted, |index| {
        let parent = index % count_before % last.dots.len();
        (last.hues[parent], last.dots[parent].color)
    })
}
