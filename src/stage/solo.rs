//! A stage with no toy, which is driven by messages and so can be in another thread than its owner.

use std::rc::Rc;

use gloo_events::EventListener;

use super::Stage;
use crate::browser::{FrameLoop, Shared, State, listen_passively, weakly};
use crate::error::Error;
use crate::field::{Command, Field, FieldEvent, MotionPreference, RunState, ShapeState};
use crate::render::Canvas;
use crate::sim::{BodyId, BodyKind, Rect, Vec2};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageCommand {
    Field(Command),
    /// The page is being scrolled or typed in.
    HostInUse,
    /// The page is about to be printed.
    DrawForPrint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StageReport {
    Status(StageStatus),
    /// Comes four times a second while the field moves.
    Tick,
    ShapeFormed,
    OutOfMemory,
}

/// All that the page shows of a stage, apart from its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct StageStatus {
    pub state: RunState,
    /// The field is held still for reduced motion, whether seen or not.
    pub held_still: bool,
    pub shape: Option<ShapeState>,
    pub has_drawn: bool,
    /// The part of the field that the canvas shows, unless that is all of it.
    pub painted_part: Option<Rect>,
}

pub struct SoloStage(Shared<Solo>);

struct Solo {
    stage: Stage,
    /// What the owner last heard.
    status: Option<StageStatus>,
    has_refused: bool,
    _context_restored: EventListener,
}

impl SoloStage {
    /// `scope` is the window or the worker whose display sets the pace.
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
        this.0.start(Solo { stage, status: None, has_refused: false, _context_restored })?;
        Ok(this)
    }

    /// Follows all of `commands` before it draws.
    pub fn send(&self, commands: Vec<StageCommand>) {
        _ = self.0.update(|Solo { stage, has_refused, .. }| {
            for command in commands {
                match command {
                    // Its owner sends no bad arguments, so only memory can be lacking.
                    StageCommand::Field(command) => {
                        *has_refused |= stage.field_mut().apply(command).is_err();
                    }
                    StageCommand::HostInUse => stage.give_way_to_host(),
                    StageCommand::DrawForPrint => stage.draw_for_print(),
                }
            }
        });
    }

    /// Makes one change, for a caller who waits to hear how it went.
    pub fn apply(&self, command: Command) -> Result<(), Error> {
        self.update(|stage| stage.field_mut().apply(command))?
    }

    pub fn add_body(&self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let id = self.read(|field| field.world().unused_body_id(0))?;
        self.apply(Command::AddBody(kind, at)).map(|()| id)
    }

    /// Takes steps and draws the outcome, seen or not.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.update(|stage| {
            stage.field_mut().step_by(count, &mut |_| ())?;
            stage.catch_up();
            Ok(())
        })?
    }

    pub fn read<R>(&self, look: impl FnOnce(&Field) -> R) -> Result<R, Error> {
        self.0.read(|solo| look(solo.stage.field()))
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut Stage) -> R) -> Result<R, Error> {
        self.0.update(|solo| change(&mut solo.stage))
    }

    fn frame(self: &Rc<Self>, time: f64) {
        _ = self.update(|stage| {
            if let Some(turn) = stage.begin_frame(time) {
                stage.finish_frame(&turn, &mut |_| ());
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
        if std::mem::take(&mut self.has_refused) {
            report(StageReport::OutOfMemory);
        }
        while let Some(notice) = stage.field_mut().next_notice() {
            match notice {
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
