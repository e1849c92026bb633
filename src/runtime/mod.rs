//! Joins [`Model`](crate::model::Model) to the browser: frames, listeners, observers and storage.
//!
//! Nothing here is reactive. Commands come down through a [`Session`], and [`Report`]s go up.

mod address;
mod avoid;
mod drawing;
mod elements;
mod engine;
mod field_events;
mod files;
mod frame_loop;
mod key_events;
mod listen;
mod readouts;
mod report;
mod run;
mod session;
mod shapes;
mod sharing;
mod slate;
mod speaker;
mod storage;
mod styles;
mod swatches;
mod visibility;

pub use elements::Elements;
pub use field_events::client_point;
pub use frame_loop::FrameLoop;
pub use readouts::Readouts;
pub use report::{Change, Report};
pub use session::{Resume, Session};
pub use styles::STYLESHEET;

use wasm_bindgen::JsValue;
use web_sys::{FocusOptions, HtmlElement};

/// Tells the host's developer of something that they can mend.
pub fn warn(text: &str) {
    web_sys::console::warn_1(&JsValue::from(format!("particle-sandbox: {text}")));
}

/// Moves the focus without scrolling the host's page.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
