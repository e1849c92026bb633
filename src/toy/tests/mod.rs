//! Tests of the toy on its field.

mod filling;
mod history;
mod offer;
mod options;
mod play;
mod presets;
mod resolve;
mod rig;
mod shapes;
mod storage;
mod visits;
mod work;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use rig::Rig;

use super::*;
use crate::error::Error;
use crate::field::{self, RunState, ShapeSource};
use crate::input::{Command, Event, Key, Pointer, PointerButton, PointerKind};
use crate::labels::Label;
use crate::options::{Options, Touch};
use crate::scene::{Preset, SavedScene, Scene, SceneError};
use crate::scene_store::{SceneStore, Storage, StorageError};
use crate::sim::{BodyKind, Placement, Vec2};
use crate::testing::{FIELD, square};
use crate::theme::{HostColors, Rgb, Theme};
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

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.full.get() && self.get(key).is_none() {
            return Err(StorageError::Full);
        }
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}

impl Browser {
    fn open(&self, options: Options, link: Option<Scene>) -> Rig {
        self.open_address(options, link.map(SavedScene::untouched))
    }

    fn open_address(&self, options: Options, address: Option<SavedScene>) -> Rig {
        let mut rig = Rig::unseen(options, self, address.map(Ok), Some(FIELD));
        rig.set_seen(true);
        rig
    }

    fn visit(&self) -> Rig {
        self.open(page(), None)
    }

    /// As the page does it: what was on screen comes back as the address's scene.
    fn reload(&self, mut tab: Rig) -> Rig {
        tab.save_growth();
        self.open_address(tab.toy.options().clone(), Some(tab.saved()))
    }

    fn memory(&self) -> SceneStore {
        SceneStore::new(Box::new(self.clone()), page().remember)
    }

    /// Whether a tab that shows something else would list `scene` under Recent.
    fn shelves(&self, scene: &Scene) -> bool {
        self.memory().recent().iter().any(|shelved| shelved.has_arrangement_of(scene))
    }
}

fn page() -> Options {
    Options { standalone: true, remember: Some("page".to_owned()), ..Options::default() }
}

fn with(options: Options) -> Rig {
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

fn brand(color: u32) -> HostColors {
    HostColors { colors: vec![Rgb::hex(color)], background: None }
}
