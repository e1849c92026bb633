//! Records the keys in a scene's JSON that this release does not recognise, for use in warnings.

use crate::tables::text::quoted;

const MAX_LISTED: usize = 3;

/// Each key comes with the known key that it may be a misspelling of.
#[derive(Clone, Debug, Default)]
pub struct UnknownKeys(Vec<(String, Option<&'static str>)>);

/// Always equal, because these describe how a scene was written and not what it contains.
impl PartialEq for UnknownKeys {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl UnknownKeys {
    /// Ignores letter case.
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

    /// Formats the keys for a message, or returns `None` if there are none.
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

/// By edit distance, among the known keys that differ by at most half their length.
fn nearest(key: &str, known: &[&'static str]) -> Option<&'static str> {
    let key = key.to_ascii_lowercase();
    let distances =
        known.iter().map(|&known| (strsim::osa_distance(&key, &known.to_ascii_lowercase()), known));
    distances.filter(|&(distance, known)| distance <= known.len() / 2).min().map(|(_, known)| known)
}
