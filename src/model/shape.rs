//! What the field forms: a word or a picture, whether the host's or the visitor's.

use std::rc::Rc;

use super::restart::Recipe;
use super::{Model, Origin, RunState, SideEffect};
use crate::error::Error;
use crate::scene::shape_text;
use crate::sim::{Shape, Vec2};
use crate::stencil::Stencil;
use crate::theme::Palette;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ShapeSource {
    #[default]
    Nothing,
    Word(String),
    /// The host's, by its URL.
    Image(String),
    /// The visitor's, which goes in no scene, link or storage.
    Picture(Rc<Stencil>),
}

/// Only a browser can turn a source into a stencil. The last one stays until it has.
#[derive(Default)]
pub(super) struct Forming {
    pub source: ShapeSource,
    stencil: Option<Rc<Stencil>>,
    /// What the field's points were made for, and the colours that go with them.
    made_for: Option<(Fitting, Palette)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Fitting {
    length: usize,
    palette: Palette,
    in_own_colors: bool,
    /// The field's size, if it is held still and so must show the shape finished.
    finished_at: Option<Vec2>,
}

impl Model {
    pub fn shape_source(&self) -> &ShapeSource {
        &self.forming.source
    }

    /// What the field spells. Beside an image, the host's text stands for it.
    pub fn word(&self) -> Option<String> {
        match &self.forming.source {
            ShapeSource::Word(word) => Some(word.clone()),
            ShapeSource::Image(_) => self.options.word(),
            ShapeSource::Nothing | ShapeSource::Picture(_) => None,
        }
    }

    /// What the browser has made of the source. `None` is a word with nothing in it to see.
    pub fn set_stencil(&mut self, stencil: Option<Rc<Stencil>>) {
        (self.forming.stencil, self.forming.made_for) = (stencil, None);
    }

    /// The host's image has failed, which is no concern of the visitor's.
    pub fn refuse_image(&mut self, error: Error) {
        self.emit(SideEffect::Fail(error));
        self.options.word().into_iter().for_each(|word| self.form(ShapeSource::Word(word)));
    }

    pub fn open_picture(&mut self, picture: Result<Stencil, Error>) {
        match picture {
            Ok(_) if self.options.locked() => {}
            Ok(picture) => {
                self.uncover_field();
                self.emit(SideEffect::ClearProblem);
                self.choose_shape(ShapeSource::Picture(Rc::new(picture)));
            }
            Err(error) => self.fail(error),
        }
    }

    pub(super) fn type_word(&mut self, text: &str) {
        self.choose_shape(shape_text(text).map_or(ShapeSource::Nothing, ShapeSource::Word));
    }

    fn choose_shape(&mut self, source: ShapeSource) {
        self.form(source);
        self.memory.save_edit(self.scene_to_remember());
        self.emit(SideEffect::Edited);
    }

    pub(super) fn hosts_shape(&self) -> ShapeSource {
        let image = self.options.image().map(|url| ShapeSource::Image(url.to_owned()));
        image.or(self.options.word().map(ShapeSource::Word)).unwrap_or_default()
    }

    /// `source` for a recipe, where nothing stands for whatever the host has by then.
    pub(super) fn unless_hosts(&self, source: ShapeSource) -> ShapeSource {
        let is_hosts_word =
            self.options.word().is_some_and(|word| source == ShapeSource::Word(word));
        if is_hosts_word || source == self.hosts_shape() { ShapeSource::Nothing } else { source }
    }

    pub(super) fn form(&mut self, source: ShapeSource) {
        match &source {
            ShapeSource::Nothing => self.set_stencil(None),
            ShapeSource::Picture(picture) => self.set_stencil(Some(Rc::clone(picture))),
            ShapeSource::Word(_) | ShapeSource::Image(_) => {}
        }
        let before = self.word();
        self.forming.source = source;
        if self.word() != before {
            self.emit(SideEffect::Word(self.word()));
        }
    }

    /// Call when the field starts over, before it is filled.
    pub(super) fn forget_points(&mut self) {
        self.forming.made_for = None;
        self.world.set_shape(None);
    }

    /// Gives the field the points of the stencil, if anything that they go by has changed.
    pub fn sync_shape(&mut self) {
        let Some(stencil) = self.forming.stencil.as_ref().filter(|_| self.world.is_awake()) else {
            return self.let_go();
        };
        let fitting = Fitting {
            length: Shape::length_for(self.world.limit()),
            palette: self.palette,
            in_own_colors: self.own_theme.is_none(),
            finished_at: self.is_held_still().then(|| self.world.size()),
        };
        if self.forming.made_for.is_some_and(|(made_for, _)| made_for == fitting) {
            return;
        }
        let ramp = stencil.ramp().filter(|_| fitting.in_own_colors);
        self.forming.made_for =
            Some((fitting, ramp.map_or(self.palette, |ramp| self.palette.with_ramp(ramp))));
        match stencil.shape(fitting.length, self.palette.is_light(), fitting.in_own_colors) {
            Ok(shape) => self.world.set_shape(Some(shape)),
            Err(error) => self.fail(error.into()),
        }
        if self.is_held_still() {
            self.world.finish_shape();
        }
        if self.run_state() != RunState::Running {
            self.emit(SideEffect::DrawAfresh);
        }
    }

    /// The colours of the particles, which a picture may bring with it.
    pub(super) fn field_palette(&self) -> Palette {
        self.forming.made_for.map_or(self.palette, |(_, palette)| palette)
    }

    fn let_go(&mut self) {
        if self.world.shape().is_none() {
            return;
        }
        self.forget_points();
        self.world.scatter();
        self.emit(SideEffect::DrawAfresh);
        if self.is_held_still() {
            // No steps will come to scatter it.
            let recipe = Recipe {
                count: Some(self.world.count()),
                ..self.recipe_with_density(self.density)
            };
            _ = self.restart(&recipe, Origin::Refill);
        }
    }
}
