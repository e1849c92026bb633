//! What the host changes: options, and the container's size.

use super::restart::Recipe;
use super::{Model, Origin, RunState, Setting, SideEffect, resolve};
use crate::error::Error;
use crate::input::Event;
use crate::memory::is_work;
use crate::options::{Hud, Options};
use crate::scene::Scene;
use crate::sim::{Obstacle, Rect, Vec2};

impl Model {
    /// Moves to new options, doing what each difference calls for.
    pub fn configure(&mut self, options: Options) {
        let (options, warnings) = options.checked();
        let fresh = warnings.iter().filter(|warning| !self.warnings.contains(warning));
        self.effects.extend(fresh.cloned().map(SideEffect::Warn));
        self.warnings = warnings;
        if options.particles != self.options.particles {
            self.effects.extend(options.count_warning().map(SideEffect::Warn));
        }
        let before = std::mem::replace(&mut self.options, options);
        if self.options == before {
            return;
        }

        self.follow_settings(&before);
        let (after, has_new_tools) = (&self.options, self.options.toolbox() != before.toolbox());
        let interrupts = has_new_tools || after.locked() != before.locked();
        self.withdraw(
            has_new_tools && after.tool == before.tool,
            after.themes != before.themes && after.theme == before.theme,
        );
        if interrupts {
            self.handle(Event::Interrupt, 0.0);
        }
        if (&self.options.shape_text, &self.options.shape_image)
            != (&before.shape_text, &before.shape_image)
        {
            self.form(self.hosts_shape());
            self.emit(SideEffect::Word(self.word()));
        }
        let limits = self.limits;
        if let Err(error) = self.follow_field(&before) {
            self.limits = limits;
            self.fail(error);
        }
        if self.options.input() != before.input() {
            for event in [Event::Blur, Event::Leave, Event::ResumeScrolling] {
                self.handle(event, 0.0);
            }
        }
        self.panel = self.panel.filter(|_| self.options.hud() == Hud::Full);
        if (self.options.transparent(), self.options.particle_size())
            != (before.transparent(), before.particle_size())
        {
            self.emit(SideEffect::DrawAfresh);
        }
    }

    /// An option that has not changed leaves its setting as the visitor has it.
    fn follow_settings(&mut self, before: &Options) {
        let (after, asked) = (&self.options, self.asked_settings());
        let changes = [
            (after.tool != before.tool).then_some(Setting::Tool(asked.tool)),
            (after.theme != before.theme).then_some(Setting::Theme(asked.theme)),
            (after.force != before.force).then_some(Setting::Force(asked.force)),
            (after.paused() != before.paused()).then_some(Setting::Paused(asked.paused)),
            (after.muted() != before.muted()).then_some(Setting::Muted(asked.muted)),
        ];
        changes.into_iter().flatten().for_each(|setting| self.set(setting));
    }

    fn follow_field(&mut self, before: &Options) -> Result<(), Error> {
        let has_remembered = self.options.remember != before.remember && self.follow_name(before);
        let (options, old_ceiling) = (&self.options, self.limits.ceiling);
        if options.max_particles != before.max_particles {
            self.limits = options.limits();
        }
        let has_new_scene = match options.scene {
            Some(_) => options.scene != before.scene,
            None => has_remembered,
        };
        let count = resolve(None, options, None).particles;
        // The old limit had held the count below what was asked for.
        let unblocked = self.limits.ceiling > old_ceiling && count > Some(old_ceiling);

        if has_new_scene {
            self.start_from(&self.scene_beside_explicit_settings(), Origin::Visit)?;
        } else if unblocked || (options.seed, options.particles) != (before.seed, before.particles)
        {
            let seed = options.seed.unwrap_or(self.world.seed());
            self.restart(&Recipe { seed, ..self.recipe_with_density(count) }, Origin::Refill)?;
            let changed_count =
                (self.options.particles != before.particles).then_some(self.density);
            self.history.keep_from_now_on(
                self.options.seed.filter(|_| self.options.seed != before.seed),
                changed_count,
            );
        } else if self.limits.ceiling != old_ceiling {
            self.world.set_limit(self.limits.usual)?;
        }
        Ok(())
    }

    /// A host may learn the name late. Returns whether there is something under it to open.
    fn follow_name(&mut self, before: &Options) -> bool {
        self.save_growth();
        self.memory.rename(self.options.remember.clone());
        let stored = self.memory.stored();
        let unkept = Some(self.scene_to_remember())
            .filter(|scene| before.remember.is_none() && self.can_undo() && is_work(scene));
        let Some(unkept) = unkept else { return stored.is_some() };
        // What was made meanwhile is stored, and so goes on the shelf if it has to give way.
        self.memory.save_replacement(unkept);
        let Some(stored) = stored.filter(|stored| !stored.bodies.is_empty()) else { return false };
        self.memory.save_replacement(stored);
        true
    }

    /// A setting that the host has named is in force already, or the visitor has changed it since.
    fn scene_beside_explicit_settings(&self) -> Scene {
        let scene = self.usual_scene(None);
        Scene {
            tool: scene.tool.filter(|_| self.options.tool.is_none()),
            theme: scene.theme.filter(|_| self.options.theme.or(self.own_theme).is_none()),
            force: scene.force.filter(|_| self.options.force.is_none()),
            ..scene
        }
    }

    /// The options as they are in force, which is what an element's properties read.
    #[cfg(any(feature = "element", test))]
    pub fn options_in_force(&self) -> Options {
        let most = self.limits.usual;
        let particles = resolve(None, &self.options, None).particles.map(|count| count.min(most));
        Options { max_particles: Some(most), particles, ..self.settings.over(&self.options) }
    }

    /// Takes in the parts of the field where the HUD is in the pointer's way.
    pub fn set_covered(&mut self, parts: Vec<Rect>) {
        self.world.set_covered(parts);
        self.controller.reconcile(&self.world);
    }

    /// Takes in the host's boxes that the field flows around.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        let before = self.world.revision();
        self.world.set_obstacles(obstacles);
        if self.world.revision() == before || self.run_state() == RunState::Running {
            return;
        }
        self.emit(SideEffect::DrawAfresh);
    }

    pub fn resize(&mut self, size: Vec2) {
        if size != self.world.size() {
            self.world.resize(size);
        }
        if let Some(early) = self.before_first_size.take() {
            early.iter().for_each(|&(body, at)| self.world.move_body(body, at));
            if !early.is_empty() {
                self.bodies_edited();
            }
            // The natural count goes by the size. A field that has been stepped is the host's by now.
            if self.world.steps() == 0 {
                self.restart(&self.recipe_with_density(self.density), Origin::Refill)
                    .unwrap_or_else(|error| self.fail(error));
            }
        }
        self.controller.reconcile(&self.world);
        self.emit(SideEffect::DrawAfresh);
    }
}
