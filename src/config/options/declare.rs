//! The macros that turn [the table](super::table) into the `Options` struct and its methods.

/// Declares `Options`, with the rows of every component.
macro_rules! options {
    ($({$(
        $(#[doc = $doc:literal])+
        $name:ident: $prop:ident<$type:ty> {
            format: $format:expr
            $(, default: $default:expr)?
            $(, in_query: $in_query:literal)?
            $(, field: $field_format:expr)?
            $(, field_default: $field_default:expr)?
            $(, effect_default: $effect_default:expr)?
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

            /// Returns an element's property, or `None` if that is simply its attribute's text.
            pub fn get(&self, name: &str) -> Option<format::Property> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => {
                        format::property(&$format, self.$name.as_ref()$(.or(Some(&$default)))?)
                    })+)+
                    _ => None,
                }
            }
        }
    };
}

/// Declares the methods that read one component's rows. A component links no other's parsers.
macro_rules! methods {
    ($component:ident: $set:ident, $checked:ident, $rows:ident $({$(
        $(#[doc = $doc:literal])+
        $name:ident: $prop:ident<$type:ty> {
            format: $format:expr
            $(, default: $default:expr)?
            $(, in_query: $in_query:literal)?
            $(, field: $field_format:expr)?
            $(, field_default: $field_default:expr)?
            $(, effect_default: $effect_default:expr)?
        }
    )+})+) => {
        impl Options {
            /// Sets an option from its attribute's text. Returns a warning if that is invalid.
            pub fn $set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
                match name.replace('-', "_").as_str() {
                    $($(stringify!($name) => {
                        let format = pick!($component: $format; $($field_format)?;);
                        format::read(&format, name, text, &mut self.$name)
                    })+)+
                    _ => None,
                }
            }

            /// Clamps or unsets each invalid value, with a warning for each, and fills in the
            /// component's own defaults.
            pub fn $checked(mut self) -> (Self, Vec<String>) {
                let mut warnings = Vec::new();
                $($(
                    let format = pick!($component: $format; $($field_format)?;);
                    warnings.extend(format::check(&format, stringify!($name), &mut self.$name));
                    if self.$name.is_none() {
                        self.$name = pick!($component: None; $(Some($field_default))?; $(Some($effect_default))?);
                    }
                )+)+
                (self, warnings)
            }

            #[allow(dead_code, reason = "only the page and the catalog's tests list options")]
            pub fn $rows() -> Vec<format::Row> {
                vec![$($(format::Row {
                    $(in_query: $in_query,)?
                    ..format::row::<$type>(
                        &pick!($component: $format; $($field_format)?;),
                        stringify!($name),
                        concat!($($doc),+),
                    )
                },)+)+]
            }
        }
    };
}

/// Takes a component's own of a row's three entries, or else the one before it.
macro_rules! pick {
    (effect: $sandbox:expr; $($field:expr)?; $effect:expr) => {
        $effect
    };
    (sandbox: $sandbox:expr; $($field:expr)?; $($effect:expr)?) => {
        $sandbox
    };
    ($component:ident: $sandbox:expr; $field:expr; $($effect:expr)?) => {
        $field
    };
    ($component:ident: $sandbox:expr; ; $($effect:expr)?) => {
        $sandbox
    };
}

pub(super) use {methods, options, pick};
