//! The standalone page, in which the sandbox fills the window.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::sandbox_methods::{self, SandboxMethod};
use crate::browser::object;
use crate::browser::warn;
use crate::config::options::Options;
use crate::host::Method;
use crate::interface::HostEvent;
use crate::tables::modes::{Hud, Touch};
use crate::ui::{Sandbox, SandboxHandle};

/// The sandbox as a whole page. It reads its options from the query string, may use the page's URL,
/// and exposes its methods as `window.particleSandbox`.
#[component]
pub fn Page(handle: SandboxHandle) -> impl IntoView {
    // The HUD comes in a task after the field's. Together they would hold up a slow phone's input.
    let wanted = options_from_query();
    let options = RwSignal::new(Options { hud: Some(Hud::None), ..wanted.clone() });
    let on_event = Callback::new(move |event| {
        if event == HostEvent::Ready {
            let wanted = wanted.clone();
            let finish = move || {
                options.set(wanted);
                _ = Reflect::set(&window(), &"particleSandbox".into(), &methods_of(handle));
            };
            Timeout::new(0, finish).forget();
        }
    });
    view! { <Sandbox isolated=true options handle on_event /> }
}

/// Returns an object with the methods of `<particle-sandbox>`.
fn methods_of(handle: SandboxHandle) -> JsValue {
    let own = SandboxMethod::ALL.iter().map(|method| method.name());
    let methods = own.chain(Method::ALL.iter().map(|method| method.name())).map(|name| {
        let call = move |first: JsValue, second: JsValue, third: JsValue| {
            sandbox_methods::call(handle, name, &Array::of3(&first, &second, &third))
        };
        (name, Closure::<dyn Fn(_, _, _) -> _>::new(call).into_js_value())
    });
    object(&methods.collect::<Vec<_>>())
}

fn options_from_query() -> Options {
    let mut options =
        Options { standalone: true, remember: Some("page".to_owned()), ..Options::default() };
    if let Ok(query) =
        window().location().search().and_then(|query| UrlSearchParams::new_with_str(&query))
    {
        for row in Options::rows().iter().filter(|row| row.in_query) {
            if let Some(warning) = options.set(&row.name, query.get(&row.name).as_deref()) {
                warn(&warning);
            }
        }
    }
    // The sandbox is the whole page, so by default it takes the keyboard focus and all touches.
    options.autofocus.get_or_insert(true);
    options.touch.get_or_insert(Touch::Draw);
    options
}
