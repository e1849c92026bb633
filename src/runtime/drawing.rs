//! Keeps the canvas in step with the model, and draws no more often than it must.

use super::engine::Engine;
use super::frame_loop::now;
use super::{Elements, Session};
use crate::frame::{Overlay, Shutter, View};
use crate::model::RunState;
use crate::sim::Rect;

/// What the canvas holds.
#[derive(PartialEq)]
pub enum Picture {
    /// Another field, which must not blur into this one.
    Stale,
    Moving,
    Still(Overlay),
}

impl Engine {
    pub(super) fn frame(&mut self, session: &Session, time: f64) {
        let (interval, max_fps) = (self.frames.begin(time), self.model.options().max_fps);
        let turn = self
            .run
            .as_mut()
            .zip(interval)
            .and_then(|(run, interval)| run.begin(interval, max_fps, &mut self.governor));
        let Some((turn, mut run)) = turn.and_then(|turn| Some((turn, self.run.take()?))) else {
            return self.catch_up();
        };
        self.model.advance(turn.interval, run.work, || now() < turn.deadline);
        if run.meter.tick(turn.interval as f32) {
            self.readouts_due = true;
            self.remeasure(session);
        }
        if turn.draws {
            let is_stale = self.picture == Picture::Stale;
            self.draw(if is_stale { Shutter::First } else { Shutter::Next(turn.interval as f32) });
        }
        run.end(&turn);
        self.run = Some(run);
    }

    /// How to bring the canvas up to date, unless it is, or the frames of a run will do that.
    pub(super) fn drawing_due(&mut self) -> Option<Shutter> {
        let running = self.model.run_state() == RunState::Running;
        match &self.picture {
            Picture::Stale if running => Some(Shutter::First),
            _ if running => None,
            Picture::Still(drawn) => (*drawn != self.model.overlay()).then_some(Shutter::SameStill),
            Picture::Stale | Picture::Moving => Some(Shutter::Still),
        }
    }

    /// Brings the canvas up to date now, seen or not.
    pub fn catch_up(&mut self) {
        self.take_effects();
        if let Some(shutter) = self.drawing_due() {
            self.draw(shutter);
        }
    }

    /// The same, if what it holds would be wrong and not merely a moment old.
    pub(super) fn catch_up_if_stale(&mut self) {
        self.take_effects();
        if self.picture == Picture::Stale {
            self.catch_up();
        }
    }

    /// To be saved or printed.
    pub fn draw_whole(&mut self) {
        self.take_effects();
        let part = self.visibility.painted_part.take();
        self.draw(Shutter::Still);
        if part.is_some() {
            (self.visibility.painted_part, self.picture) = (part, Picture::Stale);
        }
    }

    /// Moves the canvas of a field that is far larger than the screen to where the visitor looks.
    pub(super) fn follow_viewport(&mut self, elements: &Elements) {
        let part = elements.part_to_paint(self.model.world().size());
        if std::mem::replace(&mut self.visibility.painted_part, part) != part {
            self.picture = Picture::Stale;
        }
    }

    /// Tells the governor what there is to paint, and returns that part of the field.
    pub(super) fn brief_governor(&mut self) -> Rect {
        let (world, before) = (self.model.world(), self.governor.painter());
        let part = self.visibility.painted_part.unwrap_or(Rect::from_origin(world.size()));
        let (wanted, ratio) = (self.model.options().renderer(), self.visibility.ratio());
        self.governor.follow(wanted, part.size(), ratio, self.model.intended_count());
        if self.governor.painter() != before {
            self.picture = Picture::Stale;
        }
        part
    }

    fn draw(&mut self, shutter: Shutter) {
        let part = self.brief_governor();
        let scale = if shutter.is_still() {
            self.governor.finest_scale(part.size())
        } else {
            self.governor.scale()
        };
        self.readouts_due |= shutter.elapsed().is_none();
        self.picture =
            if shutter.is_still() { Picture::Still(self.model.overlay()) } else { Picture::Moving };
        let (frame, pointers) = self.model.picture(shutter);
        self.screen.draw(self.governor.painter(), View::of(part, scale), frame, &pointers);
    }
}
