//! A scene in a URL fragment: `#scene=`, then its JSON in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Scene, SceneError};

const PREFIX: &str = "#scene=";

impl Scene {
    pub(crate) fn to_fragment(&self) -> String {
        // No string that we write has a space in it.
        let compact: String = self.to_string().split_ascii_whitespace().collect();
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(compact))
    }

    /// Reads a URL's fragment. One that is about something else gives `None`.
    pub(crate) fn from_fragment(fragment: &str) -> Option<Result<Self, SceneError>> {
        // Chat and mail programs leave the punctuation of a sentence on the end.
        let encoded =
            fragment.strip_prefix(PREFIX)?.trim_end_matches(['=', '.', ',', ')', '!', '?']);
        let bytes = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| SceneError::BrokenLink);
        Some(bytes.and_then(|bytes| Self::from_bytes(&bytes)).map_err(|error| match error {
            SceneError::Incomplete | SceneError::NotJson(_) => SceneError::BrokenLink,
            other => other,
        }))
    }
}
