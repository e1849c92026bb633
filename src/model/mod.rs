//! One sandbox's whole state and rules, with no browser in it.
//!
//! The runtime feeds it events and time, then reads its [`Status`] and performs its
//! [`SideEffect`]s.

mod actions;
mod arguments;
mod autopilot;
mod bodies;
mod configure;
mod effects;
mod filling;
mod history;
mod offer;
mod resolve;
mod restart;
mod scenes;
mod settings;
mod shape;
mod status;
mod time;

#[cfg(test)]
mod tests;

pub use actions::Action;
pub use bodies::BodyUpdate;
pub use effects::{Message, SideEffect, Urgency};
use filling::Filling;
use history::History;
use resolve::resolve;
use restart::Origin;
pub use settings::{Setting, Settings};
use shape::Forming;
pub use shape::ShapeSource;
pub use status::{BodyBar, Panel, RunState, Status, VisiblePart};

use crate::input::{Context, Controller};
use crate::memory::{Memory, Storage};
use crate::options::{Limits, Options, Touch};
use crate::scene::{Scene, SceneError};
use crate::sim::{Autopilot, BodyId, Clock, Cursor, Vec2, World};
use crate::theme::{HostColors, Palette, Theme};

/// The field's size until the real one is known.
const NOMINAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// What a sandbox finds in its surroundings when it starts.
pub struct Surroundings {
    /// The field's, unless it is hidden.
    pub size: Option<Vec2>,
    /// What the page's address stands for: a link's scene, or what was on screen before a reload.
    pub link: Option<Result<Scene, SceneError>>,
    pub storage: Box<dyn Storage>,
    pub muted: Option<bool>,
    pub colors: HostColors,
    /// The seed to use if nothing names one.
    pub seed: i64,
}

pub struct Model {
    /// What the host has asked for. Only the host changes it.
    options: Options,
    /// What is amiss with those, which the host has been told.
    warnings: Vec<String>,
    /// What is in force, whoever chose it.
    settings: Settings,
    /// Those of the options, unless there was no memory for them.
    limits: Limits,
    /// The count that the field started with, unless that was the natural one.
    density: Option<usize>,
    filling: Option<Filling>,
    forming: Forming,
    world: World,
    clock: Clock,
    controller: Controller,
    history: History,
    memory: Memory,
    host_colors: HostColors,
    /// The one that `colors` makes.
    own_theme: Option<Theme>,
    /// The last that the host gave as a theme.
    custom_palette: Option<Palette>,
    /// What is painted: the theme's colours, on the host's background.
    palette: Palette,
    scripted_cursor: Option<Cursor>,
    autopilot: Autopilot,
    /// Steps since the visitor last did anything, if they have.
    idle_for: Option<u32>,
    /// While the Mass slider is in use: its body, and the mass that it began with.
    weighing: Option<(BodyId, f32)>,
    /// Reused for every step, so that none allocates.
    cursors: Vec<Cursor>,
    /// Until the first real size: the bodies added by pixel, which keep that place.
    before_first_size: Option<Vec<(BodyId, Vec2)>>,
    panel: Option<Panel>,
    seen: bool,
    prefers_still: bool,
    /// Play was pressed in spite of that preference.
    motion_allowed: bool,
    /// Spawn's limit has been mentioned during this press.
    told_full: bool,
    effects: Vec<SideEffect>,
}

impl Model {
    /// Its field is dormant until [`Model::wake`].
    pub fn new(options: Options, surroundings: Surroundings) -> Self {
        let Surroundings { size, link, storage, muted, colors, seed } = surroundings;
        let (options, warnings) = options.checked();
        let settings = Settings::asked_by(&options);
        let mut model = Self {
            effects: warnings
                .iter()
                .cloned()
                .chain(options.count_warning())
                .map(SideEffect::Warn)
                .collect(),
            warnings,
            settings,
            limits: options.limits(),
            density: None,
            filling: None,
            forming: Forming::default(),
            world: World::new(size.unwrap_or(NOMINAL_SIZE)),
            clock: Clock::default(),
            controller: Controller::default(),
            history: History::default(),
            memory: Memory::new(storage, options.remember.clone()),
            custom_palette: settings.theme.custom_palette(),
            own_theme: colors.palette(settings.theme.palette().background).map(Theme::Custom),
            host_colors: colors,
            palette: settings.theme.palette(),
            scripted_cursor: None,
            autopilot: Autopilot::default(),
            idle_for: None,
            weighing: None,
            cursors: Vec::new(),
            before_first_size: size.is_none().then(Vec::new),
            panel: None,
            seen: true,
            prefers_still: false,
            motion_allowed: false,
            told_full: false,
            options,
        };
        model.repaint();
        model.fill_first_field(link, seed);
        model.set(Setting::Muted(muted.unwrap_or(settings.muted)));
        model
    }

    fn fill_first_field(&mut self, link: Option<Result<Scene, SceneError>>, seed: i64) {
        let link = link.and_then(|link| link.map_err(|error| self.fail(error.into())).ok());
        let mut scene = self.usual_scene(link.as_ref());
        scene.seed = scene.seed.or(Some(seed));
        self.start_from(&scene, Origin::Mount).unwrap_or_else(|error| self.fail(error));
        link.inspect(|link| self.mention_unknown_keys(link));
    }

    /// What a visit starts with.
    fn usual_scene(&self, link: Option<&Scene>) -> Scene {
        // `colors` is as explicit as `theme`, and wins over it.
        let options =
            Options { theme: self.own_theme.or(self.options.theme), ..self.options.clone() };
        resolve(link, &options, self.memory.stored().as_ref())
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    fn with_controller<R>(
        &mut self,
        now: f64,
        use_it: impl FnOnce(&mut Controller, Context) -> R,
    ) -> R {
        let context = context(&self.world, &self.options, self.settings, self.run_state(), now);
        let result = use_it(&mut self.controller, context);
        while let Some(command) = self.controller.next_command() {
            self.obey(command);
        }
        result
    }
}

/// It borrows only these parts of a model, so that the controller can change meanwhile.
fn context<'a>(
    world: &'a World,
    options: &Options,
    settings: Settings,
    state: RunState,
    now: f64,
) -> Context<'a> {
    Context {
        world,
        tool: settings.tool,
        tools: options.toolbox(),
        locked: options.locked(),
        now,
        running: state == RunState::Running,
        touch_scrolls: options.touch() == Touch::Scroll,
    }
}
