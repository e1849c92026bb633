//! Access to the browser's Web Storage, and the stored mute setting that all of a site's sandboxes
//! share.

use std::cell::Cell;

use leptos::prelude::window;

use crate::toy::scene_store::{Storage, StorageError};

/// The `localStorage` key of the visitor's mute choice, which all of a site's sandboxes share.
const MUTED_KEY: &str = "particle-sandbox:muted";

thread_local! {
    /// The visitor's mute choice, if it could not be stored. It then lasts until the page closes.
    static UNSTORED_MUTE: Cell<Option<bool>> = const { Cell::new(None) };
}

/// One of the browser's two key-value stores.
#[derive(Clone, Copy)]
pub enum WebStorage {
    /// `localStorage`, which a site's tabs share and which lasts between visits.
    Local,
    /// `sessionStorage`, which belongs to one tab.
    Session,
}

impl WebStorage {
    /// Returns the store, or `None` if the browser blocks it, as it may in a third-party frame.
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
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

/// Returns whether the visitor has muted sound on this site, or `None` if they have never chosen.
pub fn muted() -> Option<bool> {
    UNSTORED_MUTE.get().or_else(|| WebStorage::Local.get(MUTED_KEY)?.parse().ok())
}

/// Stores the visitor's mute choice for every sandbox on this site.
pub fn set_muted(muted: bool) {
    let stored = WebStorage::Local.set(MUTED_KEY, &muted.to_string());
    UNSTORED_MUTE.set(stored.is_err().then_some(muted));
}
