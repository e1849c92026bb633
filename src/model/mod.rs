//! One sandbox's whole state and rules, with no browser in it.
//!
//! The runtime feeds it events and time, then reads its [`Status`] and empties its [`Outbox`].

mod actions;
mod bodies;
mod history;
mod outbox;
mod scenes;
mod settings;
mod status;
mod time;

#[cfg(test)]
mod tests;

pub use actions::Action;
use history::History;
pub use outbox::{Memory, Message, Outbox, Urgency};
use settings::Pinned;
pub use status::{Panel, RunState, Status};

use crate::input::{Context, Controller};
use crate::options::{Options, Touch};
use crate::scene::{Scene, SceneError};
use crate::sim::{BodyId, Clock, Cursor, Vec2, World};
use crate::theme::{Palette, Theme};
use crate::tool::Tool;

/// The field's size until the real one is known.
const NOMINAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// What a sandbox finds in its surroundings when it starts.
#[derive(Default)]
pub struct Surroundings {
    pub link: Option<Result<Scene, SceneError>>,
    pub remembered: Option<Scene>,
    pub muted: Option<bool>,
    /// The seed to use if nothing names one.
    pub seed: i64,
}

pub struct Model {
    /// The host's options, kept up to date with what the visitor changes.
    options: Options,
    pinned: Pinned,
    /// The arrangement is a link's or the host's, and the visitor has not edited it.
    visiting: bool,
    world: World,
    clock: Clock,
    controller: Controller,
    history: History,
    /// The count that the field last started with, if it was not the natural one.
    asked_count: Option<usize>,
    custom_palette: Option<Palette>,
    scripted_cursor: Option<Cursor>,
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
    pub outbox: Outbox,
}

impl Model {
    pub fn new(mut options: Options, surroundings: Surroundings) -> Self {
        let warnings = options.clamp(&Options::default());
        options.muted = surroundings.muted.unwrap_or(options.muted);
        let mut model = Self {
            pinned: Pinned::default().after(&Options::default(), &options),
            visiting: false,
            options,
            world: World::new(NOMINAL_SIZE),
            clock: Clock::default(),
            controller: Controller::default(),
            history: History::default(),
            asked_count: None,
            custom_palette: None,
            scripted_cursor: None,
            cursors: Vec::new(),
            before_first_size: Some(Vec::new()),
            panel: None,
            seen: true,
            prefers_still: false,
            motion_allowed: false,
            told_full: false,
            outbox: Outbox { warnings, ..Outbox::default() },
        };
        model.note_custom_theme();
        model.start(surroundings);
        model
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    fn tool(&self) -> Tool {
        self.options.tool.unwrap_or_default()
    }

    fn theme(&self) -> Theme {
        self.options.theme.unwrap_or_default()
    }

    fn force(&self) -> f32 {
        self.options.force.unwrap_or(1.0)
    }

    fn with_controller<R>(
        &mut self,
        now: f64,
        use_it: impl FnOnce(&mut Controller, Context) -> R,
    ) -> R {
        let context = Context {
            world: &self.world,
            tool: self.tool(),
            now,
            running: self.run_state() == RunState::Running,
            touch_scrolls: self.options.touch == Touch::Scroll,
        };
        let result = use_it(&mut self.controller, context);
        while let Some(command) = self.controller.next_command() {
            self.obey(command);
        }
        result
    }
}
