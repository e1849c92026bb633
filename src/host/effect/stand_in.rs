//! A field that has an effect's content as its shape.

use std::rc::Rc;

use super::content::Content;
use super::content_effect::OpenStage;
use super::overlay::Overlay;
use crate::browser::watch::{SnapshotWatcher, Trace};
use crate::browser::{FrameLoop, Inbox};
use crate::engine::field::{
    Activity, Command, Config, EffectCue, Population, TracedShape, Viewport, Visibility,
};
use crate::engine::sim::{MAX_PARTICLES, Rect, Vec2, dust_reach};
use crate::engine::stencil::Stencil;
use crate::host::{SendCommands, StageCommand, StageReport};
use crate::interface::{Error, HostEvent};

pub enum StandInEvent {
    /// The stage will have the content's latest pixels before any cue that is sent from now on.
    ShapeSent,
    /// The canvas has the content on it.
    Drawn,
    /// With the number of cues that the stage has had.
    Activity(Activity, u32),
    /// The stage is still drawing frames.
    Tick,
    /// It cannot go on. With no error, there was simply nothing to draw.
    Ended(Option<Error>),
}

enum Arrived {
    Trace(Trace),
    Report(StageReport),
    Frame,
}

/// Dropping it frees its canvas, its stage and all of their pixels.
pub struct StandIn {
    overlay: Overlay,
    snapshots: Rc<SnapshotWatcher>,
    to_stage: SendCommands,
    inbox: Rc<Inbox<Arrived>>,
    /// A worker's frame reaches the screen a little after its report does.
    next_frame: Option<FrameLoop>,
    commands: Vec<Command>,
    config: Config,
    /// Used with the first shape, as nothing may be drawn before that.
    population: Option<Population>,
    shape_id: u32,
    /// The box around the content's pixels, and the canvas's, in field coordinates.
    placed: Option<(Rect, Rect)>,
}

impl StandIn {
    /// `wake` is called whenever [`StandIn::next_event`] may have something.
    pub fn open(
        content: &Content,
        config: Config,
        seed: i64,
        open_stage: &OpenStage,
        wake: Rc<dyn Fn(())>,
    ) -> Result<Self, Error> {
        let overlay = Overlay::new(content).ok_or(Error::NoCanvas)?;
        let inbox = Rc::new(Inbox::new(move |()| wake(())));
        let [reports, traces, frames] = [(); 3].map(|()| Rc::clone(&inbox));
        let to_stage = open_stage(
            &overlay.surface,
            Box::new(move |report| reports.post(Arrived::Report(report))),
        )?;
        let on_trace = Box::new(move |trace| traces.post(Arrived::Trace(trace)));
        let snapshots =
            SnapshotWatcher::new(&overlay.surface, content.host.clone(), Vec::new(), on_trace);
        snapshots.start();
        Ok(Self {
            next_frame: Some(FrameLoop::new(&content.window, move |_| frames.post(Arrived::Frame))),
            commands: vec![Command::Configure(config)],
            population: Some(Population {
                seed,
                count: 1,
                limit: 1,
                trial: None,
                shape_limit: Some(MAX_PARTICLES),
            }),
            shape_id: 0,
            placed: None,
            overlay,
            snapshots,
            to_stage,
            inbox,
            config,
        })
    }

    pub fn configure(&mut self, config: Config) {
        if std::mem::replace(&mut self.config, config) != config {
            self.commands.push(Command::Configure(config));
        }
    }

    /// Draws the content again, as a new shape for the particles to flow into.
    pub fn morph(&mut self) {
        self.shape_id = self.shape_id.wrapping_add(1);
        self.snapshots.redraw();
    }

    /// Converts viewport coordinates to the field's.
    pub fn locate(&self, point: Vec2) -> Option<Vec2> {
        self.snapshots.follow();
        self.overlay.surface.locate(point)
    }

    pub fn set_covering(&self, is_covering: bool) {
        self.overlay.set_covering(is_covering);
    }

    /// Sends `cues` with the commands that are waiting, so that no frame is drawn between them.
    pub fn send(&mut self, cues: Vec<EffectCue>) {
        let commands: Vec<_> = self
            .commands
            .drain(..)
            .chain(cues.into_iter().map(Command::Cue))
            .map(StageCommand::Field)
            .collect();
        if !commands.is_empty()
            && let Err(error) = (self.to_stage)(commands)
        {
            self.inbox.post(Arrived::Trace(Trace::Failed(error)));
        }
    }

    pub fn has_events(&self) -> bool {
        !self.inbox.is_empty()
    }

    pub fn next_event(&mut self) -> Option<StandInEvent> {
        loop {
            let event = match self.inbox.next()? {
                Arrived::Trace(trace) => self.handle_trace(trace),
                Arrived::Report(report) => self.handle_report(report),
                Arrived::Frame => self.next_frame.take().map(|_| StandInEvent::Drawn),
            };
            if event.is_some() {
                return event;
            }
        }
    }

    fn handle_trace(&mut self, trace: Trace) -> Option<StandInEvent> {
        match trace {
            Trace::Found(stencil, Some(ink)) => {
                self.set_shape(stencil, ink);
                Some(StandInEvent::ShapeSent)
            }
            // Moving the canvas needs no new frame, and so does not lag behind the page.
            Trace::Moved(ink) => {
                self.overlay.move_by(ink.min - self.placed?.0.min);
                None
            }
            Trace::Replaced => None,
            Trace::Found(_, None) | Trace::Nothing | Trace::Blank => {
                Some(StandInEvent::Ended(None))
            }
            Trace::Failed(error) => Some(StandInEvent::Ended(Some(error))),
        }
    }

    fn handle_report(&mut self, report: StageReport) -> Option<StandInEvent> {
        match report {
            StageReport::Status(status) => {
                let (activity, cues) = status.effect?;
                self.overlay.surface.place_canvas(status.painted_part);
                if let Some(next_frame) = &mut self.next_frame {
                    next_frame.set_running(true);
                }
                Some(StandInEvent::Activity(activity, cues))
            }
            StageReport::Tick => {
                self.snapshots.follow();
                Some(StandInEvent::Tick)
            }
            StageReport::Host(HostEvent::Error(error)) => Some(StandInEvent::Ended(Some(error))),
            StageReport::Host(_) => None,
        }
    }

    fn set_shape(&mut self, stencil: Rc<Stencil>, ink: Rect) {
        let pixel_ratio = (stencil.size().x / ink.size().x * 1e3).round() / 1e3;
        // In whole pixels, so that the content's own pixels land on the screen's.
        let room = |share: f32| {
            ink.grown((share * dust_reach(ink.size()) * pixel_ratio).round() / pixel_ratio)
        };
        // The canvas and its place cannot change in the same frame, so they seldom change at all.
        let part = match self.placed {
            Some((_, part)) if part.joined(room(0.3)) == part => part,
            Some((last, _)) if last.overlaps(ink) => room(1.0).joined(last),
            _ => room(1.0),
        };
        self.placed = Some((ink, part));
        self.commands.extend(self.population.take().map(Command::Restart));
        self.commands.extend([
            Command::SetViewport(Viewport {
                visibility: Visibility::Seen,
                pixel_ratio,
                part: Some(part),
            }),
            Command::SetShape(Some(TracedShape { id: self.shape_id, stencil, anchor: Some(ink) })),
        ]);
    }
}
