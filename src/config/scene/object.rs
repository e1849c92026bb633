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
    /// The keys and their unparsed values. This is a list because a map would hide a repeated key.
    entries: Vec<(String, &'a RawValue)>,
    /// The name of the object in error messages, such as "The scene" or "Body 2".
    title: String,
}

/// The result of looking up one key, before the caller has said whether the key is required.
pub struct Lookup<T> {
    /// The parsed value, `None` if the key is missing, or an error if it is invalid or repeated.
    value: Result<Option<T>, SceneError>,
    /// The error to return if the key is required but missing.
    if_missing: SceneError,
}

impl<T> Lookup<T> {
    /// Returns the value, or `None` if the key is missing.
    pub fn optional(self) -> Result<Option<T>, SceneError> {
        self.value
    }

    /// Returns the value, or an error if the key is missing.
    pub fn required(self) -> Result<T, SceneError> {
        self.value?.ok_or(self.if_missing)
    }
}

impl<'a> Object<'a> {
    /// Splits `json` into its entries, or fails if it is not an object. Error messages call the
    /// object `title`.
    pub fn new(json: &'a RawValue, title: String) -> Result<Self, SceneError> {
        match serde_json::Deserializer::from_str(json.get()).deserialize_map(EntriesVisitor) {
            Ok(entries) => Ok(Self { entries, title }),
            Err(_) => Err(SceneError::invalid(&title, "a JSON object", &describe(json))),
        }
    }

    /// Returns the keys in the order written, without surrounding spaces.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(key, _)| key.trim())
    }

    /// Returns whether the object has `key`, even if its value is `null`.
    pub fn has(&self, key: &str) -> bool {
        self.keys().any(|own| own.eq_ignore_ascii_case(key))
    }

    /// Looks up an array, and leaves its items unparsed.
    pub fn list(&self, key: &str) -> Lookup<Vec<&'a RawValue>> {
        self.look_up(key, "a list", |json| serde_json::from_str(json.get()).ok())
    }

    /// Looks up the name of a `T`, such as a tool or a theme.
    pub fn name<T: Named>(&self, key: &str) -> Lookup<T> {
        self.look_up(key, &T::choices(), |json| T::from_name(&unquoted(json)))
    }

    /// Looks up text for the particles to form, which is invalid if it is too long.
    pub fn shape_text(&self, key: &str) -> Lookup<String> {
        self.look_up(key, &format!("text of up to {LONGEST_SHAPE_TEXT} characters"), |json| {
            serde_json::from_str::<String>(json.get()).ok().filter(|text| fits_a_shape(text))
        })
    }

    /// Looks up `true` or `false`, which may be in quotes.
    pub fn flag(&self, key: &str) -> Lookup<bool> {
        self.look_up(key, "true or false", |json| {
            unquoted(json).trim().to_ascii_lowercase().parse().ok()
        })
    }

    /// Looks up a whole number within `range`. `accepts` describes the range in the error message.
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

    /// Looks up a number within `range`. `noun` describes it in the error message, as in "a
    /// number".
    pub fn number(&self, key: &str, range: RangeInclusive<f32>, noun: &str) -> Lookup<f32> {
        self.look_up(key, &format!("{noun} from {} to {}", range.start(), range.end()), |json| {
            Some(parse_number(&unquoted(json))? as f32).filter(|number| range.contains(number))
        })
    }

    /// Looks up two numbers from `-max` to `max`, written as `[40, -10]` or as `"40, -10"`.
    pub fn pair(&self, key: &str, max: f32) -> Lookup<(f32, f32)> {
        self.look_up(key, &format!("two numbers from -{max} to {max}, as in [40, -10]"), |json| {
            let text = match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
                Ok(list) => list.into_iter().map(unquoted).collect::<Vec<_>>().join(","),
                Err(_) => unquoted(json),
            };
            parse_pair(&text).filter(|(x, y)| x.abs() <= max && y.abs() <= max)
        })
    }

    /// Looks up `key`, and parses its value with `read`, which returns `None` for an invalid one.
    /// `accepts` describes the valid values in the error message.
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

    /// Returns every value given for `key`, except `null`s.
    fn values(&self, key: &str) -> Vec<&'a RawValue> {
        let named = self.entries.iter().filter(|(own, _)| own.trim().eq_ignore_ascii_case(key));
        named.map(|&(_, json)| json).filter(|json| json.get() != "null").collect()
    }
}

/// Returns the contents of a JSON string, or the source text of any other JSON value.
fn unquoted(json: &RawValue) -> String {
    serde_json::from_str(json.get()).unwrap_or_else(|_| json.get().to_owned())
}

/// Describes a JSON value briefly, for an error message.
fn describe(json: &RawValue) -> String {
    match json.get().chars().next() {
        Some('[') => "a list".to_owned(),
        Some('{') => "an object".to_owned(),
        Some('"') => quoted(&unquoted(json)),
        _ => excerpt(json.get()),
    }
}

/// A serde visitor that collects an object's entries in order, including repeated keys.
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
