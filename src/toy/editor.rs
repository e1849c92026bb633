//! Makes each edit to the arrangement: on the field, as a step to undo, and in storage.

use super::arrangement::Arrangement;
use super::effects::Effects;
use super::history::{Direction, Edit, History};
use super::recipe::{Origin, Recipe, ShapeChoice};
use super::resolve::Occasion;
use super::setup::Setup;
use super::{SideEffect, Urgency};
use crate::error::Error;
use crate::field::{BodyUpdate, Command, Field, ShapeSource};
use crate::labels::{Argument, Label};
use crate::memory::{Memory, is_work};
use crate::options::Options;
use crate::scene::Scene;
use crate::sim::{BodyId, BodyKind, MASS_RANGE, Vec2};

/// An edit that a host's method makes, whether or not the sandbox is locked.
pub enum HostEdit {
    RemoveBody(BodyId),
    ClearBodies,
    Undo,
    Redo,
    Reset,
    Load(Scene),
}

/// The parts of a toy that outlast one edit.
pub struct Records {
    pub arrangement: Arrangement,
    pub history: History,
    pub memory: Memory,
    /// While the Mass slider is in use: its body, and the mass that it began with.
    pub weighing: Option<(BodyId, f32)>,
}

/// All that an edit touches, borrowed for as long as it takes.
pub struct Editor<'a> {
    pub field: &'a mut Field,
    pub setup: &'a mut Setup,
    pub records: &'a mut Records,
    pub effects: &'a mut Effects,
}

impl Editor<'_> {
    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.field.world().unused_body_id(0);
        self.field.apply(Command::AddBody(kind, at))?;
        self.record(Edit::Remove(id));
        self.save_bodies();
        Ok(id)
    }

    pub fn remove_body(&mut self, id: BodyId) -> Result<(), Error> {
        let way_back = self.apply(Edit::Remove(id))?;
        self.record(way_back);
        Ok(())
    }

    pub fn clear_bodies(&mut self) -> Result<(), Error> {
        if !self.field.world().bodies().is_empty() {
            let way_back = self.apply(Edit::Arrange(Vec::new()))?;
            self.record(way_back);
            self.effects.say(Urgency::Spoken, Label::BodiesCleared, Argument::None);
        }
        Ok(())
    }

    /// Records a whole drag from `home` as one step, now that it is over.
    pub fn finish_move(&mut self, id: BodyId, home: Vec2) {
        if self.record(Edit::Move(id, home)) {
            self.effects.mention(Urgency::Spoken, Label::BodyMoved, self.field.world().body(id));
            self.save_bodies();
        }
    }

    /// Cancels a drag. Another edit meanwhile may have stored the body on its way.
    pub fn return_body(&mut self, id: BodyId, home: Vec2) -> Result<(), Error> {
        self.field.apply(Command::RehomeBody(id, home))?;
        if !self.records.memory.is_showing(&self.scene()) {
            self.save_bodies();
        }
        Ok(())
    }

    pub fn weigh(&mut self, id: BodyId, mass: f32) -> Result<(), Error> {
        let Some(body) = self.field.world().body(id) else { return Ok(()) };
        if MASS_RANGE.contains(&mass) {
            self.records.weighing.get_or_insert((id, body.mass));
            self.field.apply(Command::UpdateBody(id, BodyUpdate::new().mass(mass)))?;
        }
        Ok(())
    }

    /// Records a whole use of the Mass slider as one step.
    pub fn finish_weighing(&mut self) {
        if let Some((id, before)) = self.records.weighing.take()
            && self.record(Edit::Weigh(id, before))
        {
            self.save_bodies();
        }
    }

    pub fn choose_shape(&mut self, shape: ShapeSource) {
        let choice = ShapeChoice::Own(shape);
        self.records.arrangement.choose_shape(choice, self.setup.options(), self.effects);
        self.records.memory.save_edit(self.scene_to_remember());
        self.effects.push(SideEffect::Edited);
    }

    /// `None` is a classic field.
    pub fn set_density(&mut self, density: Option<usize>) -> Result<(), Error> {
        let density = density.or(Arrangement::classic_density(self.field, self.setup.options()));
        self.restart(&self.recipe_with_density(density), Origin::Pick)
    }

    /// Starts the field over with whatever wins on this `occasion`.
    pub fn start(&mut self, occasion: Occasion, origin: Origin) -> Result<(), Error> {
        let resolved = self.setup.resolve(occasion, self.records.memory.stored().as_ref());
        self.restart(&self.records.arrangement.recipe_for(resolved, self.field, self.setup), origin)
    }

    /// Takes the next step that would change anything.
    pub fn travel(&mut self, direction: Direction) -> Result<(), Error> {
        loop {
            let Some(edit) = self.records.history.steps(direction).next().cloned() else {
                return Ok(());
            };
            // A step is spent if all that it would take back has been changed since.
            if !self.would_change(&edit) {
                self.records.history.pass(direction, None);
                continue;
            }
            let way_back = self.apply(edit)?;
            self.records.history.pass(direction, Some(way_back));
            let label = if direction == Direction::Back { Label::Undone } else { Label::Redone };
            self.effects.say(Urgency::Spoken, label, Argument::None);
            return Ok(());
        }
    }

    /// Does to the field what the change from the options `before` calls for.
    pub fn follow_options(&mut self, before: &Options) -> Result<(), Error> {
        let options = self.setup.options();
        if ShapeSource::of(options) != ShapeSource::of(before) {
            self.records.arrangement.choose_shape(ShapeChoice::Hosts, options, self.effects);
        }
        let has_remembered = options.remember != before.remember && self.rename_memory(before);

        let (options, limits) = (self.setup.options(), self.records.arrangement.limits());
        if options.max_particles != before.max_particles {
            self.records.arrangement.set_limits(options.limits());
        }
        let has_new_scene =
            if options.scene.is_some() { options.scene != before.scene } else { has_remembered };
        let outcome = if has_new_scene {
            self.start(Occasion::NewScene, Origin::Visit)
        } else {
            self.follow_counts(before, limits.ceiling)
        };
        if outcome.is_err() {
            self.records.arrangement.set_limits(limits);
        }
        outcome
    }

    /// The field has just got its first real size, by which the natural count goes.
    pub fn fit_first_size(&mut self, bodies_have_moved: bool) -> Result<(), Error> {
        if bodies_have_moved {
            self.save_bodies();
        }
        // A field that has been stepped is the host's by now.
        if self.field.world().steps() > 0 {
            return Ok(());
        }
        self.restart(&self.recipe_with_density(self.records.arrangement.density()), Origin::Refill)
    }

    /// The device could move only `count` particles, and the next visit starts with those too.
    pub fn accept_thinning(&mut self, count: usize) {
        self.records.arrangement.accept_density(Some(count));
        self.records.memory.save_replacement(self.scene_to_remember());
    }

    fn follow_counts(&mut self, before: &Options, old_ceiling: usize) -> Result<(), Error> {
        let (options, limits) = (self.setup.options(), self.records.arrangement.limits());
        let count = self.setup.resolve(Occasion::Reset, None).particles;
        let (has_new_seed, has_new_count) =
            (options.seed != before.seed, options.particles != before.particles);
        // The old limit had held the count below what was asked for.
        let is_unblocked = limits.ceiling > old_ceiling && count > Some(old_ceiling);
        if is_unblocked || has_new_seed || has_new_count {
            let (asked_seed, recipe) = (options.seed, self.recipe_with_density(count));
            let seed = asked_seed.unwrap_or(recipe.seed);
            self.restart(&Recipe { seed, ..recipe }, Origin::Refill)?;
            let Records { history, arrangement, .. } = self.records;
            history.keep_from_now_on(
                if has_new_seed { asked_seed } else { None },
                has_new_count.then_some(arrangement.density()),
            );
        } else if limits.ceiling != old_ceiling {
            self.field.apply(Command::SetLimit(limits.usual))?;
        }
        Ok(())
    }

    /// A host may learn the name late. Returns whether there is something under it to open.
    fn rename_memory(&mut self, before: &Options) -> bool {
        let (scene, unkept) = (self.scene(), self.scene_to_remember());
        let is_edited =
            self.records.history.steps(Direction::Back).any(|edit| self.would_change(edit));
        let memory = &mut self.records.memory;
        memory.save_growth(scene);
        memory.rename(self.setup.options().remember.clone());
        let stored = memory.stored();
        if before.remember.is_some() || !is_edited || !is_work(&unkept) {
            return stored.is_some();
        }
        // What was made meanwhile is stored, and so goes on the shelf if it has to give way.
        memory.save_replacement(unkept);
        let Some(stored) = stored.filter(|stored| !stored.bodies.is_empty()) else { return false };
        memory.save_replacement(stored);
        true
    }

    /// The one way in which the toy starts its field over. On failure nothing changes.
    fn restart(&mut self, recipe: &Recipe, origin: Origin) -> Result<(), Error> {
        let (way_back, before) = (self.way_back_from(recipe), self.scene());
        let Records { arrangement, memory, .. } = self.records;
        arrangement.restart(recipe, origin, self.field, self.setup.options(), self.effects)?;
        memory.save_growth(before.clone());
        self.setup.set_from_scene(recipe.settings, self.effects);

        if origin.is_an_undo_step() {
            self.record(way_back);
        }
        match origin {
            Origin::Refill => {}
            Origin::Mount | Origin::Visit => self.records.memory.show(self.scene()),
            Origin::Choice | Origin::Pick | Origin::Reset | Origin::History => {
                self.records.memory.save_replacement(self.scene_to_remember());
                self.effects.push(SideEffect::Edited);
            }
        }
        if let Some(label) = origin.announcement() {
            self.effects.say(Urgency::Spoken, label, Argument::None);
        }
        // Or a host that answers each change with a reset would never come to an end.
        if origin != Origin::Mount && self.scene().bodies != before.bodies {
            self.effects.push(SideEffect::BodiesChanged);
        }
        Ok(())
    }

    /// Makes an edit, and returns the one that takes it back.
    fn apply(&mut self, edit: Edit) -> Result<Edit, Error> {
        let bodies: Vec<_> = self.field.world().arrangement().collect();
        let find = |id| {
            let index = bodies.iter().position(|body| body.0 == id);
            index.map(|index| (index, bodies[index].1)).ok_or(Error::UnknownBody(id))
        };
        let (command, way_back) = match edit {
            Edit::Insert(index, id, body) => {
                (Command::InsertBody(index, id, body), Edit::Remove(id))
            }
            Edit::Remove(id) => {
                let (index, body) = find(id)?;
                (Command::RemoveBody(id), Edit::Insert(index, id, body))
            }
            Edit::Move(id, to) => {
                (Command::RehomeBody(id, to), Edit::Move(id, find(id)?.1.fraction))
            }
            Edit::Weigh(id, mass) => {
                let update = BodyUpdate::new().mass(mass);
                (Command::UpdateBody(id, update), Edit::Weigh(id, find(id)?.1.mass))
            }
            Edit::Arrange(others) => {
                self.records.memory.save_growth(self.scene());
                self.field.apply(Command::Arrange(others))?;
                self.records.memory.save_replacement(self.scene_to_remember());
                self.announce_bodies();
                return Ok(Edit::Arrange(bodies));
            }
            Edit::Restart { recipe, settings_left } => {
                let settings = self.setup.settings_before(recipe.settings, settings_left);
                let recipe = Recipe { settings, ..*recipe };
                let way_back = self.way_back_from(&recipe);
                return self.restart(&recipe, Origin::History).map(|()| way_back);
            }
        };
        self.field.apply(command)?;
        self.save_bodies();
        Ok(way_back)
    }

    /// Notes the way back from an edit that has just been made. Returns whether there is one.
    fn record(&mut self, way_back: Edit) -> bool {
        let has_changed = self.would_change(&way_back);
        if has_changed {
            self.records.history.record(way_back);
        }
        has_changed
    }

    fn would_change(&self, edit: &Edit) -> bool {
        edit.would_change(&self.records.arrangement, self.field, self.setup)
    }

    fn way_back_from(&self, recipe: &Recipe) -> Edit {
        let back = self.records.arrangement.recipe_to_undo(recipe, self.field, self.setup);
        Edit::Restart { recipe: Box::new(back), settings_left: recipe.settings }
    }

    fn recipe_with_density(&self, density: Option<usize>) -> Recipe {
        Arrangement::recipe_with_density(density, self.field, self.setup)
    }

    /// One body has been added, changed or removed.
    fn save_bodies(&mut self) {
        self.records.memory.save_edit(self.scene_to_remember());
        self.announce_bodies();
    }

    fn announce_bodies(&mut self) {
        self.effects.push(SideEffect::Edited);
        self.effects.push(SideEffect::BodiesChanged);
    }

    fn scene(&self) -> Scene {
        self.records.arrangement.scene(self.field, self.setup)
    }

    fn scene_to_remember(&self) -> Scene {
        self.records.arrangement.scene_to_remember(self.field, self.setup)
    }
}
