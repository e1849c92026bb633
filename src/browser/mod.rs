//! What every part needs of the browser: clocks, callbacks that come off when dropped, and a way to
//! share state with them. None of it needs Leptos, and the clocks work in a worker too.

mod callbacks;
mod frame_loop;
mod inbox;
mod shared;
mod styles;

pub use callbacks::{
    Observer, construct, event_with, intercept, listen, listen_passively, timeout, weakly,
};
pub use frame_loop::FrameLoop;
pub use inbox::Inbox;
#[cfg(feature = "web")]
pub use shared::was_interrupted;
pub use shared::{Shared, State};
pub use styles::adopt_stylesheet;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_now() -> f64;
}

/// The seconds since the page or the worker began.
pub fn now() -> f64 {
    milliseconds_now() / 1e3
}

pub fn random_seed() -> i64 {
    (js_sys::Math::random() * 1e9) as i64
}

/// Tells the host's developer of something that they can mend.
pub fn warn(text: &str) {
    web_sys::console::warn_1(&JsValue::from(format!("particle-sandbox: {text}")));
}
