//! The macros that turn [the table](super::table) into the `Options` struct and its methods.

/// Declares `Options`, and its methods for the sandbox.
macro_rules! options {
    ($({$(
        $(#[doc = $doc:literal])+
        $name:ident: $prop:ident<$type:ty> {
            format: $format:expr
            $(, default: $default:expr)?
            $(, in_query: $in_query:literal)?
            $(, field: $field_format:expr)?
            $(, field_default: $field_default:expr)?
        }
    )+})+) => {
        /// The options that the host has set. An unset one comes from a scene, the visitor's last
        /// visit or its default.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            $($(pub $name: Option<$type>,)+)+
            /// Whether the sandbox is the standalone page, and so may use the page's URL.
            pub standalone: bool,
        }

        impl Options {
            $($($(pub fn $name(&self) -> $type { self.$name.unwrap_or($default) })?)+)+

            /// Sets an option from its attribute's text. Returns a warning if that is invalid.
            pub fn set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => format::read(&$format, name, text, &mut self.$name),)+)+
                    _ => None,
                }
            }

            /// Clamps or unsets each invalid value, with a warning for each.
            pub fn checked(mut self) -> (Self, Vec<String>) {
                let warnings = [$($(format::check(&$format, stringify!($name), &mut self.$name),)+)+];
                (self, warnings.into_iter().flatten().collect())
            }

            /// Returns an element's property, or `None` if that is simply its attribute's text.
            pub fn get(&self, name: &str) -> Option<format::Property> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => {
                        format::property(&$format, self.$name.as_ref()$(.or(Some(&$default)))?)
                    })+)+
                    _ => None,
                }
            }

            pub fn rows() -> Vec<format::Row> {
                vec![$($(format::Row {
                    $(in_query: $in_query,)?
                    ..format::row::<$type>(&$format, stringify!($name), concat!($($doc),+))
                },)+)+]
            }
        }
    };
}

/// Declares the field's own forms of the methods above. They leave out the sandbox's rows, so that
/// a field links none of their parsers.
macro_rules! field_methods {
    ({$(
        $(#[doc = $doc:literal])+
        $name:ident: $prop:ident<$type:ty> {
            format: $format:expr
            $(, default: $default:expr)?
            $(, in_query: $in_query:literal)?
            $(, field: $field_format:expr)?
            $(, field_default: $field_default:expr)?
        }
    )+}) => {
        impl Options {
            pub fn set_for_field(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($name) => {
                        format::read(&first!($($field_format,)? $format), name, text, &mut self.$name)
                    })+
                    _ => None,
                }
            }

            /// This also fills in the field's own defaults.
            pub fn checked_for_field(mut self) -> (Self, Vec<String>) {
                let warnings = [$(
                    format::check(&first!($($field_format,)? $format), stringify!($name), &mut self.$name),
                )+];
                $($(self.$name.get_or_insert($field_default);)?)+
                (self, warnings.into_iter().flatten().collect())
            }

            #[cfg(test)]
            pub fn field_rows() -> Vec<format::Row> {
                vec![$(format::row::<$type>(
                    &first!($($field_format,)? $format),
                    stringify!($name),
                    concat!($($doc),+),
                ),)+]
            }
        }
    };
}

macro_rules! first {
    ($first:expr $(, $rest:expr)?) => {
        $first
    };
}

pub(super) use {field_methods, first, options};
