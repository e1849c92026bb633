use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::foreground::Foreground;
use super::painter::Painter;
use super::paths::PathsPainter;
use super::pen::Pen;
use crate::frame::{Frame, Pointers, Shutter, View};
use crate::options::Renderer;
use crate::raster::Rasteriser;
use crate::sim::{Rect, Vec2};

/// The canvas, and the painters that draw on it.
pub struct Screen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The part of the field that the canvas lies over, unless that is all of it.
    placed: Option<Rect>,
    /// How the last picture was made, while the painter can still build on it.
    last: Option<(Renderer, View, Shutter)>,
    paths: PathsPainter,
    pixels: Rasteriser,
    foreground: Foreground,
}

impl Screen {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let (placed, last, paths, pixels, foreground) = Default::default();
        Some(Self { canvas, context, placed, last, paths, pixels, foreground })
    }

    /// The painter of the last picture.
    pub fn painter(&self) -> Option<Renderer> {
        self.last.map(|(painter, ..)| painter)
    }

    /// Frees the pixel buffers until the next drawing.
    pub fn release(&mut self) {
        (self.last, self.pixels) = (None, Rasteriser::default());
    }

    pub fn draw(&mut self, wanted: Renderer, view: View, mut frame: Frame, pointers: &Pointers) {
        // Without memory for the buffers, paths still draw the field.
        let has_pixels = wanted == Renderer::Pixels && self.pixels.fit(view).is_ok();
        let painter = if has_pixels { Renderer::Pixels } else { Renderer::Paths };
        if self.painter() == Some(Renderer::Pixels) && !has_pixels {
            self.release();
        }
        self.fit_canvas(view, frame.world.size());
        let last = self.last.filter(|last| (last.0, last.1) == (painter, view)).map(|last| last.2);
        frame.shutter = match frame.shutter {
            Shutter::Next(_) if last.is_none() => Shutter::First,
            Shutter::SameStill if !last.is_some_and(Shutter::is_still) => Shutter::Still,
            shutter => shutter,
        };
        self.last = Some((painter, view, frame.shutter));

        let pen = Pen { context: &self.context, view, fade: 1.0 };
        pen.reset_transform();
        let fade = if has_pixels {
            self.pixels.paint(&pen, &frame)
        } else {
            self.paths.paint(&pen, &frame)
        };
        self.foreground.draw(&Pen { fade, ..pen }, &frame, pointers);
    }

    fn fit_canvas(&mut self, view: View, field: Vec2) {
        let (width, height) = (view.width as u32, view.height as u32);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let part = Some(view.part).filter(|part| part.size() != field);
        if std::mem::replace(&mut self.placed, part) != part {
            let css = |Rect { min, max }| {
                let (left, top, width, height) = (min.x, min.y, max.x - min.x, max.y - min.y);
                format!(
                    "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px"
                )
            };
            self.canvas.style().set_css_text(&part.map(css).unwrap_or_default());
        }
    }
}
