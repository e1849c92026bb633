//! The few elements of a field, and the attributes that say how it is doing.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlElement};

use crate::browser::adopt_stylesheet;
use crate::field::{Config, ShapeSource};
use crate::icons;
use crate::labels::{Label, Labels};
use crate::options::{Hud, Options};
use crate::sim::{Rect, Vec2};
use crate::stage::StageStatus;
use crate::watch::Surface;

/// The CSS of [`ParticleField`](crate::ParticleField) alone, for a server that would rather send it
/// as a file. [`STYLESHEET`](crate::STYLESHEET) includes it.
pub const FIELD_STYLESHEET: &str = include_str!("../../style/field.css");

const SVG: &str = "http://www.w3.org/2000/svg";

/// Its elements leave the document when it is dropped.
pub struct Markup {
    surface: Rc<Surface>,
    /// The custom element, or the component's root.
    hooks: Element,
    button: HtmlElement,
    icon: Element,
}

impl Markup {
    /// Fills `root`, which has the attribute `data-particle-field`.
    pub fn new(root: HtmlElement, hooks: Element) -> Option<Self> {
        let document = root.owner_document()?;
        let frame = append(&document, &root, None, "div", "pf-frame")?;
        let picture = append(&document, &frame, None, "div", "pf-picture")?;
        let canvas = append(&document, &picture, None, "canvas", "pf-canvas")?;
        let button = append(&document, &frame, None, "button", "pf-pause")?;
        let svg = append(&document, &button, Some(SVG), "svg", "pf-icon")?;
        let icon = append(&document, &svg, Some(SVG), "path", "")?;
        set(&button, "type", Some("button"));
        set(&svg, "viewBox", Some("0 0 24 24"));
        set(&svg, "aria-hidden", Some("true"));
        set(&canvas, "aria-hidden", Some("true"));
        let surface = Rc::new(Surface::new(root, frame, canvas.unchecked_into())?);
        let markup = Self { surface, hooks, button: button.unchecked_into(), icon };
        markup.adopt_styles();
        Some(markup)
    }

    pub fn surface(&self) -> &Rc<Surface> {
        &self.surface
    }

    pub fn button(&self) -> &HtmlElement {
        &self.button
    }

    /// Where the pause button is in the field, if it shows.
    pub fn button_box(&self) -> Option<Rect> {
        let button = &self.button;
        let size = Vec2::new(button.offset_width() as f32, button.offset_height() as f32);
        let corner = Vec2::new(button.offset_left() as f32, button.offset_top() as f32);
        (size.area() > 0.0).then(|| Rect::from_origin(size).moved(corner))
    }

    /// Call whenever the field may have moved to another shadow root.
    pub fn adopt_styles(&self) {
        adopt_stylesheet(self.surface.root(), "field", FIELD_STYLESHEET);
    }

    /// Shows what follows from the options. Of the picture, only a word reaches a screen reader.
    pub fn show_options(&self, options: &Options, config: &Config) {
        let shape = ShapeSource::of(options);
        let (word, picture) = (shape.word(), self.surface.field());
        set(picture, "role", word.is_some().then_some("img"));
        set(picture, "aria-label", word);
        set(&self.button, "hidden", (options.hud() == Hud::None).then_some(""));
        let ground = config.background.unwrap_or(config.theme.palette().background);
        set(
            self.surface.frame(),
            "data-scheme",
            Some(if ground.is_light() { "light" } else { "dark" }),
        );
    }

    pub fn show_button(&self, is_stopped: bool, labels: &Labels) {
        let (label, icon) =
            if is_stopped { (Label::Play, icons::PLAY) } else { (Label::Pause, icons::PAUSE) };
        set(&self.button, "aria-label", Some(labels.get(label)));
        set(&self.button, "title", Some(labels.get(label)));
        set(&self.icon, "d", Some(icon));
    }

    pub fn show_status(&self, status: &StageStatus) {
        set(&self.hooks, "data-state", Some(status.state.name()));
        set(&self.hooks, "data-shape", status.shape.map(|shape| shape.name()));
        self.surface.place_canvas(status.painted_part);
    }

    pub fn show_thread(&self, name: &str) {
        set(&self.hooks, "data-thread", Some(name));
    }
}

impl Drop for Markup {
    fn drop(&mut self) {
        self.surface.frame().remove();
        ["data-state", "data-shape", "data-thread"]
            .into_iter()
            .for_each(|name| set(&self.hooks, name, None));
    }
}

fn append(
    document: &Document,
    parent: &Element,
    space: Option<&str>,
    tag: &str,
    class: &str,
) -> Option<Element> {
    let element = match space {
        Some(_) => document.create_element_ns(space, tag),
        None => document.create_element(tag),
    };
    let element = element.ok()?;
    set(&element, "class", (!class.is_empty()).then_some(class));
    parent.append_child(&element).ok()?;
    Some(element)
}

/// Writes only a change, as each write wakes the page's observers.
fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
