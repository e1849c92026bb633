//! Sizes the canvas, and draws each frame with one of the painters.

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

/// A canvas and its painters.
pub struct Screen {
    canvas: Canvas,
    context: CanvasRenderingContext2d,
    /// The frame may have been drawn by the other painter, if memory was short.
    last_request: Option<(Renderer, View)>,
    /// `None` before the first frame and after [`Screen::release`].
    painters: Option<Painters>,
}

#[derive(Default)]
struct Painters {
    paths: PathsPainter,
    /// Allocated only while it is in use.
    pixels: Option<Rasteriser>,
    foreground: Foreground,
    /// Whether that drew anything in the last frame.
    has_foreground: bool,
    /// The next frame can build on the last only with the same painter and view.
    last: Option<(Renderer, View, FrameKind)>,
}

impl Screen {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn new(canvas: Canvas) -> Option<Self> {
        let context = canvas.context("2d").ok()??;
        Some(Self { canvas, context, last_request: None, painters: None })
    }

    /// The painter that drew the last frame, unless the buffers have been freed since.
    pub fn painter(&self) -> Option<Renderer> {
        Some(self.painters.as_ref()?.last?.0)
    }

    pub fn matches_last_request(&self, painter: Renderer, view: View) -> bool {
        self.last_request == Some((painter, view))
    }

    /// Frees the buffers until the next frame. The canvas keeps its contents.
    pub fn release(&mut self) {
        self.painters = None;
    }

    /// If memory is short, it draws the particles that it can and returns an error.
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
    /// Falls back to paths if the pixel buffers cannot be allocated.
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

        let has_last_frame = frame.frame_kind.elapsed().is_some() && !self.has_foreground;
        pen.reset_transform();
        let (fade, drawn) = match &mut self.pixels {
            Some(pixels) => (pixels.paint(&pen, &frame, has_last_frame), count),
            None => {
                // A fallback draws only some particles: a whole dense field would take seconds.
                let most =
                    if wanted == Renderer::Paths { count } else { count.min(DETAILED_COUNT) };
                let drawn = self.paths.make_room_for(&frame, most);
                (self.paths.paint(&pen, &frame, has_last_frame), drawn)
            }
        };
        self.has_foreground = self.foreground.draw(&Pen { fade, ..pen }, &frame, pointers);
        if drawn < count { Err(OutOfMemory) } else { Ok(()) }
    }
}
