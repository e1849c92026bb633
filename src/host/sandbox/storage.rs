//! Web Storage, and the mute setting that all of a site's sandboxes share.

use std::cell::Cell;

use gloo_storage::errors::StorageError as GlooError;
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use wasm_bindgen::JsValue;

use crate::toy::scene_store::{Storage, StorageError, Unreadable};

/// The second is a spare, for when the first holds text that must not be overwritten.
const MUTED_KEYS: [&str; 2] = ["particle-sandbox:muted", "particle-sandbox:spare-muted"];

thread_local! {
    // gloo-storage throws where storage is blocked, as it may be in a third-party frame.
    static HAS_LOCAL: bool = is_usable(window().local_storage());
    static HAS_SESSION: bool = is_usable(window().session_storage());
    /// The visitor's choice, if it could not be stored.
    static UNSTORED_MUTE: Cell<Option<bool>> = const { Cell::new(None) };
}

fn is_usable(storage: Result<Option<web_sys::Storage>, JsValue>) -> bool {
    matches!(storage, Ok(Some(storage)) if storage.get_item("").is_ok())
}

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    fn is_usable(self) -> bool {
        match self {
            Self::Local => HAS_LOCAL.with(bool::clone),
            Self::Session => HAS_SESSION.with(bool::clone),
        }
    }

    fn read<T: DeserializeOwned>(self, key: &str) -> Result<Option<T>, Unreadable> {
        let value = match self {
            _ if !self.is_usable() => return Ok(None),
            Self::Local => LocalStorage::get(key),
            Self::Session => SessionStorage::get(key),
        };
        match value {
            Err(GlooError::SerdeError(_)) => Err(Unreadable),
            value => Ok(value.ok()),
        }
    }

    fn write(self, key: &str, value: impl Serialize) -> Result<(), StorageError> {
        let outcome = match self {
            _ if !self.is_usable() => return Err(StorageError::Unavailable),
            Self::Local => LocalStorage::set(key, value),
            Self::Session => SessionStorage::set(key, value),
        };
        outcome.map_err(|_| StorageError::Full)
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unreadable> {
        Ok(self.read::<Box<RawValue>>(key)?.map(|json| json.get().to_owned()))
    }

    fn set(&self, key: &str, json: &str) -> Result<(), StorageError> {
        let json: &RawValue = serde_json::from_str(json).map_err(|_| StorageError::Unavailable)?;
        self.write(key, json)
    }
}

/// Returns the first of [`MUTED_KEYS`] that is ours to use, and its value.
fn stored_mute() -> Option<(&'static str, Option<bool>)> {
    MUTED_KEYS.into_iter().find_map(|key| Some((key, WebStorage::Local.read(key).ok()?)))
}

/// Returns the visitor's choice for this site, if they have made one.
pub fn muted() -> Option<bool> {
    UNSTORED_MUTE.get().or_else(|| stored_mute()?.1)
}

pub fn set_muted(muted: bool) {
    let is_stored =
        stored_mute().is_some_and(|(key, _)| WebStorage::Local.write(key, muted).is_ok());
    UNSTORED_MUTE.set((!is_stored).then_some(muted));
}
