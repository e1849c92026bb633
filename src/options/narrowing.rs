//! How an option of the field differs from the sandbox's option of that name.

use super::format::{Choice, Format, InvalidValue, Property};
use crate::text::Named;

/// The field takes what the sandbox does.
pub struct Same;

impl Same {
    pub fn of<F>(self, sandbox_format: F) -> F {
        sandbox_format
    }
}

/// The field takes what this format does.
pub struct Instead<F>(pub F);

impl<F> Instead<F> {
    pub fn of<Replaced>(self, _: Replaced) -> F {
        self.0
    }
}

/// The field takes only the names whose values pass this test.
pub struct Only<T>(pub fn(T) -> bool);

impl<T> Only<T> {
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
