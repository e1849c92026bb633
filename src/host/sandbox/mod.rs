//! Runs a [`Toy`](crate::toy::Toy) in the browser. Nothing here is reactive: the UI calls a
//! [`Session`], and receives [`Report`]s back.

mod address;
mod elements;
pub mod files;
mod gestures;
mod key_events;
mod pointer_events;
mod report;
mod reporter;
mod runtime;
mod session;
pub mod sharing;
mod speaker;
mod storage;
mod stylesheet;
mod visible_part_tracker;

pub use self::key_events::key_of;
pub use elements::Elements;
pub use report::{Counters, Report};
pub use session::Session;
pub use stylesheet::STYLESHEET;

use web_sys::{FocusOptions, HtmlElement};

/// Focuses `element` without scrolling the host's page.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
