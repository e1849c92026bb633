use js_sys::Function;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;

/// Has `report` called with the message of a panic. Nothing in this wasm can be trusted after one,
/// so the rest is for JavaScript to do.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: Function) {
    let report = SendWrapper::new(report);
    std::panic::set_hook(Box::new(move |panic| {
        _ = report.call1(&JsValue::NULL, &panic.to_string().into());
    }));
}

/// Whether a trap that was no panic, such as for want of memory, has cut one of our callbacks short.
#[wasm_bindgen(js_name = wasInterrupted)]
pub fn was_interrupted() -> bool {
    crate::browser::was_interrupted()
}
