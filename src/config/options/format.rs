//! How each kind of option value is parsed, validated and passed to JavaScript.

use std::ops::RangeInclusive;

use crate::config::scene::Scene;
use crate::tables::bounded::Bounded;
use crate::tables::shape_text::{LONGEST_SHAPE_TEXT, fits_a_shape, shape_text};
use crate::tables::text::{Decimal, Named, parse_number, parse_pair, parse_whole, quoted, rounded};

const CLAMPED: &str = "is out of range, so it was clamped";

/// An option's value, as a custom element's JavaScript property returns it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Flag(bool),
    /// `None` for an option that is unset and has no default.
    Number(Option<f64>),
    Name(&'static str),
}

/// Describes an option, whatever its Rust type.
pub struct Row {
    /// As an attribute, such as `max-particles`.
    pub name: String,
    pub in_query: bool,
    #[cfg_attr(not(test), expect(dead_code, reason = "it goes into the TypeScript catalog"))]
    pub doc: &'static str,
    /// Empty unless the option is a choice of one name.
    #[cfg_attr(not(test), expect(dead_code, reason = "it goes into the TypeScript catalog"))]
    pub names: Vec<&'static str>,
}

pub struct InvalidValue<T> {
    /// The part of the warning that follows the option's name.
    problem: String,
    /// `None` leaves the option unset, so that it has its default.
    fallback: Option<T>,
}

impl<T> InvalidValue<T> {
    pub fn unreadable(text: &str) -> Self {
        Self {
            problem: format!("cannot be {}, so it has its default", quoted(text)),
            fallback: None,
        }
    }

    fn out_of_range(clamped: T) -> Self {
        Self { problem: CLAMPED.to_owned(), fallback: Some(clamped) }
    }
}

pub trait Format<T> {
    /// Completes a warning's "It accepts …".
    fn accepts(&self) -> String;

    /// `text` is already trimmed.
    fn parse(&self, text: &str, name: &str) -> Result<T, InvalidValue<T>>;

    /// Runs on every value, whether it was parsed from text or passed as a prop.
    fn check(&self, _value: &T) -> Result<(), InvalidValue<T>> {
        Ok(())
    }

    /// `None` if the property is simply the attribute's text.
    fn property(&self, _value: Option<&T>) -> Option<Property> {
        None
    }

    fn names(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// `None` unsets the option. Invalid text stores the fallback and returns a warning.
pub fn read<T>(
    format: &impl Format<T>,
    name: &str,
    text: Option<&str>,
    option: &mut Option<T>,
) -> Option<String> {
    match text.map(|text| format.parse(text.trim(), name)).transpose() {
        Ok(value) => {
            *option = value;
            None
        }
        Err(invalid) => Some(use_fallback(format, name, invalid, option)),
    }
}

/// If `option` is invalid, stores the fallback and returns a warning.
pub fn check<T>(format: &impl Format<T>, ident: &str, option: &mut Option<T>) -> Option<String> {
    let invalid = format.check(option.as_ref()?).err()?;
    Some(use_fallback(format, &ident.replace('_', "-"), invalid, option))
}

/// Spares the `options!` macro a trait import.
pub fn property<T>(format: &impl Format<T>, value: Option<&T>) -> Option<Property> {
    format.property(value)
}

pub fn row<T>(format: &impl Format<T>, ident: &str, doc: &'static str) -> Row {
    Row { name: ident.replace('_', "-"), in_query: true, doc: doc.trim(), names: format.names() }
}

fn use_fallback<T>(
    format: &impl Format<T>,
    name: &str,
    invalid: InvalidValue<T>,
    option: &mut Option<T>,
) -> String {
    *option = invalid.fallback;
    format!("Option \"{name}\" {}. It accepts {}.", invalid.problem, format.accepts())
}

pub const FLAG_WORDS: [(&str, bool); 9] = [
    ("", true),
    ("true", true),
    ("1", true),
    ("yes", true),
    ("on", true),
    ("false", false),
    ("0", false),
    ("no", false),
    ("off", false),
];

/// As in HTML, an attribute with no value means `true`.
pub struct Flag;

impl Format<bool> for Flag {
    fn accepts(&self) -> String {
        "true, false or no value".to_owned()
    }

    fn parse(&self, text: &str, name: &str) -> Result<bool, InvalidValue<bool>> {
        // HTML allows a boolean attribute to repeat its name, as in `paused="paused"`.
        let mut words = FLAG_WORDS.into_iter().chain([(name, true)]);
        let word = words.find(|(word, _)| word.eq_ignore_ascii_case(text));
        word.map(|(_, is_on)| is_on).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn property(&self, value: Option<&bool>) -> Option<Property> {
        value.copied().map(Property::Flag)
    }
}

pub struct Choice;

impl<T: Named> Format<T> for Choice {
    fn accepts(&self) -> String {
        T::choices()
    }

    fn parse(&self, text: &str, _: &str) -> Result<T, InvalidValue<T>> {
        T::from_name(text).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn property(&self, value: Option<&T>) -> Option<Property> {
        value.map(|value| Property::Name(value.as_name()))
    }

    fn names(&self) -> Vec<&'static str> {
        T::VALUES.iter().map(|value| value.as_name()).collect()
    }
}

/// A [`Choice`] of only those values that pass the test.
pub struct Only<T>(pub fn(T) -> bool);

impl<T: Named> Format<T> for Only<T> {
    fn accepts(&self) -> String {
        format!("one of {}", self.names().join(", "))
    }

    fn parse(&self, text: &str, name: &str) -> Result<T, InvalidValue<T>> {
        Choice.parse(text, name)
    }

    fn check(&self, &value: &T) -> Result<(), InvalidValue<T>> {
        if self.0(value) { Ok(()) } else { Err(InvalidValue::unreadable(value.as_name())) }
    }

    fn property(&self, value: Option<&T>) -> Option<Property> {
        Choice.property(value)
    }

    fn names(&self) -> Vec<&'static str> {
        T::VALUES.iter().filter(|&&value| self.0(value)).map(|value| value.as_name()).collect()
    }
}

pub struct Number(pub RangeInclusive<f32>);

impl Format<f32> for Number {
    fn accepts(&self) -> String {
        format!("a number from {} to {}", Decimal(*self.0.start()), Decimal(*self.0.end()))
    }

    fn parse(&self, text: &str, _: &str) -> Result<f32, InvalidValue<f32>> {
        parse_number(text).map(|number| number as f32).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn check(&self, &number: &f32) -> Result<(), InvalidValue<f32>> {
        if self.0.contains(&number) {
            Ok(())
        } else if number.is_nan() {
            Err(InvalidValue::unreadable("NaN"))
        } else {
            Err(InvalidValue::out_of_range(number.bounded(*self.0.start(), *self.0.end())))
        }
    }

    fn property(&self, value: Option<&f32>) -> Option<Property> {
        Some(Property::Number(value.map(|&number| rounded(number, 4))))
    }
}

/// Two numbers, each clamped to plus or minus the limit.
pub struct Pair(pub f32);

impl Format<(f32, f32)> for Pair {
    fn accepts(&self) -> String {
        format!("two numbers from -{0} to {0}, as in \"40, -10\"", Decimal(self.0))
    }

    fn parse(&self, text: &str, _: &str) -> Result<(f32, f32), InvalidValue<(f32, f32)>> {
        parse_pair(text).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn check(&self, &(x, y): &(f32, f32)) -> Result<(), InvalidValue<(f32, f32)>> {
        let clamped = (x.bounded(-self.0, self.0), y.bounded(-self.0, self.0));
        if clamped == (x, y) {
            Ok(())
        } else if x.is_nan() || y.is_nan() {
            Err(InvalidValue::unreadable("NaN"))
        } else {
            Err(InvalidValue::out_of_range(clamped))
        }
    }
}

pub struct Integer(pub RangeInclusive<i64>);

impl Integer {
    fn fit<T: TryFrom<i64>>(&self, number: i64) -> Result<T, InvalidValue<T>> {
        let clamped = number.clamp(*self.0.start(), *self.0.end());
        match T::try_from(clamped).ok() {
            Some(value) if clamped == number => Ok(value),
            fallback => Err(InvalidValue { problem: CLAMPED.to_owned(), fallback }),
        }
    }
}

impl<T: Copy + TryFrom<i64> + TryInto<i64>> Format<T> for Integer {
    fn accepts(&self) -> String {
        format!("a whole number from {} to {}, with no separators", self.0.start(), self.0.end())
    }

    fn parse(&self, text: &str, _: &str) -> Result<T, InvalidValue<T>> {
        self.fit(parse_whole(text).ok_or_else(|| InvalidValue::unreadable(text))? as i64)
    }

    fn check(&self, &number: &T) -> Result<(), InvalidValue<T>> {
        self.fit(number.try_into().unwrap_or(i64::MAX)).map(drop)
    }

    fn property(&self, value: Option<&T>) -> Option<Property> {
        let number: Option<i64> = value.and_then(|&number| number.try_into().ok());
        Some(Property::Number(number.map(|number| number as f64)))
    }
}

/// The sandbox's `particles`. It has no upper limit, as `Options::count` clamps it.
pub struct CountFormat;

impl Format<usize> for CountFormat {
    fn accepts(&self) -> String {
        "a whole number from 0 to max-particles, with no separators".to_owned()
    }

    fn parse(&self, text: &str, _: &str) -> Result<usize, InvalidValue<usize>> {
        let count = parse_whole(text).ok_or_else(|| InvalidValue::unreadable(text))?;
        if count < 0.0 { Err(InvalidValue::out_of_range(0)) } else { Ok(count as usize) }
    }

    fn property(&self, value: Option<&usize>) -> Option<Property> {
        Some(Property::Number(value.map(|&count| count as f64)))
    }
}

pub struct Text;

impl Format<String> for Text {
    fn accepts(&self) -> String {
        "any text".to_owned()
    }

    fn parse(&self, text: &str, _: &str) -> Result<String, InvalidValue<String>> {
        Ok(text.to_owned())
    }
}

pub struct ShapeText;

impl Format<String> for ShapeText {
    fn accepts(&self) -> String {
        format!("up to {LONGEST_SHAPE_TEXT} characters")
    }

    fn parse(&self, text: &str, _: &str) -> Result<String, InvalidValue<String>> {
        Ok(text.to_owned())
    }

    fn check(&self, text: &String) -> Result<(), InvalidValue<String>> {
        if fits_a_shape(text) {
            return Ok(());
        }
        Err(InvalidValue {
            problem: "is too long, so it was cut".to_owned(),
            fallback: shape_text(text),
        })
    }
}

/// A scene with unknown keys is kept, with a warning.
pub struct SceneText;

impl Format<Scene> for SceneText {
    fn accepts(&self) -> String {
        "a preset's name or a scene's JSON".to_owned()
    }

    fn parse(&self, text: &str, _: &str) -> Result<Scene, InvalidValue<Scene>> {
        text.parse().map_err(|error| InvalidValue {
            problem: format!("was ignored ({error})"),
            fallback: None,
        })
    }

    fn check(&self, scene: &Scene) -> Result<(), InvalidValue<Scene>> {
        let Some(keys) = scene.unknown_keys.list() else { return Ok(()) };
        let problem = format!("has keys that mean nothing here: {keys}");
        Err(InvalidValue { problem, fallback: Some(scene.clone()) })
    }
}
