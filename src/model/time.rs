//! When the field moves, and moving it.

use super::arguments::{checked_number, checked_point};
use super::{Model, RunState, Setting, SideEffect, Urgency};
use crate::error::Error;
use crate::input::Event;
use crate::labels::Label;
use crate::sim::{Cursor, Cursors, Ghost, StrokeReport, Vec2, World};
use crate::sound::Cue;

/// Ten minutes of play.
const MOST_STEPS_AT_ONCE: usize = 36_000;
/// Particles times steps, with up to two bodies. More would hang the page for many seconds.
const MOST_WORK_AT_ONCE: usize = 1_000_000_000;
/// A step with two bodies costs as much as this many more would add to it.
const BODIES_TO_DOUBLE_THE_WORK: usize = 6;

impl Model {
    pub fn run_state(&self) -> RunState {
        if !self.seen {
            RunState::Asleep
        } else if self.is_held_still() {
            RunState::Still
        } else if self.settings.paused {
            RunState::Paused
        } else {
            RunState::Running
        }
    }

    pub(super) fn is_held_still(&self) -> bool {
        self.prefers_still && !self.motion_allowed
    }

    pub fn set_seen(&mut self, seen: bool) {
        if seen {
            self.wake();
        }
        if std::mem::replace(&mut self.seen, seen) && !seen {
            self.handle(Event::Interrupt, 0.0);
            self.handle(Event::Leave, 0.0);
        }
    }

    pub fn set_prefers_still(&mut self, prefers_still: bool) {
        if self.prefers_still != prefers_still {
            (self.prefers_still, self.motion_allowed) = (prefers_still, false);
        }
    }

    /// Playing is a request for motion, so it overrides the preference against it.
    pub fn set_playing(&mut self, playing: bool) {
        self.set(Setting::Paused(!playing));
        self.motion_allowed |= playing;
    }

    /// Slows time while the wheel is open. With no frames to ease by, it changes at once.
    pub fn sync_clock(&mut self) {
        self.clock.set_slow(self.controller.wheel().is_some());
        if self.prefers_still || self.run_state() != RunState::Running {
            self.clock.settle();
        }
    }

    /// Lets a frame of real time pass. `work` is the seconds that the last one took of us. Steps
    /// after the first are dropped once there is no time, or each late frame would make the next later.
    pub fn advance(&mut self, seconds: f64, work: f32, has_time: impl Fn() -> bool) {
        self.with_controller(0.0, |controller, context| {
            controller.glide(seconds.min(0.1) as f32, context)
        });
        let due = self.clock.advance(seconds, self.options.speed());
        for _ in (0..due).take_while(|&nth| nth == 0 || has_time()) {
            let report = self.step();
            self.sound_strokes(report);
        }
        self.fill_on(work);
    }

    /// Takes `count` steps now, running or not.
    pub fn step_by(&mut self, count: usize) -> Result<(), Error> {
        let bodies = BODIES_TO_DOUBLE_THE_WORK + self.world.bodies().len().saturating_sub(2);
        let work = self.world.count() * bodies / BODIES_TO_DOUBLE_THE_WORK;
        let most = MOST_STEPS_AT_ONCE.min(MOST_WORK_AT_ONCE / work.max(1));
        if count > most {
            return Err(Error::InvalidArgument(format!(
                "The step count must be a whole number from 0 to {most}."
            )));
        }
        self.wake();
        if !self.world.is_awake() {
            return Err(Error::OutOfMemory);
        }
        (0..count).for_each(|_| _ = self.step());
        self.emit(SideEffect::DrawAfresh);
        Ok(())
    }

    pub fn set_scripted_cursor(&mut self, cursor: Option<(Vec2, bool)>) -> Result<(), Error> {
        self.scripted_cursor = match cursor {
            Some((at, pressed)) => {
                let stroke = self.scripted_cursor.filter(|last| last.pressed && pressed);
                Some(Cursor {
                    at: checked_point(at)?,
                    from: stroke.map_or(at, |last| last.from),
                    pressed,
                })
            }
            None => None,
        };
        self.note_activity();
        Ok(())
    }

    pub fn burst(&mut self, at: Vec2, strength: f32) -> Result<(), Error> {
        let at = checked_point(at)?;
        let strength = checked_number("A burst's strength", strength, 0.0..=10.0)?;
        self.wake();
        self.world.burst(at, strength);
        Ok(())
    }

    fn step(&mut self) -> StrokeReport {
        self.take_visitors_cursors();
        if let Some(cursor) =
            self.scripted_cursor.as_mut().filter(|_| self.controller.wheel().is_none())
        {
            self.cursors.push(*cursor);
            cursor.from = cursor.at;
        }
        self.step_autopilot(!self.cursors.is_empty());
        match self.ghost() {
            Some(Ghost { tool, force, cursor, .. }) => {
                self.world.step(Cursors { tool, force, list: &[cursor] })
            }
            None => self.apply_cursors(World::step),
        }
    }

    /// Lets the visitor's Spawn or Erase act on a stopped field.
    pub(super) fn dab(&mut self) {
        self.take_visitors_cursors();
        let report = self.apply_cursors(World::dab);
        self.sound_strokes(report);
        if report.spawned + report.erased > 0 {
            self.emit(SideEffect::DrawAfresh);
        }
    }

    fn take_visitors_cursors(&mut self) {
        self.cursors.clear();
        if !self.pointer_is_parked() {
            self.controller.take_cursors(self.settings.tool, &mut self.cursors);
        }
    }

    fn apply_cursors(&mut self, apply: fn(&mut World, Cursors) -> StrokeReport) -> StrokeReport {
        let cursors =
            Cursors { tool: self.settings.tool, force: self.settings.force, list: &self.cursors };
        let report = apply(&mut self.world, cursors);
        if report.full && !self.told_full {
            self.say(Urgency::Shown, Label::ParticleLimit, self.world.limit().into());
        }
        self.told_full = report.full;
        report
    }

    fn sound_strokes(&mut self, report: StrokeReport) {
        self.effects.extend((report.spawned > 0).then_some(SideEffect::Sound(Cue::Spawn)));
        self.effects.extend((report.erased > 0).then_some(SideEffect::Sound(Cue::Erase)));
    }
}
