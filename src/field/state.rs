use super::arguments::{checked_number, checked_point, checked_steps};
use super::brushes::Brushes;
use super::forming::Forming;
use super::last_frame::LastFrame;
use super::population::{CountKeeper, TrialOutcome};
use super::{
    BodyUpdate, Command, Config, MotionPreference, Player, Population, RunState, ShapeState,
    TracedShape, Viewport,
};
use crate::error::Error;
use crate::frame::{Frame, FrameKind, Pointers};
use crate::options::Options;
use crate::sim::{
    BodyId, CLASSIC_LIMIT, Clock, Cursor, Cursors, MASS_RANGE, OutOfMemory, Placement,
    STEP_SECONDS, StrokeReport, Vec2, World, natural_count,
};
use crate::stats::{BodyStats, Stats};
use crate::theme::Palette;

/// A field's size until the real one is known.
pub const NOMINAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// A shape rests once nothing has disturbed it for so many steps.
const STEPS_BEFORE_REST: u32 = 45;
/// At rest there are so many frames a second, each of one step.
const RESTING_FPS: f32 = 12.0;

/// Is called before each step, to append the cursors of whoever plays.
pub type PlayerCursors<'a> = &'a mut dyn FnMut(&mut Vec<Cursor>);

/// Something that has happened in a field, for its owner to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldEvent {
    /// What Spawn or Erase did in a frame, or in a [`Command::Stroke`].
    Stroked(StrokeReport),
    /// The device could not move all that were asked for, so there are this many.
    Thinned(usize),
    /// The field has been thinned as far as it may be, to this many, and is still too slow.
    Overloaded(usize),
    /// There was no memory for the particles, so the field has a classic count instead.
    FellBack,
    /// There was no memory for the shape's points, or for the picture's pixels.
    OutOfMemory,
    /// A new shape has settled.
    ShapeFormed,
}

/// One field. It is dormant, and takes no memory for particles, until it is near the screen or woken.
pub struct Field {
    config: Config,
    /// That of `config`, which is too slow to work out for each frame.
    palette: Palette,
    viewport: Viewport,
    motion: MotionPreference,
    world: World,
    clock: Clock,
    brushes: Brushes,
    count_keeper: CountKeeper,
    forming: Forming,
    /// The steps for which nothing has disturbed the shape.
    calm_steps: u32,
    /// The world's revision when its shape was last finished for reduced motion.
    finished_at: Option<u32>,
    /// Until the first real size: the bodies that were placed by pixel, which keep that place.
    early_bodies: Option<Vec<(BodyId, Vec2)>>,
    drawn: Option<LastFrame>,
    /// Whether there was the memory to draw every particle in the last picture.
    was_drawn_whole: bool,
    notices: Vec<FieldEvent>,
}

impl Field {
    /// A field with no particles. One that is hidden has no `size` yet.
    pub fn new(size: Option<Vec2>) -> Self {
        let config = Config::of(&Options::default());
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
            calm_steps: 0,
            finished_at: None,
            early_bodies: size.is_none().then(Vec::new),
            drawn: None,
            was_drawn_whole: true,
            notices: Vec::new(),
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

    /// The theme's colours on the background.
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

    /// `None` while the particles show no shape.
    pub fn shape_state(&self) -> Option<ShapeState> {
        self.forming.state()
    }

    /// Whether any particles are drawn as paint, as those of a picture are.
    pub fn has_paint(&self) -> bool {
        self.forming.dots(self.world.particles().count()).is_some()
    }

    pub fn has_real_size(&self) -> bool {
        self.early_bodies.is_none()
    }

    /// The count, once the field has filled.
    pub fn intended_count(&self) -> usize {
        self.count_keeper.intended_count(&self.world)
    }

    /// The count that it would have with no shape, which may have raised it.
    pub fn own_count(&self) -> usize {
        self.count_keeper.own_count(&self.world)
    }

    /// Whether it is a formed shape that nothing disturbs, which needs few frames.
    pub fn is_resting(&self) -> bool {
        self.config.may_rest && self.calm_steps >= STEPS_BEFORE_REST
    }

    /// The most frames a second that it needs now.
    pub fn max_fps(&self) -> Option<f32> {
        if self.is_resting() {
            return Some(self.config.max_fps.unwrap_or(RESTING_FPS).min(RESTING_FPS));
        }
        self.config.max_fps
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
            bodies: self.world.bodies().iter().map(BodyStats::of).collect(),
        }
    }

    /// Returns the oldest notice that has not been taken.
    pub fn next_notice(&mut self) -> Option<FieldEvent> {
        (!self.notices.is_empty()).then(|| self.notices.remove(0))
    }

    /// Makes one change. On failure nothing changes.
    pub fn apply(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::Configure(config) => self.configure(config),
            Command::Restart(population, bodies) => self.restart(population, bodies.as_deref())?,
            Command::Recount(population) => {
                self.world.set_limit(population.limit)?;
                self.world.thin_to(population.count);
                self.world.fill_to(population.first_count());
                self.count_keeper = CountKeeper::of(population);
            }
            Command::SetLimit(limit) => self.count_keeper.set_limit(&mut self.world, limit)?,
            Command::Wake => self.wake(),

            Command::Resize(size) => self.resize(size),
            Command::SetViewport(viewport) => {
                self.viewport = viewport;
                if viewport.visibility.needs_drawing() {
                    self.wake();
                }
            }
            Command::SetReducedMotion(is_on) => self.motion = self.motion.with_preference(is_on),
            Command::AllowMotion => self.motion = self.motion.allowed(),

            Command::SetShape(shape) => self.set_shape(shape),
            Command::MoveShape(to) => self.forming.move_anchor(to),
            Command::FinishShape => self.forming.finish(&mut self.world),
            Command::ReleaseShape => self.forming.release(&mut self.world),
            Command::SetObstacles(obstacles) => self.world.set_obstacles(obstacles),
            Command::SetCovered(parts) => self.world.set_covered(parts),
            Command::SetHud(parts) => self.forming.set_hud(parts),

            Command::Hover(at) => self.brushes.hover(at),
            Command::SetBrush(brush) => {
                brush.map(|(at, _)| checked_point(at)).transpose()?;
                self.brushes.set_scripted(brush);
            }
            Command::ShowPlayer(player) => self.brushes.show_player(player),
            Command::NoteActivity => self.brushes.note_activity(),
            Command::Stroke(list) => {
                let Config { tool, force, .. } = self.config;
                let report =
                    self.world.apply_tool_while_stopped(Cursors { tool, force, list: &list });
                self.notices.push(FieldEvent::Stroked(report));
                self.keep_finished_shape();
            }
            Command::Burst(at, strength) => {
                let at = checked_point(at)?;
                let strength = checked_number("A burst's strength", strength, 0.0..=10.0)?;
                self.wake();
                self.world.burst(at, strength);
                self.keep_finished_shape();
            }

            Command::AddBody(kind, at) => {
                let id = self.world.add_body(kind, checked_point(at)?, 1.0);
                self.place_by_pixel(id.ok_or(Error::TooManyBodies)?, at);
            }
            Command::ContinueBodyIds(next) => self.world.continue_body_ids(next),
            Command::UpdateBody(id, update) => self.update_body(id, update)?,
            Command::MoveBody(id, to) => self.world.move_body(id, to),
            Command::RehomeBody(id, home) => self.world.rehome_body(id, home),
            Command::RemoveBody(id) => {
                _ = self.world.remove_body(id).ok_or(Error::UnknownBody(id))?
            }
            Command::Arrange(bodies) => self.world.arrange(&bodies),
        }
        self.calm_steps = 0;
        self.update_clock();
        self.update_shape();
        Ok(())
    }

    /// Lets a frame of real time pass. `work` is the seconds that the last one took of us. Steps
    /// after the first are dropped once there is no time, or each late frame would make the next later.
    pub fn advance(
        &mut self,
        seconds: f64,
        work: f32,
        has_time: impl Fn() -> bool,
        player: PlayerCursors,
    ) {
        let due = self.clock.advance(self.shown_seconds(seconds), self.config.speed);
        for _ in (0..due).take_while(|&nth| nth == 0 || has_time()) {
            let report = self.step(player);
            self.notices.push(FieldEvent::Stroked(report));
        }
        match self.count_keeper.judge_frame(&mut self.world, work) {
            TrialOutcome::Pending | TrialOutcome::Holds => {}
            TrialOutcome::Thinned(count) => self.notices.push(FieldEvent::Thinned(count)),
            TrialOutcome::Overloaded(count) => self.notices.push(FieldEvent::Overloaded(count)),
        }
    }

    /// Takes `count` steps now, running or not.
    pub fn step_by(&mut self, count: usize, player: PlayerCursors) -> Result<(), Error> {
        checked_steps(count, &self.world)?;
        self.apply(Command::Wake)?;
        if !self.world.is_awake() {
            return Err(Error::OutOfMemory);
        }
        let full = (0..count).fold(false, |_, _| self.step(player).full);
        self.notices.push(FieldEvent::Stroked(StrokeReport { full, ..StrokeReport::default() }));
        self.keep_finished_shape();
        self.drawn = None;
        Ok(())
    }

    /// How to bring the picture up to date, unless it is, or the frames of a run will do that.
    pub fn drawing_due(&mut self) -> Option<FrameKind> {
        let (drawn, state) = (self.drawn.take(), self.run_state());
        let fresh = if state == RunState::Running { FrameKind::First } else { FrameKind::Still };
        let (frame, pointers) = self.picture(FrameKind::Still);
        let due = match (&drawn, state) {
            (None, _) => Some(fresh),
            (Some(drawn), RunState::Paused | RunState::Still) => drawn.still_due(&frame, &pointers),
            // Unseen, a picture that is only a moment old will do.
            (Some(drawn), RunState::Running | RunState::Asleep) => {
                (!drawn.leads_to(&frame)).then_some(fresh)
            }
        };
        self.drawn = drawn;
        due
    }

    /// How to draw the frame that comes `seconds` after the last of a run.
    pub fn next_shutter(&mut self, seconds: f64) -> FrameKind {
        self.drawing_due().unwrap_or(FrameKind::Next(self.shown_seconds(seconds) as f32))
    }

    /// Gives `paint` all that is to be drawn, and takes it that the picture then shows it.
    pub fn draw(
        &mut self,
        frame_kind: FrameKind,
        paint: impl FnOnce(Frame, &Pointers) -> Result<(), OutOfMemory>,
    ) {
        let (frame, pointers) = self.picture(frame_kind);
        let drawn = LastFrame::of(&frame, &pointers);
        let is_whole = paint(frame, &pointers).is_ok();
        self.drawn = Some(drawn);
        if std::mem::replace(&mut self.was_drawn_whole, is_whole) && !is_whole {
            self.notices.push(FieldEvent::OutOfMemory);
        }
    }

    /// Call when the canvas no longer has the last picture.
    pub fn forget_last_frame(&mut self) {
        self.drawn = None;
    }

    fn picture(&mut self, frame_kind: FrameKind) -> (Frame<'_>, Pointers<'_>) {
        let (world, config) = (&self.world, &self.config);
        let dots = self.forming.dots(world.particles().count());
        let boldness = match (world.shape(), dots) {
            (Some(shape), None) => shape.boldness(world.count()),
            _ => 1.0,
        };
        let frame = Frame {
            blend: if frame_kind.elapsed().is_some() { self.clock.blend() } else { 1.0 },
            particle_size: config.particle_size * boldness,
            transparent: config.transparent,
            shape_hues: self.forming.hues(),
            dots,
            ..Frame::plain(world, self.palette, frame_kind)
        };
        let pointers = self.brushes.pointers(config, world, frame_kind.is_still());
        // Links would scribble over a picture.
        (frame, if dots.is_some() { Pointers { focus: None, ..pointers } } else { pointers })
    }

    /// At rest the field is the same film at fewer frames a second, and so looks no different.
    fn shown_seconds(&self, real_seconds: f64) -> f64 {
        if self.is_resting() { STEP_SECONDS } else { real_seconds }
    }

    fn step(&mut self, player: PlayerCursors) -> StrokeReport {
        let cursors = self.brushes.take_step(&self.config, self.world.size(), player);
        let is_left_alone = cursors.list.is_empty() && self.world.bodies().is_empty();
        let report = self.world.step(cursors);
        let is_settled = self.forming.note_step(&self.world);
        self.calm_steps =
            if is_settled && is_left_alone { self.calm_steps.saturating_add(1) } else { 0 };
        self.announce_shape();
        report
    }

    fn configure(&mut self, config: Config) {
        if (config.theme, config.background) != (self.config.theme, self.config.background) {
            self.palette = config.palette();
        }
        self.world.set_wind(config.wind);
        self.config = config;
    }

    /// The one way in which the particles start over.
    fn restart(
        &mut self,
        population: Population,
        bodies: Option<&[(BodyId, Placement)]>,
    ) -> Result<(), Error> {
        self.world.set_limit(population.limit)?;
        if let Some(bodies) = bodies {
            self.world.arrange(bodies);
        }
        self.world.populate(population.first_count(), population.seed);
        self.count_keeper = CountKeeper::of(population);
        self.forming.start_over();
        Ok(())
    }

    fn restart_with(&mut self, count: usize, limit: usize) -> Result<(), Error> {
        let seed = self.world.seed();
        self.restart(Population { seed, count, limit, trial: None, shape_limit: None }, None)
    }

    fn wake(&mut self) {
        if self.world.wake().is_err() {
            // There is no present field to keep.
            self.notices.push(FieldEvent::FellBack);
            _ = self.restart_with(natural_count(self.world.size()), CLASSIC_LIMIT);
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

    fn set_shape(&mut self, shape: Option<TracedShape>) {
        let was_underway = self.world.steps() > 0 || self.shape_state() == Some(ShapeState::Formed);
        if let Some(shape) = shape {
            self.forming.set_shape(shape);
        } else if self.forming.clear(&mut self.world) {
            if self.motion == MotionPreference::Reduced {
                // No steps will come to scatter it.
                self.count_keeper.fit_to_shape(&mut self.world, None);
                self.world.populate(self.world.count(), self.world.seed());
                self.forming.start_over();
            } else if was_underway {
                self.world.scatter();
            }
        }
    }

    fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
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
        Ok(())
    }

    fn place_by_pixel(&mut self, id: BodyId, at: Vec2) {
        if let Some(early) = &mut self.early_bodies {
            early.retain(|&(other, _)| other != id);
            early.push((id, at));
        }
    }

    /// With no frames to ease by, the speed of time changes at once.
    fn update_clock(&mut self) {
        self.clock.set_slow(self.config.slow_motion);
        if self.motion != MotionPreference::Welcome || self.run_state() != RunState::Running {
            self.clock.settle();
        }
    }

    /// Keeps the shape's points in step with the field. Held still, it shows the shape finished.
    fn update_shape(&mut self) {
        if !self.world.is_awake() {
            return;
        }
        let is_running = self.run_state() == RunState::Running;
        if self
            .forming
            .fit(&mut self.world, &mut self.count_keeper, self.palette, is_running)
            .is_err()
        {
            return self.notices.push(FieldEvent::OutOfMemory);
        }
        if self.motion != MotionPreference::Reduced {
            self.finished_at = None;
        } else if self.finished_at != Some(self.world.revision()) && self.world.shape().is_some() {
            self.forming.finish(&mut self.world);
            self.finished_at = Some(self.world.revision());
        }
        self.announce_shape();
    }

    /// What has just been done to a finished shape on purpose is no reason to finish it again.
    fn keep_finished_shape(&mut self) {
        self.finished_at = self.finished_at.map(|_| self.world.revision());
    }

    fn announce_shape(&mut self) {
        if self.forming.take_first_forming() {
            self.notices.push(FieldEvent::ShapeFormed);
        }
    }
}
