//! Helpers for drawing on a canvas context and building paths with this crate's types.

use std::f64::consts::TAU;

use web_sys::{CanvasGradient, CanvasRenderingContext2d, Path2d};

use crate::engine::frame::View;
use crate::engine::sim::Vec2;
use crate::tables::theme::{Css, Rgb};

/// A canvas context that takes this crate's types, in the field's CSS pixels.
///
/// Canvas errors are ignored. They come only from arguments that are never passed, such as a
/// negative radius, and a missing shape would be better than a stopped frame loop.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub context: &'a CanvasRenderingContext2d,
    pub view: View,
    /// The share of the canvas that is faded away between frames, in `0..=1`.
    pub fade: f32,
}

impl Pen<'_> {
    pub fn reset_transform(&self) {
        self.place(Vec2::ZERO, 1.0, 0.0);
    }

    /// Moves the origin to `at`, then scales and rotates about it. `angle` is in radians.
    pub fn place(&self, at: Vec2, zoom: f32, angle: f32) {
        let (axis, origin) =
            (Vec2::from_angle(angle) * (zoom * self.view.scale), self.view.on_canvas(at));
        let [a, b, x, y] = [axis.x, axis.y, origin.x, origin.y].map(f64::from);
        _ = self.context.set_transform(a, b, -b, a, x, y);
    }

    pub fn composite(&self, operation: &str) {
        _ = self.context.set_global_composite_operation(operation);
    }

    pub fn fill_color(&self, color: Rgb, alpha: f32) {
        self.context.set_fill_style_str(self.css(color, alpha).as_str());
    }

    pub fn stroke_style(&self, color: Rgb, alpha: f32, width: f32) {
        self.context.set_stroke_style_str(self.css(color, alpha).as_str());
        self.context.set_line_width(width.into());
    }

    pub fn fill_view(&self) {
        let [left, top, width, height] = self.bounds();
        self.context.fill_rect(left, top, width, height);
    }

    pub fn clear_view(&self) {
        let [left, top, width, height] = self.bounds();
        self.context.clear_rect(left, top, width, height);
    }

    /// `start` and `length` are in turns.
    pub fn stroke_arc(&self, at: Vec2, radius: f32, start: f32, length: f32) {
        self.begin_arc(at, radius, start, length);
        self.context.stroke();
    }

    pub fn fill_circle(&self, at: Vec2, radius: f32) {
        self.begin_arc(at, radius, 0.0, 1.0);
        self.context.fill();
    }

    /// Each stop is `(offset, colour, alpha)`.
    pub fn fill_glow(&self, at: Vec2, radius: f32, stops: &[(f32, Rgb, f32)]) {
        let (x, y) = (at.x.into(), at.y.into());
        if let Ok(gradient) = self.context.create_radial_gradient(x, y, 0.0, x, y, radius.into()) {
            self.add_stops(&gradient, stops);
            self.context.set_fill_style_canvas_gradient(&gradient);
            self.fill_circle(at, radius);
        }
    }

    /// Sets the style of later strokes.
    pub fn stroke_gradient(&self, from: Vec2, to: Vec2, width: f32, stops: &[(f32, Rgb, f32)]) {
        let gradient = self.context.create_linear_gradient(
            from.x.into(),
            from.y.into(),
            to.x.into(),
            to.y.into(),
        );
        self.add_stops(&gradient, stops);
        self.context.set_stroke_style_canvas_gradient(&gradient);
        self.context.set_line_width(width.into());
    }

    /// The view with a pixel to spare on each side, because the canvas's size is rounded.
    fn bounds(&self) -> [f64; 4] {
        let beyond = self.view.part.grown(1.0);
        [beyond.min.x, beyond.min.y, beyond.size().x, beyond.size().y].map(f64::from)
    }

    fn begin_arc(&self, at: Vec2, radius: f32, start: f32, length: f32) {
        let [x, y, radius, start, end] = [at.x, at.y, radius, start, start + length].map(f64::from);
        self.context.begin_path();
        _ = self.context.arc(x, y, radius, start * TAU, end * TAU);
    }

    fn add_stops(&self, gradient: &CanvasGradient, stops: &[(f32, Rgb, f32)]) {
        for &(place, color, alpha) in stops {
            _ = gradient.add_color_stop(place, self.css(color, alpha).as_str());
        }
    }

    /// What is drawn in every frame builds up on a fading canvas, so the opacity is lowered to make
    /// the result settle at `alpha`.
    fn css(&self, color: Rgb, alpha: f32) -> Css {
        color.css(alpha * self.fade / (1.0 - alpha + alpha * self.fade))
    }
}

pub fn add_circle(path: &Path2d, at: Vec2, radius: f32) {
    let (x, y, radius) = (f64::from(at.x), f64::from(at.y), f64::from(radius));
    path.move_to(x + radius, y);
    _ = path.arc(x, y, radius, 0.0, TAU);
}

/// The square has the area of a circle of `radius`.
pub fn add_square(path: &Path2d, at: Vec2, radius: f32) {
    let half = radius * 0.886;
    let [left, top, side] = [at.x - half, at.y - half, 2.0 * half].map(f64::from);
    path.rect(left, top, side, side);
}

pub fn add_polyline(path: &Path2d, points: impl IntoIterator<Item = Vec2>) {
    let mut points = points.into_iter();
    if let Some(first) = points.next() {
        path.move_to(first.x.into(), first.y.into());
    }
    for point in points {
        path.line_to(point.x.into(), point.y.into());
    }
}
