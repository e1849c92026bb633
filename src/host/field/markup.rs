//! Creates a backdrop's DOM elements, and keeps their attributes up to date.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser::adopt_stylesheet;
use crate::browser::watch::Surface;
use crate::config::options::Options;
use crate::engine::field::Config;
use crate::engine::sim::{Rect, Vec2};
use crate::host::StageStatus;
use crate::host::dom::{append, set_attribute};
use crate::tables::icons;
use crate::tables::labels::{Label, Labels};
use crate::tables::modes::Hud;

/// The CSS of [`ParticleField`](crate::ParticleField) alone, for a server that would rather send it
/// as a file. [`STYLESHEET`](crate::STYLESHEET) includes it.
pub const FIELD_STYLESHEET: &str = include_str!(concat!(env!("OUT_DIR"), "/field.css"));

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// The only wording that a field has. It holds no [`Labels`], so that the rest is not linked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ButtonLabels {
    pause: Option<String>,
    play: Option<String>,
}

impl From<&Labels> for ButtonLabels {
    fn from(labels: &Labels) -> Self {
        let reworded = |label| labels.reworded(label).map(str::to_owned);
        Self { pause: reworded(Label::Pause), play: reworded(Label::Play) }
    }
}

/// The canvas, its wrappers and the pause button. Dropping this removes them from the document.
pub struct Markup {
    surface: Rc<Surface>,
    /// Gets the `data-*` attributes: the custom element, or the component's root.
    status_element: Element,
    button: HtmlElement,
    icon: Element,
}

impl Markup {
    /// `root` must have the attribute `data-particle-field`.
    pub fn new(root: HtmlElement, status_element: Element) -> Option<Self> {
        let document = root.owner_document()?;
        let frame = append(&document, &root, None, "div", "pf-frame")?;
        let field = append(&document, &frame, None, "div", "pf-picture")?;
        let canvas = append(&document, &field, None, "canvas", "pf-canvas")?;
        let button = append(&document, &frame, None, "button", "pf-pause")?;
        let svg = append(&document, &button, Some(SVG_NAMESPACE), "svg", "pf-icon")?;
        let icon = append(&document, &svg, Some(SVG_NAMESPACE), "path", "")?;
        set_attribute(&button, "type", Some("button"));
        set_attribute(&svg, "viewBox", Some("0 0 24 24"));
        set_attribute(&svg, "aria-hidden", Some("true"));
        set_attribute(&canvas, "aria-hidden", Some("true"));
        let surface = Rc::new(Surface::new(root, frame, canvas.unchecked_into())?);
        let markup = Self { surface, status_element, button: button.unchecked_into(), icon };
        markup.adopt_styles();
        Some(markup)
    }

    pub fn surface(&self) -> &Rc<Surface> {
        &self.surface
    }

    pub fn button(&self) -> &HtmlElement {
        &self.button
    }

    /// In field coordinates, or `None` if the button is hidden.
    pub fn button_box(&self) -> Option<Rect> {
        let button = &self.button;
        let size = Vec2::new(button.offset_width() as f32, button.offset_height() as f32);
        let corner = Vec2::new(button.offset_left() as f32, button.offset_top() as f32);
        (size.area() > 0.0).then(|| Rect::from_origin(size).moved(corner))
    }

    /// Call this whenever the field may have moved to another document or shadow root.
    pub fn adopt_styles(&self) {
        adopt_stylesheet(self.surface.root(), "field", FIELD_STYLESHEET);
    }

    /// A screen reader is given only the text that the particles spell.
    pub fn show_options(&self, options: &Options, config: &Config) {
        let shape = options.shape();
        let (word, field) = (shape.word(), self.surface.field());
        set_attribute(field, "role", word.is_some().then_some("img"));
        set_attribute(field, "aria-label", word);
        set_attribute(&self.button, "hidden", (options.hud() == Hud::None).then_some(""));
        let background = config.background.unwrap_or(config.theme.palette().background);
        set_attribute(
            self.surface.frame(),
            "data-scheme",
            Some(if background.is_light() { "light" } else { "dark" }),
        );
    }

    pub fn show_button(&self, is_stopped: bool, labels: &ButtonLabels) {
        let (label, icon) = if is_stopped {
            (labels.play.as_deref().unwrap_or(const { Label::Play.english() }), icons::PLAY)
        } else {
            (labels.pause.as_deref().unwrap_or(const { Label::Pause.english() }), icons::PAUSE)
        };
        set_attribute(&self.button, "aria-label", Some(label));
        set_attribute(&self.button, "title", Some(label));
        set_attribute(&self.icon, "d", Some(icon));
    }

    pub fn show_status(&self, status: &StageStatus) {
        set_attribute(&self.status_element, "data-state", Some(status.state.name()));
        set_attribute(&self.status_element, "data-shape", status.shape.map(|shape| shape.name()));
        self.surface.place_canvas(status.painted_part);
    }

    pub fn show_thread(&self, name: &str) {
        set_attribute(&self.status_element, "data-thread", Some(name));
    }
}

impl Drop for Markup {
    fn drop(&mut self) {
        self.surface.frame().remove();
        for name in ["data-state", "data-shape", "data-thread"] {
            set_attribute(&self.status_element, name, None);
        }
    }
}
