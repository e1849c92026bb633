//! The sandbox's rules: what a visitor and a host page may do to a field. No browser API is used.
//!
//! The runtime passes events to a [`Toy`], along with the field to act on. It then reads the toy's
//! [`Status`] and performs its [`SideEffect`]s.
//!
//! An *arrangement* is everything that a visitor can edit: the bodies, the shape, the seed and the
//! particle count. Once they have edited it, it counts as their *work*, which is kept in the menu's
//! Recent list when another arrangement replaces it.

mod action;
mod arrangement;
mod cause;
mod editor;
mod effects;
mod history;
pub mod input;
mod resolve;
pub mod scene_store;
mod settings;
mod setup;
mod status;
mod visitor_input;
mod workspace;

#[cfg(test)]
mod tests;

pub use self::action::Action;
use self::arrangement::Arrangement;
use self::cause::Cause;
pub use self::editor::HostEdit;
use self::editor::{Editor, SceneProvider};
use self::effects::Effects;
pub use self::effects::{Message, SideEffect, Urgency};
use self::history::Direction;
use self::resolve::Trigger;
pub use self::settings::{Setting, Settings};
use self::setup::Setup;
pub use self::status::{Panel, SelectedBody, Status};
use self::visitor_input::VisitorInput;
use self::workspace::{Target, Workspace};
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::{
    self, Config, Field, FieldEvent, MotionPreference, RunState, ShapeSource, Visibility,
};
use crate::engine::sim::{BodyId, BodyKind, Cursor, MAX_BODIES, StrokeReport, Vec2};
use crate::interface::{BodyUpdate, Error, SceneError};
use crate::tables::labels::{Argument, Label};
use crate::tables::modes::Hud;
use crate::tables::sound::Cue;
use crate::tables::theme::HostColors;
use crate::toy::input::{Event, Intent, VisiblePart};
use crate::toy::scene_store::{SceneStore, Storage};

/// The field width, in CSS pixels, below which picking something in the menu closes the menu. In a
/// narrower field it would hide too much of the result.
const ROOM_FOR_MENU: f32 = 1_000.0;

/// The state saved when a sandbox's element leaves the document, so that it can resume later.
#[derive(Clone)]
pub struct SuspendedToy {
    /// The bodies, shape, seed, particle count and wind to resume with.
    arrangement: Arrangement,
    settings: Settings,
    /// The id for the next new body. Ids are never reused, as a host may still hold the id of a
    /// removed body.
    next_body_id: BodyId,
}

/// What a [`Toy`] needs from the browser in order to start, apart from its options.
pub struct StartContext {
    /// The scene for the page's address, if any: a link's scene, or what was on screen before a
    /// reload. It is an error if the link could not be read.
    pub link: Option<Result<SavedScene, SceneError>>,
    /// The state to resume from, if the element is returning to the document. It overrides `link`.
    pub resume: Option<SuspendedToy>,
    /// Where the visitor's scenes are kept between visits, when the `remember` option is set.
    pub storage: Box<dyn Storage>,
    /// The visitor's stored mute preference for the site, if they have one.
    pub muted: Option<bool>,
    /// The `colors` and `background` options, as the browser has computed them.
    pub colors: HostColors,
    /// The random seed to use if no option or scene gives one.
    pub seed: i64,
}

/// The rules of one sandbox: input, editing, undo and storage. It passes each request on to the
/// part that handles it.
///
/// The toy does not own its field, which belongs to the `Stage` that draws it. Call [`Toy::sync`]
/// after each change to the toy or to the field.
pub struct Toy {
    /// The host's options and colours, and the current settings, such as the tool and the theme.
    setup: Setup,
    /// The state of the visitor's pointers and keys, and which panel is open.
    input: VisitorInput,
    /// What the visitor can edit, such as the bodies and the shape, with its undo history and
    /// storage.
    workspace: Workspace,
    /// The queue of things for the browser to do, such as play a sound or notify the host.
    effects: Effects,
    /// Whether there has been any input, from the visitor or from a cursor that the host's script
    /// moves. The first input ends the automatic cursor that the standalone page opens with.
    has_played: bool,
    /// Whether the visitor has been told, during this press, that Spawn reached the particle limit.
    has_reported_limit: bool,
    /// Detects when the open menu's Recent list needs refreshing. It is the storage revision that
    /// the list shows, or `None` if the menu is closed.
    listed_revision: Option<u32>,
}

impl Toy {
    /// Creates a toy and starts `field`, either from the suspended state in `context`, or from
    /// whichever of the link, the options and storage has priority.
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
            toy.set(Setting::Paused(settings.paused));
            toy.set(Setting::Muted(settings.muted));
            toy.try_or_report(|toy| {
                field.apply(field::Command::ContinueBodyIds(next_body_id))?;
                toy.editor(field).resume(arrangement, settings)
            });
            return toy;
        }
        let link = match link.transpose() {
            Ok(link) => link,
            Err(error) => {
                toy.fail(error.into());
                None
            }
        };
        let (scene, provider) = (
            link.as_ref().map(|link| &link.scene),
            link.as_ref().map_or(SceneProvider::Host, SceneProvider::of),
        );
        toy.try_or_report(|toy| {
            toy.editor(field).start(Trigger::Start(scene), provider, Cause::Mount)
        });
        if let Some(scene) = scene {
            toy.report_unknown_keys(scene);
        }
        if let Some(muted) = muted {
            toy.set(Setting::Muted(muted));
        }
        toy
    }

    /// Returns the host's options, which the visitor never changes.
    pub fn options(&self) -> &Options {
        self.setup.options()
    }

    /// Returns the current settings, whether the host or the visitor chose them.
    pub fn settings(&self) -> Settings {
        self.setup.settings()
    }

    /// Returns the options with the current settings and particle limit filled in. A custom
    /// element's property getters read these.
    #[cfg(any(feature = "element", test))]
    pub fn options_in_force(&self) -> Options {
        let most = self.workspace.limits().usual;
        let particles = self.setup.resolve(Trigger::Reset, None).particles;
        let particles = particles.map(|count| count.min(most));
        Options { max_particles: Some(most), particles, ..self.settings().over(self.options()) }
    }

    /// Returns the field's current state as a scene, for a file, a link or the host.
    pub fn scene(&self, field: &Field) -> Scene {
        // A scene cannot hold a picture, so it leaves out the particles that were added for one.
        let count =
            if self.has_picture() { field.count_without_shape() } else { field.intended_count() };
        Scene {
            seed: Some(field.world().seed()),
            particles: Some(count),
            shape_text: self.workspace.shape().word().map(str::to_owned),
            wind: self.wind(),
            bodies: field.world().arrangement().map(|(_, placement)| placement).collect(),
            ..self.settings().as_scene()
        }
    }

    /// Returns the wind in effect, in CSS pixels per second: the host's option, or else the
    /// scene's.
    fn wind(&self) -> Option<(f32, f32)> {
        self.setup.wind(self.workspace.wind())
    }

    /// Returns the current scene and whether the visitor has edited it, ready for storage.
    pub fn to_saved(&self, field: &Field) -> SavedScene {
        self.workspace.arrangement(field).to_saved(self.settings())
    }

    /// Returns the state from which a new toy can resume, for an element leaving the document.
    #[cfg(any(feature = "element", test))]
    pub fn suspend(&self, field: &Field) -> SuspendedToy {
        SuspendedToy {
            arrangement: self.workspace.arrangement(field),
            settings: self.settings(),
            next_body_id: field.world().unused_body_id(0),
        }
    }

    /// Returns the state that the UI shows.
    pub fn status(&self, field: &Field) -> Status {
        let can_undo_or_redo =
            |direction| self.workspace.can_undo_or_redo(direction, field, &self.setup);
        let (palette, theme) = (field.palette(), self.settings().theme);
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
            ..Status::of(self.options(), self.settings())
        };
        self.input.complete_status(status, field, &self.setup)
    }

    /// Removes and returns the oldest queued request for the browser, such as to play a sound or to
    /// notify the host.
    pub fn next_effect(&mut self) -> Option<SideEffect> {
        self.effects.pop()
    }

    /// Passes the visitor's cursors and the configuration to `field`, handles the field's pending
    /// events, and refreshes the open menu's Recent list.
    pub fn sync(&mut self, field: &mut Field) {
        let player = self.input.player(field, &self.setup);
        if player != field.player() {
            _ = field.apply(field::Command::ShowPlayer(player.clone()));
        }
        self.configure_field(field);
        while let Some(event) = field.next_event() {
            self.handle_field_event(event, field);
        }
        // Storage is read for the Recent list only while the menu is open, so each opening picks up
        // what other tabs have stored.
        let revision =
            (self.input.panel() == Some(Panel::Menu)).then(|| self.workspace.store().revision());
        if std::mem::replace(&mut self.listed_revision, revision) != revision && revision.is_some()
        {
            self.effects.push(SideEffect::ListRecent(self.workspace.store().recent()));
        }
    }

    /// Replaces the host's options, and acts on each one that has changed. `colors` is what the
    /// browser has computed for the new `colors` and `background` options.
    pub fn configure(&mut self, field: &mut Field, options: Options, colors: HostColors) {
        let Some(before) = self.setup.configure(options, &mut self.effects) else { return };
        let options = self.options();
        let has_new_offer =
            (options.toolbox(), options.locked()) != (before.toolbox(), before.locked());
        let (has_new_input, has_new_colors) =
            (options.input() != before.input(), options.colors != before.colors);
        if has_new_offer {
            self.handle(field, Event::Interrupt, 0.0);
        }
        if has_new_input {
            for event in [Event::Blur, Event::Leave, Event::ResumeScrolling] {
                self.handle(field, event, 0.0);
            }
        }
        if self.options().hud() != Hud::Full {
            self.input.set_panel(None);
        }
        if (&self.options().scene, &self.options().remember) != (&before.scene, &before.remember) {
            self.put_down_bodies(field);
        }
        self.try_or_report(|toy| toy.editor(field).apply_option_changes(&before));
        self.setup.set_host_colors(colors, has_new_colors, &mut self.effects);
    }

    /// Updates the host's colours after the page has changed what `colors` or `background` compute
    /// to, such as by switching to dark mode.
    pub fn set_host_colors(&mut self, colors: HostColors) {
        self.setup.set_host_colors(colors, false, &mut self.effects);
    }

    /// Changes one setting, without storing it as the visitor's choice.
    pub fn set(&mut self, setting: Setting) {
        self.setup.set(setting, &mut self.effects);
    }

    /// Resets the setting named `option` to the host's value, which the visitor may have
    /// overridden. Call this when the host assigns an option, even to the value that it already
    /// had.
    #[cfg(any(feature = "element", test))]
    pub fn reapply_option(&mut self, option: &str) {
        self.setup.reapply_option(option, &mut self.effects);
    }

    /// Plays or pauses the field. Playing is an explicit request for motion, so it overrides the
    /// reduced-motion preference.
    pub fn set_playing(&mut self, field: &mut Field, playing: bool) {
        self.set(Setting::Paused(!playing));
        if playing {
            _ = field.apply(field::Command::AllowMotion);
        }
    }

    /// Applies a field command that is neither stored nor undoable, such as a resize seen on the
    /// page or a host's method call. Also handles the field being first measured or going out of
    /// sight.
    pub fn forward(&mut self, field: &mut Field, command: field::Command) -> Result<(), Error> {
        self.has_played |=
            matches!(command, field::Command::SetBrush(_) | field::Command::Hover(Some(_)));
        let (had_size, was_seen) = (field.has_real_size(), is_seen(field));
        field.apply(command)?;
        if field.has_real_size() && !had_size {
            self.editor(field).fit_first_size()?;
        }
        if was_seen && !is_seen(field) {
            self.handle(field, Event::Interrupt, 0.0);
            self.handle(field, Event::Leave, 0.0);
        }
        Ok(())
    }

    /// Adds a body as one undo step, and returns its id. `at` is in the field's CSS pixels.
    pub fn add_body(
        &mut self,
        field: &mut Field,
        kind: BodyKind,
        at: Vec2,
    ) -> Result<BodyId, Error> {
        self.editor(field).add_body(kind, at)
    }

    /// Changes a body for the host. The change is stored, but is not an undo step.
    pub fn update_body(
        &mut self,
        field: &mut Field,
        id: BodyId,
        update: BodyUpdate,
    ) -> Result<(), Error> {
        self.editor(field).update_body(id, update)
    }

    /// Ends any drags in progress, and then applies `edit`, even if the sandbox is locked.
    pub fn edit(&mut self, field: &mut Field, edit: HostEdit) -> Result<(), Error> {
        if let HostEdit::RemoveBody(id) = edit {
            field.world().body(id).ok_or(Error::UnknownBody(id))?;
        }
        let mut editor = self.editor_after_drags(field);
        match edit {
            HostEdit::RemoveBody(id) => editor.remove_body(id),
            HostEdit::ClearBodies => editor.clear_bodies(),
            HostEdit::Undo => editor.undo_or_redo(Direction::Undo),
            HostEdit::Redo => editor.undo_or_redo(Direction::Redo),
            HostEdit::Reset => editor.start(Trigger::Reset, SceneProvider::Host, Cause::Reset),
            HostEdit::Load(scene) => {
                editor.start(Trigger::Open(&scene), SceneProvider::Host, Cause::Load)?;
                if let Some(keys) = scene.unknown_keys.list() {
                    let warning = format!("The scene has keys that mean nothing here: {keys}");
                    self.effects.push(SideEffect::Warn(warning));
                }
                Ok(())
            }
        }
    }

    /// Loads the scene for the page's new address, after Back, Forward or a pasted link. If `link`
    /// is `None`, loads what a new visit would start with.
    pub fn open_address(
        &mut self,
        field: &mut Field,
        link: Option<Result<SavedScene, SceneError>>,
    ) {
        self.try_or_report(|toy| match link.transpose()? {
            Some(link) => toy.open(field, &link.scene, SceneProvider::of(&link), Cause::Visit),
            None => toy.editor_after_drags(field).start(
                Trigger::Start(None),
                SceneProvider::Host,
                Cause::Visit,
            ),
        });
    }

    /// Stores the masses that the black holes have grown to. Call this when the visitor may be
    /// leaving, because growth is not an edit and so is not stored as it happens.
    pub fn save_growth(&mut self, field: &Field) {
        self.workspace.save_growth(field, &self.setup);
    }

    /// Whether the tool wheel, a panel, the selected body's controls or the Done button is showing.
    /// These must be kept within the part of the field that is on screen.
    pub fn has_overlay(&self) -> bool {
        self.input.has_overlay(&self.setup)
    }

    /// Whether the visitor is using touch, and the field keeps the browser from acting on any
    /// touch.
    pub fn captures_touches(&self) -> bool {
        self.input.captures_touches(&self.setup)
    }

    /// Sets the part of the field that is on screen. `None` means the whole field.
    pub fn set_visible_part(&mut self, part: Option<VisiblePart>) {
        self.input.set_visible_part(part);
    }

    /// Handles a pointer or key event at time `now`, in seconds. Returns whether the event was
    /// consumed, in which case the browser's default action should be prevented.
    pub fn handle(&mut self, field: &mut Field, event: Event, now: f64) -> bool {
        if matches!(event, Event::Down(..) | Event::Move(_) | Event::KeyDown { .. }) {
            self.note_activity(field);
        }
        let taken = self.input.handle(event, now, field, &self.setup, &mut self.effects);
        self.run_input_intents(field);
        if self.input.selected_body().is_none() {
            self.try_or_report(|toy| toy.editor(field).finish_mass_edit());
        }
        // A stopped field takes no steps, so Spawn and Erase have to be applied here instead.
        self.configure_field(field);
        if field.run_state() != RunState::Running {
            let mut cursors = Vec::new();
            self.take_cursors(&mut cursors);
            _ = field.apply(field::Command::Stroke(cursors));
        }
        taken
    }

    /// Performs an action from the HUD, and reports any failure to the visitor and the host.
    pub fn act(&mut self, field: &mut Field, action: Action) {
        self.note_activity(field);
        self.try_or_report(|toy| toy.perform(field, action));
    }

    /// Prepares for a frame that covers `seconds`: moves the keyboard cursor, and syncs `field`.
    pub fn begin_frame(&mut self, field: &mut Field, seconds: f64) {
        self.input.glide(seconds, field, &self.setup);
        self.run_input_intents(field);
        self.sync(field);
    }

    /// Appends the visitor's cursors (the points where the tool acts) for one simulation step to
    /// `cursors`.
    pub fn take_cursors(&mut self, cursors: &mut Vec<Cursor>) {
        self.input.take_cursors(self.settings().tool, cursors);
    }

    /// Queues a message for the visitor.
    pub fn say(&mut self, urgency: Urgency, label: Label, argument: Argument) {
        self.effects.say(urgency, label, argument);
    }

    /// Queues `message`, which says how saving a scene or copying a link went. If the visitor has
    /// opened a picture, adds a warning that it was left out.
    pub fn report_export(&mut self, mut message: Message) {
        if self.has_picture() {
            message.urgency = message.urgency.max(Urgency::Problem);
            message.note = Some(Label::PictureNotKept);
        }
        self.effects.push(SideEffect::Say(message));
    }

    /// Reports `error` to both the visitor and the host.
    pub fn fail(&mut self, error: Error) {
        self.effects.fail(error);
    }

    /// Reports to the host that a word, picture or page element could not be turned into a shape
    /// for the particles. The visitor is told too if the word is theirs or a scene's.
    pub fn report_shape_failure(&mut self, error: Error) {
        if self.workspace.has_own_word() {
            self.fail(error);
        } else {
            self.effects.push(SideEffect::Fail(error));
        }
    }

    /// Runs `task`, and reports any error from it to the visitor and the host.
    fn try_or_report(&mut self, task: impl FnOnce(&mut Self) -> Result<(), Error>) {
        if let Err(error) = task(self) {
            self.fail(error);
        }
    }

    /// Returns an `Editor`, which changes the bodies, the shape or the scene. Any drags in progress
    /// continue.
    fn editor<'a>(&'a mut self, field: &'a mut Field) -> Editor<'a> {
        Editor::new(
            &mut self.workspace,
            Target { field, setup: &mut self.setup, effects: &mut self.effects },
        )
    }

    /// Whether the particles form a picture that the visitor has opened.
    fn has_picture(&self) -> bool {
        matches!(self.workspace.shape(), ShapeSource::Picture(_))
    }

    /// Ends any drags in progress, and returns an `Editor` to change the bodies, the shape or the
    /// scene. Use this for an edit that must not land in the middle of a drag.
    fn editor_after_drags<'a>(&'a mut self, field: &'a mut Field) -> Editor<'a> {
        self.put_down_bodies(field);
        self.editor(field)
    }

    /// Ends and commits every body drag and Mass slider edit that is in progress.
    fn put_down_bodies(&mut self, field: &mut Field) {
        self.try_or_report(|toy| toy.editor(field).finish_mass_edit());
        self.input.put_down_bodies();
        self.run_input_intents(field);
    }

    /// Performs the commands that pointer and key events have queued.
    fn run_input_intents(&mut self, field: &mut Field) {
        while let Some(command) = self.input.next_intent() {
            self.try_or_report(|toy| toy.perform(field, Action::Intent(command)));
        }
    }

    /// Performs `action`, unless it is an edit and the sandbox is locked. Every request from the
    /// visitor passes through here.
    fn perform(&mut self, field: &mut Field, action: Action) -> Result<(), Error> {
        if action.is_edit() && !self.options().lets_visitor_edit() {
            return Ok(());
        }
        if action.changes_the_view() && field.world().size().x < ROOM_FOR_MENU {
            self.input.set_panel(None);
        }
        match action {
            Action::Intent(command) => self.run_intent(field, command)?,
            Action::SetForce(force) => self.choose(Setting::Force(force)),
            Action::TypeWord(text) => self.editor(field).type_word(&text)?,
            Action::FinishWord => self.workspace.finish_typing(),
            Action::OpenPicture(picture) => self.editor(field).set_picture(Some(picture?))?,
            Action::RemovePicture => self.editor(field).set_picture(None)?,
            Action::SetMass(mass) => {
                if let Some(body) = self.input.selected_body() {
                    self.editor(field).preview_mass(body, mass)?;
                }
            }
            Action::FinishMass => self.editor(field).finish_mass_edit()?,
            Action::MoveSelected => _ = self.handle(field, Event::MoveSelected, 0.0),
            Action::OpenWheel => _ = self.handle(field, Event::OpenWheel, 0.0),
            Action::ResumeScrolling => {
                self.input.set_panel(None);
                self.handle(field, Event::ResumeScrolling, 0.0);
            }
            Action::Toggle(panel) => self.toggle(field, panel),
            Action::Reset => self.edit(field, HostEdit::Reset)?,
            Action::ClearBodies => self.edit(field, HostEdit::ClearBodies)?,
            Action::ClearHoles => self.editor_after_drags(field).clear_holes()?,
            Action::Load(scene) => self.open(field, &scene, SceneProvider::Visitor, Cause::Load)?,
            Action::LoadRecent(scene) => {
                self.open(field, &scene, SceneProvider::VisitorWork, Cause::Load)?
            }
            Action::OpenFile(scene) => {
                self.open(field, &scene?, SceneProvider::Visitor, Cause::Load)?
            }
            Action::SetCount(chosen_count) => {
                self.editor_after_drags(field).set_count(chosen_count)?
            }
        }
        Ok(())
    }

    /// Runs one pointer or key command, with its sound and its announcement.
    fn run_intent(&mut self, field: &mut Field, command: Intent) -> Result<(), Error> {
        let Settings { paused, muted, .. } = self.settings();
        let mut announce = |urgency, label, id| {
            self.effects.say_about_body(urgency, label, field.world().body(id))
        };
        match command {
            Intent::BodyAwaitsPlace(id) => announce(Urgency::Shown, Label::BodySelected, id),
            Intent::BodyPickedUp(id) => announce(Urgency::Shown, Label::BodyPickedUp, id),
            Intent::BodyReached(id) => announce(Urgency::Spoken, Label::BodyReached, id),
            Intent::SelectTool(tool) => {
                self.choose(Setting::Tool(tool));
                self.input.note_tool_picked();
                self.effects.push(SideEffect::Sound(Cue::Pick));
                self.say(Urgency::Spoken, Label::CurrentTool, tool.row().label.into());
            }
            Intent::NextTheme => {
                if let Some(theme) = self.setup.next_theme() {
                    self.choose(Setting::Theme(theme));
                    self.say(Urgency::Spoken, Label::CurrentTheme, theme.title());
                }
            }
            Intent::TogglePause => {
                self.set_playing(field, paused || field.motion() == MotionPreference::Reduced)
            }
            Intent::ToggleMute => self.choose(Setting::Muted(!muted)),
            Intent::ToggleHelp => self.toggle(field, Panel::Help),
            Intent::Undo => self.edit(field, HostEdit::Undo)?,
            Intent::Redo => self.edit(field, HostEdit::Redo)?,
            Intent::DropBody(kind, at) => self.drop_body(field, kind, at),
            Intent::CarryBody(id, to) => field.apply(field::Command::MoveBody(id, to))?,
            Intent::PutDownBody(id) => self.editor(field).finish_move(id)?,
            Intent::ReturnBody(id) => self.editor(field).cancel_move(id)?,
            Intent::RemoveBody(id) => {
                let body = field.world().body(id).copied();
                if self.edit(field, HostEdit::RemoveBody(id)).is_ok() {
                    self.effects.say_about_body(Urgency::Spoken, Label::BodyRemoved, body.as_ref());
                    self.effects.push(SideEffect::Sound(Cue::Remove));
                }
            }
        }
        Ok(())
    }

    /// Adds a body for the visitor, with a sound, or tells them that the body limit is reached.
    fn drop_body(&mut self, field: &mut Field, kind: BodyKind, at: Vec2) {
        if self.add_body(field, kind, at).is_err() {
            return self.say(Urgency::Shown, Label::BodyLimit, MAX_BODIES.into());
        }
        self.say(Urgency::Spoken, Label::BodyAdded, kind.row().label.into());
        self.effects.push(SideEffect::Sound(match kind {
            BodyKind::Singularity => Cue::Singularity,
            BodyKind::Repulsor => Cue::Repulsor,
        }));
    }

    /// Restarts the field with `scene`, and tells the visitor about any unknown keys in it.
    fn open(
        &mut self,
        field: &mut Field,
        scene: &Scene,
        provider: SceneProvider,
        cause: Cause,
    ) -> Result<(), Error> {
        self.editor_after_drags(field).start(Trigger::Open(scene), provider, cause)?;
        self.report_unknown_keys(scene);
        Ok(())
    }

    /// Tells the visitor which keys in the JSON of `scene` were not recognised, if any.
    fn report_unknown_keys(&mut self, scene: &Scene) {
        if let Some(keys) = scene.unknown_keys.list() {
            self.say(Urgency::Problem, Label::UnknownKeys, Argument::Text(keys));
        }
    }

    /// Ends any gesture, and opens or closes `panel`. A panel opens only with the full HUD.
    fn toggle(&mut self, field: &mut Field, panel: Panel) {
        self.handle(field, Event::Interrupt, 0.0);
        let opens = self.input.panel() != Some(panel) && self.options().hud() == Hud::Full;
        self.input.set_panel(opens.then_some(panel));
    }

    /// Applies a setting that the visitor has chosen, and stores it for their next visit. Pausing
    /// is not stored.
    fn choose(&mut self, setting: Setting) {
        self.set(setting);
        let mut chosen = Scene::default();
        match setting {
            Setting::Tool(tool) => chosen.tool = Some(tool),
            Setting::Theme(theme) => chosen.theme = Some(theme),
            Setting::Force(_) => chosen.force = Some(self.settings().force),
            Setting::Muted(muted) => return self.effects.push(SideEffect::RememberMute(muted)),
            Setting::Paused(_) => return,
        }
        self.workspace.store().save_settings(&chosen);
    }

    /// Records that the visitor has given input, which makes the autopilot (the automatic cursor)
    /// give way.
    fn note_activity(&mut self, field: &mut Field) {
        self.has_played = true;
        _ = field.apply(field::Command::NoteActivity);
    }

    /// Sends `field` the configuration that follows from the options and the settings, such as its
    /// tool, theme and wind, if that has changed.
    fn configure_field(&self, field: &mut Field) {
        // By default the standalone page runs the autopilot until the first input. It is left off
        // if there are bodies, a shape or a dense field, whose look it would only spoil.
        let is_bare = field.world().bodies().is_empty()
            && field.world().denseness() == 0.0
            && *self.workspace.shape() == ShapeSource::Nothing;
        let is_opening = self.options().standalone && !self.has_played && is_bare;
        let config = Config {
            autopilot: self.options().autopilot.unwrap_or(is_opening),
            wind: self.wind().map_or(Vec2::ZERO, |(x, y)| Vec2::new(x, y)),
            slow_motion: self.input.has_wheel_open(),
            ..self.setup.config()
        };
        if config != *field.config() {
            _ = field.apply(field::Command::Configure(config));
        }
    }

    /// Reacts to an event from the simulation, with notices and sounds for the visitor and events
    /// for the host.
    fn handle_field_event(&mut self, event: FieldEvent, field: &mut Field) {
        match event {
            FieldEvent::Stroked(StrokeReport { spawned, erased, full }) => {
                if full && !self.has_reported_limit {
                    self.say(Urgency::Shown, Label::ParticleLimit, field.world().limit().into());
                }
                self.has_reported_limit = full;
                for (count, cue) in [(spawned, Cue::Spawn), (erased, Cue::Erase)] {
                    if count > 0 {
                        self.effects.push(SideEffect::Sound(cue));
                    }
                }
            }
            FieldEvent::Thinned(count) => {
                self.say(Urgency::Shown, Label::MachineLimit, count.into())
            }
            FieldEvent::Overloaded(count) => {
                self.say(Urgency::Shown, Label::MachineSlow, count.into())
            }
            FieldEvent::FellBack => {
                self.workspace.fall_back();
                self.fail(Error::OutOfMemory);
            }
            FieldEvent::OutOfMemory => self.fail(Error::OutOfMemory),
            FieldEvent::ShapeFormed => self.effects.push(SideEffect::ShapeFormed),
        }
    }
}

/// Whether the field is on screen in a visible tab.
fn is_seen(field: &Field) -> bool {
    field.viewport().visibility == Visibility::Seen
}
