//! The values of the `field` entry in the options table. Each says how the field component's format
//! for an option differs from the sandbox's.

use super::format::{Choice, Format, InvalidValue, Property};
use crate::tables::text::Named;

/// Marks an option for which `<ParticleField>` accepts the same values as `<ParticleSandbox>`.
pub struct Same;

impl Same {
    /// Returns the rules by which `<ParticleField>` parses the option, which are the sandbox's
    /// unchanged.
    pub fn of<F>(self, sandbox_format: F) -> F {
        sandbox_format
    }
}

/// Marks an option that `<ParticleField>` parses and validates with the given format, instead of
/// the one that `<ParticleSandbox>` uses.
pub struct Instead<F>(pub F);

impl<F> Instead<F> {
    /// Returns the rules by which `<ParticleField>` parses the option, ignoring the sandbox's.
    pub fn of<Replaced>(self, _: Replaced) -> F {
        self.0
    }
}

/// Marks an option with a fixed set of values, of which `<ParticleField>` accepts only those that
/// pass the given test.
pub struct Only<T>(pub fn(T) -> bool);

impl<T> Only<T> {
    /// Returns the rules by which `<ParticleField>` parses the option: `self`, which accepts only
    /// some of the sandbox's values.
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
