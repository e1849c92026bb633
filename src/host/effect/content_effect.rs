//! Connects an effect's options, content and stand-in to its [`Director`].

use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use web_sys::Element;

use super::content::Content;
use super::director::Director;
use super::stand_in::{StandIn, StandInEvent};
use crate::browser::watch::{ContentEvent, ContentWatcher, Surface, allows_motion};
use crate::browser::{Inbox, Shared, State, call_back, random_seed, timeout, warn, weakly};
use crate::config::options::{Options, Warnings};
use crate::engine::field::{Config, EffectConfig, Visibility};
use crate::engine::sim::{STEP_SECONDS, Vec2};
use crate::host::{Mounted, SendCommands, StageReport};
use crate::interface::{Error, HostEvent};
use crate::tables::modes::{Enter, Input, Renderer};

/// A motion ends at once if its stage is silent for this long, as it is in a hidden tab.
const LONGEST_SILENCE_MILLISECONDS: u32 = 2_500;

/// Starts a stage on the surface's canvas, which runs until the result is dropped.
pub type OpenStage = Box<dyn Fn(&Surface, Box<dyn Fn(StageReport)>) -> Result<SendCommands, Error>>;

/// The main-thread side of a `<ParticleEffect>` or a `<particle-effect>`.
pub struct ContentEffect(Shared<EffectSide>);

struct EffectSide {
    content: Content,
    director: Director,
    stand_in: Option<StandIn>,
    options: Options,
    warnings: Warnings,
    random_seed: i64,
    visibility: Visibility,
    /// Whether the last stand-in failed. Only a method or a change of the content tries another.
    has_failed: bool,
    last_error: Option<Error>,
    /// The functions that resolve the promises of [`ContentEffect::finished`].
    waiting: Vec<Function>,
    events: Vec<HostEvent>,
    open_stage: OpenStage,
    owner: Weak<ContentEffect>,
    inbox: Rc<Inbox<ContentEvent>>,
    silence_timer: Option<Timeout>,
    _watcher: Rc<ContentWatcher>,
}

impl ContentEffect {
    /// It does nothing until [`ContentEffect::start`].
    pub fn new(deliver: Box<dyn Fn(HostEvent)>) -> Rc<Self> {
        Rc::new(Self(Shared::new(deliver)))
    }

    /// `host` wraps the content. `is_unseen` is whether that has been kept off the screen so far.
    pub fn start(
        self: &Rc<Self>,
        host: Element,
        options: Options,
        is_unseen: bool,
        open_stage: OpenStage,
    ) -> Result<(), Error> {
        let content = Content::new(host).ok_or(Error::NoCanvas)?;
        let inbox = Rc::new(Inbox::new(weakly(self, |this, ()| this.0.update(|_| ()))));
        let events = Rc::clone(&inbox);
        let awaits_entrance = options.enter() == Enter::Visible
            && allows_motion(&content.window)
            && (is_unseen || content.is_below_the_viewport());
        let mut side = EffectSide {
            _watcher: ContentWatcher::new(
                content.host.clone(),
                content.window.clone(),
                Box::new(move |event| events.post(event)),
            ),
            director: Director::new(options.shown(), awaits_entrance),
            stand_in: None,
            options: options.clone(),
            warnings: Warnings::default(),
            random_seed: random_seed(),
            visibility: Visibility::Far,
            has_failed: false,
            last_error: None,
            waiting: Vec::new(),
            events: vec![HostEvent::Ready],
            owner: Rc::downgrade(self),
            silence_timer: None,
            content,
            open_stage,
            inbox,
        };
        side.configure(options);
        self.0.start(side)
    }

    pub fn configure(&self, options: Options) {
        self.0.update(|side| side.configure(options));
    }

    /// Unlike the `shown` option, this also starts an entrance that is being awaited.
    pub fn set_shown(&self, is_shown: bool) -> Result<(), Error> {
        self.0.try_update(|side| side.set_shown(is_shown))
    }

    pub fn burst(&self) -> Result<(), Error> {
        self.0.try_update(|side| {
            if side.can_move() {
                side.director.burst();
            }
        })
    }

    /// Resolves when what is playing now has ended or been overtaken, or the effect is unmounted.
    pub fn finished(&self) -> Promise {
        Promise::new(&mut |resolve, _| {
            if self.0.try_update(|side| side.waiting.push(resolve.clone())).is_err() {
                call_back(&resolve, &[]);
            }
        })
    }
}

impl Mounted for ContentEffect {
    fn stop(&self) {
        self.0.stop(|_| ());
    }

    fn release(&self) {
        self.0.release();
    }
}

impl EffectSide {
    fn configure(&mut self, options: Options) {
        let (options, warnings) = options.checked_for_effect();
        for warning in self.warnings.replace(warnings) {
            warn(&warning);
        }
        let last = std::mem::replace(&mut self.options, options);
        let loses_entrance = self.director.awaits_entrance() && self.options.enter() == Enter::None;
        if last.shown() != self.options.shown() || loses_entrance {
            self.set_shown(self.options.shown());
        }
        if let Some(stand_in) = &mut self.stand_in {
            stand_in.configure(config_for(&self.options, &self.content));
        }
    }

    fn set_shown(&mut self, is_shown: bool) {
        if is_shown != self.director.is_shown() {
            self.resolve_waiting();
        }
        if !self.director.set_shown(is_shown, self.can_move()) {
            self.stand_in = None;
        }
    }

    fn can_move(&self) -> bool {
        self.options.duration() > 0.0 && self.content.can_move()
    }

    fn handle_content_event(&mut self, event: ContentEvent) {
        match event {
            ContentEvent::Pointer(point) if self.options.input() == Input::Hover => {
                self.ripple(point)
            }
            ContentEvent::Pointer(_) => {}
            ContentEvent::PointerLeft => self.director.point_at(None),
            ContentEvent::Changed => {
                self.content.renew_veil();
                self.has_failed = false;
                let may_morph = self.options.morph() && self.can_move();
                if let Some(stand_in) = &mut self.stand_in
                    && may_morph
                    && self.director.morph()
                {
                    stand_in.morph();
                }
            }
            ContentEvent::Visibility(visibility) => {
                self.visibility = visibility;
                if visibility == Visibility::Seen && self.director.awaits_entrance() {
                    self.set_shown(true);
                }
            }
            ContentEvent::Interrupted => {
                self.director.set_shown(self.director.is_shown(), false);
                self.drop_stand_in();
            }
        }
    }

    fn ripple(&mut self, point: Vec2) {
        let may_start = || !self.has_failed && self.content.can_move() && !self.content.is_in_use();
        if self.director.is_in_place() && (self.director.state().is_some() || may_start()) {
            self.open_stand_in();
            if let Some(at) = self.stand_in.as_ref().and_then(|stand_in| stand_in.locate(point)) {
                self.director.point_at(Some(at));
            }
        }
    }

    fn handle_stand_in_event(&mut self, event: StandInEvent) {
        self.silence_timer = None;
        match event {
            StandInEvent::ShapeSent => self.director.note_shape_sent(),
            StandInEvent::Drawn => {
                (self.has_failed, self.last_error) = (false, None);
                self.director.note_drawn();
            }
            StandInEvent::Activity(activity, cues) => self.director.note_activity(activity, cues),
            StandInEvent::Tick => {}
            StandInEvent::Ended(error) => self.fail(error),
        }
    }

    /// A morph must show the old content at the moment of the change, so it keeps one ready.
    fn wants_stand_in(&self) -> bool {
        let awaits_morph = || {
            self.options.morph()
                && self.visibility.needs_drawing()
                && self.director.is_in_place()
                && !self.has_failed
                && allows_motion(&self.content.window)
        };
        self.director.state().is_some() || awaits_morph()
    }

    fn open_stand_in(&mut self) {
        if let (None, Some(owner)) = (&self.stand_in, self.owner.upgrade()) {
            let (config, seed) = (
                config_for(&self.options, &self.content),
                self.options.seed.unwrap_or(self.random_seed),
            );
            let wake = Rc::new(weakly(&owner, |owner, ()| owner.0.update(|_| ())));
            match StandIn::open(&self.content, config, seed, &self.open_stage, wake) {
                Ok(stand_in) => self.stand_in = Some(stand_in),
                Err(error) => self.fail(Some(error)),
            }
        }
    }

    fn drop_stand_in(&mut self) {
        self.director.finish();
        self.stand_in = None;
    }

    /// An error that is repeated is emitted once.
    fn fail(&mut self, error: Option<Error>) {
        self.drop_stand_in();
        self.has_failed = true;
        if error.is_some() && error != self.last_error {
            self.last_error.clone_from(&error);
            self.events.extend(error.map(HostEvent::Error));
        }
    }

    fn resolve_waiting(&mut self) {
        for resolve in self.waiting.drain(..) {
            call_back(&resolve, &[]);
        }
    }

    /// Brings the page and the stage into line with the director.
    fn carry_out(&mut self) {
        if !self.wants_stand_in() {
            self.drop_stand_in();
        }
        // The snapshot is taken after the content is uncovered, but before the browser paints.
        self.content.show(self.director.presence(), self.director.state());
        if self.wants_stand_in() {
            self.open_stand_in();
        }
        if let Some(stand_in) = &mut self.stand_in {
            stand_in.send(self.director.take_cues());
            stand_in.set_covering(self.director.is_covered());
        }
        self.content.show(self.director.presence(), self.director.state());
    }
}

impl State for EffectSide {
    type Report = HostEvent;

    fn settle(&mut self, report: &dyn Fn(HostEvent)) {
        loop {
            if let Some(event) = self.inbox.next() {
                self.handle_content_event(event);
            } else if let Some(event) = self.stand_in.as_mut().and_then(StandIn::next_event) {
                self.handle_stand_in_event(event);
            } else {
                self.carry_out();
                if !self.stand_in.as_ref().is_some_and(StandIn::has_events) {
                    break;
                }
            }
        }
        match (self.director.state(), self.owner.upgrade()) {
            (Some(_), Some(owner)) => {
                let give_up =
                    |owner: &Rc<ContentEffect>, ()| owner.0.update(EffectSide::drop_stand_in);
                self.silence_timer
                    .get_or_insert_with(|| timeout(&owner, LONGEST_SILENCE_MILLISECONDS, give_up));
            }
            _ => self.silence_timer = None,
        }
        if !self.director.is_playing() {
            self.resolve_waiting();
        }
        self.events.extend(self.director.take_settled().then_some(HostEvent::Settled));
        self.events.drain(..).for_each(report);
    }
}

impl Drop for EffectSide {
    fn drop(&mut self) {
        self.resolve_waiting();
    }
}

fn config_for(options: &Options, content: &Content) -> Config {
    let config = options.config();
    let effect = EffectConfig {
        steps: (options.duration() / (1e3 * STEP_SECONDS as f32)).max(1.0),
        radius: options.radius,
        wind: config.wind,
        is_right_to_left: content.is_right_to_left(),
    };
    Config {
        effect: Some(effect),
        wind: Vec2::ZERO,
        transparent: true,
        links: false,
        renderer: Renderer::Pixels,
        ..config
    }
}
