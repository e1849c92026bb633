//! Text handling and mathematics that need large tables. A browser has its own, so they are not
//! downloaded.

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use in_browser::*;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use native::*;

/// Declares functions that both `f32` and JavaScript's `Math` have.
macro_rules! mathematics {
    ($($name:ident),+) => {$(
        pub fn $name(number: f32) -> f32 {
            #[cfg(all(target_family = "wasm", target_os = "unknown"))]
            return js_sys::Math::$name(number.into()) as f32;
            #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
            return number.$name();
        }
    )+};
}
mathematics!(sin, cos, sinh, cosh, exp, log10, cbrt);

/// `base` must be positive.
pub fn power(base: f32, exponent: f32) -> f32 {
    exp(exponent * std::f32::consts::LN_10 * log10(base))
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod native {
    use unicode_segmentation::UnicodeSegmentation;

    /// Returns the length in bytes of each of the first `most` characters, as a person counts them.
    pub fn grapheme_lengths(text: &str, most: usize) -> Vec<usize> {
        text.graphemes(true).take(most).map(str::len).collect()
    }

    /// Returns NaN for text that is no number.
    pub fn to_float(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod in_browser {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        pub fn to_float(text: &str) -> f64;

        #[wasm_bindgen(js_namespace = Intl, js_name = Segmenter)]
        type GraphemeSegmenter;

        #[wasm_bindgen(constructor, js_namespace = Intl, js_class = Segmenter, catch)]
        fn new() -> Result<GraphemeSegmenter, JsValue>;

        #[wasm_bindgen(method)]
        fn segment(this: &GraphemeSegmenter, text: &str) -> JsValue;

        type Grapheme;

        #[wasm_bindgen(method, getter = segment)]
        fn text(this: &Grapheme) -> String;
    }

    /// Without `Intl.Segmenter`, which came in Firefox 125, a character is a code point.
    pub fn grapheme_lengths(text: &str, most: usize) -> Vec<usize> {
        match GraphemeSegmenter::new()
            .and_then(|segmenter| js_sys::try_iter(&segmenter.segment(text)))
        {
            Ok(Some(graphemes)) => graphemes
                .flatten()
                .take(most)
                .map(|each| each.unchecked_into::<Grapheme>().text().len())
                .collect(),
            _ => text.chars().take(most).map(char::len_utf8).collect(),
        }
    }
}
