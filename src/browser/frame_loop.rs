//! A `requestAnimationFrame` loop that works in a window or a worker.

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A window, or a worker's global scope.
    type FrameSource;

    #[wasm_bindgen(method, catch, js_name = requestAnimationFrame)]
    fn request_animation_frame(this: &FrameSource, callback: &Function) -> Result<i32, JsValue>;

    #[wasm_bindgen(method, js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(this: &FrameSource, request: i32);
}

/// Requests animation frames one at a time, and cancels the pending request when it is dropped.
pub struct FrameLoop {
    source: FrameSource,
    callback: Closure<dyn FnMut(f64)>,
    pending: Option<i32>,
    /// In milliseconds.
    last_time: Option<f64>,
}

impl FrameLoop {
    /// Starts stopped. `callback` must pass each frame's timestamp to [`FrameLoop::begin`].
    pub fn new(scope: &Object, callback: impl FnMut(f64) + 'static) -> Self {
        let source = scope.clone().unchecked_into();
        Self { source, callback: Closure::new(callback), pending: None, last_time: None }
    }

    /// Returns the seconds since the previous frame, or `None` after a stop or a reset.
    pub fn begin(&mut self, milliseconds: f64) -> Option<f64> {
        self.pending = None;
        self.last_time.replace(milliseconds).map(|last| (milliseconds - last).max(0.0) / 1e3)
    }

    pub fn reset_timing(&mut self) {
        self.last_time = None;
    }

    /// `true` requests just one more frame.
    pub fn set_running(&mut self, going: bool) {
        if !going {
            self.reset_timing();
            if let Some(request) = self.pending.take() {
                self.source.cancel_animation_frame(request);
            }
        } else if self.pending.is_none() {
            self.pending =
                self.source.request_animation_frame(self.callback.as_ref().unchecked_ref()).ok();
        }
    }
}

impl Drop for FrameLoop {
    fn drop(&mut self) {
        self.set_running(false);
    }
}
