//! The shape that a field forms, and how far it has come.

use std::rc::Rc;

use super::TracedShape;
use super::population::CountKeeper;
use super::room::fit_centred;
use crate::sim::{Obstacle, OutOfMemory, Rect, Shape, ShapePlace, World};
use crate::stencil::{Coloring, Dots, PointColors, Stencil, sample};
use crate::text::named_enum;
use crate::theme::Palette;

/// A shape has settled once this share of the particles are on their points.
const SETTLED_SHARE: f32 = 0.85;
/// After so many steps, a shape that a tool or a body keeps disturbing is as formed as it will be.
const LONGEST_FORMING: u32 = 300;

named_enum! {
    /// How far the particles are with their shape. The value of `data-shape`.
    pub enum ShapeState {
        /// They are on their way to it.
        Forming = "forming",
        /// They have settled on it.
        Formed = "formed",
    }
}

/// The field's shape, if it has one, and the colours that its particles have from that.
#[derive(Default)]
pub struct Forming {
    current: Option<CurrentShape>,
    coloring: Option<Coloring>,
    /// The parts of the field that the HUD takes up, which a centred shape keeps off.
    hud: Vec<Rect>,
}

struct CurrentShape {
    id: u32,
    /// `None` while its memory is released.
    stencil: Option<Rc<Stencil>>,
    /// Where the element that it stands in for is, unless it is centred.
    anchor: Option<Rect>,
    /// The number of points and the palette that the world's shape was sampled for.
    sampled_for: Option<(usize, Palette)>,
    arrival: Arrival,
    state: ShapeState,
    /// The steps since it was set, or since the particles started over.
    steps: u32,
    has_been_announced: bool,
}

/// How the particles get to a shape's points, once it has some.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// They fly there, and their colours blend on the way.
    Morph,
    /// They are put there at once.
    Instant,
    /// The shape has only been traced again. They fly, unless it is anchored and the field is stopped.
    Retrace,
    /// They have been sent on their way.
    Underway,
}

impl Forming {
    /// `None` while the particles show no shape.
    pub fn state(&self) -> Option<ShapeState> {
        self.current.as_ref().map(|shape| shape.state)
    }

    /// The hues that the shape gives the particles.
    pub fn hues(&self) -> Option<&[f32]> {
        self.current.as_ref()?;
        Some(&self.coloring.as_ref()?.shown().hues)
    }

    /// Those of `count` particles that are drawn as paint, if any are.
    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        self.coloring.as_ref()?.dots(count)
    }

    /// A shape that has only been traced again goes on from where it was.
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
            // The page's own element is about to fade, and must seem to come alive.
            None if anchor.is_some() => CurrentShape { arrival: Arrival::Instant, ..new },
            _ => new,
        });
    }

    /// Returns whether there was a shape. Its colours fade over the next steps.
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

    /// Frees the shape's memory until it is set again.
    pub fn release(&mut self, world: &mut World) {
        if let Some(shape) = &mut self.current {
            (shape.stencil, self.coloring) = (None, None);
            if shape.anchor.is_some() {
                shape.arrival = Arrival::Instant;
            }
            world.set_shape(None);
        }
    }

    /// The particles are scattered anew, and have the whole way to come again.
    pub fn start_over(&mut self) {
        match &mut self.current {
            Some(shape) if shape.anchor.is_some() => shape.arrival = Arrival::Instant,
            Some(shape) => (shape.state, shape.steps) = (ShapeState::Forming, 0),
            None => self.coloring = None,
        }
    }

    /// Gives `world` the count, the points and the place that the shape now calls for. A shape that
    /// there is no memory for is dropped.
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
            .fit_to_shape(world, Some(stencil.needed_count(stencil.finish(&palette), scale)));

        let wanted = (Shape::length_for(world.limit()), palette);
        if shape.sampled_for.replace(wanted) != Some(wanted) {
            // The old points go first, as WebAssembly's memory never shrinks from its peak.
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
            Arrival::Retrace => shape.anchor.is_some() && !is_running,
            Arrival::Morph | Arrival::Underway => false,
        };
        if is_instant {
            self.finish(world);
        }
        Ok(())
    }

    /// Notes that `world` has taken a step. Returns whether the particles are on their points.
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
        if is_settled || (shape.steps >= LONGEST_FORMING && world.shape().is_some()) {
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

    /// Returns true once for each shape: the first time that this is asked after it has formed.
    pub fn take_first_forming(&mut self) -> bool {
        self.current.as_mut().is_some_and(|shape| {
            shape.state == ShapeState::Formed
                && !std::mem::replace(&mut shape.has_been_announced, true)
        })
    }
}

/// A blend into `colors` from those that the particles have now: the `last` shape's, or their own.
/// Any beyond `count_before` have just been split off, and start with the colour of their parent.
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
