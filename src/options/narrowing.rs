//! The values of the `field` entry in the options table. Each says how the field component's format
//! for an option differs from the sandbox's.

use super::format::{Choice, Format, InvalidValue, Property};
use crate::text::Named;

/// Marks an option for which the field component accepts the same values as the sandbox.
pub struct Same;

impl Same {
    /// Returns the field component's format, which is the sandbox's unchanged.
    pub fn of<F>(self, sandbox_format: F) -> F {
        sandbox_format
    }
}

/// Marks an option for which the field component uses the given format instead of the sandbox's.
pub struct Instead<F>(pub F);

impl<F> Instead<F> {
    /// Returns the field component's format, ignoring the sandbox's.
    pub fn of<Replaced>(self, _: Replaced) -> F {
        self.0
    }
}

/// Marks a choice for which the field component accepts only the values that pass the given test.
pub struct Only<T>(pub fn(T) -> bool);

impl<T> Only<T> {
    /// Returns the field component's format: `self`, which filters the sandbox's choice.
    pub fn of(self, _: Choice) -> Self {
        self
    }
}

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
