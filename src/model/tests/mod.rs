//! Tests of the model as a whole.

mod filling;
mod history;
mod memory;
mod offer;
mod options;
mod play;
mod presets;
mod shapes;
mod visits;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::*;
use crate::error::Error;
use crate::input::{Command, Event, Key, Pointer, PointerButton, PointerKind};
use crate::labels::Label;
use crate::scene::Preset;
use crate::sim::{BodyKind, Placement};
use crate::testing::FIELD;
use crate::theme::Theme;
use crate::tool::Tool;

const SPOT: Vec2 = Vec2::new(320.0, 180.0);

/// One browser, whose tabs share a storage.
#[derive(Clone, Default)]
struct Browser {
    items: Rc<RefCell<HashMap<String, String>>>,
    /// There is no room for a new key.
    full: Rc<Cell<bool>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let fits = !self.full.get() || self.get(key).is_some();
        fits.then(|| self.items.borrow_mut().insert(key.to_owned(), text.to_owned())).is_some()
    }
}

impl Browser {
    fn surroundings(&self) -> Surroundings {
        let storage = Box::new(self.clone());
        Surroundings {
            size: Some(FIELD),
            link: None,
            storage,
            muted: None,
            colors: HostColors::default(),
            seed: 1,
        }
    }

    fn open(&self, options: Options, link: Option<Scene>) -> Model {
        let mut model =
            Model::new(options, Surroundings { link: link.map(Ok), ..self.surroundings() });
        model.wake();
        model
    }

    fn visit(&self) -> Model {
        self.open(page(), None)
    }

    /// As the page does it: what was on screen comes back as the address's scene.
    fn reload(&self, mut tab: Model) -> Model {
        tab.save_growth();
        self.open(tab.options.clone(), Some(tab.scene_to_remember()))
    }

    fn memory(&self) -> Memory {
        Memory::new(Box::new(self.clone()), page().remember)
    }

    fn shelves(&self, scene: &Scene) -> bool {
        self.memory().recent().iter().any(|shelved| shelved.has_layout_of(scene))
    }
}

fn page() -> Options {
    Options { standalone: true, remember: Some("page".to_owned()), ..Options::default() }
}

fn with(options: Options) -> Model {
    Browser::default().open(options, None)
}

/// A scene of one bubble, at a place that `nth` makes its own.
fn lone_bubble(nth: u8) -> Scene {
    let fraction = Vec2::new(f32::from(nth) / 256.0, 0.9);
    Scene {
        bodies: vec![Placement { kind: BodyKind::Repulsor, fraction, mass: 1.0, grows: true }],
        ..Scene::default()
    }
}

fn mouse(at: Vec2) -> Pointer {
    Pointer { id: 1, kind: PointerKind::Mouse, at }
}

impl Model {
    /// On a machine with time to spare.
    fn frame(&mut self, seconds: f64) {
        self.advance(seconds, 0.0, || true);
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| _ = self.handle(event, 0.0));
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        let (from, to) = (mouse(from), mouse(to));
        self.send([Event::Down(from, PointerButton::Primary), Event::Move(to), Event::Up(to)]);
    }

    fn press(&mut self, key: Key) {
        self.send([Event::KeyDown { key, repeat: false, on_field: true }, Event::KeyUp(key)]);
    }

    fn reconfigure(&mut self, edit: impl FnOnce(&mut Options)) {
        let mut options = self.options.clone();
        edit(&mut options);
        self.configure(options);
    }

    fn places(&self) -> Vec<Vec2> {
        self.world
            .bodies()
            .iter()
            .map(|body| Vec2::new(body.at.x.round(), body.at.y.round()))
            .collect()
    }

    fn positions(&self) -> Vec<f32> {
        self.world.particles().positions().unwrap()
    }

    fn times(&self, is_it: impl Fn(&SideEffect) -> bool) -> usize {
        self.effects.iter().filter(|effect| is_it(effect)).count()
    }

    fn times_said(&self, label: Label) -> usize {
        self.times(|effect| matches!(effect, SideEffect::Say(message) if message.label == label))
    }

    fn times_warned(&self) -> usize {
        self.times(|effect| matches!(effect, SideEffect::Warn(_)))
    }
}
