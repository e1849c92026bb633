//! Tests of the toy together with its field, and the helpers that they share.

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
use crate::config::options::Options;
use crate::config::scene::{Preset, SavedScene, Scene};
use crate::engine::field::{self, ShapeSource};
use crate::engine::sim::{BodyKind, Placement, Vec2};
use crate::interface::{Brush, Error, HostEvent, RunState, SceneError, Setting};
use crate::tables::labels::Label;
use crate::tables::modes::Touch;
use crate::tables::theme::{HostColors, Rgb, Theme};
use crate::tables::tool::Tool;
use crate::testing::{FIELD, square};
use crate::toy::input::{Event, Intent, Key, Pointer, PointerButton, PointerKind};
use crate::toy::scene_store::{SceneStore, Storage, StorageError, Unreadable};

const SPOT: Vec2 = Vec2::new(320.0, 180.0);

/// A fake browser, whose tabs share one in-memory storage.
#[derive(Clone, Default)]
struct Browser {
    items: Rc<RefCell<HashMap<String, String>>>,
    /// Makes writing a new key fail.
    full: Rc<Cell<bool>>,
    blocked: Rc<Cell<bool>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Unreadable> {
        let is_json = |text: &String| serde_json::from_str::<serde_json::Value>(text).is_ok();
        self.text(key).map(|text| Some(text).filter(is_json).ok_or(Unreadable)).transpose()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.blocked.get() {
            return Err(StorageError::Unavailable);
        }
        if self.full.get() && self.text(key).is_none() {
            return Err(StorageError::Full);
        }
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}

impl Browser {
    fn text(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn open(&self, options: Options, link: Option<Scene>) -> Rig {
        self.open_address(options, link.map(SavedScene::untouched))
    }

    fn open_address(&self, options: Options, address: Option<SavedScene>) -> Rig {
        let mut rig = Rig::unseen(options, self, address.map(Ok), Some(FIELD));
        rig.set_seen(true);
        rig
    }

    /// Opens the standalone page in a new tab, with no link.
    fn visit(&self) -> Rig {
        self.open(page(), None)
    }

    /// As on the page, the scene that was on screen becomes the address's scene.
    fn reload(&self, mut tab: Rig) -> Rig {
        tab.save_growth();
        self.open_address(tab.toy.setup.options().clone(), Some(tab.saved()))
    }

    fn store(&self) -> SceneStore {
        SceneStore::new(Box::new(self.clone()), page().remember)
    }

    /// Whether a tab that shows something else would list `scene` under Recent.
    fn lists_as_recent(&self, scene: &Scene) -> bool {
        self.store().recent().iter().any(|recent| recent.has_arrangement_of(scene))
    }
}

/// The options of the standalone page.
fn page() -> Options {
    Options { standalone: true, remember: Some("page".to_owned()), ..Options::default() }
}

fn with(options: Options) -> Rig {
    Browser::default().open(options, None)
}

/// Its position is different for each `nth`.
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
