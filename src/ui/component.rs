//! What the public components share: their props, and their callbacks.

use leptos::prelude::*;

use super::props::call;
use crate::interface::{Error, HostEvent};

/// The names that [`with_props`] needs in scope.
pub mod prelude {
    pub use leptos::prelude::*;

    pub(crate) use super::{Callbacks, with_options, with_props};
    pub use crate::config::options::Options;
    pub(crate) use crate::config::options::common_options;
    pub use crate::interface::Error;
    pub use crate::tables::labels::Labels;
    pub use crate::tables::modes::{Enter, Hud, Input, Renderer, Touch};
    pub use crate::tables::theme::Theme;
    pub use crate::tables::tool::Tool;
    pub use crate::ui::{Binding, Prop};
}

/// Declares a component with its own props, and one for each row of the options table that follows.
/// The body names what it is given:
///
/// - `$props` has each option's prop, and those of the own props in brackets, as fields.
/// - `$options` is a reactive closure that returns the `Options`.
macro_rules! with_options {
    (
        $(#[doc = $doc:literal])+
        pub fn $component:ident($($own:tt)*) [$($kept:ident: $kept_type:ty),*] => |$props:ident, $options:ident| $body:block
        $({$($(#[doc = $option_doc:literal])+ $name:ident: $prop:ident<$type:ty> $rules:tt)+})+
    ) => {
        $(#[doc = $doc])+
        #[component]
        pub fn $component(
            $($($(#[doc = $option_doc])+ #[prop(optional, into)] $name: $prop<$type>,)+)+
            $($own)*
        ) -> impl IntoView {
            #[derive(Clone, Copy)]
            struct Given {
                $($($name: $prop<$type>,)+)+
                $($kept: $kept_type,)*
            }
            let $props = Given { $($($name,)+)+ $($kept,)* };
            let $options = move || Options { $($($name: $props.$name.get(),)+)+ ..Options::default() };
            $body
        }
    };
}

/// Like [`with_options`], with the props that the field and the sandbox share. `$props` also has
/// `labels`, `class` and `inline_styles`, and `$callbacks` is the [`Callbacks`].
macro_rules! with_props {
    (
        $(#[doc = $doc:literal])+
        pub fn $component:ident($($own:tt)*) => |$props:ident, $options:ident, $callbacks:ident| $body:block
        $($rows:tt)+
    ) => { with_options! {
        $(#[doc = $doc])+
        pub fn $component(
            /// Your own wording for the text that is shown, such as a translation. Default: English.
            #[prop(optional, into)]
            labels: Prop<Labels>,
            /// Extra CSS classes for the root element. Default: none.
            #[prop(optional, into)]
            class: Prop<String>,
            /// Whether server-rendered markup includes the CSS in a `<style>` element, with
            /// Leptos's nonce if there is one. Turn it off if you link to
            /// [`STYLESHEET`](crate::STYLESHEET) as a file. Default: `true`.
            #[prop(default = true)]
            inline_styles: bool,
            /// Called once the component is mounted and its handle's methods work.
            #[prop(optional, into)]
            on_ready: Option<Callback<()>>,
            /// Called with `true` when the particles are paused, and with `false` when they resume.
            #[prop(optional, into)]
            on_pause_change: Option<Callback<bool>>,
            /// Called when the particles have settled into a new word, picture or page element.
            #[prop(optional, into)]
            on_shape_formed: Option<Callback<()>>,
            /// Called with an error that no method call could return, such as a failure to start or
            /// a picture that did not load.
            #[prop(optional, into)]
            on_error: Option<Callback<Error>>,
            $($own)*
        ) [labels: Prop<Labels>, class: Prop<String>, inline_styles: bool] => |$props, $options| {
            let $callbacks = Callbacks { on_ready, on_pause_change, on_shape_formed, on_error };
            $body
        }
        $($rows)+
    } };
}
pub(crate) use {with_options, with_props};

/// The callback props that the field and the sandbox share.
#[derive(Clone, Copy)]
pub struct Callbacks {
    pub on_ready: Option<Callback<()>>,
    pub on_pause_change: Option<Callback<bool>>,
    pub on_shape_formed: Option<Callback<()>>,
    pub on_error: Option<Callback<Error>>,
}

impl Callbacks {
    pub fn run(self, event: HostEvent) {
        match event {
            HostEvent::Ready => call(self.on_ready, ()),
            HostEvent::ShapeFormed => call(self.on_shape_formed, ()),
            HostEvent::Error(error) | HostEvent::CannotStart(error) => call(self.on_error, error),
            // A setting goes through its `Binding`, and the rest have no shared callback.
            HostEvent::Changed(_)
            | HostEvent::Bodies(_)
            | HostEvent::Settled
            | HostEvent::Status(_) => {}
        }
    }
}
