//! Draws the bodies: a singularity as a black hole, and a repulsor as a bubble.

use super::pen::Pen;
use crate::engine::sim::{BAND_REACH, Body, BodyKind, Vec2};
use crate::tables::theme::{Palette, Rgb};

/// `time` is in steps, so the animation slows and stops with the field.
pub fn draw_body(pen: &Pen, body: &Body, palette: &Palette, time: f64) {
    match body.kind {
        BodyKind::Singularity => draw_black_hole(pen, body.at, body.radius(), palette, time),
        BodyKind::Repulsor => draw_bubble(pen, body.at, body.radius(), palette, time),
    }
}

/// In radians.
pub fn phase(time: f64, turns_per_step: f32) -> f32 {
    (time * f64::from(turns_per_step)).fract() as f32 * std::f32::consts::TAU
}

fn draw_black_hole(pen: &Pen, at: Vec2, horizon: f32, palette: &Palette, time: f64) {
    /// The glow's radius, as a multiple of the horizon's.
    const REACH: f32 = 3.6;
    let (outer, inner) = (palette.color(0.7), palette.color(0.9));
    let hot = inner.mix(Rgb::WHITE, if palette.is_light() { 0.25 } else { 0.7 });
    let disc = [
        (1.0 / REACH, hot, 0.95),
        (1.16 / REACH, inner, 0.62),
        (1.6 / REACH, outer, 0.28),
        (2.4 / REACH, outer, 0.08),
        (1.0, outer, 0.0),
    ];
    pen.fill_glow(at, horizon * REACH, &disc);

    // Streaks in the disc. The inner ones turn faster, as in a real orbit.
    for (nth, orbit) in [1.22_f32, 1.42, 1.68, 2.0].into_iter().enumerate() {
        let arm = Vec2::from_angle(phase(time, 0.016 / (orbit * orbit)) + nth as f32 * 2.3);
        let (tail, head) = (at - arm * (horizon * orbit * 0.3), at + arm * (horizon * orbit));
        pen.stroke_gradient(
            tail,
            head,
            1.1,
            &[(0.0, inner, 0.0), (1.0, hot, 0.85 / (orbit * orbit))],
        );
        pen.stroke_arc(at, horizon * orbit, 0.0, 1.0);
    }

    pen.fill_color(Rgb::BLACK, 1.0);
    pen.fill_circle(at, horizon);
    pen.stroke_style(hot, 0.95, 1.4);
    pen.stroke_arc(at, horizon, 0.0, 1.0);
}

fn draw_bubble(pen: &Pen, at: Vec2, shell: f32, palette: &Palette, time: f64) {
    let (cool, warm) = (palette.color(0.25), palette.color(0.85));
    let shine = if palette.is_light() { cool } else { Rgb::WHITE };
    let edge = 1.0 / BAND_REACH;
    let glass = [
        (0.0, cool, 0.02),
        (0.6 * edge, cool, 0.045),
        (0.88 * edge, cool, 0.12),
        (edge, cool, 0.3),
        (1.02 * edge, cool, 0.08),
        (0.85, cool, 0.0),
    ];
    pen.fill_glow(at, shell * BAND_REACH, &glass);

    // The colours of a soap film wander around the rim.
    let sheen = Vec2::from_angle(phase(time, 0.0012)) * shell;
    let film =
        [(0.0, palette.color(0.0), 0.85), (0.5, cool.mix(shine, 0.4), 0.45), (1.0, warm, 0.85)];
    pen.stroke_gradient(at - sheen, at + sheen, 1.3, &film);
    pen.stroke_arc(at, shell, 0.0, 1.0);

    // A highlight at the upper left, and its fainter reflection opposite.
    let across = Vec2::new(0.42, -0.42) * shell;
    for (start, color, alpha, width) in [(0.525, shine, 0.7, 0.04), (0.025, warm, 0.4, 0.025)] {
        let taper = [(0.0, color, 0.0), (0.5, color, alpha), (1.0, color, 0.0)];
        pen.stroke_gradient(at - across, at + across, shell * width, &taper);
        pen.stroke_arc(at, shell * 0.84, start, 0.2);
    }
    pen.fill_glow(
        at + Vec2::new(-0.33, -0.36) * shell,
        shell * 0.45,
        &[(0.0, shine, 0.1), (1.0, shine, 0.0)],
    );
}
