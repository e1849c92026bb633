//! The macro that turns the table of options into the `Options` struct and its methods.

/// Declares `Options` from a table. Each row is a one-line doc comment, then `name: Type { … }`
/// with these entries, in this order. Only `format` is required.
///
/// - `format` is the `Format` that parses and validates the option.
/// - `default` is the value of an unset option. It adds a getter with the option's name.
/// - `in_query: false` stops the standalone page from reading the option from its URL.
/// - `field` makes it an option of the field component too: `Same`, `Instead(…)` or `Only(…)`.
/// - `field_default` is the field component's default, where that differs from the sandbox's.
///
/// The field component has its own methods, which mention only the rows with `field`, so that its
/// binary links no code for the other options.
macro_rules! options {
    ($(
        #[doc = $doc:literal]
        $name:ident: $type:ty {
            format: $format:expr
            $(, default: $default:expr)?
            $(, in_query: $in_query:literal)?
            $(, field: $narrowing:expr $(, field_default: $field_default:expr)?)?
        }
    )+) => {
        /// The options that the host has set. `None` means that an option is unset, so its value
        /// comes from a scene, the visitor's last visit or the default.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            $(#[doc = $doc] pub $name: Option<$type>,)+
            /// Whether the sandbox is the standalone page, and so may read and change the page's
            /// URL.
            pub standalone: bool,
        }

        impl Options {
            $($(
                #[doc = $doc]
                ///
                /// Returns this option's value, or its default if it is unset.
                pub fn $name(&self) -> $type {
                    self.$name.unwrap_or($default)
                }
            )?)+

            /// Sets the sandbox's option `name` from `text`, or unsets it if `text` is `None`.
            /// Returns a warning if the text is invalid, in which case the option is unset or
            /// clamped. An unknown name is ignored.
            pub fn set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($name) => format::read(&$format, name, text, &mut self.$name),)+
                    _ => None,
                }
            }

            /// Sets an option from text like [`Options::set`], but with the names and formats that
            /// `<particle-field>` accepts.
            pub fn set_for_field(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => {
                        format::read(&$narrowing.of($format), name, text, &mut self.$name)
                    })?)+
                    _ => None,
                }
            }

            /// Validates the sandbox's options. Returns them with each invalid value clamped or
            /// unset, and a warning for each problem.
            pub fn checked(mut self) -> (Self, Vec<String>) {
                let warnings = [$(format::check(&$format, stringify!($name), &mut self.$name)),+];
                (self, warnings.into_iter().flatten().collect())
            }

            /// Validates the options like [`Options::checked`], but for `<ParticleField>` and
            /// `<particle-field>`, and fills in their own defaults.
            pub fn checked_for_field(mut self) -> (Self, Vec<String>) {
                let warnings = [$($(
                    format::check(&$narrowing.of($format), stringify!($name), &mut self.$name),
                )?)+];
                $($($(self.$name.get_or_insert($field_default);)?)?)+
                (self, warnings.into_iter().flatten().collect())
            }

            /// Returns the value of the element's JavaScript property for the option `name`.
            /// Returns `None` if the property is simply the attribute's text, or the name is
            /// unknown.
            pub fn get(&self, name: &str) -> Option<format::Property> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($name) => {
                        format::property(&$format, self.$name.as_ref()$(.or(Some(&$default)))?)
                    })+
                    _ => None,
                }
            }

            /// Describes each of the sandbox's options, in the table's order.
            pub fn rows() -> Vec<format::Row> {
                vec![$(format::Row {
                    $(in_query: $in_query,)?
                    ..format::row::<$type>(&$format, stringify!($name), $doc)
                }),+]
            }

            /// Describes each option that `<particle-field>` accepts, in the table's order.
            #[cfg(test)]
            pub fn field_rows() -> Vec<format::Row> {
                vec![$($(
                    format::row::<$type>(&$narrowing.of($format), stringify!($name), $doc),
                )?)+]
            }
        }
    };
}
pub(super) use options;
