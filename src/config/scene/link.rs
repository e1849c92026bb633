//! Encodes a scene in a URL fragment: `#scene=`, followed by its JSON in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Scene;
use crate::interface::SceneError;

const PREFIX: &str = "#scene=";

impl Scene {
    /// Includes the `#`.
    pub(crate) fn to_fragment(&self) -> String {
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(self.to_compact_json()))
    }

    /// Returns `None` if the fragment does not start with `#scene=`.
    pub(crate) fn from_fragment(fragment: &str) -> Option<Result<Self, SceneError>> {
        // Chat and mail programs often include a sentence's closing punctuation in the link.
        let encoded =
            fragment.strip_prefix(PREFIX)?.trim_end_matches(['=', '.', ',', ')', '!', '?']);
        let json =
            URL_SAFE_NO_PAD.decode(encoded).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let scene = json.map_or(Err(SceneError::BrokenLink), |json| Self::from_json(&json));
        Some(scene.map_err(|error| match error {
            SceneError::Incomplete | SceneError::NotJson(_) | SceneError::NotText => {
                SceneError::BrokenLink
            }
            other => other,
        }))
    }
}
