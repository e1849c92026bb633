use super::frame_pacer::{DueFrame, FramePacer};
use crate::browser::{FrameLoop, now};
use crate::error::Error;
use crate::field::{Command, Field, PlayerCursors, RunState, ShapeState, Viewport};
use crate::frame::{FrameKind, View};
use crate::options::Renderer;
use crate::pace::Governor;
use crate::render::{Canvas, Screen};
use crate::sim::{Rect, Vec2};

/// Keeps a canvas in step with a field, and draws no more often than it must.
///
/// Its owner passes on each frame that it asks for, and calls [`Stage::settle`] after every change.
pub struct Stage {
    field: Field,
    screen: Screen,
    governor: Governor,
    frames: FrameLoop,
    /// `None` unless the field moves.
    run: Option<FramePacer>,
    /// The field's size and viewport when it last settled.
    layout: Option<(Vec2, Viewport)>,
    /// The painter of the canvas's picture, and the part of the field in it unless that is all.
    painted: Option<(Renderer, Option<Rect>)>,
    /// Whether the field's numbers are due to be read again.
    has_ticked: bool,
}

impl Stage {
    /// A field that is hidden has no `size` yet.
    pub fn new(canvas: Canvas, size: Option<Vec2>, frames: FrameLoop) -> Result<Self, Error> {
        Ok(Self {
            field: Field::new(size),
            screen: Screen::new(canvas).ok_or(Error::NoCanvas)?,
            governor: Governor::default(),
            frames,
            run: None,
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

    pub fn fps(&self) -> u32 {
        self.run.as_ref().map_or(0, FramePacer::fps)
    }

    pub fn has_drawn(&self) -> bool {
        self.painted.is_some()
    }

    /// The painter in use. It is never `Auto`.
    pub fn renderer(&self) -> Renderer {
        match self.painted {
            Some((painter, _)) if self.field.viewport().visibility.needs_drawing() => painter,
            _ => self.governor.painter(),
        }
    }

    /// The part of the field that the canvas shows, unless that is all of it.
    pub fn painted_part(&self) -> Option<Rect> {
        self.painted?.1
    }

    /// Returns true four times a second while the field moves.
    pub fn take_tick(&mut self) -> bool {
        std::mem::take(&mut self.has_ticked)
    }

    /// The page around the stage is being scrolled or typed in, so heavy frames give way to it.
    pub fn give_way_to_host(&mut self) {
        if let Some(run) = &mut self.run {
            run.note_host_use();
        }
    }

    /// Takes a frame of the display, at `time` in milliseconds. Returns its turn, if the field moves in it.
    pub fn begin_frame(&mut self, time: f64) -> Option<DueFrame> {
        let turn = match (self.frames.begin(time), &mut self.run) {
            (Some(interval), Some(run)) => run.begin(interval, &self.field, &mut self.governor),
            _ => None,
        };
        if turn.is_none() {
            self.catch_up();
        }
        turn
    }

    /// Moves the field on by `turn`, and draws it.
    pub fn finish_frame(&mut self, turn: &DueFrame, player: PlayerCursors) {
        self.field.advance(turn.interval, turn.last_work, || now() < turn.deadline, player);
        if turn.draws {
            let frame_kind = self.field.next_shutter(turn.interval);
            self.draw(frame_kind, self.field.viewport().part);
        }
        self.has_ticked |= self.run.as_mut().is_some_and(|run| run.end(turn));
    }

    /// Brings the canvas up to date now, seen or not.
    pub fn catch_up(&mut self) {
        if let Some(frame_kind) = self.drawing_due() {
            self.draw(frame_kind, self.field.viewport().part);
        }
    }

    /// Fills the canvas with the whole field at its best, to be saved or printed.
    pub fn draw_whole(&mut self) {
        _ = self.field.apply(Command::Wake);
        self.draw(FrameKind::Still, None);
    }

    /// Like [`Stage::draw_whole`], but first finishes a shape that is still forming.
    pub fn draw_for_print(&mut self) {
        _ = self.field.apply(Command::Wake);
        if self.field.shape_state() == Some(ShapeState::Forming) {
            _ = self.field.apply(Command::FinishShape);
        }
        self.draw_whole();
    }

    /// Acts on whatever has changed in the field.
    pub fn settle(&mut self) {
        let (state, viewport) = (self.field.run_state(), self.field.viewport());
        let layout = (self.field.world().size(), viewport);
        let has_new_layout = self.layout.replace(layout) != Some(layout);
        self.update_governor(viewport.part);
        if !viewport.visibility.needs_drawing() {
            self.screen.release();
        } else if has_new_layout {
            // Now, as the observer that told of it is the last to run before the browser paints.
            self.catch_up();
        }
        if state == RunState::Running {
            self.run.get_or_insert_default();
        } else {
            self.run = None;
            self.frames.break_run();
        }
        // However much changes before it, a stopped field is drawn once, in the next frame.
        let wants_frame =
            self.run.is_some() || (state != RunState::Asleep && self.drawing_due().is_some());
        self.frames.keep_going(wants_frame);
    }

    fn drawing_due(&mut self) -> Option<FrameKind> {
        let part = self.field.viewport().part;
        self.update_governor(part);
        let fresh = match self.field.run_state() {
            RunState::Running => FrameKind::First,
            RunState::Paused | RunState::Still => FrameKind::Still,
            RunState::Asleep => return self.field.drawing_due(),
        };
        let is_as_wanted =
            self.screen.was_asked_for(self.governor.painter(), self.view(fresh, part));
        if is_as_wanted { self.field.drawing_due() } else { Some(fresh) }
    }

    /// Tells the governor what there is to paint.
    fn update_governor(&mut self, part: Option<Rect>) {
        let wanted = match self.field.config().renderer {
            // Paths would take a draw call for each dot.
            Renderer::Auto if self.field.has_paint() => Renderer::Pixels,
            renderer => renderer,
        };
        let ratio = self.field.viewport().pixel_ratio;
        let size = part.map_or(self.field.world().size(), Rect::size);
        self.governor.set_workload(wanted, size, ratio, self.field.intended_count());
    }

    fn view(&self, frame_kind: FrameKind, part: Option<Rect>) -> View {
        let part = part.unwrap_or(Rect::from_origin(self.field.world().size()));
        let finest = self.governor.finest_scale(part.size());
        View::of(part, if frame_kind.is_still() { finest } else { self.governor.scale() })
    }

    fn draw(&mut self, frame_kind: FrameKind, part: Option<Rect>) {
        self.update_governor(self.field.viewport().part);
        let (wanted, view) = (self.governor.painter(), self.view(frame_kind, part));
        self.field
            .draw(frame_kind, |frame, pointers| self.screen.draw(wanted, view, frame, pointers));
        self.painted = Some((self.screen.painter().unwrap_or(wanted), part));
    }
}
