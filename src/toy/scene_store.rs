//! Storage between visits: the visitor's current arrangement, and the Recent list of their earlier
//! work. "Work" is an arrangement that the visitor has edited.
//!
//! Several tabs share one storage, so each write first reads what is there. Stored work is
//! overwritten only by an edit of itself, or after it has been copied to the Recent list. Text that
//! this release cannot parse may come from a later release, and is never overwritten.

use serde_json::value::RawValue;

use crate::config::scene::{SavedScene, Scene};
use crate::engine::sim::Tracked;

/// The most scenes that the menu's Recent list of the visitor's earlier edited scenes keeps.
/// Entries that this release cannot parse do not count.
pub const MAX_RECENT: usize = 8;

/// A key-value store of JSON texts, such as the browser's `localStorage`.
pub trait Storage {
    /// Returns `None` if nothing is stored, or storage is blocked.
    fn get(&self, key: &str) -> Result<Option<String>, Unreadable>;

    fn set(&self, key: &str, json: &str) -> Result<(), StorageError>;
}

/// A key holds text that is not ours, and so must not be overwritten.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

/// Why a write to storage failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// There is nowhere to write: storage is blocked, the store has no name, or both of its keys
    /// hold text that must not be overwritten.
    Unavailable,
    /// The storage quota is used up.
    Full,
}

/// Keeps a sandbox's scenes between visits: the one that the next visit starts with, and the Recent
/// list of earlier ones that the visitor edited.
pub struct SceneStore {
    /// The key-value store that the scenes are written to, which is `localStorage` in a browser.
    storage: Box<dyn Storage>,
    /// The `remember` option, which is part of each storage key. If it is `None`, nothing is
    /// stored.
    name: Option<String>,
    /// The scene on screen. It is left out of the Recent list, and tells which stored scene the
    /// next edit may overwrite.
    shown: Tracked<Scene>,
}

/// One stored scene. It is copied as its original JSON, which preserves any keys that this release
/// does not understand.
#[derive(Clone, PartialEq)]
struct Entry {
    /// The scene's text exactly as it was stored, so that it can be written back unchanged.
    json: String,
    /// The parsed scene, or `None` if this release cannot parse it.
    saved: Option<SavedScene>,
}

impl Entry {
    /// Wraps a stored scene's text, and parses it if this release can.
    fn new(json: &str) -> Self {
        Self { json: json.to_owned(), saved: SavedScene::from_json(json) }
    }

    /// Whether this entry is readable and has the same bodies, word, wind and particle count as
    /// `scene`. Counts of up to 3,000 are treated as equal.
    fn has_arrangement_of(&self, scene: &Scene) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.scene.has_arrangement_of(scene))
    }
}

impl SceneStore {
    /// Creates a store that keeps its scenes under `name`. With no name, nothing is stored.
    pub fn new(storage: Box<dyn Storage>, name: Option<String>) -> Self {
        Self { storage, name, shown: Tracked::default() }
    }

    /// Sets the name that later reads and writes use. What is stored under the old name stays
    /// there.
    pub fn rename(&mut self, name: Option<String>) {
        self.name = name;
    }

    /// Returns the stored scene, which the next visit starts with.
    pub fn stored(&self) -> Option<SavedScene> {
        self.read("scene", parse_scene).next()?.saved
    }

    /// Returns a number that changes whenever this tab may have changed [`SceneStore::recent`].
    pub fn revision(&self) -> u32 {
        self.shown.revision()
    }

    /// Returns the scenes for the menu's Recent list: the stored ones that the visitor has edited,
    /// newest first, without duplicates or the scene on screen.
    pub fn recent(&self) -> Vec<Scene> {
        let entries =
            self.read("scene", parse_scene).chain(self.read("recent", parse_recent).flatten());
        let mut recent: Vec<Scene> = Vec::new();
        for saved in entries.filter_map(|entry| entry.saved).filter(SavedScene::is_worth_keeping) {
            let is_same = |scene: &Scene| scene.has_arrangement_of(&saved.scene);
            if !is_same(&self.shown) && !recent.iter().any(is_same) {
                recent.push(saved.scene);
            }
        }
        recent.truncate(MAX_RECENT);
        recent
    }

    /// Records that `scene` is on screen, without storing it.
    pub fn show(&mut self, scene: Scene) {
        *self.shown = scene;
    }

    /// Stores the visitor's edit of the scene on screen. The version before the edit is not kept.
    pub fn save_edit(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        let parent = std::mem::replace(&mut *self.shown, saved.scene.clone());
        self.replace_stored(saved, &[&parent, &saved.scene])
    }

    /// Stores a scene that replaces the one on screen, such as a preset. The scene that was stored
    /// before moves to the Recent list, if the visitor had edited it.
    pub fn save_replacement(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        *self.shown = saved.scene.clone();
        // An unedited scene does not supersede matching work in the Recent list, because the next
        // scene would overwrite it and the work would be lost.
        let superseded: &[_] = if saved.is_edited { &[&saved.scene] } else { &[] };
        self.replace_stored(saved, superseded)
    }

    /// Adds `saved` to the Recent list if the visitor has edited it and it is not empty. The scene
    /// that the next visit starts with is left alone.
    pub fn add_to_recent(&self, saved: &SavedScene) -> Result<(), StorageError> {
        self.update_recent(|entries| put_first(entries, Entry::new(&saved.to_json())))
    }

    /// Updates every stored copy of the scene on screen with the bodies of `grown`, which is that
    /// scene after its black holes have gained mass.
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
        _ = self.update_recent(|entries| {
            for entry in entries {
                if let Some(json) = grow(entry) {
                    *entry = Entry::new(&json);
                }
            }
        });
    }

    /// Stores whichever of the tool, theme and force `chosen` has, for the next visit, and keeps
    /// the rest of the stored scene.
    pub fn save_settings(&self, chosen: &Scene) {
        let mut saved = self.stored().unwrap_or_default();
        saved.scene.tool = chosen.tool.or(saved.scene.tool);
        saved.scene.theme = chosen.theme.or(saved.scene.theme);
        saved.scene.force = chosen.force.or(saved.scene.force);
        _ = self.write("scene", parse_scene, &saved.to_json());
    }

    /// Stores `saved` for the next visit, after moving any edited scene that it overwrites to the
    /// Recent list. `saved` continues the `superseded` scenes, so those are removed from the list
    /// instead.
    fn replace_stored(
        &self,
        saved: &SavedScene,
        superseded: &[&Scene],
    ) -> Result<(), StorageError> {
        let is_wanted = |entry: &Entry| !superseded.iter().any(|old| entry.has_arrangement_of(old));
        let stored = self.read("scene", parse_scene).next();
        self.update_recent(|entries| {
            entries.retain(is_wanted);
            if let Some(stored) = stored.filter(is_wanted) {
                put_first(entries, stored);
            }
        })?;
        self.write("scene", parse_scene, &saved.to_json())
    }

    /// Reads the Recent list, applies `change` to it, and writes it back if it has changed.
    fn update_recent(&self, change: impl FnOnce(&mut Vec<Entry>)) -> Result<(), StorageError> {
        let before = self.read("recent", parse_recent).next().unwrap_or_default();
        let mut entries = before.clone();
        change(&mut entries);
        if entries == before {
            return Ok(());
        }
        let texts: Vec<_> = entries.into_iter().map(|entry| entry.json).collect();
        self.write("recent", parse_recent, &format!("[{}]", texts.join(",")))
    }

    /// Reads the stored scene or Recent list, as `kind` ("scene" or "recent") says. Returns each
    /// value that `parse` accepts, from the main storage key and then from the spare one.
    fn read<T>(&self, kind: &str, parse: fn(&str) -> Option<T>) -> impl Iterator<Item = T> {
        self.keys(kind).into_iter().filter_map(move |key| parse(&self.storage.get(&key).ok()??))
    }

    /// Stores `text` as the scene or the Recent list, as `kind` says. It uses the first key that is
    /// empty or holds text that `parse` accepts, so that a later release's data is not overwritten.
    fn write<T>(
        &self,
        kind: &str,
        parse: fn(&str) -> Option<T>,
        text: &str,
    ) -> Result<(), StorageError> {
        let is_writable = |key: &String| {
            self.storage.get(key).is_ok_and(|old| old.is_none_or(|old| parse(&old).is_some()))
        };
        let key = self.keys(kind).into_iter().find(is_writable).ok_or(StorageError::Unavailable)?;
        self.storage.set(&key, text)
    }

    /// Returns the storage keys for `kind` ("scene" or "recent"): the main key, and a spare for
    /// when the main one holds unreadable text. There are none if the store has no name.
    fn keys(&self, kind: &str) -> Vec<String> {
        let Some(name) = &self.name else { return Vec::new() };
        vec![
            format!("particle-sandbox:{kind}:{name}"),
            format!("particle-sandbox:spare-{kind}:{name}"),
        ]
    }
}

/// Parses a stored scene. Returns `None` if this release cannot read it.
fn parse_scene(json: &str) -> Option<Entry> {
    Some(Entry::new(json)).filter(|entry| entry.saved.is_some())
}

/// Parses the stored Recent list, keeping unreadable scenes as text. Returns `None` if `json` is
/// not an array.
fn parse_recent(json: &str) -> Option<Vec<Entry>> {
    let scenes: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(scenes.into_iter().map(|scene| Entry::new(scene.get())).collect())
}

/// Moves or adds `entry` to the front of the Recent list, if the visitor has edited it and it is
/// not empty. A full list loses its oldest readable entry, and never an unreadable one.
fn put_first(entries: &mut Vec<Entry>, entry: Entry) {
    let Some(saved) = entry.saved.as_ref().filter(|saved| saved.is_worth_keeping()) else { return };
    entries.retain(|other| !other.has_arrangement_of(&saved.scene));
    entries.insert(0, entry);
    let mut readable = 0;
    entries.retain(|entry| {
        readable += usize::from(entry.saved.is_some());
        entry.saved.is_none() || readable <= MAX_RECENT
    });
}
