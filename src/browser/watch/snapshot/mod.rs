//! Has the browser draw an element of the page into pixels.
//!
//! The element is copied, with its computed styles, into an SVG image. Such an image may load
//! nothing, so its fonts and pictures are put inside it as `data:` URLs.

mod animations;
mod computed_style;
mod data_url;
mod element_copy;
mod fonts;
mod placement;
mod snapshot_watcher;
mod svg_image;

use web_sys::{Element, ShadowRoot};

pub use self::animations::{
    Cover, Uncovered, Veil, finite_animations_end, has_endless_animation, holds_its_opacity,
};
pub use self::data_url::fetch;
use self::element_copy::{Copier, ElementCopy};
use self::placement::Layers;
pub use self::placement::{boxes_of, content_box};
pub use self::snapshot_watcher::SnapshotWatcher;
use self::svg_image::SvgImage;
use super::Surface;
use super::surface::box_in_window;
use crate::engine::sim::{Rect, Vec2};
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// Marks what an effect adds to the page, which is never part of a snapshot.
pub const OVERLAY_ATTRIBUTE: &str = "data-effect-overlay";

/// In px².
const LARGEST_AREA: f32 = 4e6;
/// In px. Browsers refuse a much longer canvas.
const LONGEST_SIDE: f32 = 8_000.0;
/// A larger element is drawn at less than the screen's resolution.
const MOST_PIXELS: f32 = 3e6;
/// The room for shadows and overhanging letters, in px. The next is tried if ink reaches the edge.
const MARGINS: [f32; 3] = [16.0, 80.0, 400.0];

/// How an element looked at one moment. Equal snapshots give equal pixels.
#[derive(PartialEq)]
struct Snapshot {
    copy: ElementCopy,
    /// A font's arrival may change nothing else.
    loaded_faces: usize,
    /// In px, without the margin.
    size: Vec2,
    /// Pixels per px.
    scale: f32,
}

/// What is learned while a [`Snapshot`] is taken, but does not change its pixels.
struct Whereabouts {
    /// The snapshot's top left corner, in field coordinates.
    corner: Vec2,
    /// The element's [`content_box`], in field coordinates.
    bounds: Rect,
    shadow_roots: Vec<ShadowRoot>,
}

impl Snapshot {
    /// Returns `None` if the element or the field is not displayed.
    fn take(surface: &Surface, element: &Element) -> Result<Option<(Self, Whereabouts)>, Error> {
        let Some(bounds) = content_box(element).and_then(|bounds| surface.locate_box(bounds))
        else {
            return Ok(None);
        };
        let size = bounds.size();
        if size.area() > LARGEST_AREA || size.x.max(size.y) > LONGEST_SIDE {
            return Err(refusal("it covers more than 4 million px², or is over 8,000 px long"));
        }
        let ratio = (surface.window().device_pixel_ratio() as f32).min(3.0);
        let scale = ratio.min((MOST_PIXELS / size.area()).sqrt());
        // The browser puts the canvas on whole device pixels. The copy must lie on the same grid as
        // the element does, or its edges would be antialiased differently.
        let snapped = |at: Vec2, round: fn(f32) -> f32| {
            Vec2::new(round(at.x * scale), round(at.y * scale)) * scale.recip()
        };
        let field = box_in_window(surface.field()).min;
        let fraction = field - snapped(field, f32::round);
        let corner = snapped(bounds.min + fraction, f32::floor);

        let Some(layers) = Layers::measure(surface, element, fraction - corner) else {
            return Ok(None);
        };
        let (copy, shadow_roots) = Copier::copy(surface, element, &layers)?;
        let loaded_faces = fonts::count_loaded(&surface.document(), &copy.texts);
        let size = snapped(size, f32::round) + Vec2::new(1.0, 1.0) * (2.0 / scale);
        let snapshot = Self { copy, loaded_faces, size, scale };
        Ok(Some((snapshot, Whereabouts { corner, bounds, shadow_roots })))
    }

    /// Returns the pixels and their box from the snapshot's corner, or `None` if they are blank.
    async fn draw(&self, surface: &Surface) -> Result<Option<(Stencil, Rect)>, Error> {
        let image = SvgImage::with_resources(surface, &self.copy).await?;
        let mut drawn = None;
        for margin in &MARGINS[usize::from(self.copy.body.contains("shadow:"))..] {
            let area =
                Rect::from_origin(self.size).grown((margin * self.scale).round() / self.scale);
            let bitmap = image.draw(area, self.scale).await?;
            let inside = Rect::from_origin(bitmap.size()).grown(-1.0);
            let Some((stencil, ink)) = Stencil::of_element(&bitmap) else { break };
            let in_px = |at: Vec2| at * self.scale.recip() + area.min;
            drawn = Some((stencil, Rect { min: in_px(ink.min), max: in_px(ink.max) }));
            if inside.joined(ink) == inside {
                break;
            }
        }
        Ok(drawn)
    }
}

/// `cause` completes "because …".
pub fn refusal(cause: &str) -> Error {
    Error::Image(format!("The element is shown as it is, not as particles, because {cause}."))
}
