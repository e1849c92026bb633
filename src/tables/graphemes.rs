//! Splits text into characters as a person would count them.

/// Returns the length in bytes of each of the first `most` characters.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub fn grapheme_lengths(text: &str, most: usize) -> Vec<usize> {
    unicode_segmentation::UnicodeSegmentation::graphemes(text, true)
        .take(most)
        .map(str::len)
        .collect()
}

/// Returns the length in bytes of each of the first `most` characters. Without `Intl.Segmenter`,
/// which came in Firefox 125, a character is a code point.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub fn grapheme_lengths(text: &str, most: usize) -> Vec<usize> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type Segmenter;
        type Grapheme;

        #[wasm_bindgen(constructor, catch)]
        fn new() -> Result<Segmenter, JsValue>;

        #[wasm_bindgen(method)]
        fn segment(this: &Segmenter, text: &str) -> JsValue;

        #[wasm_bindgen(method, getter = segment)]
        fn text(this: &Grapheme) -> String;
    }

    match Segmenter::new().and_then(|segmenter| js_sys::try_iter(&segmenter.segment(text))) {
        Ok(Some(graphemes)) => graphemes
            .flatten()
            .take(most)
            .map(|each| each.unchecked_into::<Grapheme>().text().len())
            .collect(),
        _ => text.chars().take(most).map(char::len_utf8).collect(),
    }
}
