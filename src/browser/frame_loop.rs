//! A `requestAnimationFrame` loop that works in a window or a worker.

use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A window or a worker's global scope, with only its animation frame methods.
    type FrameSource;

    #[wasm_bindgen(method, catch, js_name = requestAnimationFrame)]
    fn request_animation_frame(this: &FrameSource, callback: &Function) -> Result<i32, JsValue>;

    #[wasm_bindgen(method, js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(this: &FrameSource, request: i32);
}

/// Requests animation frames one at a time, and cancels the pending request when it is dropped.
pub struct FrameLoop {
    /// The window or worker that provides the animation frames.
    source: FrameSource,
    /// The function that the browser calls on each frame, with its timestamp in milliseconds.
    callback: Closure<dyn FnMut(f64)>,
    /// The id of the frame request that has yet to fire, if any.
    pending: Option<i32>,
    /// The timestamp of the previous frame in milliseconds, or `None` if the loop has just started.
    last_time: Option<f64>,
}

impl FrameLoop {
    /// Creates a stopped loop. `scope` is the window or worker that provides animation frames.
    /// `callback` receives each frame's timestamp, and must pass it to [`FrameLoop::begin`].
    pub fn new(scope: &Object, callback: impl FnMut(f64) + 'static) -> Self {
        let source = scope.clone().unchecked_into();
        Self { source, callback: Closure::new(callback), pending: None, last_time: None }
    }

    /// Records the start of a frame. Returns the seconds since the previous frame, or `None` for
    /// the first frame after a stop or a reset.
    pub fn begin(&mut self, milliseconds: f64) -> Option<f64> {
        self.pending = None;
        self.last_time.replace(milliseconds).map(|last| (milliseconds - last).max(0.0) / 1e3)
    }

    /// Forgets the previous frame's timestamp, so that the next [`FrameLoop::begin`] returns
    /// `None`.
    pub fn reset_timing(&mut self) {
        self.last_time = None;
    }

    /// Requests one more frame if `going` is true. Otherwise cancels any request and resets the
    /// timing.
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
