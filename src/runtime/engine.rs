//! The state of a running sandbox, and how the browser is kept in step with it.

use std::mem::take;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use super::field_events::FieldEvents;
use super::frame_loop::{FrameLoop, now};
use super::readouts::{Meter, Readouts};
use super::speaker::Speaker;
use super::visibility::Visibility;
use super::{Change, Report, Session, files, key_events, sharing, storage, warn};
use crate::error::Error;
use crate::input::{Event, LONG_PRESS_MILLISECONDS};
use crate::model::{Model, RunState, Status, Surroundings};
use crate::options::Options;
use crate::render::Screen;

pub struct Engine {
    pub model: Model,
    pub screen: Screen,
    pub speaker: Speaker,
    pub visibility: Visibility,
    pub field_events: FieldEvents,
    _listeners: Vec<EventListener>,
    frames: FrameLoop,
    long_press: Option<Timeout>,
    /// The seconds of our own work in the last frame.
    work: f32,
    meter: Meter,
    readouts_due: bool,
    /// What the UI last heard.
    status: Status,
    readouts: Readouts,
}

impl Engine {
    pub fn new(session: &Session, options: Options) -> Result<Self, Error> {
        let screen = Screen::new(session.elements().canvas.clone()).ok_or(Error::NoCanvas)?;
        let surroundings = Surroundings {
            link: sharing::linked_scene(&options),
            remembered: options.remember.as_deref().and_then(storage::scene),
            muted: storage::muted(),
            seed: (js_sys::Math::random() * 1e9) as i64,
        };
        let mut listeners = key_events::listen(session);
        listeners.extend(files::listen(session));
        listeners.extend(sharing::listen(session, &options));
        let weak = session.downgrade();
        let on_frame =
            move |time| weak.with(|session| _ = session.update(|engine| engine.frame(time)));
        Ok(Self {
            status: Status::before_mount(&options),
            model: Model::new(options, surroundings),
            screen,
            speaker: Speaker::default(),
            visibility: Visibility::new(session),
            field_events: FieldEvents::new(session),
            _listeners: listeners,
            frames: FrameLoop::new(Box::new(on_frame)),
            long_press: None,
            work: 0.0,
            meter: Meter::default(),
            readouts_due: true,
            readouts: Readouts::default(),
        })
    }

    fn frame(&mut self, time: f64) {
        let Some(interval) = self.frames.begin(time) else { return };
        let began = now();
        self.model.advance(interval);
        let interval = interval as f32;
        if self.screen.pace(interval, self.work) {
            self.draw(Some(interval));
        }
        self.readouts_due |= self.meter.tick(interval);
        self.work = (now() - began) as f32;
    }

    pub fn draw_still(&mut self) {
        self.readouts_due = true;
        if self.visibility.has_had_size() {
            self.draw(None);
        }
    }

    fn draw(&mut self, elapsed: Option<f32>) {
        (self.model.outbox.moved, self.model.outbox.cut) = (false, false);
        let (frame, pointers) = self.model.picture(elapsed);
        self.screen.draw(frame, &pointers);
    }

    /// Call during a gesture.
    pub fn wake_speaker(&mut self) {
        if !self.model.options().muted {
            self.speaker.wake(now());
        }
    }

    /// Acts on whatever has just changed.
    pub fn settle(&mut self, session: &Session) {
        self.model.sync_clock();
        self.empty_outbox(session);

        let state = self.model.run_state();
        let running = state == RunState::Running;
        let stale = self.model.outbox.cut || (self.model.outbox.moved && !running);
        if stale && state != RunState::Asleep {
            self.draw_still();
        }
        self.frames.keep_going(running);
        if !running {
            (self.meter, self.readouts_due) = (Meter::default(), true);
        }

        self.report_readouts(session);
        self.report_status(session);
        if take(&mut self.model.outbox.bodies_changed) {
            session.report(Report::Change(Change::Bodies(self.model.stats().bodies)));
        }
    }

    fn empty_outbox(&mut self, session: &Session) {
        let muted = self.model.options().muted;
        let outbox = &mut self.model.outbox;
        outbox.warnings.drain(..).for_each(|warning| warn(&warning));
        outbox.messages.drain(..).for_each(|message| session.report(Report::Message(message)));
        outbox
            .errors
            .drain(..)
            .for_each(|error| session.report(Report::Change(Change::Error(error))));
        outbox.cues.drain(..).filter(|_| !muted).for_each(|cue| self.speaker.play(cue, now()));
        self.readouts_due |= outbox.bodies_changed;
        if take(&mut outbox.mute_chosen) {
            storage::set_muted(muted);
        }
        if take(&mut outbox.restarted) {
            self.screen.start_afresh();
        }
        if let Some(memory) = outbox.memory.take() {
            storage::remember(&self.model, memory);
            sharing::forget_link(self.model.options());
        }
        self.model.outbox.cut |= self.screen.choose(self.model.options().renderer);
    }

    fn report_readouts(&mut self, session: &Session) {
        let readouts = self.meter.read(self.model.world());
        if take(&mut self.readouts_due) && readouts != self.readouts {
            self.readouts = readouts;
            session.report(Report::Readouts(readouts));
        }
    }

    fn report_status(&mut self, session: &Session) {
        let status = Status { renderer: self.screen.active(), ..self.model.status() };
        self.field_events.follow(session, &status, self.visibility.is_attached());
        if status == self.status {
            return;
        }
        if status.long_press != self.status.long_press {
            let weak = session.downgrade();
            let finish = move || weak.with(|session| _ = session.send(Event::LongPress));
            self.long_press =
                status.long_press.map(|_| Timeout::new(LONG_PRESS_MILLISECONDS, finish));
        }
        session.report(Report::Status(status));
        Change::between(&self.status, &status)
            .for_each(|change| session.report(Report::Change(change)));
        self.status = status;
    }
}
