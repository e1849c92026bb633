//! Reads typed values from a JSON object, tolerating what people type by hand: keys in any letter
//! case, and numbers with or without quotes.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::interface::SceneError;
use crate::tables::shape_text::{LONGEST_SHAPE_TEXT, fits_a_shape};
use crate::tables::text::{Named, excerpt, parse_number, parse_pair, parse_whole, quoted};

/// A JSON object whose values are parsed on demand. Keys match regardless of letter case and
/// surrounding spaces, and a `null` value counts as missing.
pub struct Object<'a> {
    /// A list, because a map would hide a repeated key.
    entries: Vec<(String, &'a RawValue)>,
    /// What error messages call it, such as "The scene" or "Body 2".
    title: String,
}

/// One key's value, before the caller has said whether it is required. A repeated key is an error.
pub struct Lookup<T> {
    value: Result<Option<T>, SceneError>,
    if_missing: SceneError,
}

impl<T> Lookup<T> {
    pub fn optional(self) -> Result<Option<T>, SceneError> {
        self.value
    }

    pub fn required(self) -> Result<T, SceneError> {
        self.value?.ok_or(self.if_missing)
    }
}

impl<'a> Object<'a> {
    pub fn new(json: &'a RawValue, title: String) -> Result<Self, SceneError> {
        match serde_json::Deserializer::from_str(json.get()).deserialize_map(EntriesVisitor) {
            Ok(entries) => Ok(Self { entries, title }),
            Err(_) => Err(SceneError::invalid(&title, "a JSON object", &describe(json))),
        }
    }

    /// In the order written.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(key, _)| key.trim())
    }

    /// A `null` value counts here.
    pub fn has(&self, key: &str) -> bool {
        self.keys().any(|own| own.eq_ignore_ascii_case(key))
    }

    pub fn list(&self, key: &str) -> Lookup<Vec<&'a RawValue>> {
        self.look_up(key, "a list", |json| serde_json::from_str(json.get()).ok())
    }

    pub fn name<T: Named>(&self, key: &str) -> Lookup<T> {
        self.look_up(key, &T::choices(), |json| T::from_name(&unquoted(json)))
    }

    pub fn shape_text(&self, key: &str) -> Lookup<String> {
        self.look_up(key, &format!("text of up to {LONGEST_SHAPE_TEXT} characters"), |json| {
            serde_json::from_str::<String>(json.get()).ok().filter(|text| fits_a_shape(text))
        })
    }

    pub fn flag(&self, key: &str) -> Lookup<bool> {
        self.look_up(key, "true or false", |json| {
            unquoted(json).trim().to_ascii_lowercase().parse().ok()
        })
    }

    /// `accepts` describes the range in the error message.
    pub fn whole_number(
        &self,
        key: &str,
        range: RangeInclusive<f64>,
        accepts: &str,
    ) -> Lookup<f64> {
        self.look_up(key, accepts, |json| {
            parse_whole(&unquoted(json)).filter(|number| range.contains(number))
        })
    }

    /// `noun` describes it in the error message, as in "a number".
    pub fn number(&self, key: &str, range: RangeInclusive<f32>, noun: &str) -> Lookup<f32> {
        self.look_up(key, &format!("{noun} from {} to {}", range.start(), range.end()), |json| {
            Some(parse_number(&unquoted(json))? as f32).filter(|number| range.contains(number))
        })
    }

    /// Accepts `[40, -10]` or `"40, -10"`, within `-max..=max`.
    pub fn pair(&self, key: &str, max: f32) -> Lookup<(f32, f32)> {
        self.look_up(key, &format!("two numbers from -{max} to {max}, as in [40, -10]"), |json| {
            let text = match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
                Ok(list) => list.into_iter().map(unquoted).collect::<Vec<_>>().join(","),
                Err(_) => unquoted(json),
            };
            parse_pair(&text).filter(|(x, y)| x.abs() <= max && y.abs() <= max)
        })
    }

    /// `read` returns `None` for an invalid value, and `accepts` describes the valid ones.
    fn look_up<T>(
        &self,
        key: &str,
        accepts: &str,
        read: impl FnOnce(&'a RawValue) -> Option<T>,
    ) -> Lookup<T> {
        let subject = format!("{}'s \"{key}\"", self.title);
        let refuse = |found: &str| SceneError::invalid(&subject, accepts, found);
        let value = match self.values(key)[..] {
            [] => Ok(None),
            [json] => read(json).map(Some).ok_or_else(|| refuse(&describe(json))),
            _ => Err(SceneError::invalid(&subject, "given once", "given twice")),
        };
        Lookup { value, if_missing: refuse("missing") }
    }

    fn values(&self, key: &str) -> Vec<&'a RawValue> {
        let named = self.entries.iter().filter(|(own, _)| own.trim().eq_ignore_ascii_case(key));
        named.map(|&(_, json)| json).filter(|json| json.get() != "null").collect()
    }
}

/// Returns the contents of a JSON string, or the source text of any other JSON value.
fn unquoted(json: &RawValue) -> String {
    serde_json::from_str(json.get()).unwrap_or_else(|_| json.get().to_owned())
}

fn describe(json: &RawValue) -> String {
    match json.get().chars().next() {
        Some('[') => "a list".to_owned(),
        Some('{') => "an object".to_owned(),
        Some('"') => quoted(&unquoted(json)),
        _ => excerpt(json.get()),
    }
}

struct EntriesVisitor;

impl<'a> Visitor<'a> for EntriesVisitor {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
