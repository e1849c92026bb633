//! Joins a [`Toy`](crate::toy::Toy) to the browser: its stage, its watchers, input, sound and storage.
//!
//! Nothing here is reactive. Commands come down through a [`Session`], and [`Report`]s go up.

mod address;
mod elements;
mod engine;
mod field_events;
pub mod files;
mod gestures;
mod key_events;
mod report;
mod reporter;
mod session;
pub mod sharing;
mod speaker;
mod storage;
mod styles;
mod visible_part;

pub use elements::Elements;
pub use report::{Change, Counters, Report};
pub use session::Session;
pub use styles::STYLESHEET;

use web_sys::{FocusOptions, HtmlElement};

/// Moves the focus without scrolling the host's page.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
