//! Reads and draws a graphic, which is an `<img>`, an inline `<svg>` or a `<canvas>`, as the page
//! shows it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement, HtmlImageElement, XmlSerializer};

use super::image::{ReadableImage, svg_url};
use super::scratch_canvas::ScratchCanvas;
use crate::browser::watch::Surface;
use crate::browser::watch::surface::{box_in_window, css_pixels, elements_of};
use crate::engine::sim::{Rect, Vec2};
use crate::interface::Error;
use crate::tables::text::Decimal;

/// The inherited CSS properties that the page's style sheets may set on an SVG and its descendants.
/// They are copied into a standalone copy of the SVG, so that it looks the same when its pixels are
/// read.
const INHERITED_STYLES: [&str; 14] = [
    "color",
    "fill",
    "fill-opacity",
    "fill-rule",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
];
/// The non-inherited CSS properties that are copied from an SVG's descendants into its standalone
/// copy, so that the copy looks the same. They are not copied from the `<svg>` itself, as the host
/// may be fading it out.
const OWN_STYLES: [&str; 4] = ["display", "opacity", "stop-color", "stop-opacity"];
/// The width and height, in pixels, of the thumbnail that is compared to detect a change in a
/// `<canvas>`.
const THUMBNAIL_SIDE: f32 = 32.0;

/// A snapshot of an `<img>`, an inline `<svg>` or a `<canvas>` in the page element that the
/// particles form. Two snapshots differ if the graphic's pixels need to be read again.
#[derive(Clone, PartialEq)]
pub struct Graphic {
    /// The `<img>`, `<svg>` or `<canvas>` in the page.
    element: Element,
    /// What the graphic shows, in just enough detail to detect a change.
    pub content: Content,
    /// The element's box without its padding and border, in CSS pixels.
    pub bounds: Rect,
    /// The smallest of the element's corner radii, in CSS pixels.
    corner_radius: f32,
    /// The element's computed CSS `object-fit`.
    object_fit: String,
    /// An SVG's computed `color`, `fill` and `stroke`, joined together. It is only compared, to
    /// detect a change in what the SVG inherits from the page.
    inherited: String,
}

/// What a graphic shows, in just enough detail to detect a change.
#[derive(Clone, PartialEq)]
pub enum Content {
    /// An `<img>`, identified by its current URL. The URL is empty until the browser fetches it.
    Image(String),
    /// An inline `<svg>`, identified by its inner markup.
    Svg(String),
    /// A `<canvas>`, identified by the RGBA bytes of a thumbnail, or `None` if it cannot be read.
    Canvas(Option<Vec<u8>>),
}

impl Graphic {
    /// Takes a snapshot of `element`, with its box in viewport coordinates. Returns `None` if it is
    /// not an `<img>`, an `<svg>` or a `<canvas>`.
    pub fn read(surface: &Surface, element: &Element) -> Option<Self> {
        let style = |property: &str| surface.style_of(element, property);
        let (content, inherited) = match element.local_name().as_str() {
            "img" => (
                Content::Image(element.unchecked_ref::<HtmlImageElement>().current_src()),
                String::new(),
            ),
            "svg" => (
                Content::Svg(element.inner_html()),
                ["color", "fill", "stroke"].map(style).concat(),
            ),
            "canvas" => {
                (Content::Canvas(thumbnail(surface, element.unchecked_ref())), String::new())
            }
            _ => return None,
        };
        let inset = |side| {
            css_pixels(&style(&format!("padding-{side}")))
                + css_pixels(&style(&format!("border-{side}-width")))
        };
        let Rect { min, max } = box_in_window(element);
        let bounds = Rect {
            min: min + Vec2::new(inset("left"), inset("top")),
            max: max - Vec2::new(inset("right"), inset("bottom")),
        };
        let (corner_radius, object_fit) =
            (surface.corner_radius(element, bounds.size()), style("object-fit"));
        Some(Self {
            element: element.clone(),
            content,
            bounds,
            corner_radius,
            object_fit,
            inherited,
        })
    }

    /// Returns whether there is anything to draw. There is not if the box has no area, or if the
    /// page has yet to fetch the image.
    pub fn shows(&self) -> bool {
        self.bounds.size().shorter_side() > 0.0 && self.content != Content::Image(String::new())
    }

    /// Loads a copy of the graphic whose pixels can be read. Returns `None` for a `<canvas>`, which
    /// is drawn directly.
    pub async fn load(&self, surface: &Surface) -> Result<Option<ReadableImage>, Error> {
        let document = surface.document();
        Ok(Some(match &self.content {
            Content::Image(url) => ReadableImage::load(&document, url, url).await?,
            Content::Svg(_) => {
                let markup =
                    standalone_svg(surface, &self.element, self.bounds.size()).unwrap_or_default();
                ReadableImage::load(&document, &svg_url(&markup), "<svg>").await?
            }
            Content::Canvas(_) => return Ok(None),
        }))
    }

    /// Draws the graphic in its box, following its `object-fit` and corner radius. `image` is the
    /// result of [`Graphic::load`].
    pub fn draw(&self, scratch: &ScratchCanvas, image: Option<&ReadableImage>) {
        let canvas: &HtmlCanvasElement = self.element.unchecked_ref();
        let natural = image.map_or_else(
            || Vec2::new(canvas.width() as f32, canvas.height() as f32),
            ReadableImage::size,
        );
        let room = self.bounds.size().over(natural);
        let size = match self.object_fit.as_str() {
            "contain" => natural * room.shorter_side(),
            "cover" => natural * room.x.max(room.y),
            "scale-down" => natural * room.shorter_side().min(1.0),
            "none" => natural,
            _ => self.bounds.size(),
        };
        let context = scratch.context();
        context.save();
        self.clip(scratch);
        let corner = self.bounds.centre() - size * 0.5;
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(f64::from);
        _ = match image {
            Some(image) => context.draw_image_with_html_image_element_and_dw_and_dh(
                &image.element,
                x,
                y,
                width,
                height,
            ),
            None => context
                .draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, width, height),
        };
        context.restore();
    }

    /// Clips further drawing on `scratch` to the graphic's rounded box.
    fn clip(&self, scratch: &ScratchCanvas) {
        let (corner, size, context) = (self.bounds.min, self.bounds.size(), scratch.context());
        let [x, y, width, height, radius] =
            [corner.x, corner.y, size.x, size.y, self.corner_radius].map(f64::from);
        context.begin_path();
        _ = context.round_rect_with_f64(x, y, width, height, radius);
        context.clip();
    }
}

/// Returns the RGBA bytes of a small copy of `canvas`, or `None` if it cannot be read.
fn thumbnail(surface: &Surface, canvas: &HtmlCanvasElement) -> Option<Vec<u8>> {
    let (scratch, side) =
        (ScratchCanvas::new(&surface.document()).ok()?, f64::from(THUMBNAIL_SIDE));
    scratch.resize(Vec2::new(THUMBNAIL_SIDE, THUMBNAIL_SIDE), 1.0);
    scratch
        .context()
        .draw_image_with_html_canvas_element_and_dw_and_dh(canvas, 0.0, 0.0, side, side)
        .ok()?;
    let bitmap = scratch.into_bitmap().ok()?;
    Some(bitmap.pixels().as_flattened().to_vec())
}

/// Returns the markup of an SVG file of `size` that looks as the inline `svg` does in the page. It
/// inlines the page's styles, and the sprites that `<use>` elements refer to.
fn standalone_svg(surface: &Surface, svg: &Element, size: Vec2) -> Option<String> {
    let copy: Element = svg.clone_node_with_deep(true).ok()?.unchecked_into();
    let parts_of = |root: &Element| Some(elements_of(root.query_selector_all("*").ok()?));
    // The cast works because SVG elements also have a `style` property.
    let set = |copy: &Element, property, value: &str| {
        _ = copy.unchecked_ref::<HtmlElement>().style().set_property(property, value)
    };
    copy.remove_attribute("style").ok()?;
    copy.remove_attribute("class").ok()?;
    copy.set_attribute("width", &Decimal(size.x).to_string()).ok()?;
    copy.set_attribute("height", &Decimal(size.y).to_string()).ok()?;
    for property in INHERITED_STYLES {
        set(&copy, property, &surface.style_of(svg, property));
    }
    for (part, part_copy) in parts_of(svg)?.zip(parts_of(&copy)?) {
        let parent = part.parent_element()?;
        for property in INHERITED_STYLES.into_iter().chain(OWN_STYLES) {
            let value = surface.style_of(&part, property);
            // Inherited values are not copied, because a `<symbol>` must inherit from where it is
            // used rather than from where it is defined.
            if OWN_STYLES.contains(&property) || value != surface.style_of(&parent, property) {
                set(&part_copy, property, &value);
            }
        }
    }
    let sprites =
        surface.document().create_element_ns(svg.namespace_uri().as_deref(), "defs").ok()?;
    for user in elements_of(svg.query_selector_all("use").ok()?) {
        let link = user.get_attribute("href").or_else(|| user.get_attribute("xlink:href"));
        let sprite =
            link.and_then(|link| surface.document().get_element_by_id(link.strip_prefix('#')?));
        if let Some(sprite) = sprite.filter(|sprite| !svg.contains(Some(sprite))) {
            sprites.append_child(&sprite.clone_node_with_deep(true).ok()?).ok()?;
        }
    }
    copy.append_child(&sprites).ok()?;
    XmlSerializer::new().ok()?.serialize_to_string(&copy).ok()
}
