//! Writes an element as XML that needs none of the page's style sheets.
//!
//! It makes text rather than nodes, so that nothing is loaded or constructed, and no Content
//! Security Policy objects to the inline styles.

use std::rc::Rc;

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlImageElement, Node, ShadowRoot, Url};

use super::computed_style::{Properties, RESET, Style, Values, has_native_look, style_of};
use super::fonts::StyledText;
use super::placement::{Layers, PlacedBox, children_of, is_svg, is_visible_text};
use super::{OVERLAY_ATTRIBUTE, refusal};
use crate::browser::watch::Surface;
use crate::browser::watch::surface::{ancestors_of, box_in_window, computed, css_pixels};
use crate::engine::sim::{Rect, Vec2};
use crate::interface::Error;
use crate::tables::text::Decimal;

const MOST_ELEMENTS: u32 = 1_000;
const MOST_TEXT_BYTES: usize = 100_000;
/// In the markup, a picture is its index between two of these. XML cannot hold the character.
pub const PICTURE_MARK: char = '\0';
/// The starts of the names of the properties by which an element affects all that it contains.
const GROUP_PROPERTIES: [&str; 10] = [
    "opacity",
    "filter",
    "clip-path",
    "mask",
    "overflow-",
    "transform",
    "translate",
    "rotate",
    "scale",
    "perspective",
];
/// A `::first-letter` or `::first-line` rule breaks kerning, so it is copied only if it sets one of these.
const FIRST_LINE_SIGNS: [&str; 7] = [
    "color",
    "font-size",
    "font-weight",
    "font-family",
    "font-style",
    "font-variant-caps",
    "text-transform",
];
/// A full reset would override an SVG's attributes. These widths are 0 only while they have no style.
const SVG_RESET: &str = "border-width:0;outline-width:0;";
/// The copy has its own, or must do without.
const REPLACED_ATTRIBUTES: [&str; 11] = [
    "style", "class", "xmlns", "href", "src", "srcset", "loading", "decoding", "value", "checked",
    "selected",
];

#[derive(Default, PartialEq)]
pub struct ElementCopy {
    /// Positioned from the snapshot's corner.
    pub body: String,
    /// The rules for pseudo-elements.
    pub rules: String,
    /// The gradients, symbols and the like that the body refers to by id.
    pub definitions: String,
    /// URLs, as are `sprites`.
    pub pictures: Vec<String>,
    /// The SVG files that `<use>` elements refer to.
    pub sprites: Vec<String>,
    pub texts: Vec<StyledText>,
    /// Changes with the words and drawings, but not with their style.
    pub content: String,
}

#[derive(Clone, Copy, PartialEq)]
enum CopyRole {
    Subject,
    /// Hidden for our sake by a rule that has nothing to do with `data-shape`.
    HiddenSubject,
    /// Laid out beside the subject, and not drawn.
    Neighbour,
    /// Drawn by a `<use>`, from which it must inherit.
    Template,
}

/// What an element's copy needs to know of its parent's.
#[derive(Clone, Copy)]
struct Parent<'a> {
    values: &'a Values,
    role: CopyRole,
    /// The top of the root, in viewport coordinates.
    top: f32,
}

pub struct Copier<'a> {
    surface: &'a Surface,
    properties: Rc<Properties>,
    subject: &'a Element,
    copy: ElementCopy,
    /// Those to put in the definitions.
    referenced: Vec<(Element, CopyRole)>,
    shadow_roots: Vec<ShadowRoot>,
    count: u32,
    text_bytes: usize,
}

impl<'a> Copier<'a> {
    /// Also returns the shadow roots that it passed through.
    pub fn copy(
        surface: &'a Surface,
        subject: &'a Element,
        layers: &Layers,
    ) -> Result<(ElementCopy, Vec<ShadowRoot>), Error> {
        let properties = Properties::of_browser(surface).ok_or(Error::NoCanvas)?;
        let (copy, referenced, shadow_roots, count, text_bytes) = Default::default();
        let mut this = Self {
            surface,
            properties,
            subject,
            copy,
            referenced,
            shadow_roots,
            count,
            text_bytes,
        };
        for group in &layers.groups {
            this.open_group(group);
        }
        for (root, container) in &layers.roots {
            this.root(root, *container)?;
        }
        this.copy.body += &"</div></div>".repeat(layers.groups.len());

        let body = std::mem::take(&mut this.copy.body);
        let mut nth = 0;
        while let Some((element, role)) = this.referenced.get(nth).cloned() {
            let parent = element.parent_element().unwrap_or_else(|| element.clone());
            let values = &this.properties.read(&style_of(surface, &parent, ""));
            this.element(&element, Parent { values, role, top: f32::NAN }, "")?;
            nth += 1;
        }
        this.copy.definitions = std::mem::replace(&mut this.copy.body, body);
        Ok((this.copy, this.shadow_roots))
    }

    /// Inside it, positions are again from the snapshot's corner.
    fn open_group(&mut self, PlacedBox { element, bounds }: &PlacedBox) {
        let properties = Rc::clone(&self.properties);
        let values = properties.read(&style_of(self.surface, element, ""));
        let is_wanted = |name: &str, is_set, _| {
            is_set && GROUP_PROPERTIES.iter().any(|start| name.starts_with(start))
        };
        let css = self.css(element, properties.declarations(&values, &values, &is_wanted));
        let (outer, inner) =
            (placed(*bounds), placed(Rect::from_origin(bounds.size()).moved(bounds.min * -1.0)));
        self.copy.body +=
            &format!(r#"<div style="{css}{outer}scrollbar-width:none"><div style="{inner}">"#);
    }

    fn root(
        &mut self,
        PlacedBox { element, bounds }: &PlacedBox,
        container: Rect,
    ) -> Result<(), Error> {
        if element.query_selector_all("*").is_ok_and(|all| all.length() > MOST_ELEMENTS) {
            return Err(too_many_elements());
        }
        let language =
            ancestors_of(element).find_map(|each| each.get_attribute("lang")).unwrap_or_default();
        let (place, language) = (placed(container), escaped(&language));
        self.copy.body +=
            &format!(r#"<div lang="{language}" style="{place}display:flex;align-items:start">"#);
        let Vec2 { x, y } = bounds.min - container.min;
        let position =
            if computed(element, "position") == "static" { "static" } else { "relative" };
        let place = format!(
            "position:{position};inset:auto;flex:none;align-self:start;\
            max-width:none;max-height:none;margin:{}px 0 0 {}px;",
            Decimal(y),
            Decimal(x)
        );
        let is_in_subject = ancestors_of(element).skip(1).any(|each| each == *self.subject);
        let role = if is_in_subject { CopyRole::Subject } else { CopyRole::Neighbour };
        let properties = Rc::clone(&self.properties);
        self.element(
            element,
            Parent { values: &properties.initial, role, top: box_in_window(element).min.y },
            &place,
        )?;
        self.copy.body += "</div>";
        Ok(())
    }

    fn element(&mut self, element: &Element, parent: Parent, place: &str) -> Result<(), Error> {
        let (style, name) = (style_of(self.surface, element, ""), element.local_name());
        let is_ours = element == self.surface.frame() || element.has_attribute(OVERLAY_ATTRIBUTE);
        // A definition is copied when something refers to it.
        let is_unused = name == "defs" || (name == "symbol" && parent.role != CopyRole::Template);
        if is_ours
            || is_unused
            || name == "style"
            || (style.get("display") == "none" && name != "symbol")
        {
            return Ok(());
        }
        self.count += 1;
        if self.count > MOST_ELEMENTS {
            return Err(too_many_elements());
        }
        let role = if element == self.subject && parent.role == CopyRole::Neighbour {
            self.subjects_role()
        } else {
            parent.role
        };
        if role != CopyRole::Neighbour {
            check_is_copyable(element, &name)?;
        }

        let values = self.properties.read(&style);
        let css = self.style(element, &style, &values, Parent { role, ..parent });
        let attributes = self.attributes(element, &name, role)?;
        let tag = match name.as_str() {
            "canvas" => "img",
            "html" | "body" => "div",
            name if is_plain_name(name) => name,
            _ => "span",
        };
        let (namespace, id) = (escaped(&element.namespace_uri().unwrap_or_default()), self.count);
        self.copy.body += &format!(
            r#"<{tag} xmlns="{namespace}" class="c{id}"{attributes} style="{css}{place}">"#
        );
        let children = children_of(element);
        if !is_svg(element) && role != CopyRole::Neighbour {
            self.pseudo_elements(element, &style, &values, children.iter().any(is_visible_text));
        }
        self.shadow_roots.extend(element.shadow_root());
        if matches!(tag, "input" | "textarea") {
            let value = text_property(element, "value");
            self.note_text(
                &(element.get_attribute("placeholder").unwrap_or_default() + &value),
                &style,
            )?;
            self.copy.body += &escaped(&value);
        } else if tag != "img" {
            for child in children {
                match (child.node_type(), child.node_value()) {
                    (Node::ELEMENT_NODE, _) => {
                        self.element(
                            child.unchecked_ref(),
                            Parent { values: &values, role, ..parent },
                            "",
                        )?;
                    }
                    (Node::TEXT_NODE, Some(text)) => {
                        self.note_text(&text, &style)?;
                        self.copy.body += &escaped(&text);
                    }
                    _ => {}
                }
            }
        }
        self.copy.body += &format!("</{tag}>");
        Ok(())
    }

    fn subjects_role(&self) -> CopyRole {
        let is_hidden = |element: Element| computed(&element, "visibility") != "visible";
        let mut lineage = ancestors_of(self.subject).map(is_hidden);
        if (lineage.next(), lineage.next()) == (Some(true), Some(false)) {
            CopyRole::HiddenSubject
        } else {
            CopyRole::Subject
        }
    }

    /// `parent.role` is the element's own.
    fn style(
        &mut self,
        element: &Element,
        style: &Style,
        values: &Values,
        parent: Parent,
    ) -> String {
        let (properties, is_svg) = (Rc::clone(&self.properties), is_svg(element));
        let attributes: Vec<_> =
            element.get_attribute_names().iter().filter_map(|name| name.as_string()).collect();
        let has_attribute = |name: &str| is_svg && attributes.iter().any(|each| each == name);
        if parent.role == CopyRole::Template {
            let is_wanted = |name: &str, _, is_own| is_own && !has_attribute(name);
            let (mut declarations, color) =
                (properties.declarations(values, parent.values, &is_wanted), style.get("color"));
            for (_, value) in
                declarations.iter_mut().filter(|(name, value)| *name != "color" && *value == color)
            {
                *value = "currentColor".to_owned();
            }
            declarations.extend(
                ["fill", "stroke", "clip-path", "mask", "filter"].into_iter().filter_map(|name| {
                    Some((name, style.get(name))).filter(|(_, value)| value.starts_with("url"))
                }),
            );
            return self.css(element, declarations)
                + &escaped(&element.get_attribute("style").unwrap_or_default());
        }

        // A rule may have overridden an SVG attribute with the initial value.
        let is_wanted = |name: &str, is_set, is_own| {
            (is_set || is_own || (has_attribute(name) && name != "transform"))
                && !(parent.role == CopyRole::Neighbour && name.ends_with("-image"))
        };
        let mut declarations = properties.declarations(values, parent.values, &is_wanted);
        let mut correct = |name, value: &str| declarations.push((name, value.to_owned()));
        match parent.role {
            CopyRole::Neighbour => correct("visibility", "hidden"),
            CopyRole::HiddenSubject => correct("visibility", "visible"),
            CopyRole::Subject | CopyRole::Template => {
                correct("visibility", &style.get("visibility"))
            }
        }
        if element == self.subject && style.get("opacity") == "0" {
            correct("opacity", "1");
        }
        // A first line or letter may have a colour of its own.
        if style.get("-webkit-text-fill-color") == style.get("color") {
            correct("-webkit-text-fill-color", "currentColor");
        }
        // Declaring even the default values would turn off a control's native look.
        if has_native_look(self.surface, element, style) {
            for name in ["border", "border-radius", "background"] {
                correct(name, "revert");
            }
        }
        // The computed `display` of a clamped box is one that does not clamp.
        if style.get("display") == "flow-root" && style.get("-webkit-box-orient") == "vertical" {
            correct("display", "-webkit-box");
        }
        // On the page, this margin collapses through the root. In the copy it cannot.
        if css_pixels(&style.get("margin-top")) > 0.0 && box_in_window(element).min.y == parent.top
        {
            correct("margin-top", "0");
        }
        (if is_svg { SVG_RESET } else { RESET }).to_owned() + &self.css(element, declarations)
    }

    fn pseudo_elements(
        &mut self,
        element: &Element,
        style: &Style,
        values: &Values,
        has_text: bool,
    ) {
        let (properties, display) = (Rc::clone(&self.properties), style.get("display"));
        for pseudo in
            ["::before", "::after", "::marker", "::placeholder", "::first-line", "::first-letter"]
        {
            let own = style_of(self.surface, element, pseudo);
            let (exists, reset) = match pseudo {
                "::before" | "::after" => {
                    (!matches!(own.get("content").as_str(), "none" | "normal"), RESET)
                }
                "::marker" => (display == "list-item", ""),
                "::placeholder" => (element.has_attribute("placeholder"), ""),
                _ => {
                    let differs =
                        || FIRST_LINE_SIGNS.iter().any(|name| own.get(name) != style.get(name));
                    (has_text && display != "inline" && differs(), "")
                }
            };
            if exists {
                let is_wanted = |_: &str, is_set, is_own| is_own || (is_set && !reset.is_empty());
                let css = self.css(
                    element,
                    properties.declarations(&properties.read(&own), values, &is_wanted),
                );
                self.copy.rules += &format!(".c{}{pseudo}{{{reset}{css}}}", self.count);
                // Markers and counters have digits that `content` does not show.
                let text = if pseudo.starts_with("::first") {
                    text_property(element, "textContent")
                } else {
                    own.get("content") + "1"
                };
                StyledText::add(&mut self.copy.texts, &text, &own);
            }
        }
    }

    fn attributes(
        &mut self,
        element: &Element,
        name: &str,
        role: CopyRole,
    ) -> Result<String, Error> {
        let mut xml = String::new();
        let mut write = |name: &str, value: &str| xml += &format!(r#" {name}="{value}""#);
        for attribute in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            if is_plain_name(&attribute) && !REPLACED_ATTRIBUTES.contains(&attribute.as_str()) {
                write(&attribute, &escaped(&element.get_attribute(&attribute).unwrap_or_default()));
            }
        }
        let value = if name == "input" {
            Some(text_property(element, "value"))
        } else {
            element.get_attribute("value")
        };
        if let Some(value) = value {
            write("value", &escaped(&value));
        }
        let link = element
            .get_attribute("href")
            .or_else(|| element.get_attribute("xlink:href"))
            .unwrap_or_default();
        match name {
            _ if role == CopyRole::Neighbour => {}
            "img" => {
                let image: &HtmlImageElement = element.unchecked_ref();
                let source = Some(image.current_src())
                    .filter(|url| !url.is_empty())
                    .unwrap_or_else(|| image.src());
                if !source.is_empty() {
                    write("src", &self.picture(source));
                    write("decoding", "sync");
                }
            }
            "canvas" => {
                let pixels = element.unchecked_ref::<HtmlCanvasElement>().to_data_url();
                let pixels =
                    pixels.map_err(|_| refusal("this page may not read a <canvas> in it"))?;
                write("src", &self.picture(pixels));
            }
            "image" | "feImage" if !link.starts_with('#') => {
                write("href", &self.picture(self.absolute(&link)))
            }
            _ if is_svg(element) && name != "a" && !link.is_empty() => {
                let role = if name == "use" { CopyRole::Template } else { CopyRole::Subject };
                write("href", &self.reference(element, &link, role));
            }
            "input" | "option" => {
                for state in ["checked", "selected"] {
                    if Reflect::get(element, &state.into()).is_ok_and(|is_on| is_on.is_truthy()) {
                        write(state, "");
                    }
                }
            }
            _ => {}
        }
        self.copy.content += &(link + &element.get_attribute("d").unwrap_or_default());
        Ok(xml)
    }

    /// Returns escaped CSS, in which each URL refers to something inside the image.
    fn css(&mut self, element: &Element, declarations: Vec<(&str, String)>) -> String {
        let mut css = String::new();
        for (name, value) in declarations {
            css += name;
            css.push(':');
            let mut rest = value.as_str();
            while let Some((before, url, after)) = split_at_url(rest) {
                let is_a_definition = url.starts_with('#')
                    || !(name.ends_with("image") || name.ends_with("source") || name == "content");
                let url = if is_a_definition {
                    self.reference(element, &url, CopyRole::Subject)
                } else {
                    self.picture(url)
                };
                css += &format!("{}url(&#34;{url}&#34;)", escaped(before));
                rest = after;
            }
            css += &escaped(rest);
            css.push(';');
        }
        if element.local_name() == "use" {
            css += &self.variables_for(element);
        }
        css
    }

    /// The custom properties that a `<use>` passes to what it draws.
    fn variables_for(&self, element: &Element) -> String {
        let link = element.get_attribute("href").or_else(|| element.get_attribute("xlink:href"));
        let template = link.and_then(|link| element_by_id(element, link.strip_prefix('#')?));
        let markup = template.map(|template| template.outer_html()).unwrap_or_default();
        let names = markup.split("var(").skip(1).filter_map(|rest| rest.split([',', ')']).next());
        let declare = |name: &str| {
            Some(computed(element, name))
                .filter(|value| !value.is_empty())
                .map(|value| escaped(&format!("{name}:{value};")))
        };
        names.map(str::trim).filter_map(declare).collect()
    }

    /// Returns the placeholder for the picture at `url`.
    fn picture(&mut self, url: String) -> String {
        let pictures = &mut self.copy.pictures;
        let index = pictures.iter().position(|known| *known == url).unwrap_or(pictures.len());
        if index == pictures.len() {
            pictures.push(url);
        }
        format!("{PICTURE_MARK}{index}{PICTURE_MARK}")
    }

    /// Returns the fragment of `url`, and sees that what it names gets into the image.
    fn reference(&mut self, from: &Element, url: &str, role: CopyRole) -> String {
        let (file, id) = url.rsplit_once('#').unwrap_or((url, ""));
        let page = self.surface.document().url().unwrap_or_default();
        if !file.is_empty() && page.split('#').next() != Some(file) {
            let sprite = self.absolute(file);
            if !self.copy.sprites.contains(&sprite) {
                self.copy.sprites.push(sprite);
            }
        } else if let Some(target) = element_by_id(from, id)
            && self.referenced.iter().all(|(known, _)| *known != target)
        {
            self.referenced.push((target, role));
        }
        format!("#{}", escaped(id))
    }

    fn absolute(&self, url: &str) -> String {
        let base = self.surface.document().base_uri().ok().flatten().unwrap_or_default();
        Url::new_with_base(url, &base).map_or_else(|_| url.to_owned(), |url| url.href())
    }

    fn note_text(&mut self, text: &str, style: &Style) -> Result<(), Error> {
        self.copy.content += text;
        self.text_bytes += text.len();
        if self.text_bytes > MOST_TEXT_BYTES {
            return Err(refusal("it has over 100 kB of text"));
        }
        StyledText::add(&mut self.copy.texts, text, style);
        Ok(())
    }
}

/// Drops the characters that XML cannot hold.
pub fn escaped(text: &str) -> String {
    let mut xml = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '\n' | '\r' | '\t' => {
                xml += &format!("&#{};", u32::from(letter))
            }
            ..' ' | '\u{fffe}' | '\u{ffff}' => {}
            _ => xml.push(letter),
        }
    }
    xml
}

/// Splits CSS, as a browser writes it, around its first `url("…")`, and unescapes the URL.
pub fn split_at_url(css: &str) -> Option<(&str, String, &str)> {
    let (before, rest) = css.split_once("url(")?;
    let Some(rest) = rest.strip_prefix('"') else {
        return rest
            .split_once(')')
            .map(|(url, after)| (before, url.trim_matches('\'').to_owned(), after));
    };
    let (mut url, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '"' => return Some((before, url, letters.as_str().strip_prefix(')')?)),
            '\\' => url.push(letters.next()?),
            letter => url.push(letter),
        }
    }
}

fn check_is_copyable(element: &Element, name: &str) -> Result<(), Error> {
    if matches!(name, "iframe" | "video" | "audio" | "embed" | "object") {
        Err(refusal(&format!("a browser cannot copy the <{name}> in it")))
    } else if element.matches(":is(:modal, :popover-open):not(:fullscreen)") == Ok(true) {
        Err(refusal("nothing can be drawn over the open dialog or popover in it"))
    } else if ["scrollLeft", "scrollTop"]
        .iter()
        .any(|name| Reflect::get(element, &(*name).into()).is_ok_and(|offset| offset.is_truthy()))
    {
        Err(refusal("a browser cannot copy a part of it that is scrolled"))
    } else {
        Ok(())
    }
}

fn too_many_elements() -> Error {
    refusal("it has more than 1,000 elements")
}

/// Frameworks use names such as `@click` and `x-on:click`, which XML does not allow.
fn is_plain_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Looks in the document or shadow root that `from` is in.
fn element_by_id(from: &Element, id: &str) -> Option<Element> {
    from.get_root_node().unchecked_into::<ShadowRoot>().get_element_by_id(id)
}

fn text_property(element: &Element, name: &str) -> String {
    Reflect::get(element, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn placed(bounds: Rect) -> String {
    let [left, top, width, height] =
        [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y].map(Decimal);
    format!("position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(escaped("a<b>\"&\u{8}\0é"), "a&#60;b&#62;&#34;&#38;é");
    }

    #[test]
    fn a_url_may_hold_quotes_and_brackets() {
        let split = split_at_url(r#"red, url("data:,<a b=\"(c)\"/>") 0 0"#);
        assert_eq!(split, Some(("red, ", r#"data:,<a b="(c)"/>"#.to_owned(), " 0 0")));
        assert_eq!(split_at_url("url(a.woff2) x"), Some(("", "a.woff2".to_owned(), " x")));
        assert_eq!(split_at_url(r#"url("cut"#), None);
    }
}
