//! A stage without the toy. It is driven by messages, so it can run in a worker.

use std::rc::Rc;

use gloo_events::EventListener;

use crate::browser::render::Canvas;
use crate::browser::stage::Stage;
use crate::browser::watch::Surface;
use crate::browser::{FrameLoop, Shared, State, listen_passively, weakly};
use crate::engine::field::{Activity, Command, FieldEvent, MotionPreference};
use crate::engine::sim::Rect;
use crate::host::{Call, Reply};
use crate::interface::{Error, HostEvent, RunState, ShapeState};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageCommand {
    Field(Command),
    /// The visitor is scrolling or typing, so heavy frames should be spaced out.
    HostInUse,
    DrawForPrint,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageReport {
    Status(StageStatus),
    /// Sent four times a second while the field runs, to poll for changes that have no event.
    Tick,
    Host(HostEvent),
}

/// What the page shows of a stage in its attributes, its pause button and its canvas's position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct StageStatus {
    pub state: RunState,
    /// Whether reduced motion holds the field still, on screen or not.
    pub held_still: bool,
    pub shape: Option<ShapeState>,
    /// What an effect is doing and how many cues it has had, once the canvas shows its content.
    pub effect: Option<(Activity, u32)>,
    pub has_drawn: bool,
    /// `None` if the canvas shows the whole field.
    pub painted_part: Option<Rect>,
}

/// Passes a batch of commands to a stage. It fails if one cannot be encoded for a worker.
pub type SendCommands = Box<dyn Fn(Vec<StageCommand>) -> Result<(), Error>>;

/// A [`Stage`] that handles its own animation frames.
pub struct SoloStage(Shared<Solo>);

struct Solo {
    stage: Stage,
    last_reported: Option<StageStatus>,
    _context_restored: EventListener,
}

impl SoloStage {
    /// `scope` is the window or worker that provides animation frames.
    pub fn start(
        canvas: Canvas,
        scope: &js_sys::Object,
        deliver: Box<dyn Fn(StageReport)>,
    ) -> Result<Rc<Self>, Error> {
        let this = Rc::new(Self(Shared::new(deliver)));
        let _context_restored = listen_passively(&this, &canvas, "contextrestored", |this, _| {
            this.0.update(|solo| solo.stage.field_mut().forget_last_frame());
        });
        let stage = Stage::new(canvas, None, FrameLoop::new(scope, weakly(&this, Self::frame)))?;
        this.0.start(Solo { stage, last_reported: None, _context_restored })?;
        Ok(this)
    }

    /// Starts a stage on the page's thread. It runs until the result is dropped.
    pub fn open(surface: &Surface, deliver: Box<dyn Fn(StageReport)>) -> Result<Rc<Self>, Error> {
        Self::start(surface.canvas().clone().into(), &surface.window(), deliver)
    }

    pub fn sender(self: Rc<Self>) -> SendCommands {
        Box::new(move |commands| {
            self.send(commands);
            Ok(())
        })
    }

    pub fn stop(&self) {
        self.0.stop(|_| ());
    }

    pub fn release(&self) {
        self.0.release();
    }

    /// Applies all of `commands` before drawing.
    pub fn send(&self, commands: Vec<StageCommand>) {
        self.0.update(|Solo { stage, .. }| {
            let mut commands = commands.into_iter();
            while let Some(command) = commands.next() {
                match command {
                    StageCommand::Field(command) if is_replaced(&command, commands.as_slice()) => {}
                    StageCommand::Field(command) => stage.field_mut().apply(command),
                    StageCommand::HostInUse => stage.throttle_for_host(),
                    StageCommand::DrawForPrint => stage.draw_for_print(),
                }
            }
        });
    }

    pub fn call(&self, call: Call) -> Result<Reply, Error> {
        match call {
            Call::Read(query) => self.0.read(|solo| query.answer(solo.stage.field()))?,
            _ => self.0.try_update(|solo| call.run(&mut solo.stage, &mut |_| ()))?,
        }
    }

    /// Returns the command that gives a later stage this one's bodies.
    #[cfg(feature = "field")]
    pub fn handover(&self) -> Result<StageCommand, Error> {
        self.0.read(|solo| {
            let world = solo.stage.field().world();
            StageCommand::Field(Command::RestoreBodies(
                world.arrangement().collect(),
                world.unused_body_id(0),
            ))
        })
    }

    /// Reports a failure to the host, in order with the stage's own events.
    #[cfg(feature = "field")]
    pub fn fail(&self, error: Error) {
        self.0.report(StageReport::Host(HostEvent::Error(error)));
    }

    fn frame(self: &Rc<Self>, milliseconds: f64) {
        self.0.update(|Solo { stage, .. }| {
            if let Some(due_frame) = stage.begin_frame(milliseconds) {
                stage.finish_frame(&due_frame, &mut |_| ());
            }
        });
    }
}

fn is_replaced(command: &Command, later: &[StageCommand]) -> bool {
    later.iter().any(|later| matches!(later, StageCommand::Field(later) if later.replaces(command)))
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
            effect: stage.field().effect_status(),
            has_drawn: stage.has_drawn(),
            painted_part: stage.painted_part(),
        };
        if self.last_reported.replace(status) != Some(status) {
            report(StageReport::Status(status));
        }
        while let Some(event) = stage.field_mut().next_event() {
            if let FieldEvent::Host(event) = event {
                report(StageReport::Host(event));
            }
        }
        if stage.take_tick() {
            report(StageReport::Tick);
        }
    }
}
