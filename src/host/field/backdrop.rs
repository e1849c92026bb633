//! Connects a field's options, watchers and markup to its stage.

use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::{Element, HtmlElement};

use super::markup::{ButtonLabels, Markup};
use super::plan::Plan;
use crate::browser::watch::{PageEvent, Surface, Watchers};
use crate::browser::{Inbox, Shared, State, listen, random_seed, warn, weakly};
use crate::config::options::Options;
use crate::engine::field::{Command, ShapeSource};
use crate::host::{Call, SendCommands, StageCommand, StageReport, StageStatus};
use crate::interface::{Error, HostEvent, RunState, Setting, StatusChange};
use crate::tables::text::named_enum;

named_enum! {
    /// Where a field's stage runs. Its name is the value of `data-thread`.
    pub enum Thread {
        Main = "main",
        Worker = "worker",
    }
}

/// The main-thread side of a `<ParticleField>` or `<particle-field>`. It sends commands to a
/// [`SoloStage`](crate::host::SoloStage), and turns the reports into attributes and events.
pub struct Backdrop {
    page: Shared<PageSide>,
    /// Outside `page`, because a stage on the same thread replies while that is still borrowed.
    from_stage: Rc<Inbox<StageReport>>,
}

struct PageSide {
    plan: Plan,
    markup: Markup,
    watchers: Watchers,
    labels: ButtonLabels,
    thread: Thread,
    to_stage: SendCommands,
    from_stage: Rc<Inbox<StageReport>>,
    commands: Vec<StageCommand>,
    events: Vec<HostEvent>,
    status: Option<StageStatus>,
    _button_listener: EventListener,
}

impl Backdrop {
    /// It does nothing until [`Backdrop::start`].
    pub fn new(deliver: Box<dyn Fn(HostEvent)>) -> Rc<Self> {
        Rc::new_cyclic(|this: &std::rc::Weak<Self>| {
            let this = this.clone();
            let wake = move |()| {
                if let Some(this) = this.upgrade() {
                    this.page.update(|_| ());
                }
            };
            Self { page: Shared::new(deliver), from_stage: Rc::new(Inbox::new(wake)) }
        })
    }

    /// The field's elements go inside `root`, and the `data-*` attributes on `status_element`.
    pub fn start(
        self: &Rc<Self>,
        [root, status_element]: [HtmlElement; 2],
        (options, labels): (Options, ButtonLabels),
        thread: Thread,
        open_stage: impl FnOnce(&Surface) -> Result<SendCommands, Error>,
    ) -> Result<(), Error> {
        let markup = Markup::new(root, Element::from(status_element)).ok_or(Error::NoCanvas)?;
        let surface = Rc::clone(markup.surface());
        markup.show_thread(thread.name());
        let mut page = PageSide {
            to_stage: open_stage(&surface)?,
            from_stage: Rc::clone(&self.from_stage),
            _button_listener: listen(self, markup.button(), "click", |this, _| {
                this.page.update(|page| page.set_playing(page.is_stopped()));
            }),
            plan: Plan::new(surface.size(), random_seed()),
            watchers: Watchers::new(surface, weakly(self, |this, ()| this.page.update(|_| ()))),
            commands: Vec::new(),
            events: Vec::new(),
            status: None,
            markup,
            labels,
            thread,
        };
        page.configure(options);
        // Starting paused is not a change, so it must not emit one.
        page.events.clear();
        self.page.start(page)?;
        self.page.report(HostEvent::Ready);
        Ok(())
    }

    /// Discards queued events and rejects further changes. An event's handler may call it.
    pub fn stop(&self) {
        self.page.stop(|_| ());
    }

    /// Removes the backdrop's elements, listeners and observers.
    pub fn release(&self) {
        self.page.release();
    }

    pub fn handle_report(&self, report: StageReport) {
        self.from_stage.post(report);
    }

    pub fn configure(&self, options: Options) {
        self.page.update(|page| page.configure(options));
    }

    pub fn set_labels(&self, labels: ButtonLabels) {
        self.page.update(|page| {
            page.labels = labels;
            page.show_button();
        });
    }

    /// Unlike Play, this leaves reduced motion in force.
    pub fn set_paused(&self, paused: bool) {
        self.page.update(|page| page.update_plan(|plan| plan.set_paused(paused)));
    }

    /// Does the page's part of `call`, which must then go to the stage.
    pub fn prepare_for(&self, call: Call) {
        if let Call::SetPlaying(playing) = call {
            self.page.update(|page| page.set_playing(playing));
        } else if call.needs_particles() {
            self.page.update(|page| {
                page.watchers.prepare_unseen();
                page.commands.push(StageCommand::Field(Command::Wake));
            });
        }
    }

    #[cfg(feature = "field")]
    pub fn draw_for_print(&self) {
        self.page.update(|page| page.handle_page_event(PageEvent::Printing));
    }

    /// The options with the current pause and theme filled in, for an element's getters.
    #[cfg(feature = "field")]
    pub fn options_in_force(&self) -> Result<Options, Error> {
        self.page.read(|PageSide { plan, .. }| Options {
            paused: Some(plan.is_paused()),
            theme: Some(plan.options().theme()),
            ..plan.options().clone()
        })
    }
}

impl PageSide {
    fn configure(&mut self, options: Options) {
        let has_new_hud = options.hud != self.plan.options().hud;
        self.update_plan(|plan| {
            for warning in plan.set_options(options) {
                warn(&warning);
            }
        });
        if has_new_hud {
            self.measure_button();
        }
        let options = self.plan.options();
        let colors = self.watchers.configure(options);
        self.watchers.set_shape(options.shape());
        self.update_plan(|plan| plan.set_colors(colors));
    }

    /// Every change to the plan must go through here.
    fn update_plan(&mut self, change: impl FnOnce(&mut Plan)) {
        let was_paused = self.plan.is_paused();
        change(&mut self.plan);
        self.commands.extend(self.plan.take_commands().into_iter().map(StageCommand::Field));
        self.markup.show_options(self.plan.options(), &self.plan.config());
        self.show_button();
        if self.plan.is_paused() != was_paused {
            self.events.push(HostEvent::Changed(Setting::Paused(!was_paused)));
        }
    }

    fn set_playing(&mut self, playing: bool) {
        self.update_plan(|plan| plan.set_paused(!playing));
        if playing {
            self.commands.push(StageCommand::Field(Command::AllowMotion));
        }
    }

    /// Whether the button should offer Play.
    fn is_stopped(&self) -> bool {
        self.plan.is_paused() || self.status.is_some_and(|status| status.held_still)
    }

    fn show_button(&self) {
        self.markup.show_button(self.is_stopped(), &self.labels);
    }

    /// A centred shape avoids the pause button.
    fn measure_button(&mut self) {
        let parts = self.markup.button_box().into_iter().collect();
        self.commands.push(StageCommand::Field(Command::SetHud(parts)));
    }

    fn handle_page_event(&mut self, event: PageEvent) {
        match event {
            PageEvent::Command(Command::Resize(size)) => {
                self.markup.adopt_styles();
                self.commands.push(StageCommand::Field(Command::Resize(size)));
                self.measure_button();
                self.update_plan(|plan| plan.note_size(size));
            }
            PageEvent::Command(command) => self.commands.push(StageCommand::Field(command)),
            PageEvent::Colors(colors) => self.update_plan(|plan| plan.set_colors(colors)),
            PageEvent::ShapeFailed(error) => self.events.push(HostEvent::Error(error)),
            PageEvent::HostInUse => self.commands.push(StageCommand::HostInUse),
            PageEvent::Printing => {
                self.watchers.prepare_unseen();
                while let Some(event) = self.watchers.next_event() {
                    self.handle_page_event(event);
                }
                self.commands.push(StageCommand::DrawForPrint);
            }
            PageEvent::Leaving => {}
        }
    }

    fn handle_stage_report(&mut self, report: StageReport) {
        match report {
            StageReport::Status(status) => {
                self.status = Some(status);
                self.markup.show_status(&status);
                self.show_button();
                let is_running = status.state == RunState::Running;
                self.watchers.set_competing_with_host(is_running && self.thread == Thread::Main);
                self.events.push(HostEvent::Status(StatusChange::Run(status.state)));
                let wants_shape = self.plan.options().shape() != ShapeSource::Nothing;
                if status.has_drawn && (status.shape.is_some() || !wants_shape) {
                    self.events.push(HostEvent::Status(StatusChange::Showing));
                }
            }
            StageReport::Tick => self.watchers.recheck(),
            StageReport::Host(event) => self.events.push(event),
        }
    }
}

impl State for PageSide {
    type Report = HostEvent;

    /// Commands are sent at once, so that a method called next sees their effect.
    fn settle(&mut self, report: &dyn Fn(HostEvent)) {
        loop {
            if let Some(event) = self.watchers.next_event() {
                self.handle_page_event(event);
            } else if !self.commands.is_empty() {
                let sent = (self.to_stage)(std::mem::take(&mut self.commands));
                self.events.extend(sent.err().map(HostEvent::Error));
            } else if let Some(stage_report) = self.from_stage.next() {
                self.handle_stage_report(stage_report);
            } else {
                for event in self.events.drain(..) {
                    report(event);
                }
                return;
            }
        }
    }
}
