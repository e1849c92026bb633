//! Turns the table of options into a struct, and into all that goes through its fields by name.

/// A row is `field: Type { format: …, default: …, in_query: false }`. The last two may be left out.
macro_rules! options {
    ($(
        #[doc = $doc:literal]
        $field:ident: $type:ty {
            format: $format:expr $(, default: $default:expr)? $(, in_query: $in_query:literal)?
        }
    )+) => {
        /// What the host has asked for. `None` is an option left open, which a scene, the visitor's
        /// last visit or the default then fills.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            $(#[doc = $doc] pub $field: Option<$type>,)+
            /// The sandbox is the page, and so may use its address.
            pub standalone: bool,
        }

        impl Options {
            $($(
                pub fn $field(&self) -> $type {
                    self.$field.unwrap_or($default)
                }
            )?)+

            /// Sets an option from its text, or with `None` leaves it open. Bad text leaves it
            /// open too, and gives a warning.
            pub fn set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($field) => format::read(&$format, name, text, &mut self.$field),)+
                    _ => None,
                }
            }

            /// What an element's property reads, unless that is the attribute's own text.
            pub fn get(&self, name: &str) -> Option<format::Property> {
                match name.replace('-', "_").as_str() {
                    $(stringify!($field) => {
                        format::property(&$format, self.$field.as_ref()$(.or(Some(&$default)))?)
                    })+
                    _ => None,
                }
            }

            pub fn rows() -> Vec<format::Row> {
                vec![$(format::Row {
                    $(in_query: $in_query,)?
                    ..format::row::<$type>(&$format, stringify!($field), $doc)
                }),+]
            }

            fn check_each(&mut self) -> Vec<String> {
                let warnings = [$(format::check(&$format, stringify!($field), &mut self.$field)),+];
                warnings.into_iter().flatten().collect()
            }
        }
    };
}
pub(super) use options;
