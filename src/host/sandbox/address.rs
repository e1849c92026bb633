//! Keeps the standalone page's URL and session history in step with the sandbox.

use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::window;
use web_sys::Url;

use super::Session;
use super::runtime::Runtime;
use super::storage::WebStorage;
use crate::browser::listen_passively;
use crate::config::scene::{SavedScene, Scene};
use crate::interface::SceneError;
use crate::toy::scene_store::Storage;

/// Each history entry has a random key in `history.state`, and the scene that it showed is in
/// `sessionStorage` under that key. A reload, Back and Forward therefore restore what was on
/// screen, whatever the URL says.
pub struct Address {
    entry_key: String,
    _listener: EventListener,
}

impl Address {
    pub fn new(session: &Rc<Session>) -> Self {
        // Back, Forward and a pasted link to this page do not reload it, but only fire `popstate`.
        let listener = listen_passively(session, &window(), "popstate", |session, _| {
            session.update(Runtime::on_address_change);
        });
        Self {
            entry_key: current_entry_key().unwrap_or_else(assign_entry_key),
            _listener: listener,
        }
    }

    /// What the current entry last showed, or else the scene in the URL's fragment.
    pub fn scene(&self) -> Option<Result<SavedScene, SceneError>> {
        let shown = WebStorage::Session
            .get(&self.entry_key)
            .ok()
            .flatten()
            .and_then(|json| SavedScene::from_json(&json));
        shown.map(Ok).or_else(linked_scene)
    }

    pub fn store_scene(&self, scene: &SavedScene) {
        _ = WebStorage::Session.set(&self.entry_key, &scene.to_json());
    }

    /// For after an edit, when the URL's link no longer describes the field.
    pub fn remove_link(&self, scene: &SavedScene) {
        self.store_scene(scene);
        if linked_scene().is_some()
            && let Ok(url) = window().location().href().and_then(|href| Url::new(&href))
        {
            url.set_hash("");
            self.set_url(&url.href());
        }
    }

    /// Does not navigate. Returns whether the browser allowed it.
    pub fn set_url(&self, url: &str) -> bool {
        let state = self.entry_key.as_str().into();
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state, "", Some(url)))
            .is_ok()
    }

    /// Returns the entry's scene, or `Some(None)` for a return to an entry that has none. `None` is
    /// a new entry whose fragment is not a scene, which should leave the field as it is.
    pub fn switch_to_current_entry(&mut self) -> Option<Option<Result<SavedScene, SceneError>>> {
        let known = current_entry_key();
        let is_return = known.is_some();
        self.entry_key = known.unwrap_or_else(assign_entry_key);
        let scene = self.scene();
        (is_return || scene.is_some()).then_some(scene)
    }
}

fn linked_scene() -> Option<Result<SavedScene, SceneError>> {
    Some(Scene::from_fragment(&window().location().hash().ok()?)?.map(SavedScene::untouched))
}

fn current_entry_key() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn assign_entry_key() -> String {
    let key = format!("particle-sandbox:entry:{}", js_sys::Math::random());
    _ = window().history().and_then(|history| history.replace_state(&key.as_str().into(), ""));
    key
}
