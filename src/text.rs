//! Names and numbers as they are written in options, scenes and `data-*` attributes.

use serde_json::Value;

/// A closed set of values, each with a lower-case name.
pub trait Named: Copy + 'static {
    /// Every value that has a fixed name, in the order that people see them.
    const VALUES: &'static [Self];

    fn as_name(self) -> &'static str;

    /// Finds a value by name, ignoring letter case and surrounding spaces.
    fn from_name(text: &str) -> Option<Self> {
        let is_named = |value: &Self| value.as_name().eq_ignore_ascii_case(text.trim());
        Self::VALUES.iter().copied().find(is_named)
    }

    /// The accepted names, for a message.
    fn choices() -> String {
        let names: Vec<_> = Self::VALUES.iter().map(|value| value.as_name()).collect();
        format!("one of {}", names.join(", "))
    }
}

/// Declares a public, non-exhaustive enum with `ALL`, `name()` and [`Named`].
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[$variant_meta])* $variant,)+ }

        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name by which text refers to this value.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl $crate::text::Named for $type {
            const VALUES: &'static [Self] = Self::ALL;

            fn as_name(self) -> &'static str {
                self.name()
            }
        }
    };
}
pub(crate) use named_enum;

/// Quotes a user's text for a message, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// Reads a decimal number as people type one. JSON's own reader does the work, which spares the
/// wasm a second one.
pub fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    if !digits.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    let zero = if digits.starts_with(|first: char| first.is_ascii_digit()) { "" } else { "0" };
    let json: Value = serde_json::from_str(&format!("{zero}{digits}")).ok()?;
    Some(sign * json.as_f64()?)
}

/// Writes a number that is not negative with up to `places` decimals. Integer arithmetic keeps the
/// float formatter out of the wasm.
pub fn decimal(number: f32, places: u32) -> String {
    let unit = 10_u32.pow(places);
    let scaled = (f64::from(number) * f64::from(unit)).round() as u32;
    // The added unit keeps the fraction's leading zeros.
    let fraction = (unit + scaled % unit).to_string();
    let text = format!("{}.{}", scaled / unit, &fraction[1..]);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, number) in
            [(" 12 ", 12.0), ("+.5", 0.5), ("-007", -7.0), ("0", 0.0), ("1e3", 1e3), ("0.05", 0.05)]
        {
            assert_eq!(parse_number(text), Some(number), "{text}");
        }
        for text in ["", "-", ".", "1,500", "NaN", "inf", "0x10", "--1", "1 2", "1e999", "12px"] {
            assert_eq!(parse_number(text), None, "{text}");
        }
    }

    #[test]
    fn decimals_have_no_needless_digits() {
        let written = [0.0, 0.05, 1.0, 10.0, 3.2, 0.99999].map(|number| decimal(number, 4));
        assert_eq!(written, ["0", "0.05", "1", "10", "3.2", "1"]);
    }
}
