//! Collects the cursors that act on a field: the visitor's, a hovering pointer, the host's scripted
//! cursor and the autopilot.

use super::{Config, Player};
use crate::engine::frame::Pointers;
use crate::engine::sim::{Autopilot, AutopilotCursor, Cursor, Cursors, Vec2, World};

/// The number of steps for which a hovering pointer keeps acting after it stops moving. A reader's
/// pointer can lie on a field behind the page's content for minutes, and would otherwise pull the
/// particles into a knot.
const HOVER_STEPS: u32 = 75;

/// Holds every source of the cursors that apply a tool (the visitor, a hovering pointer, the page's
/// code and the autopilot), and merges them into one list for each step and each frame.
#[derive(Default)]
pub struct Brushes {
    /// The visitor's cursors and selection, for drawing.
    player: Player,
    /// The position of the pointer that hovers over a field behind the page's content, and the
    /// number of steps for which it will still act.
    hover: Option<(Vec2, u32)>,
    /// The cursor that the embedding page moves from code, with `Command::SetBrush`.
    scripted: Option<Cursor>,
    /// The automatic cursor that plays while nobody else does.
    autopilot: Autopilot,
    /// A buffer for the merged list. It is reused so that steps and frames do not allocate.
    cursors: Vec<Cursor>,
}

impl Brushes {
    /// Stores the visitor's cursors and selection, for drawing.
    pub fn show_player(&mut self, player: Player) {
        self.player = player;
    }

    /// Returns the visitor's cursors and selection, for drawing.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Interrupts the autopilot (the automatic cursor), because something else is using the field.
    pub fn note_activity(&mut self) {
        self.autopilot.pause_for_input();
    }

    /// Moves or removes the hovering pointer. Each move restarts its [`HOVER_STEPS`] countdown,
    /// after which it stops applying the tool.
    pub fn hover(&mut self, at: Option<Vec2>) {
        self.hover = at.map(|at| (at, HOVER_STEPS));
        if at.is_some() {
            self.note_activity();
        }
    }

    /// Sets the position of the cursor that the page moves from code, and whether it is pressed, or
    /// removes it. A cursor that stays pressed makes a stroke from its position in the last step.
    pub fn set_scripted(&mut self, cursor: Option<(Vec2, bool)>) {
        self.scripted = cursor.map(|(at, pressed)| match self.scripted {
            Some(last) if last.pressed && pressed => Cursor { at, ..last },
            _ => Cursor::resting(at, pressed),
        });
        self.note_activity();
    }

    /// Returns the cursors that apply a tool in the next step, and advances the autopilot (the
    /// automatic cursor) and the time limit on a motionless hovering pointer. `add_player_cursors`
    /// appends the visitor's cursors.
    pub fn take_step(
        &mut self,
        config: &Config,
        size: Vec2,
        add_player_cursors: &mut dyn FnMut(&mut Vec<Cursor>),
    ) -> Cursors<'_> {
        self.cursors.clear();
        add_player_cursors(&mut self.cursors);
        if !config.slow_motion {
            if let Some((at, _)) = self.hover {
                self.cursors.push(Cursor::resting(at, false));
            }
            if let Some(cursor) = &mut self.scripted {
                self.cursors.push(*cursor);
                cursor.from = cursor.at;
            }
        }
        self.hover = self.hover.and_then(|(at, steps)| Some((at, steps.checked_sub(1)?)));

        if !self.cursors.is_empty() || self.player.is_busy {
            self.autopilot.pause_for_input();
        } else if config.autopilot {
            self.autopilot.step();
        }
        if let Some(AutopilotCursor { tool, force, cursor, .. }) =
            self.autopilot_cursor(config, size)
        {
            self.cursors.push(cursor);
            return Cursors { tool, force, list: &self.cursors };
        }
        Cursors { tool: config.tool, force: config.force, list: &self.cursors }
    }

    /// Returns what to draw over the particles: the cursors, the selection, and the point around
    /// which lines join particles. The autopilot's cursor is left out of a still frame, where it
    /// would look like a smudge.
    pub fn pointers(&mut self, config: &Config, world: &World, is_still: bool) -> Pointers<'_> {
        let autopilot_cursor = self.autopilot_cursor(config, world.size());
        let autopilot_cursor = autopilot_cursor.filter(|autopilot_cursor| {
            !is_still && !world.is_obstructed(autopilot_cursor.cursor.at)
        });
        let hovered = self.hover.map(|(at, _)| at);
        let focus = self.player.focus.or(hovered).or(self.scripted.map(|cursor| cursor.at));
        self.cursors.clear();
        self.cursors.extend_from_slice(&self.player.cursors);
        if let Some(cursor) = self.scripted {
            self.cursors.push(cursor);
        }
        Pointers {
            tool: config.tool,
            cursors: &self.cursors,
            autopilot_cursor,
            focus: if config.links { focus } else { None },
            is_constellation: config.is_constellation && world.shape().is_none(),
            marked: self.player.marked,
        }
    }

    /// Returns the automatic cursor that plays while nobody else does, if it is enabled and
    /// playing.
    fn autopilot_cursor(&self, config: &Config, size: Vec2) -> Option<AutopilotCursor> {
        if config.autopilot { self.autopilot.autopilot_cursor(size) } else { None }
    }
}
