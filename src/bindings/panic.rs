//! Lets JavaScript detect that the WebAssembly module has panicked or trapped.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::browser::call_back;

/// Nothing in the module can be trusted after a panic, so JavaScript must do the cleanup.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: Function) {
    thread_local! {
        // The hook must be `Send`, which a `Function` is not.
        static REPORT: OnceCell<Function> = const { OnceCell::new() };
    }
    REPORT.with(|cell| _ = cell.get_or_init(|| report));
    std::panic::set_hook(Box::new(|panic| {
        if let Some(report) = REPORT.with(|cell| cell.get().cloned()) {
            call_back(&report, &[panic.to_string().into()]);
        }
    }));
}

/// Detects a trap that is not a panic, such as running out of memory.
#[wasm_bindgen(js_name = wasInterrupted)]
pub fn was_interrupted() -> bool {
    crate::browser::was_interrupted()
}
