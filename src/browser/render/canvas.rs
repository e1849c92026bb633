//! One type for both kinds of canvas, and the export of a canvas as a PNG.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, EventTarget, HtmlCanvasElement};

use crate::browser::call_back;
use crate::interface::Error;

#[wasm_bindgen]
extern "C" {
    /// A `<canvas>` or an `OffscreenCanvas`, with only the members that both have.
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

    /// An offscreen context is typed as an ordinary one, as it has every method that is called.
    #[wasm_bindgen(method, catch, js_name = getContext)]
    pub(super) fn context(
        this: &Canvas,
        kind: &str,
    ) -> Result<Option<CanvasRenderingContext2d>, JsValue>;

    /// Only an `OffscreenCanvas` has this.
    #[wasm_bindgen(method, catch, js_name = convertToBlob)]
    fn convert_to_blob(this: &Canvas) -> Result<Promise, JsValue>;
}

impl From<HtmlCanvasElement> for Canvas {
    fn from(canvas: HtmlCanvasElement) -> Self {
        canvas.unchecked_into()
    }
}

impl Canvas {
    /// Returns a promise of what the canvas shows now, as a PNG blob.
    pub fn encode_png(&self) -> Promise {
        if let Ok(png) = self.convert_to_blob() {
            return png;
        }
        Promise::new(&mut |resolve, reject| {
            let finish = Closure::once_into_js(move |blob: JsValue| {
                if blob.is_null() {
                    call_back(&reject, &[js_sys::Error::new(&Error::NoPicture.to_string()).into()]);
                } else {
                    call_back(&resolve, &[blob]);
                }
            });
            let finish: Function = finish.unchecked_into();
            if self.unchecked_ref::<HtmlCanvasElement>().to_blob(&finish).is_err() {
                call_back(&finish, &[JsValue::NULL]);
            }
        })
    }
}

pub async fn finish_png(encoding: Result<Promise, Error>) -> Result<web_sys::Blob, Error> {
    let blob = wasm_bindgen_futures::JsFuture::from(encoding?).await;
    blob.map(JsCast::unchecked_into).map_err(|_| Error::NoPicture)
}
