//! Collects the cursors that act on a field.

use super::{Config, Player};
use crate::engine::frame::Pointers;
use crate::engine::sim::{Autopilot, AutopilotCursor, Cursor, Cursors, Vec2, World};

/// How long a motionless pointer keeps acting. A reader's can lie on a backdrop for minutes, and
/// would pull the particles into a knot.
const HOVER_STEPS: u32 = 75;

/// Merges the visitor's cursors, a hovering pointer, the host's scripted cursor and the
/// [`Autopilot`] into one list for each step and each frame.
#[derive(Default)]
pub struct Brushes {
    player: Player,
    /// With the steps for which it will still act.
    hover: Option<(Vec2, u32)>,
    scripted: Option<Cursor>,
    autopilot: Autopilot,
    /// The merged list, reused so that steps and frames do not allocate.
    cursors: Vec<Cursor>,
}

impl Brushes {
    pub fn show_player(&mut self, player: Player) {
        self.player = player;
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn note_activity(&mut self) {
        self.autopilot.pause_for_input();
    }

    pub fn is_hovered(&self) -> bool {
        self.hover.is_some()
    }

    pub fn hover(&mut self, at: Option<Vec2>) {
        self.hover = at.map(|at| (at, HOVER_STEPS));
        if at.is_some() {
            self.note_activity();
        }
    }

    /// Takes the position and whether it is pressed. A cursor that stays pressed makes a stroke
    /// from where it was in the last step.
    pub fn set_scripted(&mut self, cursor: Option<(Vec2, bool)>) {
        self.scripted = cursor.map(|(at, pressed)| match self.scripted {
            Some(last) if last.pressed && pressed => Cursor { at, ..last },
            _ => Cursor::resting(at, pressed),
        });
        self.note_activity();
    }

    /// Returns the next step's cursors, and advances the autopilot and the hover countdown.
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

    /// The autopilot's cursor is left out of a still, where it would look like a smudge.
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

    fn autopilot_cursor(&self, config: &Config, size: Vec2) -> Option<AutopilotCursor> {
        match (config.autopilot, config.fluid) {
            (false, _) => None,
            (true, false) => self.autopilot.autopilot_cursor(size),
            (true, true) => self.autopilot.stirring_cursor(size),
        }
    }
}
