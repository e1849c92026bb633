use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::Window;

/// A loop of animation frames, which ends when this is dropped.
pub struct FrameLoop {
    /// Whose display sets the pace.
    window: Window,
    callback: Closure<dyn FnMut(f64)>,
    pending: Option<i32>,
    last_time: Option<f64>,
}

impl FrameLoop {
    /// `callback` gets each frame's time, and must pass it to [`FrameLoop::begin`].
    pub fn new(window: Window, callback: impl FnMut(f64) + 'static) -> Self {
        Self { window, callback: Closure::new(callback), pending: None, last_time: None }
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
                _ = self.window.cancel_animation_frame(request);
            }
        } else if self.pending.is_none() {
            self.pending =
                self.window.request_animation_frame(self.callback.as_ref().unchecked_ref()).ok();
        }
    }
}

impl Drop for FrameLoop {
    fn drop(&mut self) {
        self.keep_going(false);
    }
}

/// Seconds since the page began.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now() / 1e3)
}
