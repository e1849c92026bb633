//! The sandbox's rules: what a visitor and a host may do to a field, with no browser API. The
//! runtime drives a [`Toy`], then reads its [`Status`] and performs its [`SideEffect`]s.

mod action;
mod arrangement;
mod cause;
mod editor;
mod effects;
mod history;
mod host_requests;
pub mod input;
mod resolve;
pub mod scene_store;
mod settings;
mod setup;
mod status;
mod visitor_input;
mod visitor_requests;
mod workspace;

#[cfg(test)]
mod tests;

pub use self::action::Action;
use self::arrangement::Arrangement;
use self::cause::Cause;
pub use self::editor::Edit;
use self::editor::{Editor, SceneProvider};
use self::effects::Effects;
pub use self::effects::{Message, SideEffect, Urgency};
use self::history::Direction;
use self::host_requests::HostRequests;
use self::resolve::Trigger;
pub use self::settings::Settings;
use self::setup::Setup;
pub use self::status::{Panel, SelectedBody, Status};
use self::visitor_input::VisitorInput;
use self::visitor_requests::VisitorRequests;
use self::workspace::{Target, Workspace};
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::{Command, Config, Field, FieldEvent, MotionPreference, ShapeSource};
use crate::engine::sim::{BodyId, Cursor, StrokeReport, Vec2};
use crate::interface::{Error, HostEvent, SceneError, Setting};
use crate::tables::labels::{Argument, Label};
use crate::tables::sound::Cue;
use crate::tables::theme::HostColors;
use crate::toy::scene_store::{SceneStore, Storage};

/// What is saved when a sandbox's element leaves the document, so that it can resume.
#[derive(Clone)]
pub struct SuspendedToy {
    arrangement: Arrangement,
    settings: Settings,
    /// Ids are never reused, as a host may still hold that of a removed body.
    next_body_id: BodyId,
}

pub struct StartContext {
    /// The scene for the page's address: a link's, or what was on screen before a reload.
    pub link: Option<Result<SavedScene, SceneError>>,
    /// Overrides `link`.
    pub resume: Option<SuspendedToy>,
    pub storage: Box<dyn Storage>,
    /// The visitor's stored preference for the site.
    pub muted: Option<bool>,
    pub colors: HostColors,
    /// Used if no option or scene gives one.
    pub seed: i64,
}

/// The state of one sandbox's rules. [`Toy::host`] and [`Toy::visitor`] change it.
///
/// Its field belongs to the stage. Call [`Toy::sync`] after each change to either.
pub struct Toy {
    pub setup: Setup,
    pub input: VisitorInput,
    pub workspace: Workspace,
    pub effects: Effects,
    /// Whether any input has come, scripted or not. It ends the standalone page's autopilot.
    pub has_played: bool,
    /// Whether the visitor has been told, during this press, that Spawn reached the limit.
    has_reported_limit: bool,
    /// The store's revision that the Recent list shows, or `None` if the menu is closed.
    listed_revision: Option<u32>,
}

impl Toy {
    /// Also starts `field`.
    pub fn new(options: Options, context: StartContext, field: &mut Field) -> Self {
        let StartContext { link, resume, storage, muted, colors, seed } = context;
        let mut effects = Effects::default();
        let setup = Setup::new(options, colors, &mut effects);
        let store = SceneStore::new(storage, setup.options().remember.clone());
        let workspace = Workspace::new(seed, setup.options().limits(), store);
        let mut toy = Self {
            setup,
            input: VisitorInput::default(),
            workspace,
            effects,
            has_played: false,
            has_reported_limit: false,
            listed_revision: None,
        };

        if let Some(SuspendedToy { arrangement, settings, next_body_id }) = resume {
            toy.setup.set(Setting::Paused(settings.paused), &mut toy.effects);
            toy.setup.set(Setting::Muted(settings.muted), &mut toy.effects);
            field.edit_world(|world| world.continue_body_ids(next_body_id));
            let outcome = toy.editor(field).resume(arrangement, settings);
            toy.effects.report(outcome);
            return toy;
        }
        let link = match link.transpose() {
            Ok(link) => link,
            Err(error) => {
                toy.effects.fail(error.into());
                None
            }
        };
        let (scene, provider) = (
            link.as_ref().map(|link| &link.scene),
            link.as_ref().map_or(SceneProvider::Host, SceneProvider::of),
        );
        let outcome = toy.editor(field).start(Trigger::Start(scene), provider, Cause::Mount);
        toy.effects.report(outcome);
        if let Some(scene) = scene {
            toy.report_unknown_keys(scene);
        }
        if let Some(muted) = muted {
            toy.setup.set(Setting::Muted(muted), &mut toy.effects);
        }
        toy
    }

    /// The options with the current settings and limit filled in, for an element's getters.
    #[cfg(any(feature = "element", test))]
    pub fn options_in_force(&self) -> Options {
        let most = self.workspace.limits().usual;
        let particles = self.setup.resolve(Trigger::Reset, None).particles;
        let particles = particles.map(|count| count.min(most));
        Options {
            max_particles: Some(most),
            particles,
            fluid: Some(self.is_fluid()),
            ..self.setup.settings().over(self.setup.options())
        }
    }

    pub fn scene(&self, field: &Field) -> Scene {
        Scene {
            seed: Some(field.world().seed()),
            particles: self.workspace.count().number(),
            fluid: self.is_fluid().then_some(true),
            shape_text: self.workspace.shape().word().map(str::to_owned),
            wind: self.wind(),
            bodies: field.world().arrangement().map(|(_, placement)| placement).collect(),
            ..self.setup.settings().as_scene()
        }
    }

    fn is_fluid(&self) -> bool {
        self.workspace.is_fluid(self.setup.options())
    }

    /// In px/s.
    fn wind(&self) -> Option<(f32, f32)> {
        self.setup.wind(self.workspace.wind())
    }

    pub fn to_saved(&self, field: &Field) -> SavedScene {
        self.workspace.arrangement(field).to_saved(self.setup.settings())
    }

    #[cfg(any(feature = "element", test))]
    pub fn suspend(&self, field: &Field) -> SuspendedToy {
        SuspendedToy {
            arrangement: self.workspace.arrangement(field),
            settings: self.setup.settings(),
            next_body_id: field.world().unused_body_id(0),
        }
    }

    pub fn status(&self, field: &Field) -> Status {
        let can_undo_or_redo =
            |direction| self.workspace.can_undo_or_redo(direction, field, &self.setup);
        let (palette, theme) = (field.palette(), self.setup.settings().theme);
        let status = Status {
            state: field.run_state(),
            shape: field.shape_state(),
            palette: (palette != theme.palette()).then_some(palette),
            has_other_theme: self.setup.next_theme().is_some(),
            held_still: field.motion() == MotionPreference::Reduced,
            reduced_motion: field.motion() != MotionPreference::NoPreference,
            can_undo: can_undo_or_redo(Direction::Undo),
            can_redo: can_undo_or_redo(Direction::Redo),
            chosen_count: self.workspace.count().number(),
            ceiling: self.workspace.limits().ceiling,
            has_picture: self.has_picture(),
            fluid: self.is_fluid(),
            ..Status::of(self.setup.options(), self.setup.settings())
        };
        self.input.complete_status(status, field, &self.setup)
    }

    /// Brings `field` up to date with the toy, and handles the field's events.
    pub fn sync(&mut self, field: &mut Field) {
        let player = self.input.player(field, &self.setup);
        if player != field.player() {
            field.show_player(player.clone());
        }
        self.configure_field(field);
        while let Some(event) = field.next_event() {
            self.handle_field_event(event, field);
        }
        // Recent is read only while the menu is open, so each opening picks up other tabs' work.
        let revision =
            (self.input.panel() == Some(Panel::Menu)).then(|| self.workspace.store().revision());
        if std::mem::replace(&mut self.listed_revision, revision) != revision && revision.is_some()
        {
            self.effects.push(SideEffect::ListRecent(self.workspace.store().recent()));
        }
    }

    /// Appends the visitor's cursors for one step.
    pub fn take_cursors(&mut self, cursors: &mut Vec<Cursor>) {
        self.input.take_cursors(self.setup.settings().tool, cursors);
    }

    /// Says how saving a scene or copying a link went, and warns if a picture was left out.
    pub fn report_export(&mut self, mut message: Message) {
        if self.has_picture() {
            message.urgency = message.urgency.max(Urgency::Problem);
            message.note = Some(Label::PictureNotKept);
        }
        self.effects.push(SideEffect::Say(message));
    }

    /// The visitor is told only if the word is theirs or a scene's.
    pub fn report_shape_failure(&mut self, error: Error) {
        if self.workspace.has_own_word() {
            self.effects.fail(error);
        } else {
            self.effects.push(SideEffect::Host(HostEvent::Error(error)));
        }
    }

    pub fn host<'a>(&'a mut self, field: &'a mut Field) -> HostRequests<'a> {
        HostRequests { toy: self, field }
    }

    pub fn visitor<'a>(&'a mut self, field: &'a mut Field) -> VisitorRequests<'a> {
        VisitorRequests { toy: self, field }
    }

    /// Drags that are in progress continue.
    pub fn editor<'a>(&'a mut self, field: &'a mut Field) -> Editor<'a> {
        Editor::new(
            &mut self.workspace,
            Target { field, setup: &mut self.setup, effects: &mut self.effects },
        )
    }

    fn has_picture(&self) -> bool {
        matches!(self.workspace.shape(), ShapeSource::Picture(_))
    }

    fn report_unknown_keys(&mut self, scene: &Scene) {
        if let Some(keys) = scene.unknown_keys.list() {
            self.effects.say(Urgency::Problem, Label::UnknownKeys, Argument::Text(keys));
        }
    }

    fn configure_field(&self, field: &mut Field) {
        // By default the standalone page runs the autopilot until the first input, unless it would
        // spoil the look of bodies, a shape or a dense field.
        let is_bare = field.world().bodies().is_empty()
            && field.world().denseness() == 0.0
            && *self.workspace.shape() == ShapeSource::Nothing;
        let is_opening = self.setup.options().standalone && !self.has_played && is_bare;
        let config = Config {
            autopilot: self.setup.options().autopilot.unwrap_or(is_opening),
            wind: self.wind().map_or(Vec2::ZERO, |(x, y)| Vec2::new(x, y)),
            fluid: self.is_fluid(),
            slow_motion: self.input.has_wheel_open(),
            ..self.setup.config()
        };
        if config != *field.config() {
            field.apply(Command::Configure(config));
        }
    }

    fn handle_field_event(&mut self, event: FieldEvent, field: &mut Field) {
        match event {
            FieldEvent::Stroked(StrokeReport { spawned, erased, full, stirred }) => {
                if full && !self.has_reported_limit {
                    self.effects.say(
                        Urgency::Shown,
                        Label::ParticleLimit,
                        field.world().limit().into(),
                    );
                }
                self.has_reported_limit = full;
                for (count, cue) in
                    [(spawned, Cue::Spawn), (erased, Cue::Erase), (stirred.into(), Cue::Stir)]
                {
                    if count > 0 {
                        self.effects.push(SideEffect::Sound(cue));
                    }
                }
            }
            FieldEvent::Thinned(count) => {
                self.effects.say(Urgency::Shown, Label::MachineLimit, count.into())
            }
            FieldEvent::Overloaded(count) => {
                self.effects.say(Urgency::Shown, Label::MachineSlow, count.into())
            }
            FieldEvent::FellBack => self.workspace.fall_back(),
            FieldEvent::Host(HostEvent::Error(error)) => self.effects.fail(error),
            FieldEvent::Host(event) => self.effects.push(SideEffect::Host(event)),
        }
    }
}
