//! Tracks the shape that a field's particles are forming, with its progress and colours.

use std::rc::Rc;

use super::TracedShape;
use super::population::CountKeeper;
use super::room::fit_centred;
use crate::engine::sim::{Obstacle, OutOfMemory, Rect, Shape, ShapePlace, World};
use crate::engine::stencil::{Coloring, Dots, PointColors, Stencil, sample};
use crate::interface::ShapeState;
use crate::tables::theme::Palette;

/// Decides when the particles have finished forming a word or picture. It is the share of them,
/// from 0 to 1, that must be on their target points.
const SETTLED_SHARE: f32 = 0.85;
/// The number of steps after which a word or picture counts as formed, even if a tool, a black hole
/// or a repulsor keeps disturbing it.
const MOST_FORMING_STEPS: u32 = 300;

/// Holds the field's shape (the word or picture that its particles form), if any, and the colours
/// that the shape gives the particles.
#[derive(Default)]
pub struct Forming {
    /// The word or picture that the particles are forming, if any.
    current: Option<CurrentShape>,
    /// The particles' colours from the shape. They outlast a removed shape while they fade out.
    coloring: Option<Coloring>,
    /// The parts of the field that the on-screen controls occupy, which a centred word or picture
    /// avoids.
    hud: Vec<Rect>,
}

/// The word or picture that is being formed, and the particles' progress towards it.
struct CurrentShape {
    /// The [`TracedShape::id`], which tells a new shape from the same one drawn again, as for a new
    /// font or size.
    id: u32,
    /// The shape's pixels, or `None` after [`Forming::release`] has freed them.
    stencil: Option<Rc<Stencil>>,
    /// The box of the page element that the shape stands in for, or `None` for a centred shape.
    anchor: Option<Rect>,
    /// The number of points and the palette for which the shape's pixels were last turned into
    /// target points. If either changes, that is done again.
    sampled_for: Option<(usize, Palette)>,
    /// Whether the particles will fly or jump to their target points, or have been given them.
    arrival: Arrival,
    /// Whether the particles are still on their way, or have settled.
    state: ShapeState,
    /// The number of steps since the shape was set, or since the particles restarted.
    steps: u32,
    /// Whether [`Forming::take_newly_formed`] has already returned true for this shape.
    has_been_announced: bool,
}

/// How the particles will reach their points of a word or picture, once those have been computed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// The particles fly to their points, and their colours blend on the way. They jump there if
    /// the shape stands in for a page element and the field is stopped.
    Morph,
    /// The particles are put on their points at once.
    Instant,
    /// The same shape was drawn again, as for a new font or size. The particles fly to their
    /// points, or jump there if the shape stands in for a page element and the field is stopped.
    Retrace,
    /// The particles have already been given their points, so nothing is pending.
    Underway,
}

impl Forming {
    /// Returns whether the shape is still forming or has formed, or `None` if there is no shape.
    pub fn state(&self) -> Option<ShapeState> {
        self.current.as_ref().map(|shape| shape.state)
    }

    /// Returns the hues (positions on the palette's gradient) that the word or picture gives the
    /// particles, or `None` if they use their own.
    pub fn hues(&self) -> Option<&[f32]> {
        self.current.as_ref()?;
        Some(&self.coloring.as_ref()?.shown().hues)
    }

    /// Returns which of `count` particles are drawn as opaque dots rather than as light, and their
    /// colours, if any are.
    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        self.coloring.as_ref()?.dots(count)
    }

    /// Sets the word or picture to form. A shape with the same id as the current one keeps its
    /// progress.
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

    /// Removes the shape, whose colours fade out over the next steps. Returns whether there was
    /// one.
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

    /// Moves a shape that stands in for a page element to the box `to`, to follow that element. A
    /// centred shape is not affected.
    pub fn move_anchor(&mut self, to: Rect) {
        if let Some(CurrentShape { anchor: Some(anchor), .. }) = &mut self.current {
            *anchor = to;
        }
    }

    /// Sets the parts of the field that the on-screen controls occupy, which a centred word or
    /// picture avoids.
    pub fn set_hud(&mut self, parts: Vec<Rect>) {
        self.hud = parts;
    }

    /// Saves memory, by freeing the pixels, points and colours of the word or picture until it is
    /// set again.
    pub fn release(&mut self, world: &mut World) {
        if let Some(shape) = &mut self.current {
            (shape.stencil, self.coloring) = (None, None);
            if shape.anchor.is_some() {
                shape.arrival = Arrival::Instant;
            }
            world.set_shape(None);
        }
    }

    /// Resets the shape's progress after the particles have restarted. A shape that stands in for a
    /// page element is formed again at once.
    pub fn start_over(&mut self) {
        match &mut self.current {
            Some(shape) if shape.anchor.is_some() => shape.arrival = Arrival::Instant,
            Some(shape) => (shape.state, shape.steps) = (ShapeState::Forming, 0),
            None => self.coloring = None,
        }
    }

    /// Updates `world` with the particle count, target points and position that the word or picture
    /// needs. If the points do not fit in memory, it removes the shape and returns an error.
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

    /// Updates the shape's progress and colour blend after a step of `world`. Returns whether the
    /// particles have settled on their points.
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

    /// Puts every particle on its point of the word or picture at once, in its final colour.
    pub fn finish(&mut self, world: &mut World) {
        if let (Some(shape), Some(coloring)) = (&mut self.current, &mut self.coloring) {
            world.finish_shape();
            coloring.finish();
            shape.state = ShapeState::Formed;
        }
    }

    /// Returns true once for each shape: on the first call after that shape has formed. The field
    /// uses it to announce each word or picture only once.
    pub fn take_newly_formed(&mut self) -> bool {
        let Some(shape) = &mut self.current else { return false };
        shape.state == ShapeState::Formed && !std::mem::replace(&mut shape.has_been_announced, true)
    }
}

/// Starts a blend to `colors` from the particles' current colours, which are the `last` shape's or
/// else their own. Particles from index `count_before` on have just been split off, and start with
/// their parent's colour.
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
