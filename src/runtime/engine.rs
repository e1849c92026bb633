//! The state of a running sandbox, and how the browser is kept in step with it.

use std::mem::take;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use super::address::Address;
use super::field_events::FieldEvents;
use super::frame_loop::{FrameLoop, now};
use super::readouts::{Meter, Readouts};
use super::speaker::Speaker;
use super::storage::{self, WebStorage};
use super::visibility::Visibility;
use super::{Change, Report, Resume, Session, files, key_events, warn};
use crate::error::Error;
use crate::frame::Shutter;
use crate::input::{Event, LONG_PRESS_MILLISECONDS};
use crate::model::{Model, RunState, Setting, SideEffect, Status, Surroundings};
use crate::options::Options;
use crate::render::Screen;

/// How far the canvas is behind the model.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Picture {
    Current,
    /// The next frame will do, if one is coming.
    Behind,
    /// It shows another field, which must not blur into this one.
    Wrong,
}

pub struct Engine {
    pub model: Model,
    pub screen: Screen,
    pub speaker: Speaker,
    pub visibility: Visibility,
    pub field_events: FieldEvents,
    /// Only the standalone page has one.
    pub address: Option<Address>,
    _listeners: Vec<EventListener>,
    frames: FrameLoop,
    long_press: Option<Timeout>,
    picture: Picture,
    /// Reused, so that a frame allocates nothing.
    effects: Vec<SideEffect>,
    /// The seconds of our own work in the last frame.
    work: f32,
    meter: Meter,
    readouts_due: bool,
    /// What the UI last heard.
    status: Status,
    readouts: Readouts,
}

impl Engine {
    pub fn new(session: &Session, options: Options, resume: Option<Resume>) -> Result<Self, Error> {
        let elements = session.elements();
        let mut screen = Screen::new(elements.canvas.clone()).ok_or(Error::NoCanvas)?;
        let address = options.standalone.then(|| Address::new(session));
        elements.adopt_styles();
        let surroundings = Surroundings {
            size: elements.size(),
            link: resume
                .as_ref()
                .map(|resume| Ok(resume.scene.clone()))
                .or_else(|| address.as_ref()?.scene()),
            storage: Box::new(WebStorage::Local),
            muted: resume.as_ref().map(|resume| resume.muted).or_else(storage::muted),
            seed: (js_sys::Math::random() * 1e9) as i64,
        };
        let status = Status::before_mount(&options);
        let mut model = Model::new(options, surroundings)?;
        if let Some(Resume { paused, .. }) = resume {
            model.set(Setting::Paused(paused));
        }
        // So that a field that has never had a size can be drawn for a picture.
        screen.resize(model.world().size(), 1.0);

        let mut listeners = key_events::listen(session);
        listeners.extend(files::listen(session));
        listeners.push(session.overhear(&elements.canvas, "contextrestored", |session, _| {
            _ = session.update(|engine| engine.picture = Picture::Wrong);
        }));
        let weak = session.downgrade();
        let on_frame =
            move |time| weak.with(|session| _ = session.update(|engine| engine.frame(time)));
        Ok(Self {
            status,
            model,
            screen,
            speaker: Speaker::default(),
            visibility: Visibility::new(session),
            field_events: FieldEvents::new(session),
            address,
            _listeners: listeners,
            frames: FrameLoop::new(elements.window(), on_frame),
            long_press: None,
            picture: Picture::Wrong,
            effects: Vec::new(),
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
            self.draw(Shutter::Next(interval));
        }
        self.readouts_due |= self.meter.tick(interval);
        self.work = (now() - began) as f32;
    }

    /// Brings the canvas up to date now, seen or not.
    pub fn catch_up(&mut self) {
        let running = self.model.run_state() == RunState::Running;
        match self.picture {
            Picture::Current => {}
            _ if running => self.draw(Shutter::First),
            Picture::Behind => self.draw(Shutter::SameStill),
            Picture::Wrong => self.draw(Shutter::Still),
        }
    }

    /// The canvas at its best, to be saved.
    pub fn draw_still(&mut self) {
        self.draw(Shutter::Still);
    }

    fn draw(&mut self, shutter: Shutter) {
        self.readouts_due |= shutter.elapsed().is_none();
        self.picture = Picture::Current;
        let (frame, pointers) = self.model.picture(shutter);
        self.screen.draw(frame, &pointers);
    }

    /// Call during a gesture.
    pub fn wake_speaker(&mut self) {
        if !self.model.settings().muted {
            self.speaker.wake(now());
        }
    }

    /// Keeps what has changed with no edit, as the visitor may be leaving.
    pub fn save_for_return(&mut self) {
        self.model.save_growth();
        if let Some(address) = &self.address {
            address.keep(&self.model.scene_to_remember());
        }
    }

    /// Acts on whatever has just changed.
    pub fn settle(&mut self, session: &Session) {
        self.model.sync_clock();
        let mut effects = take(&mut self.effects);
        self.model.take_effects(&mut effects);
        let news: Vec<_> = effects.drain(..).filter_map(|effect| self.perform(effect)).collect();
        self.effects = effects;
        if self.screen.choose(self.model.options().renderer()) {
            self.picture = Picture::Wrong;
        }

        let state = self.model.run_state();
        let running = state == RunState::Running;
        if state != RunState::Asleep && (!running || self.picture == Picture::Wrong) {
            self.catch_up();
        }
        if state == RunState::Asleep || self.model.settings().muted {
            self.speaker.silence();
        }
        self.frames.keep_going(running);
        if !running {
            (self.meter, self.readouts_due) = (Meter::default(), true);
        }

        // The state comes first, so that whoever hears the news finds the signals up to date.
        self.report_readouts(session);
        self.report_status(session);
        news.into_iter().for_each(|report| session.report(report));
    }

    /// Returns what the UI should hear of it.
    fn perform(&mut self, effect: SideEffect) -> Option<Report> {
        match effect {
            SideEffect::Sound(_) if self.model.settings().muted => {}
            SideEffect::Sound(cue) => self.speaker.play(cue, now()),
            SideEffect::Warn(warning) => warn(&warning),
            SideEffect::RememberMute(muted) => storage::set_muted(muted),
            SideEffect::Edited => {
                self.address.as_ref()?.leave_link(&self.model.scene_to_remember())
            }
            SideEffect::Redraw => self.picture = self.picture.max(Picture::Behind),
            SideEffect::DrawAfresh => self.picture = Picture::Wrong,
            SideEffect::Restarted => self.screen.start_afresh(),
            SideEffect::Say(message) => return Some(Report::Message(message)),
            SideEffect::ClearProblem => return Some(Report::ClearProblem),
            SideEffect::ListRecent(scenes) => return Some(Report::Recent(scenes)),
            SideEffect::Fail(error) => return Some(Change::Error(error).into()),
            SideEffect::Changed(setting) => return Some(Change::Setting(setting).into()),
            SideEffect::BodiesChanged => {
                self.readouts_due = true;
                return Some(Change::Bodies(self.model.stats().bodies).into());
            }
        }
        None
    }

    fn report_readouts(&mut self, session: &Session) {
        let readouts = self.meter.read(self.model.world());
        if take(&mut self.readouts_due) && readouts != self.readouts {
            self.readouts = readouts;
            session.report(Report::Readouts(readouts));
        }
    }

    fn report_status(&mut self, session: &Session) {
        let status = Status {
            renderer: self.screen.active(),
            visible_part: self.visibility.visible_part,
            ..self.model.status()
        };
        if status.touch_borrowed && !self.status.touch_borrowed {
            self.visibility.remeasure(session.elements());
        }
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
        self.status = status;
    }
}
