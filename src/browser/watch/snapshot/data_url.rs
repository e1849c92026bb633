//! Fetches the files that an element uses.

use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Response, Window};

use super::element_copy::escaped;
use super::refusal;
use crate::browser::object;
use crate::interface::Error;
use crate::tables::text::quoted;

#[wasm_bindgen]
extern "C" {
    type Fetcher;

    #[wasm_bindgen(method)]
    fn fetch(this: &Fetcher, url: &str, options: &JsValue) -> Promise;
}

/// `kind` names the file in an error, as in "picture".
pub async fn fetch(window: &Window, url: &str, kind: &str) -> Result<Blob, Error> {
    // A copy that the page cached without asking for CORS may lack the headers.
    for cache in ["force-cache", "reload"] {
        let request =
            window.unchecked_ref::<Fetcher>().fetch(url, &object(&[("cache", cache.into())]));
        let Ok(response) = JsFuture::from(request).await.map(Response::unchecked_from_js) else {
            continue;
        };
        if let (true, Ok(body)) = (response.ok(), response.blob())
            && let Ok(file) = JsFuture::from(body).await
        {
            return Ok(file.unchecked_into());
        }
        return Err(refusal(&format!("the {kind} {} did not load", quoted(url))));
    }
    Err(refusal(&format!(
        "this page may not fetch the {kind} {}. That needs HTTP, CORS headers from another origin, and `connect-src` in a Content Security Policy",
        quoted(url)
    )))
}

pub async fn fetch_text(window: &Window, url: &str, kind: &str) -> Result<String, Error> {
    let text = JsFuture::from(fetch(window, url, kind).await?.text()).await;
    Ok(text.ok().and_then(|text| text.as_string()).unwrap_or_default())
}

/// Returns a `data:` URL that can stand between double quotes in CSS, inside XML.
pub async fn embed(window: &Window, url: &str, kind: &str) -> Result<JsString, Error> {
    if url.starts_with("data:") {
        return Ok(
            escaped(&url.replace('"', "%22").replace('\\', "%5C").replace('\n', "%0A")).into()
        );
    }
    let file = fetch(window, url, kind).await?;
    let reader = web_sys::FileReader::new().map_err(|_| Error::OutOfMemory)?;
    let end = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_data_url(&file).map_err(|_| Error::OutOfMemory)?;
    _ = JsFuture::from(end).await;
    let data: JsString =
        reader.result().ok().and_then(|data| data.dyn_into().ok()).ok_or(Error::OutOfMemory)?;
    // The fragment may pick a view of an SVG file.
    Ok(data.concat(&escaped(url.find('#').and_then(|at| url.get(at..)).unwrap_or("")).into()))
}
