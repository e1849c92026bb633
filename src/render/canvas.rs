use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, EventTarget, HtmlCanvasElement};

use crate::error::Error;

#[wasm_bindgen]
extern "C" {
    /// A `<canvas>` or an `OffscreenCanvas`, by what they have in common.
    #[wasm_bindgen(extends = EventTarget)]
    pub type Canvas;

    #[wasm_bindgen(method, getter)]
    pub(super) fn width(this: &Canvas) -> u32;

    #[wasm_bindgen(method, setter)]
    pub(super) fn set_width(this: &Canvas, pixels: u32);

    #[wasm_bindgen(method, getter)]
    pub(super) fn height(this: &Canvas) -> u32;

    #[wasm_bindgen(method, setter)]
    pub(super) fn set_height(this: &Canvas, pixels: u32);

    /// An offscreen canvas's context has all the methods that we call on a `<canvas>`'s.
    #[wasm_bindgen(method, catch, js_name = getContext)]
    pub(super) fn context(
        this: &Canvas,
        kind: &str,
    ) -> Result<Option<CanvasRenderingContext2d>, JsValue>;
}

impl From<HtmlCanvasElement> for Canvas {
    fn from(canvas: HtmlCanvasElement) -> Self {
        canvas.unchecked_into()
    }
}

/// A promise of a PNG of what `canvas` holds now.
pub fn encode_png(canvas: &HtmlCanvasElement) -> Promise {
    Promise::new(&mut |resolve, reject| {
        let finish = Closure::once_into_js(move |blob: JsValue| {
            _ = if blob.is_null() {
                reject.call1(&blob, &js_sys::Error::new(&Error::NoPicture.to_string()))
            } else {
                resolve.call1(&blob, &blob)
            };
        });
        let finish: Function = finish.unchecked_into();
        if canvas.to_blob(&finish).is_err() {
            _ = finish.call1(&JsValue::NULL, &JsValue::NULL);
        }
    })
}

/// Waits for what [`encode_png`] has begun.
pub async fn finish_png(encoding: Result<Promise, Error>) -> Result<web_sys::Blob, Error> {
    let blob = wasm_bindgen_futures::JsFuture::from(encoding?).await;
    blob.map(JsCast::unchecked_into).map_err(|_| Error::NoPicture)
}
