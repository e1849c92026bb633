//! Decides which particle of one shape becomes which of the next, so that only what changed moves.

use super::bitmap::MIN_ALPHA;
use super::slides::{Slide, slides};
use super::{Owners, Stencil};
use crate::engine::sim::{OutOfMemory, Rect, Shape, Vec2, try_filled};

/// With more new points than this for each particle that has lost its place, as when a letter is
/// typed, those would all stream out of one spot.
const MOST_SPLITTING: usize = 8;
/// Groups this small are paired in any order.
const SMALLEST_GROUP: usize = 12;

/// A stencil, the points that were sampled from it in their place, and how many particles it has.
#[derive(Clone, Copy)]
pub struct PlacedStencil<'a> {
    pub stencil: &'a Stencil,
    pub shape: &'a Shape,
    pub count: usize,
}

/// Where the particle for a new point comes from. The index is a particle's of the old shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The old shape had this ink too, this many px further left, and it belonged to this particle.
    Stays(u32, f32),
    FliesFrom(u32),
    /// There is no particle to spare.
    Appears,
}

type Place = (Vec2, u32);

impl PlacedStencil<'_> {
    /// Returns the point in stencil pixels, if the shape covers it.
    pub(super) fn inked(self, in_field: Vec2) -> Option<Vec2> {
        let bounds = self.shape.place().bounds;
        let at = (in_field - bounds.min) * (self.stencil.size().x / bounds.size().x);
        (self.stencil.bitmap.at(at)[3] >= MIN_ALPHA).then_some(at)
    }

    fn places_where(self, keep: &dyn Fn(Vec2) -> bool) -> Result<Vec<Place>, OutOfMemory> {
        let mut places = try_filled(self.count.min(self.shape.length()), (Vec2::ZERO, 0))?;
        for (index, place) in places.iter_mut().enumerate() {
            *place = (self.shape.point(index), index as u32);
        }
        places.retain(|place| keep(place.0));
        Ok(places)
    }
}

/// Returns an origin for each of the `new` shape's distinct points.
pub fn origins(old: PlacedStencil, new: PlacedStencil) -> Result<Vec<Origin>, OutOfMemory> {
    let (owners, slides) = (Owners::new(old.stencil, old.shape, old.count)?, slides(old, new));
    let across = |by: f32| Vec2::new(by, 0.0);
    let slide_to = |at: Vec2| slides.iter().find(|slide| slide.region.contains(at));
    let slide_from =
        |at: Vec2| slides.iter().find(|slide| slide.region.contains(at + across(slide.by)));
    // Ink that has slid away cannot also stay, and nor can ink where other ink has slid to.
    let shift = |own: Option<&Slide>, other: Option<&Slide>| {
        own.map(|slide| slide.by).or(other.is_none().then_some(0.0))
    };
    let source = |at: Vec2| {
        shift(slide_to(at), slide_from(at)).and_then(|by| Some((old.inked(at - across(by))?, by)))
    };
    let target = |at: Vec2| new.inked(at + across(shift(slide_from(at), slide_to(at))?));

    let mut origins = try_filled(new.count.clamp(1, new.shape.length()), Origin::Appears)?;
    for (index, origin) in origins.iter_mut().enumerate() {
        if let Some((at, by)) = source(new.shape.point(index)) {
            *origin = Origin::Stays(owners.at(at) as u32, by);
        }
    }
    let mut leaving = old.places_where(&|at| target(at).is_none())?;
    let mut arriving = new.places_where(&|at| source(at).is_none())?;
    if leaving.len() * MOST_SPLITTING >= arriving.len() {
        pair(&mut leaving, &mut arriving, &mut origins);
    }
    Ok(origins)
}

/// Halves both groups across the longer side, and pairs the halves in turn. Paths are then short,
/// and seldom cross.
fn pair(leaving: &mut [Place], arriving: &mut [Place], origins: &mut [Origin]) {
    if leaving.len() < 2
        || arriving.len() < 2
        || leaving.len().max(arriving.len()) <= SMALLEST_GROUP
    {
        for (&(_, parent), &(_, index)) in leaving.iter().cycle().zip(&*arriving) {
            origins[index as usize] = Origin::FliesFrom(parent);
        }
        return;
    }
    let extent = extent_of(leaving) + extent_of(arriving);
    let axis = if extent.x > extent.y { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };
    let [(first, second), (first_goals, second_goals)] = [leaving, arriving].map(|places| {
        let half = places.len() / 2;
        places.select_nth_unstable_by(half, |a, b| a.0.dot(axis).total_cmp(&b.0.dot(axis)));
        places.split_at_mut(half)
    });
    pair(first, first_goals, origins);
    pair(second, second_goals, origins);
}

/// An estimate, from a few of the places.
fn extent_of(places: &[Place]) -> Vec2 {
    let sample: [Vec2; 12] = std::array::from_fn(|nth| places[nth * places.len() / 12].0);
    Rect::around(&sample).size()
}
