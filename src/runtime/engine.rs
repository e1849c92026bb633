//! The state of a running sandbox, and how the browser is kept in step with it.

use std::mem::take;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use super::address::Address;
use super::avoid::Avoidance;
use super::drawing::Picture;
use super::field_events::FieldEvents;
use super::frame_loop::{FrameLoop, now};
use super::readouts::Readouts;
use super::run::Run;
use super::shapes::Tracer;
use super::speaker::Speaker;
use super::storage::{self, WebStorage};
use super::swatches::Swatches;
use super::visibility::Visibility;
use super::{Change, Report, Resume, Session, files, key_events, warn};
use crate::error::Error;
use crate::input::{Event, LONG_PRESS_MILLISECONDS};
use crate::model::{Model, RunState, Setting, SideEffect, Status, Surroundings};
use crate::options::Options;
use crate::pace::Governor;
use crate::render::Screen;

pub struct Engine {
    pub model: Model,
    pub screen: Screen,
    pub speaker: Speaker,
    pub visibility: Visibility,
    pub field_events: FieldEvents,
    /// Only the standalone page has one.
    pub address: Option<Address>,
    pub swatches: Swatches,
    pub tracer: Tracer,
    pub avoidance: Avoidance,
    pub governor: Governor,
    pub frames: FrameLoop,
    /// While the field moves.
    pub run: Option<Run>,
    pub picture: Picture,
    pub readouts_due: bool,
    _listeners: Vec<EventListener>,
    long_press: Option<Timeout>,
    /// Reused, so that a frame allocates nothing.
    effects: Vec<SideEffect>,
    /// What the UI has yet to hear of those.
    news: Vec<Report>,
    /// What the UI last heard.
    status: Status,
    readouts: Readouts,
}

impl Engine {
    pub fn new(session: &Session, options: Options, resume: Option<Resume>) -> Result<Self, Error> {
        let elements = session.elements();
        let screen = Screen::new(elements.canvas.clone()).ok_or(Error::NoCanvas)?;
        let address = options.standalone.then(|| Address::new(session));
        elements.adopt_styles();
        let mut swatches = Swatches::new(session, &options);
        let surroundings = Surroundings {
            colors: swatches.read(elements).unwrap_or_default(),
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
        let mut model = Model::new(options, surroundings);
        if let Some(Resume { paused, .. }) = resume {
            model.set(Setting::Paused(paused));
        }

        let mut listeners = key_events::listen(session);
        listeners.extend(files::listen(session));
        listeners.push(session.overhear(&elements.canvas, "contextrestored", |session, _| {
            _ = session.update(|engine| engine.picture = Picture::Stale);
        }));
        let weak = session.downgrade();
        let on_frame = move |time| {
            weak.with(|session| _ = session.update(|engine| engine.frame(session, time)))
        };
        Ok(Self {
            status,
            model,
            screen,
            swatches,
            tracer: Tracer::default(),
            avoidance: Avoidance::default(),
            speaker: Speaker::default(),
            visibility: Visibility::new(session),
            field_events: FieldEvents::new(session),
            address,
            _listeners: listeners,
            frames: FrameLoop::new(elements.window(), on_frame),
            long_press: None,
            picture: Picture::Stale,
            effects: Vec::new(),
            news: Vec::new(),
            governor: Governor::default(),
            run: None,
            readouts_due: true,
            readouts: Readouts::default(),
        })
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
        self.follow_options(session);
        self.model.sync_clock();
        self.take_effects();
        self.brief_governor();

        let state = self.model.run_state();
        if state == RunState::Asleep || self.model.settings().muted {
            self.speaker.silence();
        }
        if state == RunState::Running {
            self.run.get_or_insert_with(|| Run::new(session.elements()));
        } else {
            (self.run, self.readouts_due) = (None, true);
            self.frames.break_run();
        }
        // However much changes before it, a stopped field is drawn once, in the next frame.
        let wants_frame =
            self.run.is_some() || (state != RunState::Asleep && self.drawing_due().is_some());
        self.frames.keep_going(wants_frame);

        // The state comes first, so that whoever hears the news finds the signals up to date.
        self.report_readouts(session);
        self.report_status(session);
        self.news.drain(..).for_each(|report| session.report(report));
    }

    /// Those whose meaning the browser has to supply.
    pub fn follow_options(&mut self, session: &Session) {
        self.follow_color_options(session);
        self.follow_avoid_option(session);
        self.follow_shape_source(session);
    }

    /// Takes in what the page can change with no event that we hear.
    pub fn remeasure(&mut self, session: &Session) {
        self.follow_viewport(session.elements());
        self.measure_obstacles(session);
        self.follow_lettering(session.elements());
    }

    pub fn take_effects(&mut self) {
        self.model.sync_shape();
        let mut effects = take(&mut self.effects);
        self.model.take_effects(&mut effects);
        for effect in effects.drain(..) {
            let report = self.perform(effect);
            self.news.extend(report);
        }
        self.effects = effects;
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
            SideEffect::DrawAfresh => self.picture = Picture::Stale,
            SideEffect::Say(message) => return Some(Report::Message(message)),
            SideEffect::Word(word) => return Some(Report::Word(word)),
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
        let readouts =
            Readouts::of(self.model.world(), self.run.as_ref().map_or(0, |run| run.meter.fps()));
        if take(&mut self.readouts_due) && readouts != self.readouts {
            self.readouts = readouts;
            session.report(Report::Readouts(readouts));
        }
    }

    fn report_status(&mut self, session: &Session) {
        let status = Status {
            renderer: self
                .screen
                .painter()
                .filter(|_| self.picture != Picture::Stale)
                .unwrap_or(self.governor.painter()),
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
        session.report(Report::Status(status.into()));
        self.status = status;
    }
}
