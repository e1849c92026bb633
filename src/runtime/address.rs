//! The standalone page's address, and its entries in the tab's history.
//!
//! Each entry has a name in `history.state`, and what it showed is kept under that name. So a
//! reload, Back and Forward all show what was on screen, whatever the address says.

use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::window;
use web_sys::Url;

use super::Session;
use super::engine::Engine;
use super::storage::WebStorage;
use crate::browser::listen_passively;
use crate::scene::{SavedScene, Scene, SceneError};
use crate::scene_store::Storage;

pub struct Address {
    entry: String,
    _listener: EventListener,
}

impl Address {
    pub fn new(session: &Rc<Session>) -> Self {
        // Back and Forward, and a link pasted over the page's own address, load no new page.
        let listener = listen_passively(session, &window(), "popstate", |session, _| {
            _ = session.update(Engine::on_address_change);
        });
        Self { entry: entry_name().unwrap_or_else(name_entry), _listener: listener }
    }

    /// What this entry last showed, or else the scene of its link.
    pub fn scene(&self) -> Option<Result<SavedScene, SceneError>> {
        let shown =
            WebStorage::Session.get(&self.entry).and_then(|json| SavedScene::from_json(&json));
        shown.map(Ok).or_else(linked_scene)
    }

    pub fn keep(&self, scene: &SavedScene) {
        _ = WebStorage::Session.set(&self.entry, &scene.to_json());
    }

    /// Takes a link's scene out of the address, now that the field has moved on to `scene`.
    pub fn leave_link(&self, scene: &SavedScene) {
        self.keep(scene);
        if linked_scene().is_some()
            && let Ok(url) = window().location().href().and_then(|href| Url::new(&href))
        {
            url.set_hash("");
            self.show(&url.href());
        }
    }

    /// Puts `url` in the address bar. Returns whether the browser allowed it.
    pub fn show(&self, url: &str) -> bool {
        let state = self.entry.as_str().into();
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state, "", Some(url)))
            .is_ok()
    }

    /// Moves to the entry that the tab is now on. Returns what that stands for, unless it is a new
    /// fragment that is about something else.
    pub fn enter_present_entry(&mut self) -> Option<Option<Result<SavedScene, SceneError>>> {
        let known = entry_name();
        let is_return = known.is_some();
        self.entry = known.unwrap_or_else(name_entry);
        let scene = self.scene();
        (is_return || scene.is_some()).then_some(scene)
    }
}

fn linked_scene() -> Option<Result<SavedScene, SceneError>> {
    Some(Scene::from_fragment(&window().location().hash().ok()?)?.map(SavedScene::untouched))
}

fn entry_name() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn name_entry() -> String {
    let name = format!("particle-sandbox:entry:{}", js_sys::Math::random());
    _ = window().history().and_then(|history| history.replace_state(&name.as_str().into(), ""));
    name
}
