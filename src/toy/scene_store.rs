//! Storage between visits: the scene that the next visit starts with, and the Recent list of the
//! visitor's earlier *work*, which is any arrangement that they have edited.

use serde_json::value::RawValue;

use crate::config::scene::{SavedScene, Scene};
use crate::engine::sim::Tracked;

/// Entries that this release cannot parse do not count.
pub const MAX_RECENT: usize = 100;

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
    /// The host has not asked for anything to be stored.
    Unnamed,
    /// Storage is blocked, or both keys hold text that must be kept.
    Unavailable,
    Full,
}

/// Several tabs share one storage, so each write first reads what is there. Stored work is
/// overwritten only by an edit of itself, or after it has been copied to Recent. Text that this
/// release cannot parse may come from a later one, and is never overwritten.
pub struct SceneStore {
    storage: Box<dyn Storage>,
    /// The `remember` option. Without it, nothing is stored.
    name: Option<String>,
    /// The scene on screen. It is left out of Recent, and is the one that an edit may overwrite.
    shown: Tracked<Scene>,
}

/// A stored scene. It is copied as its original JSON, which preserves unknown keys.
#[derive(Clone, PartialEq)]
struct Entry {
    json: String,
    /// `None` if this release cannot parse it.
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

    /// What is stored under the old name stays there.
    pub fn rename(&mut self, name: Option<String>) {
        self.name = name;
    }

    /// The scene that the next visit starts with.
    pub fn stored(&self) -> Option<SavedScene> {
        self.read("scene", parse_scene).next()?.saved
    }

    /// Changes whenever this tab may have changed [`SceneStore::recent`].
    pub fn revision(&self) -> u32 {
        self.shown.revision()
    }

    /// The stored work, newest first, without duplicates or the scene on screen.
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

    /// The version before the edit is not kept.
    pub fn save_edit(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        let parent = std::mem::replace(&mut *self.shown, saved.scene.clone());
        self.replace_stored(saved, &[&parent, &saved.scene])
    }

    /// Work that was stored before moves to Recent.
    pub fn save_replacement(&mut self, saved: &SavedScene) -> Result<(), StorageError> {
        *self.shown = saved.scene.clone();
        // An unedited scene does not supersede matching work in Recent, because the next scene
        // would overwrite it and the work would be lost.
        let superseded: &[_] = if saved.is_edited { &[&saved.scene] } else { &[] };
        self.replace_stored(saved, superseded)
    }

    /// Does nothing unless `saved` is worth keeping.
    pub fn add_to_recent(&self, saved: &SavedScene) -> Result<(), StorageError> {
        self.update_recent(|entries| put_first(entries, Entry::new(&saved.to_json())))
    }

    /// Updates every stored copy of the scene on screen with the masses in `grown`.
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

    /// Keeps the rest of the stored scene. A choice made over something that is not the visitor's
    /// own work, such as a link, leaves their stored work alone.
    pub fn save_settings(&self, chosen: &Scene, is_own_work_shown: bool) {
        let mut saved = self.stored().unwrap_or_default();
        let is_shown = is_own_work_shown || saved.scene.has_arrangement_of(&self.shown);
        if saved.is_worth_keeping() && !is_shown {
            return;
        }
        saved.scene.tool = chosen.tool.or(saved.scene.tool);
        saved.scene.theme = chosen.theme.or(saved.scene.theme);
        saved.scene.force = chosen.force.or(saved.scene.force);
        _ = self.write("scene", parse_scene, &saved.to_json());
    }

    /// Moves any work that `saved` overwrites to Recent. `saved` continues the `superseded` scenes,
    /// so those are removed from the list instead.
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

    /// Returns each value that `parse` accepts, from the main key and then from the spare.
    fn read<T>(&self, kind: &str, parse: fn(&str) -> Option<T>) -> impl Iterator<Item = T> {
        self.keys(kind).into_iter().filter_map(move |key| parse(&self.storage.get(&key).ok()??))
    }

    /// Uses the first key that is empty, or holds text that `parse` accepts.
    fn write<T>(
        &self,
        kind: &str,
        parse: fn(&str) -> Option<T>,
        text: &str,
    ) -> Result<(), StorageError> {
        let is_writable = |key: &String| {
            self.storage.get(key).is_ok_and(|old| old.is_none_or(|old| parse(&old).is_some()))
        };
        self.name.as_ref().ok_or(StorageError::Unnamed)?;
        let key = self.keys(kind).into_iter().find(is_writable).ok_or(StorageError::Unavailable)?;
        self.storage.set(&key, text)
    }

    /// The main key, and a spare for when that holds unreadable text.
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

fn parse_recent(json: &str) -> Option<Vec<Entry>> {
    let scenes: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(scenes.into_iter().map(|scene| Entry::new(scene.get())).collect())
}

/// A full list loses its oldest readable entry, and never an unreadable one.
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
