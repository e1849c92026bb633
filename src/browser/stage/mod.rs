//! Joins a field to its canvas and frame loop. It uses no DOM, so it also runs in a worker.

mod fps_meter;
mod frame_pacer;

use std::sync::Once;

use js_sys::Promise;

use self::frame_pacer::{DueFrame, FramePacer};
use crate::browser::render::{Canvas, Screen};
use crate::browser::{FrameLoop, now};
use crate::config::options::Options;
use crate::engine::field::{Command, Field, PlayerCursors, Viewport};
use crate::engine::frame::{FrameKind, View};
use crate::engine::pace::Governor;
use crate::engine::sim::{Rect, Vec2};
use crate::interface::{Error, RunState, ShapeState};
use crate::tables::modes::Renderer;

const UNOPTIMIZED_ADVICE: &str = "particle-sandbox: this build is not optimised, so the particles \
    are slowed down to keep your page responsive. For full speed, add these lines to Cargo.toml:\n\
    [profile.dev.package.particle-sandbox]\nopt-level = 3";

/// Keeps a canvas up to date with a field, and draws no more often than it must.
///
/// The owner must pass each animation frame to [`Stage::begin_frame`] and then, if one is due, to
/// [`Stage::finish_frame`]. It must call [`Stage::settle`] after every change.
pub struct Stage {
    field: Field,
    screen: Screen,
    governor: Governor,
    frame_loop: FrameLoop,
    /// `None` unless the field is moving.
    pacer: Option<FramePacer>,
    /// As of the last [`Stage::settle`], with whether there was a shape. A change is redrawn at once.
    layout: Option<(Vec2, Viewport, bool)>,
    /// The last frame's painter, and the part that it drew if not the whole.
    painted: Option<(Renderer, Option<Rect>)>,
    has_ticked: bool,
}

impl Stage {
    /// `size` is in px, and is `None` for a hidden field that has not been measured yet.
    pub fn new(canvas: Canvas, size: Option<Vec2>, frame_loop: FrameLoop) -> Result<Self, Error> {
        if cfg!(unoptimized) {
            static ADVISED: Once = Once::new();
            ADVISED.call_once(|| web_sys::console::info_1(&UNOPTIMIZED_ADVICE.into()));
        }
        Ok(Self {
            field: Field::new(size, Options::default().config()),
            screen: Screen::new(canvas).ok_or(Error::NoCanvas)?,
            governor: Governor::default(),
            frame_loop,
            pacer: None,
            layout: None,
            painted: None,
            has_ticked: false,
        })
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn field_mut(&mut self) -> &mut Field {
        &mut self.field
    }

    /// 0 while the field is not moving.
    pub fn fps(&self) -> u32 {
        self.pacer.as_ref().map_or(0, FramePacer::fps)
    }

    pub fn has_drawn(&self) -> bool {
        self.painted.is_some()
    }

    /// Never `Auto`.
    pub fn renderer(&self) -> Renderer {
        match self.painted {
            Some((painter, _)) if self.field.viewport().visibility.needs_drawing() => painter,
            _ => self.governor.painter(),
        }
    }

    /// `None` if the canvas shows the whole field.
    pub fn painted_part(&self) -> Option<Rect> {
        self.painted?.1
    }

    /// Ticks cue periodic work, four times a second while the field moves.
    pub fn take_tick(&mut self) -> bool {
        std::mem::take(&mut self.has_ticked)
    }

    /// Spaces out heavy frames for a moment, while the visitor scrolls or types in the page.
    pub fn throttle_for_host(&mut self) {
        if let Some(pacer) = &mut self.pacer {
            pacer.note_host_use();
        }
    }

    /// `time` is in milliseconds. If the field is not to advance, this only redraws a stale canvas.
    pub fn begin_frame(&mut self, time: f64) -> Option<DueFrame> {
        let due_frame = match (self.frame_loop.begin(time), &mut self.pacer) {
            (Some(interval), Some(pacer)) => pacer.begin(interval, &self.field, &mut self.governor),
            _ => None,
        };
        if due_frame.is_none() {
            self.redraw_if_stale();
        }
        due_frame
    }

    pub fn finish_frame(&mut self, due_frame: &DueFrame, player: PlayerCursors) {
        self.field.advance(
            due_frame.interval,
            due_frame.last_work,
            || now() < due_frame.deadline,
            player,
        );
        if due_frame.draws {
            let frame_kind = self.field.next_frame_kind(due_frame.interval);
            self.draw(frame_kind, self.field.viewport().part);
        }
        if let Some(pacer) = &mut self.pacer {
            self.has_ticked |= pacer.end(due_frame);
        }
    }

    /// Draws even if the field is off screen.
    pub fn redraw_if_stale(&mut self) {
        if let Some(frame_kind) = self.drawing_due() {
            self.draw(frame_kind, self.field.viewport().part);
        }
    }

    /// Draws the whole field at full quality first.
    pub fn encode_png(&mut self) -> Promise {
        self.field.apply(Command::Wake);
        self.draw(FrameKind::Still, None);
        self.screen.canvas().encode_png()
    }

    /// Draws the whole field at full quality, with its shape finished.
    pub fn draw_for_print(&mut self) {
        self.field.apply(Command::Wake);
        if self.field.shape_state() == Some(ShapeState::Forming) {
            self.field.apply(Command::FinishShape);
        }
        self.draw(FrameKind::Still, None);
    }

    /// Starts or stops the frame loop, redraws a new layout, and frees the buffers off screen.
    pub fn settle(&mut self) {
        let (state, viewport) = (self.field.run_state(), self.field.viewport());
        let layout = (self.field.world().size(), viewport, self.field.shape_state().is_some());
        let has_new_layout = self.layout.replace(layout) != Some(layout);
        self.update_governor(viewport.part);
        if !viewport.visibility.needs_drawing() {
            self.screen.release();
        } else if has_new_layout {
            // The observer that reported the layout is the last callback before the browser paints.
            self.redraw_if_stale();
        }
        if self.field.is_moving() {
            self.pacer.get_or_insert_with(FramePacer::new);
        } else {
            self.pacer = None;
            self.frame_loop.reset_timing();
        }
        // A stopped field is drawn once, in the next frame, however many changes come before that.
        let wants_frame =
            self.pacer.is_some() || (state != RunState::Asleep && self.drawing_due().is_some());
        self.frame_loop.set_running(wants_frame);
    }

    /// Also counts a change of painter, painted part or resolution.
    fn drawing_due(&mut self) -> Option<FrameKind> {
        let part = self.field.viewport().part;
        self.update_governor(part);
        let full_redraw = match self.field.run_state() {
            RunState::Asleep => return self.field.drawing_due(),
            _ if self.field.is_moving() => FrameKind::First,
            RunState::Running | RunState::Paused | RunState::Still => FrameKind::Still,
        };
        let is_as_wanted =
            self.screen.matches_last_request(self.governor.painter(), self.view(full_redraw, part));
        if is_as_wanted { self.field.drawing_due() } else { Some(full_redraw) }
    }

    fn update_governor(&mut self, part: Option<Rect>) {
        let wanted = match self.field.config().renderer {
            // The paths painter would need a draw call for each opaque dot.
            Renderer::Auto if self.field.has_opaque_dots() => Renderer::Pixels,
            renderer => renderer,
        };
        let ratio = self.field.viewport().pixel_ratio;
        let size = part.map_or(self.field.world().size(), Rect::size);
        self.governor.set_workload(wanted, size, ratio, self.field.intended_count());
    }

    fn view(&self, frame_kind: FrameKind, part: Option<Rect>) -> View {
        let part = part.unwrap_or(Rect::from_origin(self.field.world().size()));
        let scale = match self.field.config().effect {
            // An effect stands in for the page's own pixels, so it has exactly their resolution.
            Some(_) => self.field.viewport().pixel_ratio,
            None if frame_kind.is_still() => self.governor.finest_scale(part.size()),
            None => self.governor.scale().min(self.field.finest_visible_scale()),
        };
        View::of(part, scale)
    }

    fn draw(&mut self, frame_kind: FrameKind, part: Option<Rect>) {
        self.update_governor(self.field.viewport().part);
        let (wanted, view) = (self.governor.painter(), self.view(frame_kind, part));
        self.field
            .draw(frame_kind, |frame, pointers| self.screen.draw(wanted, view, frame, pointers));
        self.painted = Some((self.screen.painter().unwrap_or(wanted), part));
    }
}
