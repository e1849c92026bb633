//! Finds the web fonts that a text is shown in, and writes `@font-face` rules that contain them.

use js_sys::{Array, JsString, Promise, WeakMap};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{CssStyleSheet, Document, Url, Window};

use super::computed_style::Style;
use super::data_url::{embed, fetch_text};
use super::element_copy::{escaped, split_at_url};
use super::refusal;
use crate::browser::watch::surface::css_pixels;
use crate::browser::watch::swatch::split_list;
use crate::browser::{construct, object};
use crate::interface::Error;
use crate::tables::text::quoted;

const FONT_FACE_RULE: u16 = 5;
const STYLE_RULE: u16 = 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = js_sys::Object)]
    #[derive(Clone, PartialEq)]
    type FontFace;

    #[wasm_bindgen(method, getter)]
    fn family(this: &FontFace) -> String;

    #[wasm_bindgen(method, getter)]
    fn status(this: &FontFace) -> String;

    #[wasm_bindgen(method, getter)]
    fn loaded(this: &FontFace) -> Promise;

    #[wasm_bindgen(method, indexing_getter)]
    fn descriptor(this: &FontFace, name: &str) -> String;

    /// A style sheet or a rule. Each kind has only some of these members.
    type CssNode;

    /// Throws for a sheet from another origin.
    #[wasm_bindgen(method, catch, getter = cssRules)]
    fn rules(this: &CssNode) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, getter = type)]
    fn kind(this: &CssNode) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn href(this: &CssNode) -> Option<String>;

    #[wasm_bindgen(method, getter = styleSheet)]
    fn imported(this: &CssNode) -> Option<CssNode>;

    #[wasm_bindgen(method, getter)]
    fn style(this: &CssNode) -> Style;

    type SheetOwner;

    #[wasm_bindgen(method, getter = styleSheets)]
    fn sheets(this: &SheetOwner) -> JsValue;

    #[wasm_bindgen(method, getter = adoptedStyleSheets)]
    fn adopted_sheets(this: &SheetOwner) -> JsValue;
}

/// All of an element's text that is in one font.
#[derive(PartialEq)]
pub struct StyledText {
    /// A `font` shorthand, up to its families.
    pub font: String,
    pub families: String,
    pub text: String,
}

impl StyledText {
    pub fn add(texts: &mut Vec<Self>, text: &str, style: &Style) {
        if text.trim().is_empty() {
            return;
        }
        // The shorthand takes no percentage.
        let stretch = match css_pixels(style.get("font-stretch").trim_end_matches('%')) {
            1.0..100.0 => "condensed",
            101.0.. => "expanded",
            _ => "",
        };
        let font =
            format!("{} {} {stretch} 12px", style.get("font-style"), style.get("font-weight"));
        let (families, mut text) = (style.get("font-family"), text.to_owned());
        if style.get("text-transform") != "none" {
            let letters = JsString::from(text.as_str());
            text += &String::from(letters.to_upper_case().concat(&letters.to_lower_case()));
        }
        match texts.iter_mut().find(|known| (&known.font, &known.families) == (&font, &families)) {
            Some(known) => known.text += &text,
            None => texts.push(Self { font, families, text }),
        }
    }
}

pub fn count_loaded(document: &Document, texts: &[StyledText]) -> usize {
    faces_for(document, texts, "loaded").len()
}

/// Resolves when a font that is on its way has arrived, if there is one.
pub fn next_arrival(document: &Document, texts: &[StyledText]) -> Option<Promise> {
    // WebKit says "error" for as long as a fallback font stands in.
    let faces = ["loading", "error"].map(|status| faces_for(document, texts, status));
    let arrivals: Array = faces.iter().flatten().map(FontFace::loaded).collect();
    (arrivals.length() > 0).then(|| Promise::any(&arrivals).unchecked_into())
}

/// Returns escaped rules for the faces that the page shows `text` in now, which may be none.
pub async fn rules_for(
    window: &Window,
    document: &Document,
    text: &StyledText,
) -> Result<Vec<JsValue>, Error> {
    let (fonts, mut rules) = (document.fonts(), Vec::new());
    for family in split_list(&text.families) {
        let mut faces = faces_of(document, family, "loaded");
        // Asking for a face that has not loaded would wait for it, or even download it.
        let font = format!("{} {family}", text.font);
        if !faces.is_empty()
            && fonts.check_with_text(&font, &text.text) == Ok(true)
            && let Ok(used) = JsFuture::from(fonts.load_with_text(&font, &text.text)).await
        {
            faces = Array::from(&used).iter().map(JsCast::unchecked_into).collect();
        }
        for face in faces {
            rules.push(cached_rule(window, document, face).await?);
        }
    }
    Ok(rules)
}

fn faces_for(document: &Document, texts: &[StyledText], status: &str) -> Vec<FontFace> {
    let families = texts.iter().flat_map(|text| split_list(&text.families));
    families.flat_map(|family| faces_of(document, family, status)).collect()
}

fn faces_of(document: &Document, family: &str, status: &str) -> Vec<FontFace> {
    let faces = Array::from(&document.fonts()).into_iter().map(FontFace::unchecked_from_js);
    faces.filter(|face| face.status() == status && is_same_family(&face.family(), family)).collect()
}

fn is_same_family(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|family| family.trim().trim_matches(['"', '\'']));
    one.eq_ignore_ascii_case(other)
}

/// Each face is fetched once for the page, however many elements use it. A failure is tried again.
async fn cached_rule(
    window: &Window,
    document: &Document,
    face: FontFace,
) -> Result<JsValue, Error> {
    thread_local! {
        static RULES: WeakMap = WeakMap::new();
    }
    let rules = RULES.with(WeakMap::clone);
    if !rules.has(&face) {
        let (window, document, wanted) = (window.clone(), document.clone(), face.clone());
        let rule = async move {
            rule(&window, &document, &wanted).await.map_err(|error| error.to_string().into())
        };
        rules.set(&face, &future_to_promise(rule));
    }
    JsFuture::from(Promise::resolve(&rules.get(&face))).await.map_err(|message| {
        rules.delete(&face);
        Error::Image(message.as_string().unwrap_or_default())
    })
}

async fn rule(window: &Window, document: &Document, face: &FontFace) -> Result<JsValue, Error> {
    let (style, base) = RuleSearch::find(window, document, face).await?;
    let (sources, text) = (style.get("src"), escaped(&style.text()));
    let is_usable = |source: &&str| {
        !["embedded-opentype", "format(\"svg", "format(svg"].iter().any(|old| source.contains(old))
    };
    // A later descriptor replaces an earlier one. With `block`, a text is blank until its font is in.
    let rule = JsString::from(format!("@font-face{{{text};font-display:block"));
    let Some((_, url, _)) = split_list(&sources).filter(is_usable).find_map(split_at_url) else {
        return Ok(rule.concat(&"}".into()).into());
    };
    let url = Url::new_with_base(&url, &base).map_or(url, |url| url.href());
    let installed: String = split_list(&sources)
        .take_while(|source| !source.contains("url("))
        .map(|local| escaped(local) + ",")
        .collect();
    let data = embed(window, &url, "font").await?;
    Ok(rule
        .concat(&format!(";src:{installed}url(\"").into())
        .concat(&data)
        .concat(&"\")}".into())
        .into())
}

/// A search of the page's style sheets for the rule that declared a face.
struct RuleSearch<'a> {
    window: &'a Window,
    face: &'a FontFace,
    /// The rule's descriptors, and the URL that its own are relative to.
    found: Option<(Style, String)>,
    /// The sheets from other origins, whose rules can be read only by fetching them again.
    unread: Vec<String>,
}

impl<'a> RuleSearch<'a> {
    async fn find(
        window: &'a Window,
        document: &Document,
        face: &'a FontFace,
    ) -> Result<(Style, String), Error> {
        let mut search = Self { window, face, found: None, unread: Vec::new() };
        let (owner, base) = (
            document.unchecked_ref::<SheetOwner>(),
            document.base_uri().ok().flatten().unwrap_or_default(),
        );
        for sheet in Array::from(&owner.sheets()).concat(&Array::from(&owner.adopted_sheets())) {
            search.visit(sheet.unchecked_ref(), &base);
        }
        let family = quoted(face.family().trim_matches('"'));
        let mut failure = refusal(&format!(
            "a script added the font {family}, so its file cannot be read. Declare it with @font-face"
        ));
        let mut nth = 0;
        while let (None, Some(url)) = (&search.found, search.unread.get(nth).cloned()) {
            match fetch_text(window, &url, "font's style sheet").await {
                Ok(css) => search.visit_text(&css, &url),
                Err(error) => failure = error,
            }
            nth += 1;
        }
        search.found.ok_or(failure)
    }

    fn visit(&mut self, node: &CssNode, base: &str) {
        let kind = node.kind();
        if kind == FONT_FACE_RULE {
            if self.declares_the_face(&node.style()) {
                self.found = Some((node.style(), base.to_owned()));
            }
        } else if let Some(sheet) = node.imported() {
            self.visit(&sheet, base);
        } else if kind != STYLE_RULE {
            let base = node.href().unwrap_or_else(|| base.to_owned());
            match node.rules() {
                Ok(rules) if rules.is_object() => {
                    for rule in Array::from(&rules) {
                        self.visit(rule.unchecked_ref(), &base);
                    }
                }
                Ok(_) => {}
                Err(_) => self.unread.push(base),
            }
        }
    }

    fn visit_text(&mut self, css: &str, base: &str) {
        // A constructed sheet refuses `@import`.
        let mut rules = css.to_owned();
        for import in css.split("@import").skip(1) {
            let import = import.trim_start();
            let url = if import.starts_with("url(") {
                split_at_url(import).map(|(_, url, _)| url)
            } else {
                import.split(['"', '\'']).nth(1).map(str::to_owned)
            };
            let url = url.and_then(|url| Url::new_with_base(&url, base).ok()).map(|url| url.href());
            self.unread.extend(url.filter(|url| !self.unread.contains(url)));
            rules = rules.replacen("@import", "@ignored", 1);
        }
        if let Some(sheet) = construct::<CssStyleSheet>(self.window, "CSSStyleSheet", &[])
            && sheet.replace_sync(&rules).is_ok()
        {
            self.visit(sheet.unchecked_ref(), base);
        }
    }

    /// A face is made from the rule, so that the browser writes the descriptors of both alike.
    fn declares_the_face(&self, style: &Style) -> bool {
        const DESCRIPTORS: [(&str, &str); 4] = [
            ("style", "font-style"),
            ("weight", "font-weight"),
            ("stretch", "font-stretch"),
            ("unicodeRange", "unicode-range"),
        ];
        if !is_same_family(&style.get("font-family"), &self.face.family()) {
            return false;
        }
        let given = DESCRIPTORS.map(|(key, name)| {
            (key, Some(style.get(name)).filter(|value| !value.is_empty()).into())
        });
        let declared: Option<FontFace> =
            construct(self.window, "FontFace", &[&"x".into(), &"local(x)".into(), &object(&given)]);
        declared.is_some_and(|declared| {
            // WebKit writes the default `unicodeRange` in either case.
            DESCRIPTORS.iter().all(|(key, _)| {
                declared.descriptor(key).eq_ignore_ascii_case(&self.face.descriptor(key))
            })
        })
    }
}
