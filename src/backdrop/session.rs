use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{Element, HtmlCanvasElement, HtmlElement};

use super::markup::Markup;
use super::plan::Plan;
use crate::browser::{Inbox, Shared, State, listen, random_seed, warn, weakly};
use crate::error::Error;
use crate::field::{Command, RunState, ShapeSource};
use crate::labels::Labels;
use crate::options::Options;
use crate::stage::{StageCommand, StageReport, StageStatus};
use crate::text::named_enum;
use crate::watch::{PageEvent, Watchers};

named_enum! {
    /// Where a field's stage runs. The value of `data-thread`.
    pub enum Thread {
        /// The page's own thread.
        Main = "main",
        /// The page's one worker.
        Worker = "worker",
    }
}

/// Gives a stage a batch of commands.
pub type SendCommands = Box<dyn Fn(Vec<StageCommand>)>;

/// What a host may want to hear of.
pub enum BackdropEvent {
    Ready,
    Status(StageStatus),
    /// The canvas shows what the host has asked for, so a stand-in can go.
    Showing,
    Paused(bool),
    ShapeFormed,
    Failed(Error),
}

/// One mounted field, on the page's side.
pub struct Backdrop {
    engine: Shared<Engine>,
    /// It needs no borrow of the engine, as a stage on this thread answers while it is being told.
    from_stage: Rc<Inbox<StageReport>>,
}

struct Engine {
    plan: Plan,
    markup: Markup,
    watchers: Watchers,
    labels: Labels,
    thread: Thread,
    to_stage: SendCommands,
    from_stage: Rc<Inbox<StageReport>>,
    /// What the stage and the host have yet to be told.
    commands: Vec<StageCommand>,
    events: Vec<BackdropEvent>,
    status: Option<StageStatus>,
    _button_listener: EventListener,
}

impl Backdrop {
    pub fn new(deliver: Box<dyn Fn(BackdropEvent)>) -> Rc<Self> {
        Rc::new_cyclic(|this: &std::rc::Weak<Self>| {
            let this = this.clone();
            let wake = move |()| _ = this.upgrade().map(|this| this.engine.update(|_| ()));
            Self { engine: Shared::new(deliver), from_stage: Rc::new(Inbox::new(wake)) }
        })
    }

    /// Fills `root`, and puts the field's `data-*` attributes on `hooks`. `open_stage` is given the
    /// canvas, and returns the way to send commands to its stage.
    pub fn start(
        self: &Rc<Self>,
        [root, hooks]: [HtmlElement; 2],
        (options, labels): (Options, Labels),
        thread: Thread,
        open_stage: impl FnOnce(&HtmlCanvasElement) -> Result<SendCommands, Error>,
    ) -> Result<(), Error> {
        let markup = Markup::new(root, Element::from(hooks)).ok_or(Error::NoCanvas)?;
        let surface = Rc::clone(markup.surface());
        markup.show_thread(thread.name());
        let mut engine = Engine {
            to_stage: open_stage(surface.canvas())?,
            from_stage: Rc::clone(&self.from_stage),
            _button_listener: listen(self, markup.button(), "click", |this, _| {
                _ = this.engine.update(|engine| engine.set_playing(engine.is_stopped()));
            }),
            plan: Plan::new(surface.size(), random_seed()),
            watchers: Watchers::new(
                surface,
                weakly(self, |this, ()| _ = this.engine.update(|_| ())),
            ),
            commands: Vec::new(),
            events: Vec::new(),
            status: None,
            markup,
            labels,
            thread,
        };
        engine.configure(options);
        // To start paused is no change.
        engine.events.clear();
        self.engine.start(engine)?;
        self.engine.report(BackdropEvent::Ready);
        Ok(())
    }

    /// Ends all change and all events. It may be called from inside an event.
    pub fn stop(&self) {
        self.engine.stop(|_| ());
    }

    /// Lets go of everything.
    pub fn release(&self) {
        self.engine.release();
    }

    pub fn hear(&self, report: StageReport) {
        self.from_stage.post(report);
    }

    pub fn configure(&self, options: Options) {
        _ = self.engine.update(|engine| engine.configure(options));
    }

    pub fn set_labels(&self, labels: Labels) {
        _ = self.engine.update(|engine| {
            engine.labels = labels;
            engine.show_button();
        });
    }

    /// Unlike [`Backdrop::set_playing`], this leaves reduced motion in force.
    pub fn set_paused(&self, paused: bool) {
        _ = self.engine.update(|engine| engine.replan(|plan| plan.set_paused(paused)));
    }

    /// Playing is a request for motion, so it overrides the preference against it.
    pub fn set_playing(&self, playing: bool) -> Result<(), Error> {
        self.engine.update(|engine| engine.set_playing(playing))
    }

    /// Call before a method that needs the particles: an unseen field has none, and no shape.
    pub fn prepare(&self) -> Result<(), Error> {
        self.engine.update(|engine| {
            engine.watchers.prepare_unseen();
            engine.commands.push(StageCommand::Field(Command::Wake));
        })
    }

    /// Draws the finished picture now, as it does by itself when the page is about to be printed.
    #[cfg(feature = "field")]
    pub fn draw_for_print(&self) -> Result<(), Error> {
        self.engine.update(|engine| engine.hear_page(PageEvent::Printing))
    }

    /// The options as they are in force, which is what an element's properties read.
    #[cfg(feature = "field")]
    pub fn options_in_force(&self) -> Result<Options, Error> {
        self.engine.read(|Engine { plan, .. }| Options {
            paused: Some(plan.is_paused()),
            theme: Some(plan.config().theme),
            ..plan.options().clone()
        })
    }
}

impl Engine {
    fn configure(&mut self, options: Options) {
        let has_new_hud = options.hud != self.plan.options().hud;
        self.replan(|plan| plan.set_options(options).iter().for_each(|warning| warn(warning)));
        if has_new_hud {
            self.measure_button();
        }
        let options = self.plan.options();
        let colors = self.watchers.configure(options, options.transparent());
        self.watchers.set_shape(ShapeSource::of(options));
        self.replan(|plan| plan.set_colors(colors));
    }

    /// Every change of plan comes through here.
    fn replan(&mut self, change: impl FnOnce(&mut Plan)) {
        let was_paused = self.plan.is_paused();
        change(&mut self.plan);
        self.commands.extend(self.plan.take_commands().into_iter().map(StageCommand::Field));
        self.markup.show_options(self.plan.options(), &self.plan.config());
        self.show_button();
        if self.plan.is_paused() != was_paused {
            self.events.push(BackdropEvent::Paused(!was_paused));
        }
    }

    fn set_playing(&mut self, playing: bool) {
        self.replan(|plan| plan.set_paused(!playing));
        if playing {
            self.commands.push(StageCommand::Field(Command::AllowMotion));
        }
    }

    fn is_stopped(&self) -> bool {
        self.plan.is_paused() || self.status.is_some_and(|status| status.held_still)
    }

    fn show_button(&self) {
        self.markup.show_button(self.is_stopped(), &self.labels);
    }

    fn measure_button(&mut self) {
        let parts = self.markup.button_box().into_iter().collect();
        self.commands.push(StageCommand::Field(Command::SetHud(parts)));
    }

    fn hear_page(&mut self, event: PageEvent) {
        match event {
            PageEvent::Command(Command::Resize(size)) => {
                self.markup.adopt_styles();
                self.commands.push(StageCommand::Field(Command::Resize(size)));
                self.measure_button();
                self.replan(|plan| plan.note_size(size));
            }
            PageEvent::Command(command) => self.commands.push(StageCommand::Field(command)),
            PageEvent::Colors(colors) => self.replan(|plan| plan.set_colors(colors)),
            PageEvent::ShapeFailed(error) => self.events.push(BackdropEvent::Failed(error)),
            PageEvent::HostInUse => self.commands.push(StageCommand::HostInUse),
            PageEvent::Printing => {
                self.watchers.prepare_unseen();
                while let Some(event) = self.watchers.next_event() {
                    self.hear_page(event);
                }
                self.commands.push(StageCommand::DrawForPrint);
            }
            PageEvent::Leaving => {}
        }
    }

    fn hear_stage(&mut self, report: StageReport) {
        match report {
            StageReport::Status(status) => {
                self.status = Some(status);
                self.markup.show_status(&status);
                self.show_button();
                let is_running = status.state == RunState::Running;
                self.watchers.set_competing_with_host(is_running && self.thread == Thread::Main);
                self.events.push(BackdropEvent::Status(status));
                let wants_shape = ShapeSource::of(self.plan.options()) != ShapeSource::Nothing;
                if status.has_drawn && (status.shape.is_some() || !wants_shape) {
                    self.events.push(BackdropEvent::Showing);
                }
            }
            StageReport::Tick => self.watchers.recheck(),
            StageReport::ShapeFormed => self.events.push(BackdropEvent::ShapeFormed),
            StageReport::OutOfMemory => self.events.push(BackdropEvent::Failed(Error::OutOfMemory)),
        }
    }
}

impl State for Engine {
    type Report = BackdropEvent;

    /// Commands are sent at once, so that a method that is called next finds them done.
    fn settle(&mut self, report: &dyn Fn(BackdropEvent)) {
        loop {
            if let Some(event) = self.watchers.next_event() {
                self.hear_page(event);
            } else if !self.commands.is_empty() {
                (self.to_stage)(std::mem::take(&mut self.commands));
            } else if let Some(stage_report) = self.from_stage.next() {
                self.hear_stage(stage_report);
            } else {
                return self.events.drain(..).for_each(report);
            }
        }
    }
}
