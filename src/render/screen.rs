use web_sys::CanvasRenderingContext2d;

use super::Canvas;
use super::foreground::Foreground;
use super::painter::Painter;
use super::paths::PathsPainter;
use super::pen::Pen;
use crate::frame::{Frame, FrameKind, Pointers, View};
use crate::options::Renderer;
use crate::raster::Rasteriser;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::sim::{DETAILED, OutOfMemory};

/// The canvas, and the painters that draw on it.
pub struct Screen {
    canvas: Canvas,
    context: CanvasRenderingContext2d,
    /// The painter and the view that the canvas's picture was asked for with.
    asked: Option<(Renderer, View)>,
    /// `None` until the first drawing, and again once released.
    painters: Option<Painters>,
}

#[derive(Default)]
struct Painters {
    paths: PathsPainter,
    pixels: Option<Rasteriser>,
    foreground: Foreground,
    /// How the last picture was made, which its painter can build on.
    last: Option<(Renderer, View, FrameKind)>,
}

impl Screen {
    pub fn new(canvas: Canvas) -> Option<Self> {
        let context = canvas.context("2d").ok()??;
        Some(Self { canvas, context, asked: None, painters: None })
    }

    /// The painter of the last picture, unless it has been released.
    pub fn painter(&self) -> Option<Renderer> {
        Some(self.painters.as_ref()?.last?.0)
    }

    pub fn was_asked_for(&self, painter: Renderer, view: View) -> bool {
        self.asked == Some((painter, view))
    }

    /// Frees the painters' buffers until the next drawing. The canvas keeps its picture.
    pub fn release(&mut self) {
        self.painters = None;
    }

    /// Without the memory to draw every particle it draws what it can, and says so.
    pub fn draw(
        &mut self,
        wanted: Renderer,
        view: View,
        frame: Frame,
        pointers: &Pointers,
    ) -> Result<(), OutOfMemory> {
        self.asked = Some((wanted, view));
        if self.painters.is_none() {
            // Their small buffers cannot ask for memory and be refused.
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
                // In place of pixels, paths would take seconds over a dense field.
                let most = if wanted == Renderer::Paths { count } else { count.min(DETAILED) };
                let drawn = self.paths.make_room_for(&frame, most);
                (self.paths.paint(&pen, &frame), drawn)
            }
        };
        self.foreground.draw(&Pen { fade, ..pen }, &frame, pointers);
        if drawn < count { Err(OutOfMemory) } else { Ok(()) }
    }
}
