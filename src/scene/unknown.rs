//! The keys of a scene's JSON that mean nothing to this release.

use crate::text::quoted;

const MOST_LISTED: usize = 3;

/// Each key, and the known one that it may be a slip for.
#[derive(Clone, Debug, Default)]
pub struct UnknownKeys(Vec<(String, Option<&'static str>)>);

/// They say how a scene was written, not what it is.
impl PartialEq for UnknownKeys {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl UnknownKeys {
    pub(super) fn note<'a>(&mut self, keys: impl Iterator<Item = &'a str>, known: &[&'static str]) {
        for key in keys {
            let is_key = |other: &str| other.eq_ignore_ascii_case(key);
            if !known.iter().copied().any(is_key) && !self.0.iter().any(|(seen, _)| is_key(seen)) {
                self.0.push((key.to_owned(), nearest(key, known)));
            }
        }
    }

    /// For a message, unless there are none.
    pub fn list(&self) -> Option<String> {
        let describe = |(key, meant): &(String, Option<&str>)| match meant {
            Some(meant) => format!("{} (did you mean \"{meant}\"?)", quoted(key)),
            None => quoted(key),
        };
        let listed: Vec<_> = self.0.iter().take(MOST_LISTED).map(describe).collect();
        match self.0.len() {
            0 => None,
            1..=MOST_LISTED => Some(listed.join(", ")),
            count => Some(format!("{} and {} more", listed.join(", "), count - MOST_LISTED)),
        }
    }
}

fn nearest(key: &str, known: &[&'static str]) -> Option<&'static str> {
    let key = key.to_ascii_lowercase();
    let distances =
        known.iter().map(|&known| (strsim::osa_distance(&key, &known.to_ascii_lowercase()), known));
    distances.filter(|&(distance, known)| distance <= known.len() / 2).min().map(|(_, known)| known)
}
