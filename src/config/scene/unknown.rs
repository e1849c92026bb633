//! Records the keys in a scene's JSON that this release does not recognise, for use in warnings.

use crate::tables::text::quoted;

/// The most keys that a message names. Any further ones are only counted.
const MAX_LISTED: usize = 3;

/// The unrecognised keys in a scene's JSON, each with the known key that it may be a misspelling
/// of.
#[derive(Clone, Debug, Default)]
pub struct UnknownKeys(Vec<(String, Option<&'static str>)>);

/// All values are equal, so that unknown keys do not affect whether two scenes are equal. They
/// describe how a scene was written, not what it contains.
impl PartialEq for UnknownKeys {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl UnknownKeys {
    /// Records each of `keys` that is neither in `known` nor already recorded, ignoring letter
    /// case.
    pub(super) fn record<'a>(
        &mut self,
        keys: impl Iterator<Item = &'a str>,
        known: &[&'static str],
    ) {
        for key in keys {
            let is_key = |other: &str| other.eq_ignore_ascii_case(key);
            if !known.iter().copied().any(is_key) && !self.0.iter().any(|(seen, _)| is_key(seen)) {
                self.0.push((key.to_owned(), nearest(key, known)));
            }
        }
    }

    /// Formats the keys and their suggested spellings for a message. Returns `None` if there are no
    /// unknown keys.
    pub fn list(&self) -> Option<String> {
        let describe = |(key, meant): &(String, Option<&str>)| match meant {
            Some(meant) => format!("{} (did you mean \"{meant}\"?)", quoted(key)),
            None => quoted(key),
        };
        let listed: Vec<_> = self.0.iter().take(MAX_LISTED).map(describe).collect();
        match self.0.len() {
            0 => None,
            1..=MAX_LISTED => Some(listed.join(", ")),
            count => Some(format!("{} and {} more", listed.join(", "), count - MAX_LISTED)),
        }
    }
}

/// Returns the known key with the smallest edit distance from `key`, among those that differ from
/// it by at most half their length.
fn nearest(key: &str, known: &[&'static str]) -> Option<&'static str> {
    let key = key.to_ascii_lowercase();
    let distances =
        known.iter().map(|&known| (strsim::osa_distance(&key, &known.to_ascii_lowercase()), known));
    distances.filter(|&(distance, known)| distance <= known.len() / 2).min().map(|(_, known)| known)
}
