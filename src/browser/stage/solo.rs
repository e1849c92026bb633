//! A stage without the toy. It is driven by messages, so it can run on another thread than its
//! owner.

use std::rc::Rc;

use gloo_events::EventListener;

use super::Stage;
use crate::browser::render::Canvas;
use crate::browser::{FrameLoop, Shared, State, listen_passively, weakly};
use crate::engine::field::{Command, Field, FieldEvent, MotionPreference, RunState, ShapeState};
use crate::engine::sim::{BodyId, BodyKind, Rect, Vec2};
use crate::interface::Error;

/// A message to a [`SoloStage`] from its owner.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageCommand {
    /// Applies a command to the stage's field.
    Field(Command),
    /// The visitor is scrolling or typing in the page, so heavy frames should be spaced out.
    HostInUse,
    /// The page is about to be printed, so the whole field should be drawn with its word or picture
    /// finished.
    DrawForPrint,
}

/// A message from a [`SoloStage`] to its owner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageReport {
    /// The stage's status has changed, or is being reported for the first time.
    Status(StageStatus),
    /// A periodic signal, sent four times a second while the field runs. It cues the owner to check
    /// for changes in the page that have no event.
    Tick,
    /// The particles have finished forming a new word or picture.
    ShapeFormed,
    /// There was not enough memory for a command, the particles, a shape or a frame.
    OutOfMemory,
}

/// The state of a stage (a field with its canvas and frame loop) that the page reflects in its
/// attributes, pause button and canvas position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct StageStatus {
    /// Whether the field is running, and if not, why.
    pub state: RunState,
    /// Whether the visitor's preference for reduced motion is holding the field still, on screen or
    /// not.
    pub held_still: bool,
    /// The particles' progress in forming a word or picture, or `None` if there is none.
    pub shape: Option<ShapeState>,
    /// Whether at least one frame has been drawn.
    pub has_drawn: bool,
    /// The part of the field that the canvas shows, or `None` if it shows all of it.
    pub painted_part: Option<Rect>,
}

/// A [`Stage`] (a field with its canvas and frame loop) that handles its own animation frames,
/// receives [`StageCommand`]s and emits [`StageReport`]s. It draws `<ParticleField>` and
/// `<particle-field>`.
pub struct SoloStage(Shared<Solo>);

/// The mutable state of a [`SoloStage`].
struct Solo {
    stage: Stage,
    /// The last status that was reported, so that only changes are sent.
    status: Option<StageStatus>,
    /// Whether a command has failed and the failure has yet to be reported.
    has_failed_command: bool,
    /// The listener that forces a redraw when the browser restores a lost canvas context.
    _context_restored: EventListener,
}

impl SoloStage {
    /// Starts a stage that draws on `canvas` and passes its reports to `deliver`. `scope` is the
    /// window or worker that provides animation frames.
    pub fn start(
        canvas: Canvas,
        scope: &js_sys::Object,
        deliver: Box<dyn Fn(StageReport)>,
    ) -> Result<Rc<Self>, Error> {
        let this = Rc::new(Self(Shared::new(deliver)));
        let _context_restored = listen_passively(&this, &canvas, "contextrestored", |this, _| {
            _ = this.update(|stage| stage.field_mut().forget_last_frame());
        });
        let stage = Stage::new(canvas, None, FrameLoop::new(scope, weakly(&this, Self::frame)))?;
        this.0.start(Solo { stage, status: None, has_failed_command: false, _context_restored })?;
        Ok(this)
    }

    /// Applies all of `commands` before drawing. A failure is reported as
    /// [`StageReport::OutOfMemory`].
    pub fn send(&self, commands: Vec<StageCommand>) {
        _ = self.0.update(|Solo { stage, has_failed_command, .. }| {
            for command in commands {
                match command {
                    // The owner sends only valid arguments, so an error means a lack of memory.
                    StageCommand::Field(command) => {
                        *has_failed_command |= stage.field_mut().apply(command).is_err();
                    }
                    StageCommand::HostInUse => stage.throttle_for_host(),
                    StageCommand::DrawForPrint => stage.draw_for_print(),
                }
            }
        });
    }

    /// Applies one command to the field, and returns any error to the caller.
    pub fn apply(&self, command: Command) -> Result<(), Error> {
        self.update(|stage| stage.field_mut().apply(command))?
    }

    /// Adds a black hole or repulsor of mass 1 at `at`, in CSS pixels, and returns its id.
    pub fn add_body(&self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.read(|field| field.world().unused_body_id(0))?;
        self.apply(Command::AddBody(kind, at)).map(|()| id)
    }

    /// Runs `count` steps and draws the result, even if the field is off screen.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.update(|stage| {
            stage.field_mut().step_by(count, &mut |_| ())?;
            stage.redraw_if_stale();
            Ok(())
        })?
    }

    /// Calls `reader` with the field, and returns its result.
    pub fn read<R>(&self, reader: impl FnOnce(&Field) -> R) -> Result<R, Error> {
        self.0.read(|solo| reader(solo.stage.field()))
    }

    /// Calls `change` with the stage, then schedules any drawing and delivers any reports.
    pub fn update<R>(&self, change: impl FnOnce(&mut Stage) -> R) -> Result<R, Error> {
        self.0.update(|solo| change(&mut solo.stage))
    }

    /// Handles an animation frame whose timestamp is `time`, in milliseconds.
    fn frame(self: &Rc<Self>, time: f64) {
        _ = self.update(|stage| {
            if let Some(due_frame) = stage.begin_frame(time) {
                stage.finish_frame(&due_frame, &mut |_| ());
            }
        });
    }
}

impl State for Solo {
    type Report = StageReport;

    fn settle(&mut self, report: &dyn Fn(StageReport)) {
        let stage = &mut self.stage;
        stage.settle();
        let status = StageStatus {
            state: stage.field().run_state(),
            held_still: stage.field().motion() == MotionPreference::Reduced,
            shape: stage.field().shape_state(),
            has_drawn: stage.has_drawn(),
            painted_part: stage.painted_part(),
        };
        if self.status.replace(status) != Some(status) {
            report(StageReport::Status(status));
        }
        if std::mem::take(&mut self.has_failed_command) {
            report(StageReport::OutOfMemory);
        }
        while let Some(event) = stage.field_mut().next_event() {
            match event {
                FieldEvent::ShapeFormed => report(StageReport::ShapeFormed),
                FieldEvent::FellBack | FieldEvent::OutOfMemory => report(StageReport::OutOfMemory),
                FieldEvent::Stroked(_) | FieldEvent::Thinned(_) | FieldEvent::Overloaded(_) => {}
            }
        }
        if stage.take_tick() {
            report(StageReport::Tick);
        }
    }
}
