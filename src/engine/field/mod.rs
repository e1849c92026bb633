//! The state of everything that is drawn: particles, bodies, colours, a shape, obstacles, time and
//! the autopilot. It has no browser, undo, storage or sound.

mod arguments;
mod brushes;
mod command;
mod config;
mod effect_motion;
mod forming;
mod last_frame;
mod playback;
mod population;
mod room;
mod shape_source;

#[cfg(test)]
mod tests;

use self::arguments::{checked_number, checked_point, checked_steps};
use self::brushes::Brushes;
pub use self::command::{Command, Player, TracedShape};
pub use self::config::{Config, Viewport, Visibility};
use self::effect_motion::EffectMotion;
pub use self::effect_motion::{Activity, EffectConfig, EffectCue};
use self::forming::{Arrival, Forming, Time};
use self::last_frame::LastFrame;
pub use self::playback::MotionPreference;
use self::population::{CountKeeper, TrialOutcome};
pub use self::population::{MOST_THINNING, Population, TrialBounds};
pub use self::shape_source::ShapeSource;
use crate::engine::frame::{Frame, FrameKind, Pointers, Settled};
use crate::engine::pace::Cadence;
use crate::engine::sim::{
    Body, BodyId, BodyKind, CLASSIC_LIMIT, Clock, Cursor, Cursors, MASS_RANGE, OutOfMemory,
    Placement, Rect, STEP_SECONDS, StrokeReport, Vec2, World, natural_count,
};
use crate::interface::{BodyUpdate, Brush, Error, HostEvent, RunState, ShapeState, Stats};
use crate::tables::theme::Palette;

/// In px. A field assumes it until its real size is known.
pub const NOMINAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const STEPS_BEFORE_REST: u32 = 75;
/// The frame rate of a resting shape in a wind. Without one it needs no frames.
const RESTING_FPS: f32 = 12.0;
/// In px/s. At 60 frames a second, a screen smears what moves this fast over 2 px.
const BLURRING_WIND: f32 = 120.0;
/// In px. A hovering pointer this far from a shape neither moves it nor shows links in it.
const HOVER_REACH: f32 = 160.0;

/// Appends the visitor's cursors before each step.
pub type PlayerCursors<'a> = &'a mut dyn FnMut(&mut Vec<Cursor>);

#[derive(Clone, Debug, PartialEq)]
pub enum FieldEvent {
    Stroked(StrokeReport),
    /// The device was too slow, so the count was cut to this.
    Thinned(usize),
    /// The count was cut to this, its floor, and the device is still too slow.
    Overloaded(usize),
    /// Memory ran out, so the field restarted with the default count for its size.
    FellBack,
    Host(HostEvent),
}

/// A [`World`] with its configuration, clock, cursors and shape. It allocates no particles until it
/// is near the viewport or receives [`Command::Wake`].
pub struct Field {
    config: Config,
    /// A cache of `config.palette()`, which is too slow to compute for each frame.
    palette: Palette,
    viewport: Viewport,
    motion: MotionPreference,
    world: World,
    clock: Clock,
    brushes: Brushes,
    count_keeper: CountKeeper,
    forming: Forming,
    effect: EffectMotion,
    /// Steps in a row with a settled shape, and no cursor, body or command to disturb it.
    calm_steps: u32,
    cadence: Cadence,
    /// Under reduced motion, the world's revision when the particles were last put on their points.
    /// No steps run, so they are put there again when it changes.
    finished_revision: Option<u32>,
    /// Bodies placed in pixels before the real size was known, for the first resize to restore.
    /// `None` once it is known.
    early_bodies: Option<Vec<(BodyId, Vec2)>>,
    /// `None` if the canvas needs a full redraw.
    last_frame: Option<LastFrame>,
    /// Whether the last frame had the memory to.
    drew_every_particle: bool,
    events: Vec<FieldEvent>,
}

impl Field {
    /// `size` is `None` for a hidden field that has not been measured yet.
    pub fn new(size: Option<Vec2>, config: Config) -> Self {
        Self {
            config,
            palette: config.palette(),
            viewport: Viewport::default(),
            motion: MotionPreference::default(),
            world: World::new(size.unwrap_or(NOMINAL_SIZE)),
            clock: Clock::default(),
            brushes: Brushes::default(),
            count_keeper: CountKeeper::default(),
            forming: Forming::default(),
            effect: EffectMotion::default(),
            calm_steps: 0,
            cadence: Cadence::default(),
            finished_revision: None,
            early_bodies: size.is_none().then(Vec::new),
            last_frame: None,
            drew_every_particle: true,
            events: Vec::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn player(&self) -> &Player {
        self.brushes.player()
    }

    pub fn motion(&self) -> MotionPreference {
        self.motion
    }

    pub fn run_state(&self) -> RunState {
        self.motion.run_state(self.viewport.visibility, self.config.paused)
    }

    pub fn shape_state(&self) -> Option<ShapeState> {
        self.forming.state()
    }

    pub fn has_opaque_dots(&self) -> bool {
        self.forming.dots(self.world.particles().count()).is_some()
    }

    pub fn has_real_size(&self) -> bool {
        self.early_bodies.is_none()
    }

    /// The count that the field is growing towards, or else its current count.
    pub fn intended_count(&self) -> usize {
        self.count_keeper.intended_count(&self.world)
    }

    pub fn count_without_shape(&self) -> usize {
        self.count_keeper.count_without_shape(&self.world)
    }

    pub fn is_resting(&self) -> bool {
        self.calm_steps >= STEPS_BEFORE_REST
    }

    /// Whether it needs a frame after frame. A running field may be at rest.
    pub fn is_moving(&self) -> bool {
        let has_motion = match self.config.effect {
            Some(_) => self.effect.activity() != Activity::Still,
            None => {
                !self.forming.is_awaited() && (!self.is_resting() || self.config.wind != Vec2::ZERO)
            }
        };
        has_motion && self.run_state() == RunState::Running
    }

    /// What an effect is doing and how many cues it has had, once the canvas shows its content.
    pub fn effect_status(&self) -> Option<(Activity, u32)> {
        let is_shown = self.config.effect.is_some()
            && self.world.shape().is_some()
            && self.last_frame.is_some();
        is_shown.then(|| (self.effect.activity(), self.effect.cues()))
    }

    pub fn max_fps(&self) -> Option<f32> {
        let needed = if self.is_resting() { Some(RESTING_FPS) } else { self.cadence.fps() };
        [needed, self.config.max_fps].into_iter().flatten().reduce(f32::min)
    }

    /// The most canvas pixels per px that the eye could make out while the field moves.
    pub fn finest_visible_scale(&self) -> f32 {
        let is_all_blurred = self.config.is_backdrop
            && self.config.wind.length() * self.config.speed >= BLURRING_WIND
            && self.world.shape().is_none()
            && self.world.bodies().is_empty();
        if is_all_blurred { 1.0 } else { f32::INFINITY }
    }

    pub fn stats(&self) -> Stats {
        Stats {
            particles: self.world.count(),
            consumed: self.world.consumed(),
            steps: self.world.steps(),
            time_scale: self.clock.time_scale() * self.config.speed,
            width: self.world.size().x,
            height: self.world.size().y,
            tool: self.config.tool,
            theme: self.config.theme,
            force: self.config.force,
            bodies: self.world.bodies().iter().map(Body::stats).collect(),
        }
    }

    pub fn next_event(&mut self) -> Option<FieldEvent> {
        if self.events.is_empty() { None } else { Some(self.events.remove(0)) }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Configure(config) => self.configure(config),
            Command::Restart(population) => {
                if self.restart(population, None).is_err() {
                    self.report_out_of_memory();
                }
            }
            Command::Recount(population) => {
                if self.recount(population).is_err() {
                    self.report_out_of_memory();
                }
            }
            Command::Wake => self.wake(),
            #[cfg(any(feature = "field", test))]
            Command::RestoreBodies(bodies, next_id) => {
                self.world.continue_body_ids(next_id);
                self.world.arrange(&bodies);
            }

            Command::Resize(size) => self.resize(size),
            Command::SetViewport(viewport) => {
                self.viewport = viewport;
                if viewport.visibility.needs_drawing() {
                    self.wake();
                }
            }
            Command::SetReducedMotion(is_on) => self.motion = self.motion.with_preference(is_on),
            Command::AllowMotion => self.motion = self.motion.allowed(),
            Command::Hover(at) => {
                let reach = self.world.shape().map(|shape| shape.place().bounds.grown(HOVER_REACH));
                let at = at.filter(|&at| reach.is_none_or(|reach| reach.contains(at)));
                if at.is_none() && !self.brushes.is_hovered() {
                    return;
                }
                self.brushes.hover(at);
            }

            Command::AwaitShape => self.forming.await_shape(),
            Command::SetShape(shape) => self.set_shape(shape),
            Command::MoveShape(to) => self.forming.move_anchor(to),
            Command::FinishShape => self.forming.finish(&mut self.world),
            Command::ReleaseShape => self.forming.release(&mut self.world),
            Command::SetObstacles(obstacles) => self.world.set_obstacles(obstacles),
            Command::SetHud(parts) => self.forming.set_hud(parts),

            Command::Cue(cue) => {
                if let Some(config) = self.config.effect {
                    self.effect.cue(cue, config);
                }
            }
        }
        self.after_change();
    }

    /// Replaces every particle, and the bodies too if any are given.
    pub fn restart(
        &mut self,
        population: Population,
        bodies: Option<&[(BodyId, Placement)]>,
    ) -> Result<(), OutOfMemory> {
        self.world.set_limit(population.limit)?;
        if let Some(bodies) = bodies {
            self.world.arrange(bodies);
        }
        self.populate(population);
        self.after_change();
        Ok(())
    }

    /// Removes any particles beyond `limit`.
    pub fn set_limit(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        self.count_keeper.set_limit(&mut self.world, limit)?;
        self.after_change();
        Ok(())
    }

    /// Changes the world in a way that needs no checks, such as by moving a body.
    pub fn edit_world<R>(&mut self, change: impl FnOnce(&mut World) -> R) -> R {
        let outcome = change(&mut self.world);
        self.after_change();
        outcome
    }

    pub fn show_player(&mut self, player: Player) {
        self.brushes.show_player(player);
        self.after_change();
    }

    /// Interrupts the autopilot.
    pub fn note_activity(&mut self) {
        self.brushes.note_activity();
        self.after_change();
    }

    /// Lets Spawn or Erase act along the cursors' paths, without a step.
    pub fn stroke(&mut self, list: &[Cursor]) {
        let Config { tool, force, .. } = self.config;
        let report = self.world.apply_tool_while_stopped(Cursors { tool, force, list });
        self.events.push(FieldEvent::Stroked(report));
        self.keep_finished_shape();
        self.after_change();
    }

    pub fn set_brush(&mut self, brush: Option<Brush>) -> Result<(), Error> {
        let checked =
            |Brush { x, y, pressed }| checked_point(Vec2::new(x, y)).map(|at| (at, pressed));
        self.brushes.set_scripted(brush.map(checked).transpose()?);
        self.after_change();
        Ok(())
    }

    pub fn burst(&mut self, at: Vec2, strength: f32) -> Result<(), Error> {
        let at = checked_point(at)?;
        let strength = checked_number("A burst's strength", strength, 0.0..=10.0)?;
        self.wake();
        self.world.burst(at, strength);
        self.keep_finished_shape();
        self.after_change();
        Ok(())
    }

    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.world.add_body(kind, checked_point(at)?, 1.0).ok_or(Error::TooManyBodies)?;
        self.place_by_pixel(id, at);
        self.after_change();
        Ok(id)
    }

    pub fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        let body = *self.world.body(id).ok_or(Error::UnknownBody(id))?;
        let early = self.early_bodies.iter().flatten().rfind(|early| early.0 == id);
        let from = early.map_or(body.at, |early| early.1);
        let to = checked_point(Vec2::new(update.x.unwrap_or(from.x), update.y.unwrap_or(from.y)))?;
        let mass = checked_number("A body's mass", update.mass.unwrap_or(body.mass), MASS_RANGE)?;
        if to != from {
            self.world.move_body(id, to);
            self.place_by_pixel(id, to);
        }
        self.world.set_mass(id, mass);
        self.world.set_grows(id, update.grows.unwrap_or(body.grows));
        self.after_change();
        Ok(())
    }

    pub fn remove_body(&mut self, id: BodyId) -> Result<(), Error> {
        self.edit_world(|world| world.remove_body(id)).map(drop).ok_or(Error::UnknownBody(id))
    }

    /// `seconds` is real time, and `work` is the previous frame's script time in seconds.
    ///
    /// Steps after the first are dropped once `has_time` returns false. Otherwise each late frame
    /// would make the next one later.
    pub fn advance(
        &mut self,
        seconds: f64,
        work: f32,
        has_time: impl Fn() -> bool,
        player: PlayerCursors,
    ) {
        let due = self.clock.advance(self.seconds_to_simulate(seconds), self.config.speed);
        for nth in 0..due {
            if nth > 0 && !has_time() {
                break;
            }
            let report = self.step(player);
            self.events.push(FieldEvent::Stroked(report));
        }
        if self.config.is_backdrop && self.world.shape().is_none() {
            self.cadence.observe(self.world.particles(), self.config.speed, seconds as f32);
        }
        // The count is judged by what it would cost at one step a frame.
        let work = if self.cadence.fps().is_some() { work / due.max(1) as f32 } else { work };
        match self.count_keeper.judge_frame(&mut self.world, work) {
            TrialOutcome::Pending | TrialOutcome::Sustained => {}
            TrialOutcome::Thinned(count) => self.events.push(FieldEvent::Thinned(count)),
            TrialOutcome::Overloaded(count) => self.events.push(FieldEvent::Overloaded(count)),
        }
    }

    /// Runs at once, even if the field is paused or off screen.
    pub fn step_by(&mut self, count: usize, player: PlayerCursors) -> Result<(), Error> {
        checked_steps(count, &self.world)?;
        self.apply(Command::Wake);
        if !self.world.is_awake() {
            return Err(Error::OutOfMemory);
        }
        let mut full = false;
        for _ in 0..count {
            full = self.step(player).full;
        }
        self.events.push(FieldEvent::Stroked(StrokeReport { full, ..StrokeReport::default() }));
        self.keep_finished_shape();
        self.last_frame = None;
        Ok(())
    }

    /// `None` if the canvas is current, or the animation's next frame will update it.
    pub fn drawing_due(&mut self) -> Option<FrameKind> {
        let (last_frame, is_moving) = (self.last_frame.take(), self.is_moving());
        let is_asleep = self.run_state() == RunState::Asleep;
        let full_redraw = if is_moving { FrameKind::First } else { FrameKind::Still };
        let (frame, pointers) = self.compose_frame(FrameKind::Still);
        let due = match &last_frame {
            None => Some(full_redraw),
            // Movement alone needs no redraw: a moving field draws again anyway, and an unseen one
            // can keep a slightly old frame.
            Some(last_frame) if is_moving || is_asleep => {
                (!last_frame.has_same_appearance(&frame)).then_some(full_redraw)
            }
            Some(last_frame) => last_frame.still_due(&frame, &pointers),
        };
        self.last_frame = last_frame;
        due
    }

    pub fn next_frame_kind(&mut self, seconds: f64) -> FrameKind {
        self.drawing_due().unwrap_or(FrameKind::Next(self.seconds_to_simulate(seconds) as f32))
    }

    /// Records that the canvas shows the painted frame. A run of failures is reported once.
    pub fn draw(
        &mut self,
        frame_kind: FrameKind,
        paint: impl FnOnce(Frame, &Pointers) -> Result<(), OutOfMemory>,
    ) {
        let (frame, pointers) = self.compose_frame(frame_kind);
        let last_frame = LastFrame::of(&frame, &pointers);
        let is_whole = paint(frame, &pointers).is_ok();
        self.last_frame = Some(last_frame);
        if std::mem::replace(&mut self.drew_every_particle, is_whole) && !is_whole {
            self.report_out_of_memory();
        }
    }

    /// Forces a full redraw, for a canvas that has lost its contents.
    pub fn forget_last_frame(&mut self) {
        self.last_frame = None;
    }

    fn compose_frame(&mut self, frame_kind: FrameKind) -> (Frame<'_>, Pointers<'_>) {
        let (world, config) = (&self.world, &self.config);
        let dots =
            self.forming.dots(world.particles().count()).filter(|_| !self.forming.is_awaited());
        let settled = self.forming.settled(world.particles().count(), &self.palette);
        let size_factor = match (world.shape(), dots) {
            (Some(shape), None) => shape.size_factor(world.count()),
            _ => 1.0,
        };
        let frame = Frame {
            blend: if frame_kind.elapsed().is_some() { self.clock.blend() } else { 1.0 },
            particle_size: config.particle_size * size_factor,
            transparent: config.transparent,
            shape_hues: self.forming.hues(),
            dots,
            // An effect must look exactly like its content.
            settled: settled.map(|settled| Settled {
                is_stippled: settled.is_stippled && config.effect.is_none(),
                ..settled
            }),
            room: config.effect.and(self.viewport.part).unwrap_or(Rect::from_origin(world.size())),
            sweep: self.effect.sweep(),
            puffs: self.effect.puffs(),
            is_empty: self.forming.is_awaited(),
            ..Frame::plain(world, self.palette, frame_kind)
        };
        let pointers = self.brushes.pointers(config, world, frame_kind.is_still());
        // Links would scribble over a picture.
        let has_links = dots.is_none() && !frame.is_empty && !world.is_marbled();
        (
            frame,
            if has_links {
                pointers
            } else {
                Pointers { focus: None, is_constellation: false, ..pointers }
            },
        )
    }

    /// A resting frame is one step, so that it looks as it would at the full frame rate.
    fn seconds_to_simulate(&self, real_seconds: f64) -> f64 {
        if self.is_resting() { STEP_SECONDS } else { real_seconds }
    }

    fn step(&mut self, player: PlayerCursors) -> StrokeReport {
        if let Some(effect) = self.config.effect {
            let is_formed = self.forming.state() == Some(ShapeState::Formed);
            self.effect.step(
                &mut self.world,
                effect,
                (self.config.tool, self.config.force),
                is_formed,
            );
        }
        let is_watched =
            self.brushes.player().is_busy || self.config.autopilot || self.config.effect.is_some();
        let cursors = self.brushes.take_step(&self.config, self.world.size(), player);
        let is_left_alone =
            cursors.list.is_empty() && self.world.bodies().is_empty() && !is_watched;
        let report = self.world.step(cursors);
        if !is_left_alone {
            self.cadence = Cadence::default();
        }
        let is_settled = self.forming.note_step(&self.world);
        self.calm_steps =
            if is_settled && is_left_alone { self.calm_steps.saturating_add(1) } else { 0 };
        // Particles that are still a hair off their points would stay there.
        if !self.is_moving()
            && self.has_opaque_dots()
            && (self.calm_steps == STEPS_BEFORE_REST || self.config.effect.is_some())
        {
            self.forming.finish(&mut self.world);
        }
        self.emit_if_newly_formed();
        report
    }

    fn configure(&mut self, config: Config) {
        let colors = |config: Config| (config.theme, config.background, config.paleness);
        if colors(config) != colors(self.config) {
            self.palette = config.palette();
        }
        self.world.set_wind(config.wind);
        self.world.set_fluid(config.fluid);
        self.config = config;
    }

    fn after_change(&mut self) {
        (self.calm_steps, self.cadence) = Default::default();
        self.update_clock();
        self.update_shape();
    }

    fn report_out_of_memory(&mut self) {
        self.events.push(FieldEvent::Host(HostEvent::Error(Error::OutOfMemory)));
    }

    fn populate(&mut self, population: Population) {
        self.world.populate(population.first_count(), population.seed);
        self.count_keeper = CountKeeper::of(population);
        self.forming.start_over();
    }

    fn recount(&mut self, population: Population) -> Result<(), OutOfMemory> {
        self.world.set_limit(population.limit)?;
        self.world.thin_to(population.count);
        self.world.fill_to(population.first_count());
        self.count_keeper = CountKeeper::of(population);
        Ok(())
    }

    /// Allocates the particles, or the default count if they do not fit in memory.
    fn wake(&mut self) {
        if self.world.wake().is_ok() {
            return;
        }
        self.events.push(FieldEvent::FellBack);
        self.report_out_of_memory();
        let (seed, count, limit) =
            (self.world.seed(), natural_count(self.world.size()), CLASSIC_LIMIT);
        if self.world.set_limit(limit).is_ok() {
            self.populate(Population { seed, count, limit, trial: None, shape_limit: None });
            // A second failure has the cause that was just reported.
            _ = self.world.wake();
        }
    }

    fn resize(&mut self, size: Vec2) {
        if size != self.world.size() {
            self.world.resize(size);
        }
        for (body, at) in self.early_bodies.take().unwrap_or_default() {
            self.world.move_body(body, at);
        }
    }

    /// `None` scatters the current shape's particles.
    fn set_shape(&mut self, shape: Option<TracedShape>) {
        let was_shaped = self.shape_state().is_some();
        let was_underway = self.world.steps() > 0 || self.shape_state() == Some(ShapeState::Formed);
        if let Some(shape) = shape {
            // An effect flows into new content, but not into a new look of the same.
            let is_restyled = self.config.effect.is_some() && self.forming.id() == Some(shape.id);
            self.forming
                .set_shape(shape, if is_restyled { Arrival::InPlace } else { Arrival::Flying });
            // The host hides its element when it hears of the shape, so that must be drawn by then.
            self.last_frame.take_if(|_| !was_shaped);
        } else if self.forming.clear(&mut self.world) {
            if self.motion == MotionPreference::Reduced || self.config.paused {
                // No steps will run to scatter the shape, so the particles are placed again.
                self.count_keeper.fit_to_shape(&mut self.world, None);
                self.world.populate(self.world.count(), self.world.seed());
                self.forming.start_over();
            } else if was_underway {
                self.world.scatter();
            }
        }
    }

    fn place_by_pixel(&mut self, id: BodyId, at: Vec2) {
        if let Some(early) = &mut self.early_bodies {
            early.retain(|&(other, _)| other != id);
            early.push((id, at));
        }
    }

    fn update_clock(&mut self) {
        self.clock.set_slow(self.config.slow_motion);
        if self.motion != MotionPreference::NoPreference || self.run_state() != RunState::Running {
            self.clock.settle();
        }
    }

    fn update_shape(&mut self) {
        if !self.world.is_awake() {
            return;
        }
        let time = match self.run_state() {
            RunState::Running => Time::Passing,
            RunState::Asleep if !self.config.paused => Time::Waiting,
            RunState::Asleep | RunState::Paused | RunState::Still => Time::Stopped,
        };
        if self.forming.fit(&mut self.world, &mut self.count_keeper, self.palette, time).is_err() {
            self.report_out_of_memory();
            return;
        }
        if self.motion != MotionPreference::Reduced {
            self.finished_revision = None;
        } else if self.finished_revision != Some(self.world.revision())
            && self.world.shape().is_some()
        {
            self.forming.finish(&mut self.world);
            self.finished_revision = Some(self.world.revision());
        }
        self.emit_if_newly_formed();
    }

    /// Stops `update_shape` from undoing a deliberate change, such as a burst, to a shape that was
    /// finished for reduced motion.
    fn keep_finished_shape(&mut self) {
        if self.finished_revision.is_some() {
            self.finished_revision = Some(self.world.revision());
        }
    }

    fn emit_if_newly_formed(&mut self) {
        if self.forming.take_newly_formed() {
            self.events.push(FieldEvent::Host(HostEvent::ShapeFormed));
        }
    }
}
