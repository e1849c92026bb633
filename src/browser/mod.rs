//! The browser's side of a field: drawing, frames, watchers, and callbacks that stop when dropped.
//! None of it needs Leptos, and the clocks also work in a worker.

mod callbacks;
mod frame_loop;
mod inbox;
pub mod render;
mod shared;
pub mod stage;
mod styles;
pub mod watch;

pub use callbacks::{
    Observer, call_back, cast_event, construct, intercept, listen, listen_passively, timeout,
    weakly,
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

/// In seconds since the page or the worker started.
pub fn now() -> f64 {
    milliseconds_now() / 1e3
}

pub fn random_seed() -> i64 {
    (js_sys::Math::random() * 1e9) as i64
}

/// For a problem that the host's developer can fix.
pub fn warn(text: &str) {
    web_sys::console::warn_1(&JsValue::from(format!("particle-sandbox: {text}")));
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (key, value) in entries {
        _ = js_sys::Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}
