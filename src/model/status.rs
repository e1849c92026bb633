//! What a sandbox looks like from outside.

use super::{Model, Settings, context};
use crate::frame::{Frame, Overlay, Pointers, Shutter};
use crate::input::{Grip, Selection, WheelView};
use crate::options::{Hud, Input, Options, Renderer, Touch};
use crate::sim::{Body, BodyId, BodyKind, Vec2};
use crate::stats::{BodyStats, Stats};
use crate::text::{named_enum, rounded};
use crate::theme::{Palette, Theme};
use crate::tool::Toolbox;

named_enum! {
    /// Whether the field moves, and if not, why. The value of `data-state`.
    #[derive(Default)]
    pub enum RunState {
        /// Frames are being drawn.
        #[default]
        Running = "running",
        /// The visitor or the host has paused it.
        Paused = "paused",
        /// The visitor prefers reduced motion, and has not pressed Play.
        Still = "still",
        /// It is off screen, has no size, or is in a hidden tab.
        Asleep = "asleep",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Help,
}

/// What the bar beside a selected body shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyBar {
    pub body: BodyId,
    pub kind: BodyKind,
    pub at: Vec2,
    pub radius: f32,
    pub mass: f32,
    pub takes_focus: bool,
}

/// Where the part of the field that is on screen begins, and how far the page is pinched open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisiblePart {
    pub corner: Vec2,
    pub zoom: f32,
}

impl Default for VisiblePart {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, zoom: 1.0 }
    }
}

/// All that the UI shows, readouts aside. It changes on events, not from frame to frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub settings: Settings,
    /// The theme's colours on the host's background, if that changes them.
    pub palette: Option<Palette>,
    /// The browser has yet to say what the host's colours are.
    pub awaits_colors: bool,
    pub tools: Toolbox,
    pub has_other_theme: bool,
    pub locked: bool,
    pub transparent: bool,
    pub hud: Hud,
    pub input: Input,
    pub state: RunState,
    /// The painter in use.
    pub renderer: Renderer,
    /// Held still for reduced motion, whether seen or not.
    pub held_still: bool,
    pub reduced_motion: bool,
    pub wheel: Option<WheelView>,
    pub long_press: Option<Vec2>,
    pub panel: Option<Panel>,
    pub body_bar: Option<BodyBar>,
    pub grip: Grip,
    /// A body is carried by the keys, or waits for a tap to place it.
    pub holds_body: bool,
    pub owns_tab: bool,
    /// What a finger does right now.
    pub touch: Touch,
    /// A tap has borrowed touch from the page, and Done gives it back.
    pub touch_borrowed: bool,
    /// Kept up to date while that is so, as Done must be within it.
    pub visible_part: VisiblePart,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_share: bool,
    pub standalone: bool,
    /// The count that the field last started with, if not the natural one, and the most allowed.
    pub density: Option<usize>,
    pub ceiling: usize,
}

impl Status {
    /// What can be told from options alone: a server renders this, and a browser hydrates it.
    pub fn before_mount(options: &Options) -> Self {
        let (options, _) = options.clone().checked();
        let settings = Settings::asked_by(&options);
        let state = if settings.paused { RunState::Paused } else { RunState::Running };
        let awaits_colors = options.colors.is_some() || options.background.is_some();
        let has_other_theme = options
            .themes
            .as_deref()
            .unwrap_or(Theme::ALL)
            .iter()
            .any(|&theme| theme != settings.theme);
        Self { state, awaits_colors, has_other_theme, ..Self::of(&options, settings) }
    }

    /// Whether pointers and keys reach the field. The HUD can open the wheel in any input mode.
    pub fn takes_input(&self) -> bool {
        self.input == Input::Full || self.wheel.is_some()
    }

    fn of(options: &Options, settings: Settings) -> Self {
        let wants_pixels = options.renderer() == Renderer::Pixels;
        Self {
            settings,
            tools: options.toolbox(),
            locked: options.locked(),
            transparent: options.transparent(),
            hud: options.hud(),
            input: options.input(),
            touch: options.touch(),
            renderer: if wants_pixels { Renderer::Pixels } else { Renderer::Paths },
            standalone: options.standalone,
            can_share: options.standalone || options.share_url.is_some(),
            ceiling: options.limits().ceiling,
            ..Self::default()
        }
    }
}

impl Model {
    pub fn status(&self) -> Status {
        let touch_borrowed = self.options.touch() == Touch::Scroll && self.controller.is_engaged();
        let body_bar = self.body_bar();
        Status {
            state: self.run_state(),
            palette: Some(self.palette).filter(|&palette| palette != self.settings.theme.palette()),
            has_other_theme: self.next_theme().is_some(),
            held_still: self.is_held_still(),
            reduced_motion: self.prefers_still,
            wheel: self.controller.wheel(),
            long_press: self.controller.long_press(),
            panel: self.panel,
            grip: self.grip(),
            body_bar,
            holds_body: self.controller.marked().is_some() && body_bar.is_none(),
            owns_tab: self.controller.owns_tab() && self.panel.is_none(),
            touch: if touch_borrowed { Touch::Draw } else { self.options.touch() },
            touch_borrowed,
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            density: self.density,
            ceiling: self.limits.ceiling,
            ..Status::of(&self.options, self.settings)
        }
    }

    fn grip(&self) -> Grip {
        self.controller.grip(context(
            &self.world,
            &self.options,
            self.settings,
            self.run_state(),
            0.0,
        ))
    }

    fn body_bar(&self) -> Option<BodyBar> {
        let Selection::Bar { body, by_keys } = self.controller.selection()? else { return None };
        let &Body { kind, at, mass, .. } = self.world.body(body)?;
        // In the slider's steps, so that a growing hole does not change the status on every frame.
        let mass = rounded(mass, 1) as f32;
        let radius = kind.radius(mass) * kind.scale_in(self.world.size().shorter_side());
        Some(BodyBar { body, kind, at, radius, mass, takes_focus: by_keys })
    }

    pub fn is_pointed_at(&self) -> bool {
        self.controller.focus().is_some()
    }

    pub fn stats(&self) -> Stats {
        Stats {
            particles: self.world.count(),
            consumed: self.world.consumed(),
            steps: self.world.steps(),
            time_scale: self.clock.time_scale() * self.options.speed(),
            width: self.world.size().x,
            height: self.world.size().y,
            tool: self.settings.tool,
            theme: self.settings.theme,
            force: self.settings.force,
            bodies: self.world.bodies().iter().map(BodyStats::of).collect(),
        }
    }

    pub fn overlay(&mut self) -> Overlay {
        let (frame, pointers) = self.picture(Shutter::Still);
        Overlay::of(&frame, &pointers)
    }

    pub fn picture(&mut self, shutter: Shutter) -> (Frame<'_>, Pointers<'_>) {
        self.cursors.clear();
        // A backdrop leaves the page its own cursor, and over a body the browser shows a hand.
        if self.options.input() == Input::Full && self.grip() != Grip::OverBody {
            self.controller.cursors(self.settings.tool, &mut self.cursors);
        }
        self.cursors.extend(self.scripted_cursor);
        let (count, size) = (self.world.count(), self.world.size());
        let boldness = self.world.shape().map_or(1.0, |shape| shape.boldness(count, size));
        let frame = Frame {
            world: &self.world,
            blend: if shutter.elapsed().is_some() { self.clock.blend() } else { 1.0 },
            palette: self.field_palette(),
            particle_size: self.options.particle_size() * boldness,
            transparent: self.options.transparent(),
            shutter,
        };
        let pointed_at = self.controller.focus().filter(|_| !self.pointer_is_parked());
        let focus = pointed_at.or(self.scripted_cursor.map(|cursor| cursor.at));
        (
            frame,
            Pointers {
                tool: self.settings.tool,
                cursors: &self.cursors,
                // It would stand in a still like a smudge.
                ghost: self.ghost().filter(|ghost| {
                    !shutter.is_still() && !self.world.is_obstructed(ghost.cursor.at)
                }),
                focus: focus.filter(|_| self.options.links()),
                marked: self.controller.marked(),
            },
        )
    }
}
