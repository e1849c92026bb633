//! What the host changes: options, and the container's size.

use super::Model;
use crate::error::Error;
use crate::input::Event;
use crate::options::{Hud, Options};
use crate::scene::Scene;
use crate::sim::Vec2;
use crate::theme::Theme;

/// Which settings the host has named, and so its `scene` does not override. The options cannot
/// say, since they follow the visitor too.
#[derive(Clone, Copy, Default)]
pub struct Pinned {
    tool: bool,
    theme: bool,
    force: bool,
}

impl Pinned {
    pub fn after(self, before: &Options, next: &Options) -> Self {
        Self {
            tool: if next.tool == before.tool { self.tool } else { next.tool.is_some() },
            theme: if next.theme == before.theme { self.theme } else { next.theme.is_some() },
            force: if next.force == before.force { self.force } else { next.force.is_some() },
        }
    }
}

impl Model {
    /// Moves to new options, doing what each difference calls for.
    pub fn configure(&mut self, mut next: Options) {
        self.outbox.warnings.extend(next.clamp(&self.options));
        if next == self.options {
            return;
        }
        self.pinned = self.pinned.after(&self.options, &next);
        let before = std::mem::replace(&mut self.options, next);
        if let Err(error) = self.refit_field(&before) {
            let Options { particles, max_particles, seed, scene, .. } = before.clone();
            self.options =
                Options { particles, max_particles, seed, scene, ..self.options.clone() };
            self.outbox.fail(error);
        }
        if self.options.input != before.input {
            for event in [Event::Blur, Event::Leave, Event::ResumeScrolling] {
                self.handle(event, 0.0);
            }
        }
        self.panel = self.panel.filter(|_| self.options.hud == Hud::Full);
        self.note_custom_theme();
        self.outbox.moved = true;
        self.outbox.cut |=
            (self.options.theme, self.options.transparent) != (before.theme, before.transparent);
    }

    fn refit_field(&mut self, before: &Options) -> Result<(), Error> {
        let options = &self.options;
        let count = options.recipe(None).particles;
        // The old limit had held the count below what was asked for.
        let unblocked = options.ceiling() > before.ceiling() && count > Some(before.ceiling());
        if let Some(scene) = options.scene.clone().filter(|_| options.scene != before.scene) {
            self.visit(Scene {
                seed: options.seed.or(scene.seed),
                particles: count,
                tool: scene.tool.filter(|_| !self.pinned.tool),
                theme: scene.theme.filter(|_| !self.pinned.theme),
                force: scene.force.filter(|_| !self.pinned.force),
                ..scene
            })?;
        } else if unblocked || (options.seed, options.particles) != (before.seed, before.particles)
        {
            self.restart(&Scene { seed: options.seed, particles: count, ..Scene::default() })?;
        } else if options.max_particles != before.max_particles {
            self.world.set_limit(options.limit())?;
        }
        Ok(())
    }

    pub fn resize(&mut self, size: Vec2) {
        if size != self.world.size() {
            self.world.resize(size);
        }
        if let Some(early) = self.before_first_size.take() {
            early.into_iter().for_each(|(body, at)| self.world.move_body(body, at));
            self.populate(self.world.seed());
            self.world.wind_up();
        }
        self.controller.reconcile(&self.world);
        self.outbox.cut = true;
    }

    pub(super) fn set_theme(&mut self, theme: Theme) {
        self.options.theme = Some(theme);
        self.outbox.cut = true;
    }

    pub(super) fn note_custom_theme(&mut self) {
        if let Theme::Custom(palette) = self.theme() {
            self.custom_palette = Some(palette);
        }
    }
}
