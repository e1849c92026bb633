//! Owns the parts of a running sandbox, and routes events and side effects between them.

use std::rc::{Rc, Weak};

use gloo_events::EventListener;

use super::address::Address;
use super::gestures::Gestures;
use super::pointer_events::PointerListeners;
use super::reporter::Reporter;
use super::speaker::Speaker;
use super::storage::{self, WebStorage};
use super::visible_part_tracker::VisiblePartTracker;
use super::{Elements, Report, Session, files, key_events};
use crate::browser::stage::Stage;
use crate::browser::watch::{PageEvent, Watchers};
use crate::browser::{FrameLoop, State, listen_passively, now, random_seed, warn, weakly};
use crate::config::options::Options;
use crate::engine::field::{Command, Field, Visibility};
use crate::host::{Call, Reply};
use crate::interface::{Error, HostEvent, RunState};
use crate::tables::modes::Input;
use crate::toy::{Edit, SideEffect, StartContext, Status, SuspendedToy, Toy};

/// The parts of the HUD that a body could be lost under.
const COVERING_BODIES: &str = "[data-covers], .ps-count, .ps-tallies, .ps-done > *, .ps-prompt";
/// The parts that a centred shape avoids.
const COVERING_SHAPES: &str =
    "[data-covers], .ps-count, .ps-tallies, .ps-scenes:has(.ps-word:focus)";

/// All the mutable state of a running sandbox. It is reached only through its [`Session`].
pub struct Runtime {
    session: Weak<Session>,
    toy: Toy,
    stage: Stage,
    watchers: Watchers,
    speaker: Speaker,
    pointer_listeners: PointerListeners,
    reporter: Reporter,
    /// Only the standalone page has one.
    address: Option<Address>,
    visible_part: VisiblePartTracker,
    _gestures: Rc<Gestures>,
    _listeners: Vec<EventListener>,
}

impl Runtime {
    /// `resume` is for a custom element that is back in the document.
    pub fn new(
        session: &Rc<Session>,
        options: Options,
        resume: Option<SuspendedToy>,
    ) -> Result<Self, Error> {
        let (elements, surface) = (session.elements(), session.elements().surface());
        elements.adopt_styles();
        let on_frame =
            weakly(session, |session, time| session.update(|runtime| runtime.run_frame(time)));
        let frames = FrameLoop::new(&surface.window(), on_frame);
        let mut stage = Stage::new(surface.canvas().clone().into(), surface.size(), frames)?;
        let wake = weakly(session, |session, ()| session.settle());
        let mut watchers = Watchers::new(Rc::clone(surface), wake);

        let address = options.standalone.then(|| Address::new(session));
        let context = StartContext {
            colors: watchers.configure(&options),
            link: address.as_ref().and_then(Address::scene),
            resume,
            storage: Box::new(WebStorage::Local),
            muted: storage::muted(),
            seed: random_seed(),
        };
        let reporter = Reporter::new(Status::before_mount(&options));
        let toy = Toy::new(options, context, stage.field_mut());

        let mut listeners = key_events::listen_to_keys(session);
        let (_gestures, gesture_listeners) = Gestures::new(session);
        listeners.extend(gesture_listeners);
        listeners.extend(files::listen_for_drops(session));
        listeners.push(listen_passively(
            session,
            surface.canvas(),
            "contextrestored",
            |session, _| {
                session.command(|_, field| field.forget_last_frame());
            },
        ));
        Ok(Self {
            session: Rc::downgrade(session),
            speaker: Speaker::default(),
            pointer_listeners: PointerListeners::new(session),
            visible_part: VisiblePartTracker::default(),
            _gestures,
            _listeners: listeners,
            toy,
            stage,
            watchers,
            reporter,
            address,
        })
    }

    pub fn read<R>(&self, reader: impl FnOnce(&Toy, &Field) -> R) -> R {
        reader(&self.toy, self.stage.field())
    }

    pub fn command<R>(&mut self, change: impl FnOnce(&mut Toy, &mut Field) -> R) -> R {
        change(&mut self.toy, self.stage.field_mut())
    }

    pub fn pointer_listeners(&mut self) -> &mut PointerListeners {
        &mut self.pointer_listeners
    }

    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    pub fn configure(&mut self, options: Options) {
        let colors = self.watchers.configure(&options);
        self.toy.host(self.stage.field_mut()).configure(options, colors);
    }

    /// Gives a field that is off screen its particles, shape and obstacles.
    pub fn prepare(&mut self) {
        self.watchers.prepare_unseen();
        self.forward(Command::Wake);
    }

    /// Calls that edit go through the toy, so that they are stored and can be undone.
    pub fn call(&mut self, call: Call) -> Result<Reply, Error> {
        let (toy, field) = (&mut self.toy, self.stage.field_mut());
        match call {
            Call::SetPlaying(playing) => toy.host(field).set_playing(playing),
            Call::AddBody(kind, at) => {
                return toy.editor(field).add_body(kind, at).map(Reply::Body);
            }
            Call::UpdateBody(id, update) => toy.editor(field).update_body(id, update)?,
            Call::RemoveBody(id) => toy.host(field).edit(Edit::RemoveBody(id))?,
            _ => {
                let reply = call.run(&mut self.stage, &mut |cursors| toy.take_cursors(cursors))?;
                toy.has_played |= matches!(call, Call::SetBrush(_));
                if matches!(call, Call::Step(_)) {
                    self.reporter.refresh_counters();
                }
                return Ok(reply);
            }
        }
        Ok(Reply::Done(()))
    }

    /// Gives the field the boxes that bodies and a centred shape must stay out of.
    pub fn measure_hud(&mut self, elements: &Elements) {
        let takes_pointer = self.toy.setup.options().input() == Input::Full;
        let covered =
            if takes_pointer { elements.visible_rects(COVERING_BODIES) } else { Vec::new() };
        self.stage.field_mut().edit_world(|world| world.set_covered(covered));
        self.forward(Command::SetHud(elements.visible_rects(COVERING_SHAPES)));
    }

    /// Browsers allow this only during a user gesture.
    pub fn wake_speaker(&mut self) {
        if !self.toy.setup.settings().muted {
            self.speaker.wake(now());
        }
    }

    /// Saves what changes without an edit, such as growth, when the visitor may be leaving.
    pub fn save_for_return(&mut self) {
        self.toy.workspace.save_growth(self.stage.field(), &self.toy.setup);
        if let Some(address) = &self.address {
            address.store_scene(&self.toy.to_saved(self.stage.field()));
        }
    }

    pub fn on_address_change(&mut self) {
        self.save_for_return();
        if let Some(link) = self.address.as_mut().and_then(Address::switch_to_current_entry) {
            self.toy.host(self.stage.field_mut()).open_address(link);
        }
    }

    /// `time` is in milliseconds.
    fn run_frame(&mut self, time: f64) {
        if let Some(due_frame) = self.stage.begin_frame(time) {
            self.toy.visitor(self.stage.field_mut()).begin_frame(due_frame.interval);
            self.stage.finish_frame(&due_frame, &mut |cursors| self.toy.take_cursors(cursors));
        }
        if self.stage.take_tick() {
            self.reporter.refresh_counters();
            self.watchers.recheck();
        }
    }

    fn forward(&mut self, command: Command) {
        self.toy.host(self.stage.field_mut()).forward(command);
    }

    fn drain_queues(&mut self, elements: &Elements) {
        loop {
            self.toy.sync(self.stage.field_mut());
            if let Some(effect) = self.toy.effects.pop() {
                self.perform(effect);
            } else if let Some(event) = self.watchers.next_event() {
                self.handle_page_event(event, elements);
            } else {
                return;
            }
        }
    }

    fn handle_page_event(&mut self, event: PageEvent, elements: &Elements) {
        match event {
            PageEvent::Command(command @ Command::Resize(_)) => {
                elements.adopt_styles();
                self.forward(command);
                self.measure_hud(elements);
                self.visible_part.recheck();
                self.reporter.queue(Report::Resized);
            }
            PageEvent::Command(command) => self.forward(command),
            PageEvent::Colors(colors) => {
                self.toy.setup.set_host_colors(colors, false, &mut self.toy.effects)
            }
            PageEvent::ShapeFailed(error) => self.toy.report_shape_failure(error),
            PageEvent::HostInUse => self.stage.throttle_for_host(),
            PageEvent::Printing => {
                self.prepare();
                self.drain_queues(elements);
                self.stage.draw_for_print();
            }
            PageEvent::Leaving => self.save_for_return(),
        }
    }

    fn perform(&mut self, effect: SideEffect) {
        let field = self.stage.field();
        match effect {
            SideEffect::Sound(_) if self.toy.setup.settings().muted => {}
            SideEffect::Sound(cue) => self.speaker.play(cue, now()),
            SideEffect::Warn(warning) => warn(&warning),
            SideEffect::RememberMute(muted) => storage::set_muted(muted),
            SideEffect::Edited => {
                if let Some(address) = &self.address {
                    address.remove_link(&self.toy.to_saved(field));
                }
            }
            SideEffect::Shape(source) => {
                self.reporter.queue(Report::Word(source.word().map(str::to_owned)));
                self.watchers.set_shape(source);
            }
            SideEffect::Say(message) => self.reporter.queue(Report::Message(message)),
            SideEffect::ClearProblem => self.reporter.queue(Report::ClearProblem),
            SideEffect::ListRecent(scenes) => self.reporter.queue(Report::Recent(scenes)),
            SideEffect::Host(event) => self.reporter.queue(event.into()),
            SideEffect::BodiesChanged => {
                self.reporter.queue(HostEvent::Bodies(field.stats().bodies).into())
            }
        }
    }
}

impl State for Runtime {
    type Report = Report;

    fn settle(&mut self, report: &dyn Fn(Report)) {
        let Some(session) = self.session.upgrade() else { return };
        self.drain_queues(session.elements());
        if self.stage.field().run_state() == RunState::Asleep {
            self.visible_part = VisiblePartTracker::default();
        } else {
            let part = self.visible_part.update(&session, &self.toy);
            self.toy.input.set_visible_part(part);
        }
        self.stage.settle();
        // The wheel may have to move into the new visible part, and drawing may run out of memory.
        self.drain_queues(session.elements());
        session.elements().surface().place_canvas(self.stage.painted_part());

        let field = self.stage.field();
        let (state, is_attached) =
            (field.run_state(), field.viewport().visibility != Visibility::Detached);
        self.watchers.set_competing_with_host(state == RunState::Running);
        if !is_attached {
            self.speaker = Speaker::default();
        } else if state == RunState::Asleep || self.toy.setup.settings().muted {
            self.speaker.silence();
        }

        let status = Status { renderer: self.stage.renderer(), ..self.toy.status(field) };
        self.pointer_listeners.update_listeners(&session, &status, is_attached);
        self.reporter.send(status, &self.stage, report);
    }
}
