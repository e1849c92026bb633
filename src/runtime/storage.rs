//! What outlasts a visit. Storage may be blocked, full or hold junk, and none of that is an error.

use std::cell::Cell;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

use crate::model::{Memory, Model};
use crate::scene::Scene;

const MUTED_KEY: &str = "particle-sandbox:muted";

thread_local! {
    /// A choice that could not be stored, which then lasts as long as the page.
    static UNSTORED_MUTE: Cell<Option<bool>> = const { Cell::new(None) };
}

/// gloo-storage throws where storage is blocked, so this comes first.
fn available() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

pub fn muted() -> Option<bool> {
    let stored = || available()?.get_item(MUTED_KEY).ok()??.parse().ok();
    UNSTORED_MUTE.get().or_else(stored)
}

pub fn set_muted(muted: bool) {
    let stored = available().is_some()
        && LocalStorage::raw().set_item(MUTED_KEY, &muted.to_string()).is_ok();
    UNSTORED_MUTE.set((!stored).then_some(muted));
}

fn scene_key(name: &str) -> String {
    format!("particle-sandbox:scene:{name}")
}

pub fn scene(name: &str) -> Option<Scene> {
    Scene::from_json(&available()?.get_item(&scene_key(name)).ok()??).ok()
}

pub fn remember(model: &Model, memory: Memory) {
    let Some(key) = model.options().remember.as_deref().map(scene_key) else { return };
    let Some(storage) = available() else { return };
    _ = match memory {
        Memory::Save => storage.set_item(&key, &model.scene_to_remember().to_string()),
        Memory::Forget => storage.remove_item(&key),
    };
}
