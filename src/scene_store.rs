//! What outlasts a visit: the visitor's arrangement, and a shelf of the work that it replaced.
//!
//! Several tabs share one storage, so each write starts from what is there now. Stored work is
//! written over only by an arrangement that grew out of it, or once it is on the shelf. Text that
//! this release cannot read may be a later one's, and is never written over.

use serde_json::value::RawValue;

use crate::scene::{SavedScene, Scene};
use crate::sim::Tracked;

pub const SHELF_LENGTH: usize = 8;

/// Text by key, as a browser keeps it.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// There is no storage that we may use.
    Unavailable,
    Full,
}

pub struct SceneStore {
    storage: Box<dyn Storage>,
    /// The `remember` option. Without it, nothing is kept.
    name: Option<String>,
    /// What is on screen, and so what the next edit grows out of.
    shown: Tracked<Scene>,
}

/// One stored scene. It moves as text, so that it keeps what this release does not understand.
#[derive(Clone, PartialEq)]
struct Entry {
    json: String,
    /// `None` if this release cannot read it.
    saved: Option<SavedScene>,
}

impl Entry {
    fn new(json: &str) -> Self {
        Self { json: json.to_owned(), saved: SavedScene::from_json(json) }
    }

    fn has_arrangement_of(&self, scene: &Scene) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.scene.has_arrangement_of(scene))
    }
}

impl SceneStore {
    pub fn new(storage: Box<dyn Storage>, name: Option<String>) -> Self {
        Self { storage, name, shown: Tracked::default() }
    }

    pub fn rename(&mut self, name: Option<String>) {
        self.name = name;
    }

    /// What the next visit starts with.
    pub fn stored(&self) -> Option<SavedScene> {
        self.read("scene", parse_scene).next()?.saved
    }

    /// A number that changes whenever this tab may have changed [`SceneStore::recent`].
    pub fn revision(&self) -> u32 {
        self.shown.revision()
    }

    /// The visitor's work that is not on screen, newest first.
    pub fn recent(&self) -> Vec<Scene> {
        let entries =
            self.read("scene", parse_scene).chain(self.read("recent", parse_shelf).flatten());
        let mut recent: Vec<Scene> = Vec::new();
        for saved in entries.filter_map(|entry| entry.saved).filter(SavedScene::is_worth_keeping) {
            let is_same = |scene: &Scene| scene.has_arrangement_of(&saved.scene);
            if !is_same(&self.shown) && !recent.iter().any(is_same) {
                recent.push(saved.scene);
            }
        }
        recent.truncate(SHELF_LENGTH);
        recent
    }

    /// Notes what is on screen, and stores nothing.
    pub fn show(&mut self, scene: Scene) {
        *self.shown = scene;
    }

    /// Stores an arrangement that grew out of the one on screen.
    pub fn save_edit(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        let parent = std::mem::replace(&mut *self.shown, saved.scene.clone());
        self.replace_stored(saved, &[&parent, &saved.scene])
    }

    /// Stores an arrangement that takes the place of the one on screen.
    pub fn save_replacement(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        *self.shown = saved.scene.clone();
        // An untouched copy is no place to keep work: the next scene would write over it.
        let superseded: &[_] = if saved.is_work { &[&saved.scene] } else { &[] };
        self.replace_stored(saved, superseded)
    }

    /// Puts work on the shelf, and leaves what the next visit starts with.
    pub fn shelve(&self, saved: &SavedScene) -> Result<(), StorageError> {
        self.change_shelf(|shelf| put_first(shelf, Entry::new(&saved.to_json())))
    }

    /// Gives the arrangement on screen the masses that its holes have `grown` to, wherever it is kept.
    pub fn save_growth(&mut self, grown: Scene) {
        if grown.has_arrangement_of(&self.shown) {
            return;
        }
        let before = std::mem::replace(&mut *self.shown, grown);
        let grow = |entry: &Entry| {
            let mut saved = entry.saved.clone()?;
            saved.scene.bodies.clone_from(&self.shown.bodies);
            entry.has_arrangement_of(&before).then(|| saved.to_json())
        };
        if let Some(json) = self.read("scene", parse_scene).next().as_ref().and_then(grow) {
            _ = self.write("scene", parse_scene, &json);
        }
        _ = self.change_shelf(|shelf| {
            for entry in shelf {
                if let Some(json) = grow(entry) {
                    *entry = Entry::new(&json);
                }
            }
        });
    }

    /// Stores the tool, theme or force that `chosen` has, with whatever arrangement is stored.
    pub fn save_settings(&self, chosen: &Scene) {
        let mut saved = self.stored().unwrap_or_default();
        saved.scene.tool = chosen.tool.or(saved.scene.tool);
        saved.scene.theme = chosen.theme.or(saved.scene.theme);
        saved.scene.force = chosen.force.or(saved.scene.force);
        _ = self.write("scene", parse_scene, &saved.to_json());
    }

    /// Stores `saved`, once the work that it writes over is on the shelf. The `superseded`
    /// arrangements live on in `saved`, and so need no place there.
    fn replace_stored(
        &self,
        saved: &SavedScene,
        superseded: &[&Scene],
    ) -> Result<(), StorageError> {
        let is_wanted = |entry: &Entry| !superseded.iter().any(|old| entry.has_arrangement_of(old));
        let stored = self.read("scene", parse_scene).next();
        self.change_shelf(|shelf| {
            shelf.retain(is_wanted);
            if let Some(stored) = stored.filter(is_wanted) {
                put_first(shelf, stored);
            }
        })?;
        self.write("scene", parse_scene, &saved.to_json())
    }

    fn change_shelf(&self, change: impl FnOnce(&mut Vec<Entry>)) -> Result<(), StorageError> {
        let before = self.read("recent", parse_shelf).next().unwrap_or_default();
        let mut shelf = before.clone();
        change(&mut shelf);
        if shelf == before {
            return Ok(());
        }
        let texts: Vec<_> = shelf.into_iter().map(|entry| entry.json).collect();
        self.write("recent", parse_shelf, &format!("[{}]", texts.join(",")))
    }

    /// What can be read under the keys of one `kind`.
    fn read<T>(&self, kind: &str, parse: fn(&str) -> Option<T>) -> impl Iterator<Item = T> {
        self.keys(kind).into_iter().filter_map(move |key| parse(&self.storage.get(&key)?))
    }

    /// Writes under the first key of its `kind` that holds nothing unreadable.
    fn write<T>(
        &self,
        kind: &str,
        parse: fn(&str) -> Option<T>,
        text: &str,
    ) -> Result<(), StorageError> {
        let is_ours = |key: &String| self.storage.get(key).is_none_or(|old| parse(&old).is_some());
        let key = self.keys(kind).into_iter().find(is_ours).ok_or(StorageError::Unavailable)?;
        self.storage.set(&key, text)
    }

    /// The usual key, and a spare for while that holds text that cannot be read.
    fn keys(&self, kind: &str) -> Vec<String> {
        let Some(name) = &self.name else { return Vec::new() };
        vec![
            format!("particle-sandbox:{kind}:{name}"),
            format!("particle-sandbox:spare-{kind}:{name}"),
        ]
    }
}

fn parse_scene(json: &str) -> Option<Entry> {
    Some(Entry::new(json)).filter(|entry| entry.saved.is_some())
}

fn parse_shelf(json: &str) -> Option<Vec<Entry>> {
    let scenes: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(scenes.into_iter().map(|scene| Entry::new(scene.get())).collect())
}

/// Puts `entry` at the front if it is worth keeping. A full shelf loses the oldest that can be read.
fn put_first(shelf: &mut Vec<Entry>, entry: Entry) {
    let Some(saved) = entry.saved.as_ref().filter(|saved| saved.is_worth_keeping()) else { return };
    shelf.retain(|other| !other.has_arrangement_of(&saved.scene));
    shelf.insert(0, entry);
    let mut readable = 0;
    shelf.retain(|entry| {
        readable += usize::from(entry.saved.is_some());
        entry.saved.is_none() || readable <= SHELF_LENGTH
    });
}
