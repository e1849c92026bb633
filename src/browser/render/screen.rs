//! The [`Screen`] type, which sizes the canvas and draws each frame with one of the painters.

use web_sys::CanvasRenderingContext2d;

use super::Canvas;
use super::foreground::Foreground;
use super::painter::Painter;
use super::paths::PathsPainter;
use super::pen::Pen;
use crate::engine::frame::{Frame, FrameKind, Pointers, View};
use crate::engine::raster::Rasteriser;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::engine::sim::{DETAILED_COUNT, OutOfMemory};
use crate::tables::modes::Renderer;

/// Owns a canvas and the painters that draw particles on it, either as canvas paths or through a
/// pixel buffer.
pub struct Screen {
    canvas: Canvas,
    context: CanvasRenderingContext2d,
    /// The way of drawing, and the area and resolution, that were requested for the last frame. It
    /// may have been drawn the other way, if memory was short.
    last_request: Option<(Renderer, View)>,
    /// The two ways of drawing particles, with their buffers. It is `None` before the first frame
    /// and after [`Screen::release`].
    painters: Option<Painters>,
}

/// The two ways of drawing particles, and what draws over them, with the buffers that they keep
/// between frames.
#[derive(Default)]
struct Painters {
    /// Draws particles with canvas paths, which suits a few thousand.
    paths: PathsPainter,
    /// Draws particles into a pixel buffer that is copied to the canvas. It is allocated only while
    /// it is in use.
    pixels: Option<Rasteriser>,
    /// Draws what goes over the particles: the lines between them, black holes, repulsors and
    /// cursors.
    foreground: Foreground,
    /// The way of drawing, the view and the kind of the last frame. The next frame can build on it
    /// only if the first two are the same.
    last: Option<(Renderer, View, FrameKind)>,
}

impl Screen {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Wraps `canvas`, or returns `None` if it has no 2D context.
    pub fn new(canvas: Canvas) -> Option<Self> {
        let context = canvas.context("2d").ok()??;
        Some(Self { canvas, context, last_request: None, painters: None })
    }

    /// Returns how the last frame's particles were drawn (as canvas paths or through a pixel
    /// buffer), or `None` if nothing was drawn since the buffers were last freed.
    pub fn painter(&self) -> Option<Renderer> {
        Some(self.painters.as_ref()?.last?.0)
    }

    /// Returns whether the last frame was requested with this `painter` (way of drawing particles)
    /// and `view`. If not, the canvas needs a full redraw.
    pub fn matches_last_request(&self, painter: Renderer, view: View) -> bool {
        self.last_request == Some((painter, view))
    }

    /// Frees the drawing buffers until the next frame is drawn. The canvas keeps its contents.
    pub fn release(&mut self) {
        self.painters = None;
    }

    /// Resizes the canvas to `view` and draws `frame` with the `wanted` painter (canvas paths or a
    /// pixel buffer). If there is not enough memory to draw every particle, it draws what it can
    /// and returns an error.
    pub fn draw(
        &mut self,
        wanted: Renderer,
        view: View,
        frame: Frame,
        pointers: &Pointers,
    ) -> Result<(), OutOfMemory> {
        self.last_request = Some((wanted, view));
        if self.painters.is_none() {
            // The painters' small allocations would abort on failure, so check for memory first.
            check_room_for(SPARE_BYTES)?;
        }
        let (width, height) = (view.width as u32, view.height as u32);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let pen = Pen { context: &self.context, view, fade: 1.0 };
        self.painters.get_or_insert_default().draw(wanted, pen, frame, pointers)
    }
}

impl Painters {
    /// Draws the particles and then what goes over them. It falls back to canvas paths if the pixel
    /// buffers cannot be allocated, and returns an error if any particles were left out.
    fn draw(
        &mut self,
        wanted: Renderer,
        pen: Pen,
        mut frame: Frame,
        pointers: &Pointers,
    ) -> Result<(), OutOfMemory> {
        let (view, count) = (pen.view, frame.world.particles().count());
        if wanted != Renderer::Pixels || self.pixels.get_or_insert_default().fit(view).is_err() {
            self.pixels = None;
        }
        let painter = if self.pixels.is_some() { Renderer::Pixels } else { Renderer::Paths };
        let last = self.last.filter(|last| (last.0, last.1) == (painter, view)).map(|last| last.2);
        frame.frame_kind = match frame.frame_kind {
            FrameKind::Next(_) if last.is_none() => FrameKind::First,
            FrameKind::SameStill if !last.is_some_and(FrameKind::is_still) => FrameKind::Still,
            frame_kind => frame_kind,
        };
        self.last = Some((painter, view, frame.frame_kind));

        pen.reset_transform();
        let (fade, drawn) = match &mut self.pixels {
            Some(pixels) => (pixels.paint(&pen, &frame), count),
            None => {
                // As a fallback, paths draw only some particles: a whole dense field would take
                // seconds.
                let most =
                    if wanted == Renderer::Paths { count } else { count.min(DETAILED_COUNT) };
                let drawn = self.paths.make_room_for(&frame, most);
                (self.paths.paint(&pen, &frame), drawn)
            }
        };
        self.foreground.draw(&Pen { fade, ..pen }, &frame, pointers);
        if drawn < count { Err(OutOfMemory) } else { Ok(()) }
    }
}
