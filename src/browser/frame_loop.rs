use js_sys::{Function, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A window or a worker, by what they have in common.
    type FrameSource;

    #[wasm_bindgen(method, catch, js_name = requestAnimationFrame)]
    fn request_animation_frame(this: &FrameSource, callback: &Function) -> Result<i32, JsValue>;

    #[wasm_bindgen(method, js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(this: &FrameSource, request: i32);
}

/// A loop of animation frames, which ends when this is dropped.
pub struct FrameLoop {
    source: FrameSource,
    callback: Closure<dyn FnMut(f64)>,
    pending: Option<i32>,
    last_time: Option<f64>,
}

impl FrameLoop {
    /// `scope` is the window or the worker whose display sets the pace. `callback` gets each frame's
    /// time, and must pass it to [`FrameLoop::begin`].
    pub fn new(scope: &Object, callback: impl FnMut(f64) + 'static) -> Self {
        let source = scope.clone().unchecked_into();
        Self { source, callback: Closure::new(callback), pending: None, last_time: None }
    }

    /// Returns the seconds since the last frame, unless this is the first of a run.
    pub fn begin(&mut self, milliseconds: f64) -> Option<f64> {
        self.pending = None;
        self.last_time.replace(milliseconds).map(|last| (milliseconds - last).max(0.0) / 1e3)
    }

    /// Makes the next frame the first of a run.
    pub fn break_run(&mut self) {
        self.last_time = None;
    }

    /// Asks for one more frame, or ends the run.
    pub fn keep_going(&mut self, going: bool) {
        if !going {
            self.break_run();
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
        self.keep_going(false);
    }
}
