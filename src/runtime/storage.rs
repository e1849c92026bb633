//! The browser's storage, and the choice to mute, which a site's sandboxes share.

use std::cell::Cell;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;

use crate::scene_store::{Storage, StorageError};

const MUTED_KEY: &str = "particle-sandbox:muted";

thread_local! {
    /// A choice that could not be stored, which then lasts as long as the page.
    static UNSTORED_MUTE: Cell<Option<bool>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    /// This tab's alone.
    Session,
}

impl WebStorage {
    /// gloo-storage throws where storage is blocked, so the browser is asked first.
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?.map(|_| LocalStorage::raw()),
            Self::Session => window().session_storage().ok()?.map(|_| SessionStorage::raw()),
        }
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let storage = self.open().ok_or(StorageError::Unavailable)?;
        storage.set_item(key, text).map_err(|_| StorageError::Full)
    }
}

pub fn muted() -> Option<bool> {
    UNSTORED_MUTE.get().or_else(|| WebStorage::Local.get(MUTED_KEY)?.parse().ok())
}

pub fn set_muted(muted: bool) {
    let stored = WebStorage::Local.set(MUTED_KEY, &muted.to_string());
    UNSTORED_MUTE.set(stored.is_err().then_some(muted));
}
