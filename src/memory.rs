//! What outlasts a visit: the visitor's arrangement, and a shelf of those that it replaced.
//!
//! Several tabs share one storage, so each write starts from what is there now. A stored
//! arrangement is written over only by one that grew out of it, or once it is on the shelf.

use serde_json::value::RawValue;

use crate::scene::{Preset, Scene};
use crate::sim::Tracked;

pub const SHELF_LENGTH: usize = 8;

/// Text by key. It may be blocked, full or hold junk, and none of that is an error.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// Returns whether it was stored.
    fn set(&self, key: &str, text: &str) -> bool;
}

pub struct Memory {
    storage: Box<dyn Storage>,
    /// Without one, nothing is kept.
    name: Option<String>,
    /// What is on screen, and so what the next edit grows out of.
    shown: Tracked<Scene>,
}

impl Memory {
    pub fn new(storage: Box<dyn Storage>, name: Option<String>) -> Self {
        Self { storage, name, shown: Tracked::default() }
    }

    pub fn rename(&mut self, name: Option<String>) {
        self.name = name;
    }

    pub fn stored(&self) -> Option<Scene> {
        Scene::from_json(&self.read("scene")?).ok()
    }

    /// A number that changes whenever this tab may have changed [`Memory::recent`].
    pub fn revision(&self) -> u32 {
        self.shown.revision()
    }

    /// The shelf, newest first, without what is on screen.
    pub fn recent(&self) -> Vec<Scene> {
        self.shelf().into_iter().filter(|scene| !scene.has_layout_of(&self.shown)).collect()
    }

    /// The screen shows `scene`, which the visitor has not made their own. The stored arrangement
    /// stays, and goes on the shelf too, where they can reach it.
    pub fn show(&mut self, scene: Scene) {
        if self.stored().is_some_and(|stored| !stored.has_layout_of(&scene)) {
            self.shelve_stored(&[]);
        }
        *self.shown = scene;
    }

    /// Stores an arrangement that grew out of the one on screen.
    pub fn save_edit(&mut self, scene: Scene) {
        let parent = std::mem::replace(&mut *self.shown, scene);
        self.store_shown(&[&parent, &self.shown]);
    }

    /// Stores an arrangement that takes the place of the one on screen.
    pub fn save_replacement(&mut self, scene: Scene) {
        *self.shown = scene;
        self.store_shown(&[&self.shown]);
    }

    /// Stores the masses that the holes have grown to, unless what is stored is not what they grew from.
    pub fn save_growth(&mut self, scene: Scene) {
        let is_parent =
            |stored: &Scene| stored.has_bodies_of(&self.shown) && stored.has_layout_of(&scene);
        if let Some(stored) = self.stored().filter(is_parent) {
            self.shown.bodies = scene.bodies;
            self.store(&Scene { bodies: self.shown.bodies.clone(), ..stored });
        }
    }

    /// Whether `scene` has the layout that was last stored or shown.
    pub fn is_showing(&self, scene: &Scene) -> bool {
        self.shown.has_layout_of(scene)
    }

    /// Stores the tool, theme or force that `chosen` has, with whatever arrangement is stored.
    pub fn save_settings(&self, chosen: &Scene) {
        // What cannot be read may be a later release's, and is worth more than a setting.
        let stored =
            self.read("scene").map_or(Ok(Scene::default()), |json| Scene::from_json(&json));
        let Ok(stored) = stored else { return };
        self.store(&Scene {
            tool: chosen.tool.or(stored.tool),
            theme: chosen.theme.or(stored.theme),
            force: chosen.force.or(stored.force),
            ..stored
        });
    }

    fn store_shown(&self, superseded: &[&Scene]) {
        if self.shelve_stored(superseded) {
            self.store(&self.shown);
        }
    }

    /// Puts the stored arrangement on the shelf, and takes the `superseded` ones off it. Returns
    /// whether it is safe to write over.
    fn shelve_stored(&self, superseded: &[&Scene]) -> bool {
        let is_wanted = |scene: &Scene| !superseded.iter().any(|old| scene.has_layout_of(old));
        let before = self.shelf();
        let mut shelf: Vec<_> = before.iter().filter(|scene| is_wanted(scene)).cloned().collect();
        if let Some(stored) = self.stored().filter(|stored| is_wanted(stored) && is_work(stored)) {
            shelf.retain(|scene| !scene.has_layout_of(&stored));
            shelf.insert(0, stored);
            shelf.truncate(SHELF_LENGTH);
        }
        let scenes: Vec<_> = shelf.iter().map(Scene::to_compact_json).collect();
        shelf == before || self.write("recent", &format!("[{}]", scenes.join(",")))
    }

    fn shelf(&self) -> Vec<Scene> {
        let text = self.read("recent").unwrap_or_default();
        let scenes: Vec<&RawValue> = serde_json::from_str(&text).unwrap_or_default();
        let readable = scenes.iter().filter_map(|json| Scene::from_json(json.get()).ok());
        readable.take(SHELF_LENGTH).collect()
    }

    fn store(&self, scene: &Scene) {
        self.write("scene", &scene.to_compact_json());
    }

    fn read(&self, kind: &str) -> Option<String> {
        self.storage.get(&self.key(kind)?)
    }

    fn write(&self, kind: &str, text: &str) -> bool {
        self.key(kind).is_some_and(|key| self.storage.set(&key, text))
    }

    fn key(&self, kind: &str) -> Option<String> {
        Some(format!("particle-sandbox:{kind}:{}", self.name.as_ref()?))
    }
}

/// An untouched preset is a click away, and would only push the visitor's own off the shelf.
pub fn is_work(scene: &Scene) -> bool {
    !scene.bodies.is_empty()
        && !Preset::ALL.iter().any(|&preset| scene.has_layout_of(&preset.into()))
}
