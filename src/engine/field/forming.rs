//! Tracks the shape that a field's particles are forming, with its progress and colours.

use std::rc::Rc;

use fastrand::Rng;

use super::TracedShape;
use super::population::CountKeeper;
use super::room::fit_centred;
use crate::engine::frame::Settled;
use crate::engine::sim::{Obstacle, OutOfMemory, Rect, Shape, ShapePlace, Vec2, World, try_filled};
use crate::engine::stencil::{
    Coloring, DotFinish, Dots, Origin, PlacedStencil, PointColors, Stencil, origins, sample,
};
use crate::interface::ShapeState;
use crate::tables::theme::Palette;

/// A shape is formed when this share of the particles is within this many px of their points.
const SETTLED: (f32, f32) = (0.98, 3.0);
/// After this many, a shape counts as formed even if a tool or a body keeps disturbing it.
const MOST_FORMING_STEPS: u32 = 300;
/// The fewest particles that a centred shape gets, and an anchored one.
const LEAST_COUNT: (usize, usize) = (6_000, 500);
/// In px. A centred shape with larger dots has too few to fill its outline, and shows as they are.
const LARGEST_FINE_RADIUS: f32 = 3.2;
/// How far from its point a particle appears when none can be spared for it, in px.
const APPEARING_DISTANCE: f32 = 14.0;

#[derive(Default)]
pub struct Forming {
    current: Option<CurrentShape>,
    /// What the world's points were sampled from.
    sampled: Option<Rc<Stencil>>,
    samplings: u32,
    /// Outlasts a removed shape while its colours fade out.
    coloring: Option<Coloring>,
    /// The parts of the field that a centred shape avoids, besides the obstacles.
    hud: Vec<Rect>,
    is_awaited: bool,
    /// The id of the last shape that was announced as formed.
    announced: Option<u32>,
}

struct CurrentShape {
    id: u32,
    /// `None` after [`Forming::release`].
    stencil: Option<Rc<Stencil>>,
    anchor: Option<Rect>,
    /// The number of points and the palette of the last sampling.
    sampled_for: Option<(usize, Palette)>,
    /// `None` once the particles have been given their points.
    arrival: Option<Arrival>,
    state: ShapeState,
    /// Since the shape was set, or the particles restarted.
    steps: u32,
}

/// How particles reach the points that the last shape did not cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Flying,
    /// They are there at once, and the others stay as they are.
    InPlace,
    /// Every particle is at rest on its point at once.
    Finished,
}

/// Whether time passes, and so whether particles can fly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Time {
    Passing,
    /// It will pass once the field is seen.
    Waiting,
    Stopped,
}

impl Forming {
    pub fn state(&self) -> Option<ShapeState> {
        self.current.as_ref().map(|shape| shape.state)
    }

    pub fn id(&self) -> Option<u32> {
        self.current.as_ref().map(|shape| shape.id)
    }

    /// Whether a first shape is on its way, which the particles will start in.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited && self.current.is_none()
    }

    pub fn await_shape(&mut self) {
        self.is_awaited = true;
    }

    /// `None` if the particles use their own.
    pub fn hues(&self) -> Option<&[f32]> {
        self.current.as_ref()?;
        Some(&self.coloring.as_ref()?.shown().hues)
    }

    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        self.coloring.as_ref()?.dots(count)
    }

    /// A picture in its own colours is solid. Anything else is stippled.
    pub fn settled(&self, count: usize, palette: &Palette) -> Option<Settled<'_>> {
        let (is_anchored, stencil) =
            (self.current.as_ref()?.anchor.is_some(), self.sampled.as_deref()?);
        (is_anchored || self.dots(count)?.radius <= LARGEST_FINE_RADIUS).then_some(Settled {
            stencil,
            revision: self.samplings,
            is_stippled: is_anchored || stencil.dot_finish(palette) != DotFinish::Solid,
            progress: self.coloring.as_ref()?.progress(),
        })
    }

    /// A shape with the current one's id keeps its progress.
    pub fn set_shape(
        &mut self,
        TracedShape { id, stencil, anchor }: TracedShape,
        arrival: Arrival,
    ) {
        let last = self.current.take();
        let arrival = match &last {
            Some(CurrentShape { arrival: Some(Arrival::Finished), .. }) => Arrival::Finished,
            // The page's element is about to be hidden, so the particles must replace it in place.
            None if anchor.is_some() => Arrival::Finished,
            _ => arrival,
        };
        let (state, steps) = last
            .filter(|last| last.id == id)
            .map_or((ShapeState::Forming, 0), |last| (last.state, last.steps));
        let (stencil, arrival) = (Some(stencil), Some(arrival));
        self.current =
            Some(CurrentShape { id, stencil, anchor, sampled_for: None, arrival, state, steps });
    }

    /// Returns whether there was a shape. Its colours fade out over the next steps.
    pub fn clear(&mut self, world: &mut World) -> bool {
        (self.is_awaited, self.sampled) = (false, None);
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
            (shape.stencil, self.sampled, self.coloring) = (None, None, None);
            world.set_shape(None);
        }
    }

    /// Resets the shape's progress after the particles have restarted.
    pub fn start_over(&mut self) {
        match &mut self.current {
            Some(shape) if shape.anchor.is_some() => shape.arrival = Some(Arrival::Finished),
            Some(shape) => {
                (shape.state, shape.steps, shape.arrival) =
                    (ShapeState::Forming, 0, Some(Arrival::Flying))
            }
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
        time: Time,
    ) -> Result<(), OutOfMemory> {
        let Some(shape) = &mut self.current else {
            count_keeper.fit_to_shape(world, None);
            return Ok(());
        };
        let Some(stencil) = shape.stencil.clone() else { return Ok(()) };
        let taken = world.obstacles().iter().map(Obstacle::bounds).chain(self.hud.iter().copied());
        let bounds =
            shape.anchor.unwrap_or_else(|| fit_centred(stencil.size(), world.size(), taken));
        let place = ShapePlace { bounds, is_anchored: shape.anchor.is_some() };
        let (scale, count_before) = (bounds.size().x / stencil.size().x, world.count().max(1));
        let least = if place.is_anchored { LEAST_COUNT.1 } else { LEAST_COUNT.0 };
        count_keeper.fit_to_shape(
            world,
            Some(stencil.needed_count(stencil.dot_finish(&palette), scale, least)),
        );

        let wanted = (Shape::length_for(world.limit()), palette);
        let needs_sampling = shape.sampled_for.replace(wanted) != Some(wanted);
        let has_moved =
            !place.is_anchored && world.shape().is_some_and(|shape| shape.place() != place);
        let is_new = needs_sampling || has_moved || world.count() > count_before;
        // An anchored shape stands in for page content, which must never be out of date.
        let can_fly = time == Time::Passing || (time == Time::Waiting && !place.is_anchored);
        let arrival = shape.arrival.take().or(is_new.then_some(Arrival::Flying));
        let arrival = arrival.map(|arrival| if can_fly { arrival } else { Arrival::Finished });

        if let (true, Some(arrival)) = (needs_sampling, arrival) {
            let readable = (!place.is_anchored).then(|| stencil.made_readable(&palette)).flatten();
            if self
                .resample(
                    world,
                    readable.map_or(stencil, Rc::new),
                    (place, &palette),
                    count_before,
                    arrival,
                )
                .is_err()
            {
                self.clear(world);
                return Err(OutOfMemory);
            }
        }
        world.place_shape(place);
        if let Some(coloring) = &mut self.coloring {
            coloring.set_scale(scale);
        }
        if arrival == Some(Arrival::Finished) {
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
        let is_settled = !is_blending && world.share_on_shape(SETTLED.1) >= SETTLED.0;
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
        let Some(shape) = &self.current else { return false };
        shape.state == ShapeState::Formed && self.announced.replace(shape.id) != Some(shape.id)
    }

    /// The particles from `count_before` on have just been split off the others.
    fn resample(
        &mut self,
        world: &mut World,
        stencil: Rc<Stencil>,
        (place, palette): (ShapePlace, &Palette),
        count_before: usize,
        arrival: Arrival,
    ) -> Result<(), OutOfMemory> {
        let (last_colors, last) =
            (self.coloring.take(), self.sampled.take().zip(world.set_shape(None)));
        let (shape, colors) = sample(&stencil, world.limit(), palette)?;
        let shape = shape.placed(place);
        let mut from = Vec::new();
        if let Some((last_stencil, last_shape)) =
            last.filter(|_| arrival != Arrival::Finished && world.count() > 0)
        {
            let old = PlacedStencil {
                stencil: &last_stencil,
                shape: &last_shape,
                count: count_before.min(world.count()),
            };
            from = origins(
                old,
                PlacedStencil { stencil: &stencil, shape: &shape, count: world.count() },
            )?;
            world.restart_from(&starts(&from, world, [&last_shape, &shape], arrival)?);
        }
        let parent_of = |index: usize| match from.get(index) {
            Some(&(Origin::Stays(parent, _) | Origin::FliesFrom(parent))) => Some(parent as usize),
            Some(Origin::Appears) => None,
            None => Some(index % count_before),
        };
        self.coloring = Some(match arrival {
            Arrival::Flying => blend_from(last_colors.as_ref(), world, parent_of, palette, colors)?,
            Arrival::InPlace | Arrival::Finished => Coloring::new(colors),
        });
        world.set_shape(Some(shape));
        (self.sampled, self.samplings) = (Some(stencil), self.samplings.wrapping_add(1));
        Ok(())
    }
}

/// The position and velocity with which each particle starts toward its `new` point.
fn starts(
    origins: &[Origin],
    world: &World,
    [old, new]: [&Shape; 2],
    arrival: Arrival,
) -> Result<Vec<(Vec2, Vec2)>, OutOfMemory> {
    let (particles, mut rng) = (world.particles(), Rng::with_seed(0));
    let mut starts = try_filled(origins.len(), (Vec2::ZERO, Vec2::ZERO))?;
    for (index, (start, &origin)) in starts.iter_mut().zip(origins).enumerate() {
        let point = new.point(index);
        *start = match origin {
            // It may be on its way there, or held aside by a pointer.
            Origin::Stays(parent, by) => {
                let parent = parent as usize;
                let slid = Vec2::new(if arrival == Arrival::InPlace { 0.0 } else { by }, 0.0);
                (
                    point - slid + particles.position(parent) - old.point(parent),
                    particles.velocity(parent),
                )
            }
            _ if arrival == Arrival::InPlace => (point, Vec2::ZERO),
            Origin::FliesFrom(parent) => {
                (particles.position(parent as usize), particles.velocity(parent as usize))
            }
            Origin::Appears => {
                let mut aside = || (rng.f32() - rng.f32()) * APPEARING_DISTANCE;
                (point + Vec2::new(aside(), aside()), Vec2::ZERO)
            }
        };
        if !new.place().is_anchored {
            start.0 = Rect::from_origin(world.size()).nearest_inside(start.0, 0.0);
        }
    }
    Ok(starts)
}

/// Starts a blend from the colours that each particle's parent had in the `last` shape, or else
/// from its own.
fn blend_from(
    last: Option<&Coloring>,
    world: &World,
    parent_of: impl Fn(usize) -> Option<usize>,
    palette: &Palette,
    colors: PointColors,
) -> Result<Coloring, OutOfMemory> {
    let last = last.map(Coloring::shown);
    Coloring::blending(colors, last.map_or(0.0, |last| last.painted), |index| {
        let parent = parent_of(index)?;
        let hue = world.particles().hue(parent);
        Some(last.map_or_else(
            || (hue, palette.color(hue)),
            |last| (last.hues[parent % last.dots.len()], last.dots[parent % last.dots.len()].color),
        ))
    })
}
