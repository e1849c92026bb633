//! The shape that a field forms, and how far it has come.

use std::rc::Rc;

use super::TracedShape;
use crate::sim::{OutOfMemory, Shape, World};
use crate::stencil::Stencil;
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

/// All that a shape's points and colours are made from, apart from its stencil.
#[derive(Clone, Copy, PartialEq)]
pub struct Fitting {
    pub limit: usize,
    pub palette: Palette,
    pub keeps_picture_colors: bool,
}

pub struct Forming {
    id: u32,
    /// `None` while its memory is released.
    stencil: Option<Rc<Stencil>>,
    /// What the world's points were made for, and the colours that go with them.
    fitted: Option<(Fitting, Palette)>,
    state: ShapeState,
    steps: u32,
    has_ever_formed: bool,
}

impl Forming {
    /// A shape that has only been traced again goes on from where `last` was.
    pub fn new(TracedShape { id, stencil }: TracedShape, last: Option<Self>) -> Self {
        let new = Self {
            id,
            stencil: Some(stencil),
            fitted: None,
            state: ShapeState::Forming,
            steps: 0,
            has_ever_formed: false,
        };
        match last {
            Some(last) if last.id == id => Self { stencil: new.stencil, fitted: None, ..last },
            _ => new,
        }
    }

    pub fn state(&self) -> ShapeState {
        self.state
    }

    /// The colours of the particles, which a picture may bring with it.
    pub fn palette(&self) -> Option<Palette> {
        self.fitted.map(|(_, palette)| palette)
    }

    pub fn release(&mut self, world: &mut World) {
        self.stencil = None;
        world.set_shape(None);
    }

    /// The particles are scattered anew, and have the whole way to come again.
    pub fn start_over(&mut self) {
        (self.state, self.steps) = (ShapeState::Forming, 0);
    }

    /// Gives `world` the shape's points, unless it has those for `fitting`. It fails once at most.
    pub fn fit(&mut self, world: &mut World, fitting: Fitting) -> Result<(), OutOfMemory> {
        let fitting = Fitting { limit: Shape::length_for(fitting.limit), ..fitting };
        let Some(stencil) = &self.stencil else { return Ok(()) };
        if self.fitted.is_some_and(|(fitted, _)| fitted == fitting) {
            return Ok(());
        }
        let Fitting { limit, palette, keeps_picture_colors } = fitting;
        let colors = match stencil.ramp() {
            Some(ramp) if keeps_picture_colors => palette.with_ramp(ramp),
            _ => palette,
        };
        self.fitted = Some((fitting, colors));
        // The old points go first, as WebAssembly's memory never shrinks from its peak.
        world.set_shape(None);
        world.set_shape(Some(stencil.shape(limit, palette.is_light(), keeps_picture_colors)?));
        Ok(())
    }

    /// Notes that `world` has taken a step. Returns whether the particles are on their points.
    pub fn note_step(&mut self, world: &World) -> bool {
        self.steps = self.steps.saturating_add(1);
        let is_settled = world.share_on_shape() >= SETTLED_SHARE;
        if is_settled || (self.steps >= LONGEST_FORMING && world.shape().is_some()) {
            self.state = ShapeState::Formed;
        }
        is_settled
    }

    /// Puts every particle on its point at once.
    pub fn finish(&mut self, world: &mut World) {
        world.finish_shape();
        self.state = ShapeState::Formed;
    }

    /// Returns true once for each shape: the first time that this is asked after it has formed.
    pub fn take_first_forming(&mut self) -> bool {
        self.state == ShapeState::Formed && !std::mem::replace(&mut self.has_ever_formed, true)
    }
}
