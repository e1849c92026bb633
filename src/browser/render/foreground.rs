//! Draws the links, bodies and cursors over the particles, whichever painter drew those.

use web_sys::Path2d;

use super::bodies::{draw_body, phase};
use super::pen::{Pen, add_polyline};
use crate::engine::frame::{Frame, Pointers};
use crate::engine::sim::{Cursor, LINK_SHADES, Link, Links};
use crate::tables::tool::Tool;

/// Relative to a visitor's cursor.
const AUTOPILOT_OPACITY: f32 = 0.4;
const LINK_ALPHAS: [f32; LINK_SHADES] = [0.1, 0.3, 0.5, 0.7, 0.9];

#[derive(Default)]
pub struct Foreground {
    links: Links,
}

impl Foreground {
    /// Returns whether there was anything to draw.
    pub fn draw(&mut self, pen: &Pen, frame: &Frame, pointers: &Pointers) -> bool {
        let (world, palette) = (frame.world, &frame.palette);
        if pointers.is_constellation {
            self.links.search_everywhere(
                world.particles(),
                frame.blend,
                world.size(),
                pointers.focus,
            );
        } else {
            let seconds = frame.frame_kind.elapsed().unwrap_or(1.0);
            self.links.search(world.particles(), frame.blend, pointers.focus, seconds);
        }
        // Links and cursors move, so they cannot build up opacity and need a stronger pen.
        let moving = Pen { fade: pen.fade.sqrt(), ..*pen };
        self.draw_links(&moving, frame);

        let time = world.steps() as f64 + f64::from(frame.blend);
        for body in world.bodies() {
            draw_body(pen, body, palette, time);
        }
        if let Some(body) = pointers.marked.and_then(|id| world.body(id)) {
            pen.stroke_style(palette.accent, 0.95, 2.0);
            for quarter in 0..4 {
                pen.stroke_arc(
                    body.at,
                    body.grab_radius() + 8.0,
                    0.05 + quarter as f32 / 4.0,
                    0.15,
                );
            }
        }
        for cursor in pointers.cursors {
            draw_cursor(&moving, frame, pointers.tool, cursor, time, 1.0);
        }
        if let Some(autopilot_cursor) = pointers.autopilot_cursor {
            draw_cursor(
                &moving,
                frame,
                autopilot_cursor.tool,
                &autopilot_cursor.cursor,
                time,
                AUTOPILOT_OPACITY * autopilot_cursor.opacity,
            );
        }
        let has_cursor = !pointers.cursors.is_empty() || pointers.autopilot_cursor.is_some();
        has_cursor || !world.bodies().is_empty() || !self.links.found().is_empty()
    }

    fn draw_links(&self, pen: &Pen, frame: &Frame) {
        if self.links.found().is_empty() {
            return;
        }
        // The faintest links are the longest and most numerous, and invisible in a dense field.
        let skipped_shades = usize::from(frame.world.denseness() == 1.0);
        for (shade, alpha) in LINK_ALPHAS.into_iter().enumerate().skip(skipped_shades) {
            let Ok(path) = Path2d::new() else { return };
            let is_clear = |link: &&Link| !frame.world.is_obstructed(link.from.lerp(link.to, 0.5));
            for link in
                self.links.found().iter().filter(|link| link.shade == shade).filter(is_clear)
            {
                add_polyline(&path, [link.from, link.to]);
            }
            // The faintest shade is almost invisible, so that links do not pop in and out.
            let alpha = alpha * (1.0 - 0.4 * frame.world.denseness());
            pen.stroke_style(frame.palette.link_color(), alpha, 1.0);
            pen.context.stroke_with_path(&path);
        }
    }
}

/// `time` is in steps.
fn draw_cursor(pen: &Pen, frame: &Frame, tool: Tool, cursor: &Cursor, time: f64, opacity: f32) {
    let (palette, row) = (&frame.palette, tool.row());
    // The ring of a tool that drops a body shows how large that will be.
    let scale = tool.drops().map_or(1.0, |body| body.scale_in(frame.world.size().shorter_side()));
    let ring = scale * if cursor.pressed { row.ring.pressed } else { row.ring.hovering };
    pen.stroke_style(palette.accent, opacity * if cursor.pressed { 0.8 } else { 0.4 }, 1.0);
    pen.stroke_arc(cursor.at, ring, 0.0, 1.0);

    let Ok(glyph) = Path2d::new_with_path_string(row.icon) else { return };
    let zoom = if cursor.pressed { 0.75 } else { 0.85 };
    pen.place(cursor.at, zoom, phase(time, row.icon_spin));
    _ = pen.context.translate(-12.0, -12.0);
    pen.context.set_line_cap("round");
    pen.context.set_line_join("round");
    // An outline in the background colour keeps the icon readable among bright particles.
    for (color, alpha, width) in
        [(palette.background, 0.75, 4.5), (palette.accent.mix(palette.peak(), 0.55), 1.0, 1.7)]
    {
        pen.stroke_style(color, alpha * opacity, width);
        pen.context.stroke_with_path(&glyph);
    }
    pen.context.set_line_cap("butt");
    pen.reset_transform();
}
