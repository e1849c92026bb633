//! Parses and formats the names and numbers in options, scenes and `data-*` attributes.

use std::fmt;

use super::platform::to_float;

/// A type with a fixed set of values, each of which has a lower-case name.
pub trait Named: Copy + 'static {
    /// In the order in which they are shown to people.
    const VALUES: &'static [Self];

    fn as_name(self) -> &'static str;

    fn from_name(text: &str) -> Option<Self> {
        let is_named = |value: &Self| value.as_name().eq_ignore_ascii_case(text.trim());
        Self::VALUES.iter().copied().find(is_named)
    }

    fn choices() -> String {
        let names: Vec<_> = Self::VALUES.iter().map(|value| value.as_name()).collect();
        format!("one of {}", names.join(", "))
    }
}

/// Declares a public enum that implements [`Named`], from rows of `Variant = "name"`. With
/// `enum Type: Row`, each also has `=> row`, which `row()` returns.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident: $row_type:ty {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal => $row:expr,)+
        }
    ) => {
        named_enum! {
            $(#[$meta])*
            pub enum $type { $($(#[$variant_meta])* $variant = $name,)+ }
        }

        impl $type {
            pub(crate) const fn row(self) -> $row_type {
                match self { $(Self::$variant => $row,)+ }
            }
        }
    };
    (
        $(#[$meta:meta])*
        pub enum $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum $type { $($(#[$variant_meta])* $variant,)+ }

        impl $type {
            /// Every value, in the order of declaration.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Returns the lower-case name that stands for this value in attributes and other text.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl $crate::tables::text::Named for $type {
            const VALUES: &'static [Self] = Self::ALL;

            fn as_name(self) -> &'static str {
                self.name()
            }
        }
    };
}
pub(crate) use named_enum;

/// Shortens a user's text for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    shown + ellipsis
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

pub fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim();
    // JavaScript would also take hexadecimal, and read nothing as 0.
    let is_decimal = !text.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    is_decimal.then(|| to_float(text)).filter(|number| number.is_finite())
}

pub fn parse_pair(text: &str) -> Option<(f32, f32)> {
    let mut numbers = text.split([',', ' ']).filter(|part| !part.is_empty()).map(parse_number);
    match (numbers.next()??, numbers.next()??, numbers.next()) {
        (x, y, None) => Some((x as f32, y as f32)),
        _ => None,
    }
}

/// Rejects text such as `10.000`, which is ten in some countries and ten thousand in others.
pub fn parse_whole(text: &str) -> Option<f64> {
    parse_number(text).filter(|number| number.fract() == 0.0 && !text.trim().ends_with(".000"))
}

/// The result is an `f64` so that it prints with no more than `places` decimals.
pub fn rounded(number: f32, places: i32) -> f64 {
    let unit = 10_f64.powi(places);
    (f64::from(number) * unit).round() / unit
}

/// Displays a number with up to four decimal places, without linking `f32`'s own large printer.
pub struct Decimal(pub f32);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        let parts = (f64::from(self.0.abs()) * 1e4).round();
        if parts.is_nan() {
            f.write_str("NaN")
        } else if parts >= 1e19 {
            write!(f, "beyond {sign}1e15")
        } else {
            let digits = format!("{}.{:04}", parts as u64 / 10_000, parts as u64 % 10_000);
            write!(f, "{sign}{}", digits.trim_end_matches('0').trim_end_matches('.'))
        }
    }
}

/// The millions, the thousands and the rest. Those that the number lacks are empty.
pub fn digit_groups(number: u64) -> [String; 3] {
    let mut digits = number.to_string();
    let rest = digits.split_off(digits.len().saturating_sub(3));
    let thousands = digits.split_off(digits.len().saturating_sub(3));
    [digits, thousands, rest]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_reads_as_rust_would_print_it() {
        for number in [0.0, 0.05, -0.1, 3.2, 10.0, 1_000.0, -300.0, f32::NAN] {
            assert_eq!(Decimal(number).to_string(), number.to_string());
        }
        assert_eq!(Decimal(f32::NEG_INFINITY).to_string(), "beyond -1e15");
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, number) in [(" 12 ", 12.0), ("+.5", 0.5), ("-007", -7.0), ("1e3", 1e3)] {
            assert_eq!(parse_number(text), Some(number), "{text}");
        }
        for text in ["", "-", ".", "1,500", "NaN", "inf", "0x10", "--1", "1 2", "1e999", "12px"] {
            assert_eq!(parse_number(text), None, "{text}");
        }
    }

    #[test]
    fn a_whole_number_has_no_fraction_and_no_separator() {
        let read = ["10", "10.0", "1.5e3", "1.5", "10.000", "1.000.000"].map(parse_whole);
        assert_eq!(read, [Some(10.0), Some(10.0), Some(1_500.0), None, None, None]);
    }
}
