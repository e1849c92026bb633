use super::arrangement::Arrangement;
use super::cause::Cause;
use super::editor::{Editor, SceneProvider};
use super::effects::Effects;
use super::history::Direction;
use super::resolve::Occasion;
use super::setup::Setup;
use super::visitor_input::VisitorInput;
use super::workspace::{Target, Workspace};
use super::{Action, HostEdit, Message, Panel, Setting, Settings, SideEffect, Status, Urgency};
use crate::error::Error;
use crate::field::{
    self, BodyUpdate, Config, Field, FieldEvent, MotionPreference, RunState, ShapeSource,
    Visibility,
};
use crate::input::{Command, Event, VisiblePart};
use crate::labels::{Argument, Label};
use crate::options::{Hud, Options};
use crate::scene::{SavedScene, Scene, SceneError};
use crate::scene_store::{SceneStore, Storage};
use crate::sim::{BodyId, BodyKind, Cursor, MAX_BODIES, StrokeReport, Vec2};
use crate::sound::Cue;
use crate::theme::HostColors;

/// In a narrower field the menu would hide too much of what was picked in it.
const ROOM_FOR_MENU: f32 = 1_000.0;

/// Where a sandbox left off when its element was taken out of the document.
#[derive(Clone)]
pub struct SuspendedToy {
    arrangement: Arrangement,
    settings: Settings,
    /// A host may still hold the id of a body that is gone, so no id is given out twice.
    next_body_id: BodyId,
}

/// What a sandbox finds in its surroundings when it starts.
pub struct StartContext {
    /// What the page's address stands for: a link's scene, or what was on screen before a reload.
    pub link: Option<Result<SavedScene, SceneError>>,
    pub resume: Option<SuspendedToy>,
    pub storage: Box<dyn Storage>,
    pub muted: Option<bool>,
    pub colors: HostColors,
    /// The seed to use if nothing names one.
    pub seed: i64,
}

/// One sandbox's rules. It passes each request to the part whose job that is.
///
/// It does not own its field, which is on a stage. Call [`Toy::sync`] after each change to either.
pub struct Toy {
    setup: Setup,
    input: VisitorInput,
    workspace: Workspace,
    effects: Effects,
    /// The visitor, or a script's brush, has done something.
    has_played: bool,
    /// Spawn's limit has been mentioned during this press.
    told_full: bool,
    /// The revision of the shelf that the open menu lists.
    listed_shelf: Option<u32>,
}

impl Toy {
    /// Starts `field` with what the options and the surroundings call for.
    pub fn new(options: Options, context: StartContext, field: &mut Field) -> Self {
        let StartContext { link, resume, storage, muted, colors, seed } = context;
        let mut effects = Effects::default();
        let setup = Setup::new(options, colors, &mut effects);
        let store = SceneStore::new(storage, setup.options().remember.clone());
        let workspace = Workspace::new(seed, setup.options().limits(), store);
        let (input, has_played, told_full, listed_shelf) = Default::default();
        let mut toy =
            Self { setup, input, workspace, effects, has_played, told_full, listed_shelf };

        if let Some(SuspendedToy { arrangement, settings, next_body_id }) = resume {
            toy.set(Setting::Paused(settings.paused));
            toy.set(Setting::Muted(settings.muted));
            toy.attempt(|toy| {
                field.apply(field::Command::ContinueBodyIds(next_body_id))?;
                toy.editor(field).resume(arrangement, settings)
            });
            return toy;
        }
        let link = link.and_then(|link| toy.attempt(|_| Ok(link?)));
        let (scene, provider) = (
            link.as_ref().map(|link| &link.scene),
            link.as_ref().map_or(SceneProvider::Host, SceneProvider::of),
        );
        toy.attempt(|toy| toy.editor(field).start(Occasion::Start(scene), provider, Cause::Mount));
        if let Some(scene) = scene {
            toy.mention_unknown_keys(scene);
        }
        if let Some(muted) = muted {
            toy.set(Setting::Muted(muted));
        }
        toy
    }

    pub fn options(&self) -> &Options {
        self.setup.options()
    }

    pub fn settings(&self) -> Settings {
        self.setup.settings()
    }

    /// The options as they are in force, which is what an element's properties read.
    #[cfg(any(feature = "element", test))]
    pub fn options_in_force(&self) -> Options {
        let most = self.workspace.limits().usual;
        let particles = self.setup.resolve(Occasion::Reset, None).particles;
        let particles = particles.map(|count| count.min(most));
        Options { max_particles: Some(most), particles, ..self.settings().over(self.options()) }
    }

    /// The field as it is now, for a file, a link or a host.
    pub fn scene(&self, field: &Field) -> Scene {
        Scene {
            seed: Some(field.world().seed()),
            particles: Some(field.intended_count()),
            shape_text: self.workspace.shape().word().map(str::to_owned),
            wind: self.wind(),
            bodies: field.world().arrangement().map(|(_, placement)| placement).collect(),
            ..self.settings().as_scene()
        }
    }

    /// The wind that blows: the host's, or else the scene's.
    fn wind(&self) -> Option<(f32, f32)> {
        self.options().wind.or(self.workspace.wind())
    }

    /// The arrangement and the settings, in the form in which they are stored.
    pub fn to_saved(&self, field: &Field) -> SavedScene {
        self.workspace.arrangement(field).to_saved(self.settings())
    }

    #[cfg(any(feature = "element", test))]
    pub fn to_resume(&self, field: &Field) -> SuspendedToy {
        SuspendedToy {
            arrangement: self.workspace.arrangement(field),
            settings: self.settings(),
            next_body_id: field.world().unused_body_id(0),
        }
    }

    pub fn status(&self, field: &Field) -> Status {
        let can_travel = |direction| self.workspace.can_travel(direction, field, &self.setup);
        let (palette, theme) = (field.palette(), self.settings().theme);
        let status = Status {
            state: field.run_state(),
            shape: field.shape_state(),
            palette: (palette != theme.palette()).then_some(palette),
            has_other_theme: self.setup.next_theme().is_some(),
            held_still: field.motion() == MotionPreference::Reduced,
            reduced_motion: field.motion() != MotionPreference::Welcome,
            can_undo: can_travel(Direction::Back),
            can_redo: can_travel(Direction::Forward),
            chosen_count: self.workspace.count().number(),
            ceiling: self.workspace.limits().ceiling,
            has_picture: self.has_picture(),
            ..Status::of(self.options(), self.settings())
        };
        self.input.fill_in(status, field, &self.setup)
    }

    /// Returns the oldest effect that is still to be performed.
    pub fn next_effect(&mut self) -> Option<SideEffect> {
        self.effects.pop()
    }

    /// Brings the field in step with the toy, and the toy with what has happened in the field.
    pub fn sync(&mut self, field: &mut Field) {
        let player = self.input.player(field, &self.setup);
        if player != field.player() {
            _ = field.apply(field::Command::ShowPlayer(player.clone()));
        }
        self.configure_field(field);
        while let Some(notice) = field.next_notice() {
            self.hear(notice, field);
        }
        // The shelf is read only while it shows, and so has what other tabs have put there.
        let shelf =
            (self.input.panel() == Some(Panel::Menu)).then(|| self.workspace.store().revision());
        if std::mem::replace(&mut self.listed_shelf, shelf) != shelf && shelf.is_some() {
            self.effects.push(SideEffect::ListRecent(self.workspace.store().recent()));
        }
    }

    /// Moves to new options, doing what each difference calls for. `colors` go with them.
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
        self.attempt(|toy| toy.editor(field).apply_option_changes(&before));
        self.setup.set_host_colors(colors, has_new_colors, &mut self.effects);
    }

    /// The page has changed what `colors` or `background` come to.
    pub fn set_host_colors(&mut self, colors: HostColors) {
        self.setup.set_host_colors(colors, false, &mut self.effects);
    }

    pub fn set(&mut self, setting: Setting) {
        self.setup.set(setting, &mut self.effects);
    }

    /// The host has said again what it asks of an option, which the visitor may have changed since.
    #[cfg(any(feature = "element", test))]
    pub fn restate(&mut self, option: &str) {
        self.setup.restate(option, &mut self.effects);
    }

    /// Playing is a request for motion, so it overrides the preference against it.
    pub fn set_playing(&mut self, field: &mut Field, playing: bool) {
        self.set(Setting::Paused(!playing));
        if playing {
            _ = field.apply(field::Command::AllowMotion);
        }
    }

    /// Passes on a command that is no edit: one from a watcher, or from a host's method.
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

    pub fn add_body(
        &mut self,
        field: &mut Field,
        kind: BodyKind,
        at: Vec2,
    ) -> Result<BodyId, Error> {
        self.editor(field).add_body(kind, at)
    }

    pub fn update_body(
        &mut self,
        field: &mut Field,
        id: BodyId,
        update: BodyUpdate,
    ) -> Result<(), Error> {
        self.editor(field).update_body(id, update)
    }

    pub fn edit(&mut self, field: &mut Field, edit: HostEdit) -> Result<(), Error> {
        if let HostEdit::RemoveBody(id) = edit {
            field.world().body(id).ok_or(Error::UnknownBody(id))?;
        }
        let mut editor = self.editor_after_drags(field);
        match edit {
            HostEdit::RemoveBody(id) => editor.remove_body(id),
            HostEdit::ClearBodies => editor.clear_bodies(),
            HostEdit::Undo => editor.travel(Direction::Back),
            HostEdit::Redo => editor.travel(Direction::Forward),
            HostEdit::Reset => editor.start(Occasion::Reset, SceneProvider::Host, Cause::Reset),
            HostEdit::Load(scene) => {
                editor.start(Occasion::Open(&scene), SceneProvider::Host, Cause::Load)?;
                let warning = |keys| format!("The scene has keys that mean nothing here: {keys}");
                self.effects.warn(scene.unknown_keys.list().map(warning));
                Ok(())
            }
        }
    }

    /// Shows what the page's address now stands for. With no link, that is what a visit starts with.
    pub fn open_address(
        &mut self,
        field: &mut Field,
        link: Option<Result<SavedScene, SceneError>>,
    ) {
        self.attempt(|toy| match link.transpose()? {
            Some(link) => toy.open(field, &link.scene, SceneProvider::of(&link), Cause::Visit),
            None => toy.editor_after_drags(field).start(
                Occasion::Start(None),
                SceneProvider::Host,
                Cause::Visit,
            ),
        });
    }

    /// Call when the visitor may be leaving: holes grow without any edit.
    pub fn save_growth(&mut self, field: &Field) {
        self.workspace.save_growth(field, &self.setup);
    }

    /// Whether the wheel, a panel, a body's bar or Done is showing, which must be on screen.
    pub fn has_overlay(&self) -> bool {
        self.input.has_overlay(&self.setup)
    }

    /// Whether the visitor plays with a finger, and the field keeps every touch from the browser.
    pub fn takes_fingers(&self) -> bool {
        self.input.takes_fingers(&self.setup)
    }

    /// `None` is all of the field.
    pub fn set_visible_part(&mut self, part: Option<VisiblePart>) {
        self.input.set_visible_part(part);
    }

    /// Takes an event from the browser. Returns whether the browser should leave it at that.
    pub fn handle(&mut self, field: &mut Field, event: Event, now: f64) -> bool {
        if matches!(event, Event::Down(..) | Event::Move(_) | Event::KeyDown { .. }) {
            self.note_activity(field);
        }
        let taken = self.input.handle(event, now, field, &self.setup, &mut self.effects);
        self.obey_hand(field);
        if self.input.selected_body().is_none() {
            self.attempt(|toy| toy.editor(field).finish_weighing());
        }
        // No step will come to let Spawn or Erase act on a stopped field.
        self.configure_field(field);
        if field.run_state() != RunState::Running {
            let mut cursors = Vec::new();
            self.take_cursors(&mut cursors);
            _ = field.apply(field::Command::Stroke(cursors));
        }
        taken
    }

    /// Does what the visitor asks in the HUD.
    pub fn act(&mut self, field: &mut Field, action: Action) {
        self.note_activity(field);
        self.attempt(|toy| toy.perform(field, action));
    }

    /// Call before each frame of `seconds`.
    pub fn begin_frame(&mut self, field: &mut Field, seconds: f64) {
        self.input.glide(seconds, field, &self.setup);
        self.obey_hand(field);
        self.sync(field);
    }

    /// Appends the visitor's cursors for one step.
    pub fn take_cursors(&mut self, cursors: &mut Vec<Cursor>) {
        self.input.take_cursors(self.settings().tool, cursors);
    }

    pub fn say(&mut self, urgency: Urgency, label: Label, argument: Argument) {
        self.effects.say(urgency, label, argument);
    }

    /// Tells the visitor how saving a scene or copying a link went, and what it has left out.
    pub fn report_export(&mut self, mut message: Message) {
        if self.has_picture() {
            message.urgency = message.urgency.max(Urgency::Problem);
            message.note = Some(Label::PictureNotKept);
        }
        self.effects.push(SideEffect::Say(message));
    }

    /// Tells the visitor and the host of a failure.
    pub fn fail(&mut self, error: Error) {
        self.effects.fail(error);
    }

    /// Tells the host that a shape could not be traced, and the visitor too if it was their word.
    pub fn report_shape_failure(&mut self, error: Error) {
        if self.workspace.has_own_word() {
            self.fail(error);
        } else {
            self.effects.push(SideEffect::Fail(error));
        }
    }

    fn attempt<T>(&mut self, task: impl FnOnce(&mut Self) -> Result<T, Error>) -> Option<T> {
        task(self).map_err(|error| self.fail(error)).ok()
    }

    fn editor<'a>(&'a mut self, field: &'a mut Field) -> Editor<'a> {
        Editor::new(
            &mut self.workspace,
            Target { field, setup: &mut self.setup, effects: &mut self.effects },
        )
    }

    fn has_picture(&self) -> bool {
        matches!(self.workspace.shape(), ShapeSource::Picture(_))
    }

    /// For an edit that must come after every drag that is under way, and not in the middle of one.
    fn editor_after_drags<'a>(&'a mut self, field: &'a mut Field) -> Editor<'a> {
        self.put_down_bodies(field);
        self.editor(field)
    }

    fn put_down_bodies(&mut self, field: &mut Field) {
        self.attempt(|toy| toy.editor(field).finish_weighing());
        self.input.put_down_bodies();
        self.obey_hand(field);
    }

    fn obey_hand(&mut self, field: &mut Field) {
        while let Some(command) = self.input.next_command() {
            self.attempt(|toy| toy.perform(field, Action::Command(command)));
        }
    }

    /// All that the visitor asks for comes through here.
    fn perform(&mut self, field: &mut Field, action: Action) -> Result<(), Error> {
        if action.is_edit() && !self.options().lets_visitor_edit() {
            return Ok(());
        }
        if action.changes_the_view() && field.world().size().x < ROOM_FOR_MENU {
            self.input.set_panel(None);
        }
        match action {
            Action::Command(command) => self.obey(field, command)?,
            Action::SetForce(force) => self.choose(Setting::Force(force)),
            Action::TypeWord(text) => self.editor(field).type_word(&text)?,
            Action::FinishWord => self.workspace.finish_typing(),
            Action::OpenPicture(picture) => self.editor(field).set_picture(Some(picture?))?,
            Action::RemovePicture => self.editor(field).set_picture(None)?,
            Action::SetMass(mass) => {
                if let Some(body) = self.input.selected_body() {
                    self.editor(field).weigh(body, mass)?;
                }
            }
            Action::FinishMass => self.editor(field).finish_weighing()?,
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
                self.open(field, &scene, SceneProvider::Maker, Cause::Load)?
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

    fn obey(&mut self, field: &mut Field, command: Command) -> Result<(), Error> {
        let Settings { paused, muted, .. } = self.settings();
        let mut mention =
            |urgency, label, id| self.effects.mention(urgency, label, field.world().body(id));
        match command {
            Command::BodyAwaitsPlace(id) => mention(Urgency::Shown, Label::BodySelected, id),
            Command::BodyPickedUp(id) => mention(Urgency::Shown, Label::BodyPickedUp, id),
            Command::BodyReached(id) => mention(Urgency::Spoken, Label::BodyReached, id),
            Command::SelectTool(tool) => {
                self.choose(Setting::Tool(tool));
                self.input.note_tool_picked();
                self.effects.push(SideEffect::Sound(Cue::Pick));
                self.say(Urgency::Spoken, Label::CurrentTool, tool.row().label.into());
            }
            Command::NextTheme => {
                if let Some(theme) = self.setup.next_theme() {
                    self.choose(Setting::Theme(theme));
                    self.say(Urgency::Spoken, Label::CurrentTheme, theme.title());
                }
            }
            Command::TogglePause => {
                self.set_playing(field, paused || field.motion() == MotionPreference::Reduced)
            }
            Command::ToggleMute => self.choose(Setting::Muted(!muted)),
            Command::ToggleHelp => self.toggle(field, Panel::Help),
            Command::Undo => self.edit(field, HostEdit::Undo)?,
            Command::Redo => self.edit(field, HostEdit::Redo)?,
            Command::DropBody(kind, at) => self.drop_body(field, kind, at),
            Command::CarryBody(id, to) => field.apply(field::Command::MoveBody(id, to))?,
            Command::PutDownBody(id) => self.editor(field).finish_move(id)?,
            Command::ReturnBody(id) => self.editor(field).cancel_move(id)?,
            Command::RemoveBody(id) => {
                let body = field.world().body(id).copied();
                if self.edit(field, HostEdit::RemoveBody(id)).is_ok() {
                    self.effects.mention(Urgency::Spoken, Label::BodyRemoved, body.as_ref());
                    self.effects.push(SideEffect::Sound(Cue::Remove));
                }
            }
        }
        Ok(())
    }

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

    fn open(
        &mut self,
        field: &mut Field,
        scene: &Scene,
        provider: SceneProvider,
        cause: Cause,
    ) -> Result<(), Error> {
        self.editor_after_drags(field).start(Occasion::Open(scene), provider, cause)?;
        self.mention_unknown_keys(scene);
        Ok(())
    }

    fn mention_unknown_keys(&mut self, scene: &Scene) {
        if let Some(keys) = scene.unknown_keys.list() {
            self.say(Urgency::Problem, Label::UnknownKeys, Argument::Text(keys));
        }
    }

    fn toggle(&mut self, field: &mut Field, panel: Panel) {
        self.handle(field, Event::Interrupt, 0.0);
        let opens = self.input.panel() != Some(panel) && self.options().hud() == Hud::Full;
        self.input.set_panel(opens.then_some(panel));
    }

    /// Sets what the visitor has chosen, and remembers it.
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

    fn note_activity(&mut self, field: &mut Field) {
        self.has_played = true;
        _ = field.apply(field::Command::NoteActivity);
    }

    fn configure_field(&self, field: &mut Field) {
        // Unless it is told otherwise, the page has the autopilot until the first input. An
        // arrangement, a shape or a dense field is a sight already, which it would only spoil.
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

    fn hear(&mut self, notice: FieldEvent, field: &mut Field) {
        match notice {
            FieldEvent::Stroked(StrokeReport { spawned, erased, full }) => {
                if full && !self.told_full {
                    self.say(Urgency::Shown, Label::ParticleLimit, field.world().limit().into());
                }
                self.told_full = full;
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

fn is_seen(field: &Field) -> bool {
    field.viewport().visibility == Visibility::Seen
}
