//! Who acts on a field: its player, a hovering pointer, a script or the autopilot.

use super::{Config, Player};
use crate::frame::Pointers;
use crate::sim::{Autopilot, AutopilotCursor, Cursor, Cursors, Vec2, World};

/// The steps for which a hovering pointer acts once it has come to rest. A reader's pointer lies on
/// a backdrop for minutes, and would pack the field into a knot.
const HOVER_STEPS: u32 = 75;

#[derive(Default)]
pub struct Brushes {
    player: Player,
    /// A backdrop's pointer, and the steps for which it will still act.
    hover: Option<(Vec2, u32)>,
    scripted: Option<Cursor>,
    autopilot: Autopilot,
    /// Reused for every step and every picture, so that none allocates.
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
        self.autopilot.give_way();
    }

    pub fn hover(&mut self, at: Option<Vec2>) {
        self.hover = at.map(|at| (at, HOVER_STEPS));
        if at.is_some() {
            self.note_activity();
        }
    }

    /// A cursor that stays pressed draws a stroke from where the last step saw it.
    pub fn set_scripted(&mut self, cursor: Option<(Vec2, bool)>) {
        self.scripted = cursor.map(|(at, pressed)| match self.scripted {
            Some(last) if last.pressed && pressed => Cursor { at, ..last },
            _ => Cursor::resting(at, pressed),
        });
        self.note_activity();
    }

    /// All that acts in the next step. `add_player_cursors` appends those of the player.
    pub fn take_step(
        &mut self,
        config: &Config,
        size: Vec2,
        add_player_cursors: &mut dyn FnMut(&mut Vec<Cursor>),
    ) -> Cursors<'_> {
        self.cursors.clear();
        add_player_cursors(&mut self.cursors);
        if !config.slow_motion {
            self.cursors.extend(self.hover.map(|(at, _)| Cursor::resting(at, false)));
            if let Some(cursor) = &mut self.scripted {
                self.cursors.push(*cursor);
                cursor.from = cursor.at;
            }
        }
        self.hover = self.hover.and_then(|(at, steps)| Some((at, steps.checked_sub(1)?)));

        if !self.cursors.is_empty() || self.player.is_busy {
            self.autopilot.give_way();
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

    /// What these add to a picture. The autopilot would stand in a still like a smudge.
    pub fn pointers(&mut self, config: &Config, world: &World, is_still: bool) -> Pointers<'_> {
        let autopilot_cursor = self.autopilot_cursor(config, world.size());
        let autopilot_cursor = autopilot_cursor.filter(|autopilot_cursor| {
            !is_still && !world.is_obstructed(autopilot_cursor.cursor.at)
        });
        let hovered = self.hover.map(|(at, _)| at);
        let focus = self.player.focus.or(hovered).or(self.scripted.map(|cursor| cursor.at));
        self.cursors.clear();
        self.cursors.extend(self.player.cursors.iter().chain(&self.scripted));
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
        if config.autopilot { self.autopilot.autopilot_cursor(size) } else { None }
    }
}
