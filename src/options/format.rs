//! The kinds of value that an option can take: how each is read, checked and shown.

use std::ops::RangeInclusive;

use crate::scene::{LONGEST_SHAPE_TEXT, Scene, fits_a_shape, shape_text};
use crate::text::{Named, parse_number, parse_pair, parse_whole, quoted, rounded};

const CLAMPED: &str = "is out of range, so it was clamped";

/// An option's value, as JavaScript sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Flag(bool),
    Number(Option<f64>),
    Name(&'static str),
}

/// What is known of an option without its type.
pub struct Row {
    /// That of the attribute and the query parameter.
    pub name: String,
    pub in_query: bool,
    #[cfg_attr(not(test), expect(dead_code, reason = "it goes into the TypeScript catalog"))]
    pub doc: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "it goes into the TypeScript catalog"))]
    pub names: Vec<&'static str>,
}

/// Why a value cannot be taken as it is, and what to take instead.
pub struct InvalidValue<T> {
    problem: String,
    instead: Option<T>,
}

impl<T> InvalidValue<T> {
    pub fn unreadable(text: &str) -> Self {
        Self {
            problem: format!("cannot be {}, so it has its default", quoted(text)),
            instead: None,
        }
    }

    fn out_of_range(clamped: T) -> Self {
        Self { problem: CLAMPED.to_owned(), instead: Some(clamped) }
    }
}

pub trait Format<T> {
    /// Completes "It accepts …".
    fn accepts(&self) -> String;

    fn parse(&self, text: &str, name: &str) -> Result<T, InvalidValue<T>>;

    /// Looks at a value that came as text or as a prop.
    fn check(&self, _value: &T) -> Result<(), InvalidValue<T>> {
        Ok(())
    }

    fn property(&self, _value: Option<&T>) -> Option<Property> {
        None
    }

    /// Every value, if they can be listed.
    fn names(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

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
        Err(flaw) => Some(mend(format, name, flaw, option)),
    }
}

pub fn check<T>(format: &impl Format<T>, field: &str, option: &mut Option<T>) -> Option<String> {
    let flaw = format.check(option.as_ref()?).err()?;
    Some(mend(format, &field.replace('_', "-"), flaw, option))
}

pub fn property<T>(format: &impl Format<T>, value: Option<&T>) -> Option<Property> {
    format.property(value)
}

pub fn row<T>(format: &impl Format<T>, field: &str, doc: &'static str) -> Row {
    Row { name: field.replace('_', "-"), in_query: true, doc: doc.trim(), names: format.names() }
}

/// Returns the warning.
fn mend<T>(
    format: &impl Format<T>,
    name: &str,
    flaw: InvalidValue<T>,
    option: &mut Option<T>,
) -> String {
    *option = flaw.instead;
    format!("Option \"{name}\" {}. It accepts {}.", flaw.problem, format.accepts())
}

pub struct Flag;

impl Format<bool> for Flag {
    fn accepts(&self) -> String {
        "true, false or no value".to_owned()
    }

    fn parse(&self, text: &str, name: &str) -> Result<bool, InvalidValue<bool>> {
        match text.to_ascii_lowercase().as_str() {
            "" | "true" | "1" | "yes" | "on" => Ok(true),
            "false" | "0" | "no" | "off" => Ok(false),
            // HTML's own way: `paused="paused"`.
            word if word == name => Ok(true),
            _ => Err(InvalidValue::unreadable(text)),
        }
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

pub struct Number(pub RangeInclusive<f32>);

impl Format<f32> for Number {
    fn accepts(&self) -> String {
        format!("a number from {} to {}", self.0.start(), self.0.end())
    }

    fn parse(&self, text: &str, _: &str) -> Result<f32, InvalidValue<f32>> {
        parse_number(text).map(|number| number as f32).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn check(&self, &number: &f32) -> Result<(), InvalidValue<f32>> {
        match number {
            _ if self.0.contains(&number) => Ok(()),
            _ if number.is_nan() => Err(InvalidValue::unreadable("NaN")),
            _ => Err(InvalidValue::out_of_range(number.clamp(*self.0.start(), *self.0.end()))),
        }
    }

    fn property(&self, value: Option<&f32>) -> Option<Property> {
        Some(Property::Number(value.map(|&number| rounded(number, 4))))
    }
}

/// Two numbers, each no farther from zero than this.
pub struct Pair(pub f32);

impl Format<(f32, f32)> for Pair {
    fn accepts(&self) -> String {
        format!("two numbers from -{0} to {0}, as in \"40, -10\"", self.0)
    }

    fn parse(&self, text: &str, _: &str) -> Result<(f32, f32), InvalidValue<(f32, f32)>> {
        parse_pair(text).ok_or_else(|| InvalidValue::unreadable(text))
    }

    fn check(&self, &(x, y): &(f32, f32)) -> Result<(), InvalidValue<(f32, f32)>> {
        let clamped = (x.clamp(-self.0, self.0), y.clamp(-self.0, self.0));
        match clamped {
            _ if clamped == (x, y) => Ok(()),
            _ if x.is_nan() || y.is_nan() => Err(InvalidValue::unreadable("NaN")),
            _ => Err(InvalidValue::out_of_range(clamped)),
        }
    }
}

pub struct Integer(pub RangeInclusive<i64>);

impl Integer {
    fn fit<T: TryFrom<i64>>(&self, number: i64) -> Result<T, InvalidValue<T>> {
        let clamped = number.clamp(*self.0.start(), *self.0.end());
        match T::try_from(clamped).ok() {
            Some(value) if clamped == number => Ok(value),
            instead => Err(InvalidValue { problem: CLAMPED.to_owned(), instead }),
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

/// A count whose upper limit is another option.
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
            instead: shape_text(text),
        })
    }
}

pub struct SceneText;

impl Format<Scene> for SceneText {
    fn accepts(&self) -> String {
        "a preset's name or a scene's JSON".to_owned()
    }

    fn parse(&self, text: &str, _: &str) -> Result<Scene, InvalidValue<Scene>> {
        text.parse().map_err(|error| InvalidValue {
            problem: format!("was ignored ({error})"),
            instead: None,
        })
    }

    fn check(&self, scene: &Scene) -> Result<(), InvalidValue<Scene>> {
        let Some(keys) = scene.unknown_keys.list() else { return Ok(()) };
        let problem = format!("has keys that mean nothing here: {keys}");
        Err(InvalidValue { problem, instead: Some(scene.clone()) })
    }
}
