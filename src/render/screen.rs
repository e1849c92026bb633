use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::foreground::Foreground;
use super::governor::{Governor, Verdict};
use super::painter::Painter;
use super::paths::PathsPainter;
use super::pen::Pen;
use super::pixels::PixelsPainter;
use crate::frame::{Frame, Pointers, Shutter};
use crate::options::Renderer;
use crate::sim::Vec2;

const HIGHEST_RATIO: f32 = 2.0;
/// Browsers refuse canvases beyond about this.
const MOST_PIXELS: f32 = 16e6;
const LONGEST_SIDE: f32 = 16_000.0;
/// Resolution is not given up below this many pixels: there, they are not what costs.
const FEWEST_PIXELS: f32 = 1280.0 * 720.0;

/// The canvas, and the choice of how to paint it and how finely.
pub struct Screen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: Vec2,
    ratio: f32,
    wanted: Renderer,
    /// `Auto` has given up on paths. It never goes back, so it cannot flap.
    outgrew_paths: bool,
    /// How many times the number of pixels has been halved to keep up.
    halvings: i32,
    governor: Governor,
    /// The painter still has the still that it last drew.
    holds_still: bool,
    paths: PathsPainter,
    pixels: Option<PixelsPainter>,
    foreground: Foreground,
}

impl Screen {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self {
            canvas,
            context,
            size: Vec2::ZERO,
            ratio: 1.0,
            wanted: Renderer::Auto,
            outgrew_paths: false,
            halvings: 0,
            governor: Governor::default(),
            holds_still: false,
            paths: PathsPainter::default(),
            pixels: None,
            foreground: Foreground::default(),
        })
    }

    /// The painter in use: never `Auto`.
    pub fn active(&self) -> Renderer {
        if self.pixels.is_some() { Renderer::Pixels } else { Renderer::Paths }
    }

    /// Returns whether that is a change.
    pub fn choose(&mut self, wanted: Renderer) -> bool {
        let changed = wanted != self.wanted;
        if changed {
            (self.wanted, self.outgrew_paths) = (wanted, false);
            self.start_afresh();
        }
        changed
    }

    pub fn resize(&mut self, size: Vec2, device_ratio: f32) {
        let fits = (MOST_PIXELS / size.area()).sqrt().min(LONGEST_SIDE / size.x.max(size.y));
        (self.size, self.ratio) = (size, device_ratio.min(HIGHEST_RATIO).min(fits));
        self.start_afresh();
    }

    /// Goes back to full resolution, as what was measured no longer holds.
    pub fn start_afresh(&mut self) {
        (self.halvings, self.governor) = (0, Governor::default());
    }

    /// Frees the pixel buffers until the next drawing.
    pub fn release(&mut self) {
        self.holds_still = false;
        if let Some(pixels) = &mut self.pixels {
            *pixels = PixelsPainter::default();
        }
    }

    /// Adapts to how the last frame went. Returns whether to draw this one.
    pub fn pace(&mut self, interval: f32, work: f32) -> bool {
        let can_switch = self.pixels.is_none() && self.wanted == Renderer::Auto;
        let can_coarsen =
            self.pixels.is_some() && self.size.area() * self.scale().powi(2) > FEWEST_PIXELS * 1.1;
        if !can_switch && !can_coarsen && self.halvings == 0 {
            return true;
        }
        match self.governor.observe(interval, work) {
            Verdict::Skip => return false,
            Verdict::Lighten if can_switch => self.outgrew_paths = true,
            Verdict::Lighten if can_coarsen => self.halvings += 1,
            Verdict::Refine if self.halvings > 0 => {
                self.halvings -= 1;
                self.governor.refined();
            }
            _ => {}
        }
        true
    }

    pub fn draw(&mut self, mut frame: Frame, pointers: &Pointers) {
        self.outgrew_paths |= frame.world.density() > 0.0;
        let before = self.active();
        // A still has no frame rate to keep up.
        let scale = if frame.shutter.is_still() { self.ratio } else { self.scale() };
        let (width, height) = self.canvas_size(scale);
        self.prepare_painter(width, height, scale);
        let resized = (self.canvas.width(), self.canvas.height()) != (width, height);
        if resized {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let has_last = !resized && before == self.active();
        frame.shutter = match frame.shutter {
            Shutter::Next(_) if !has_last => Shutter::First,
            Shutter::SameStill if !(has_last && self.holds_still) => Shutter::Still,
            shutter => shutter,
        };
        self.holds_still = frame.shutter.is_still();

        let pen = Pen { context: &self.context, scale, fade: 1.0 };
        pen.reset_transform();
        let fade = match &mut self.pixels {
            Some(pixels) => pixels.paint(&pen, &frame),
            None => self.paths.paint(&pen, &frame),
        };
        self.foreground.draw(&Pen { fade, ..pen }, &frame, pointers);
    }

    fn prepare_painter(&mut self, width: u32, height: u32, scale: f32) {
        let pixels = self.wanted == Renderer::Pixels
            || (self.wanted == Renderer::Auto && self.outgrew_paths);
        // Without memory for the buffers, paths still draw the field.
        self.pixels =
            pixels.then(|| self.pixels.take().unwrap_or_default()).and_then(|mut painter| {
                painter.fit(width as usize, height as usize, scale).is_ok().then_some(painter)
            });
    }

    /// Canvas pixels per CSS pixel.
    fn scale(&self) -> f32 {
        let coarsest = (FEWEST_PIXELS / self.size.area()).sqrt().min(self.ratio);
        (self.ratio * 0.5_f32.powi(self.halvings).sqrt()).max(coarsest)
    }

    fn canvas_size(&self, scale: f32) -> (u32, u32) {
        let pixels = |extent: f32| ((extent * scale).round() as u32).max(1);
        (pixels(self.size.x), pixels(self.size.y))
    }
}
