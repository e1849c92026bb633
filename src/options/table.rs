//! Turns the table of options into a struct, and into all that goes through its fields by name.

/// A row is `name: Type { format: …, default: …, in_query: false, field: …, field_default: … }`, and
/// all but the format may be left out.
///
/// A row with `field` is an option of the field too. That is `Same`, or a narrower format. The field
/// has functions of its own that name only those rows, so it links no code for the others.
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
        /// What the host has asked for. `None` is an option left open, which a scene, the visitor's
        /// last visit or the default then fills.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            $(#[doc = $doc] pub $name: Option<$type>,)+
            /// The sandbox is the page, and so may use its address.
            pub standalone: bool,
        }

        impl Options {
            $($(
                pub fn $name(&self) -> $type {
                    self.$name.unwrap_or($default)
                }
            )?)+

            /// Sets an option of the sandbox from its text, or with `None` leaves it open. Bad text
            /// leaves it open too, and gives a warning.
            pub fn set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($name) => format::read(&$format, name, text, &mut self.$name),)+
                    _ => None,
                }
            }

            /// Like [`Options::set`], for an option of the field.
            pub fn set_for_field(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => {
                        format::read(&$narrowing.of($format), name, text, &mut self.$name)
                    })?)+
                    _ => None,
                }
            }

            /// These options with every number in range, and a warning for all that is amiss.
            pub fn checked(mut self) -> (Self, Vec<String>) {
                let warnings = [$(format::check(&$format, stringify!($name), &mut self.$name)),+];
                (self, warnings.into_iter().flatten().collect())
            }

            /// Like [`Options::checked`], for the field, whose own defaults it also fills in.
            pub fn checked_for_field(mut self) -> (Self, Vec<String>) {
                let warnings = [$($(
                    format::check(&$narrowing.of($format), stringify!($name), &mut self.$name),
                )?)+];
                $($($(self.$name.get_or_insert($field_default);)?)?)+
                (self, warnings.into_iter().flatten().collect())
            }

            /// What an element's property reads, unless that is the attribute's own text.
            pub fn get(&self, name: &str) -> Option<format::Property> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($name) => {
                        format::property(&$format, self.$name.as_ref()$(.or(Some(&$default)))?)
                    })+
                    _ => None,
                }
            }

            pub fn rows() -> Vec<format::Row> {
                vec![$(format::Row {
                    $(in_query: $in_query,)?
                    ..format::row::<$type>(&$format, stringify!($name), $doc)
                }),+]
            }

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
