//! The test harness: a toy and its field, with a stand-in for the browser runtime.

use std::rc::Rc;

use super::{Browser, mouse};
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::{self, Field, ShapeSource, TracedShape, Viewport, Visibility};
use crate::engine::frame::FrameKind;
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::interface::{BodyUpdate, Error, SceneError, Stats};
use crate::tables::labels::Label;
use crate::tables::theme::HostColors;
use crate::toy::input::{Event, Intent, Key, PointerButton};
use crate::toy::{Action, Edit, Settings, SideEffect, StartContext, Status, SuspendedToy, Toy};

pub struct Rig {
    pub toy: Toy,
    pub field: Field,
    pub effects: Vec<SideEffect>,
    /// The shape that the toy last asked the browser to trace.
    pub shape: ShapeSource,
    colors: HostColors,
}

impl Rig {
    /// `size` is `None` for a hidden element.
    pub fn unseen(
        options: Options,
        browser: &Browser,
        link: Option<Result<SavedScene, SceneError>>,
        size: Option<Vec2>,
    ) -> Self {
        Self::start(options, browser, link, None, size)
    }

    /// As if the element were removed from the document and added again.
    pub fn reattached(mut self, browser: &Browser) -> Self {
        let resume = self.toy.suspend(&self.field);
        self.save_growth();
        let mut rig = Self::start(
            self.toy.setup.options().clone(),
            browser,
            None,
            Some(resume),
            Some(self.field.world().size()),
        );
        rig.set_seen(true);
        rig
    }

    fn start(
        options: Options,
        browser: &Browser,
        link: Option<Result<SavedScene, SceneError>>,
        resume: Option<SuspendedToy>,
        size: Option<Vec2>,
    ) -> Self {
        let (storage, colors) = (Box::new(browser.clone()), HostColors::default());
        let context =
            StartContext { link, resume, storage, muted: None, colors: colors.clone(), seed: 1 };
        let mut field = Field::new(size, Options::default().config());
        let toy = Toy::new(options, context, &mut field);
        let mut rig = Self { toy, field, effects: Vec::new(), shape: ShapeSource::Nothing, colors };
        rig.run(|_, _| ());
        rig
    }

    /// Runs `change`, and then syncs the toy and collects its side effects, as the runtime does.
    pub fn run<R>(&mut self, change: impl FnOnce(&mut Toy, &mut Field) -> R) -> R {
        let outcome = change(&mut self.toy, &mut self.field);
        loop {
            self.toy.sync(&mut self.field);
            let Some(effect) = self.toy.effects.pop() else { return outcome };
            if let SideEffect::Shape(source) = &effect {
                // Only a picture can be formed here, because tracing anything else needs a browser.
                let traced = match source {
                    ShapeSource::Picture(stencil) => {
                        Some(TracedShape { id: 1, stencil: Rc::clone(stencil), anchor: None })
                    }
                    _ => None,
                };
                self.field.apply(field::Command::SetShape(traced));
                self.shape = source.clone();
            }
            self.effects.push(effect);
        }
    }

    pub fn forward(&mut self, command: field::Command) {
        self.run(|toy, field| toy.host(field).forward(command));
    }

    pub fn set_seen(&mut self, is_seen: bool) {
        let visibility = if is_seen { Visibility::Seen } else { Visibility::Far };
        let viewport = Viewport { visibility, ..Viewport::default() };
        self.forward(field::Command::SetViewport(viewport));
    }

    pub fn resize(&mut self, size: Vec2) {
        self.forward(field::Command::Resize(size));
    }

    pub fn prefer_reduced_motion(&mut self) {
        self.forward(field::Command::SetReducedMotion(true));
    }

    pub fn configure(&mut self, options: Options) {
        let colors = self.colors.clone();
        self.run(|toy, field| toy.host(field).configure(options, colors));
    }

    pub fn reconfigure(&mut self, edit: impl FnOnce(&mut Options)) {
        let mut options = self.toy.setup.options().clone();
        edit(&mut options);
        self.configure(options);
    }

    pub fn set_host_colors(&mut self, colors: HostColors) {
        self.colors = colors.clone();
        self.run(|toy, _| toy.setup.set_host_colors(colors, false, &mut toy.effects));
    }

    pub fn set_playing(&mut self, playing: bool) {
        self.run(|toy, field| toy.host(field).set_playing(playing));
    }

    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        self.run(|toy, field| toy.editor(field).add_body(kind, at))
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        self.run(|toy, field| toy.host(field).edit(edit))
    }

    pub fn load(&mut self, scene: &Scene) -> Result<(), Error> {
        self.edit(Edit::Load(scene.clone()))
    }

    pub fn act(&mut self, action: Action) {
        self.run(|toy, field| toy.visitor(field).act(action));
    }

    /// Types letter by letter, and then leaves the box.
    pub fn type_word(&mut self, word: &str) {
        for (end, _) in word.char_indices().skip(1) {
            self.act(Action::TypeWord(word[..end].to_owned()));
        }
        self.act(Action::TypeWord(word.to_owned()));
        self.act(Action::FinishWord);
    }

    pub fn use_mass_slider(&mut self, at: Vec2, mass: f32) {
        self.drag(at, at);
        self.act(Action::SetMass(mass));
        self.act(Action::FinishMass);
        self.send([Event::Interrupt]);
    }

    pub fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        self.run(|toy, field| toy.editor(field).update_body(id, update))
    }

    pub fn saved(&self) -> SavedScene {
        self.toy.to_saved(&self.field)
    }

    pub fn run_intent(&mut self, command: Intent) {
        self.act(Action::Intent(command));
    }

    pub fn handle(&mut self, event: Event, now: f64) -> bool {
        self.run(|toy, field| toy.visitor(field).handle(event, now))
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.handle(event, 0.0);
        }
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let (from, to) = (mouse(from), mouse(to));
        self.send([Event::Down(from, PointerButton::Primary), Event::Move(to), Event::Up(to)]);
    }

    pub fn press(&mut self, key: Key) {
        self.send([Event::KeyDown { key, repeat: false, on_field: true }, Event::KeyUp(key)]);
    }

    pub fn advance(&mut self, seconds: f64, work: f32, has_time: fn() -> bool) {
        self.run(|toy, field| {
            toy.visitor(field).begin_frame(seconds);
            field.advance(seconds, work, has_time, &mut |cursors| toy.take_cursors(cursors));
        });
    }

    pub fn frame(&mut self, seconds: f64) {
        self.advance(seconds, 0.0, || true);
    }

    pub fn step_by(&mut self, count: usize) -> Result<(), Error> {
        self.run(|toy, field| field.step_by(count, &mut |cursors| toy.take_cursors(cursors)))
    }

    pub fn save_growth(&mut self) {
        self.run(|toy, field| toy.workspace.save_growth(field, &toy.setup));
    }

    pub fn scene(&self) -> Scene {
        self.toy.scene(&self.field)
    }

    pub fn status(&self) -> Status {
        self.toy.status(&self.field)
    }

    pub fn settings(&self) -> Settings {
        self.toy.setup.settings()
    }

    pub fn stats(&self) -> Stats {
        self.field.stats()
    }

    pub fn word(&self) -> Option<&str> {
        self.shape.word()
    }

    /// The bodies' positions, rounded to whole pixels.
    pub fn places(&self) -> Vec<Vec2> {
        let bodies = self.field.world().bodies().iter();
        bodies.map(|body| Vec2::new(body.at.x.round(), body.at.y.round())).collect()
    }

    /// The particles' x and y in turn.
    pub fn positions(&self) -> Vec<f32> {
        self.field.world().particles().positions().unwrap()
    }

    pub fn draw(&mut self) -> Cursors {
        let mut shown = Cursors::default();
        self.field.draw(FrameKind::Next(0.016), |_, pointers| {
            let has_pressed = pointers.cursors.iter().any(|cursor| cursor.pressed);
            shown =
                Cursors { has_autopilot_cursor: pointers.autopilot_cursor.is_some(), has_pressed };
            Ok(())
        });
        shown
    }

    pub fn times(&self, is_it: impl Fn(&SideEffect) -> bool) -> usize {
        self.effects.iter().filter(|effect| is_it(effect)).count()
    }

    pub fn times_said(&self, label: Label) -> usize {
        self.times(|effect| matches!(effect, SideEffect::Say(message) if message.label == label))
    }

    pub fn times_warned(&self) -> usize {
        self.times(|effect| matches!(effect, SideEffect::Warn(_)))
    }
}

/// Which cursors a drawn frame showed.
#[derive(Default)]
pub struct Cursors {
    pub has_autopilot_cursor: bool,
    pub has_pressed: bool,
}
