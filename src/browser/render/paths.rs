//! The `paths` painter. It sorts particles into buckets by colour, and draws each as one `Path2D`.

use web_sys::Path2d;

use super::painter::Painter;
use super::pen::{Pen, add_circle, add_polyline, add_square};
use crate::engine::frame::{Frame, brightness, size_share};
use crate::engine::sim::{DETAILED_COUNT, TRAIL_POINTS, try_filled};
use crate::engine::stencil::{DOT_SIZES, Dots};

/// The number of hues that particles are rounded to, so that they can share draw calls.
const HUES: usize = 8;
/// The opacity of each brightness level.
const ALPHAS: [f32; 4] = [0.66, 0.78, 0.9, 0.98];
const BUCKETS: usize = HUES * ALPHAS.len();
/// In px. None is over 1, because a software rasteriser draws hairlines many times faster.
const TRAIL_WIDTHS: [f32; 4] = [0.7, 0.8, 0.9, 1.0];
/// Using only two keeps the draw calls near 70 a frame.
const TRAIL_HUES: usize = 2;
/// Relative to the core.
const GLOW_ALPHA: f32 = 0.2;
/// In seconds.
const BLUR_HALF_LIFE: f32 = 0.009;

/// A core on top of a wider, fainter glow. The radii are multiples of the particle's size.
struct DotStyle {
    core_radius: f32,
    glow_radius: f32,
    glow_composite: &'static str,
    /// How far the brightest particles are mixed towards the palette's peak, in `0..=1`.
    heat: f32,
}

/// On a dark background, overlapping glows add up like light.
const LIGHT: DotStyle =
    DotStyle { core_radius: 1.2, glow_radius: 2.6, glow_composite: "lighter", heat: 0.4 };
/// The host's own `colors` must not add up to other colours.
const EXACT: DotStyle = DotStyle { glow_composite: "source-over", heat: 0.0, ..LIGHT };
/// On a light background, a wide glow would look like a blot.
const INK: DotStyle =
    DotStyle { core_radius: 0.68, glow_radius: 0.9, glow_composite: "source-over", heat: 0.0 };

#[derive(Default)]
pub struct PathsPainter {
    buckets: Buckets,
    /// How many particles to paint, from the first.
    count: usize,
}

impl Painter for PathsPainter {
    fn paint(&mut self, pen: &Pen, frame: &Frame, _: bool) -> f32 {
        let fade = fade_background(pen, frame);
        draw_trails(pen, frame, self.buckets.order.len());
        self.buckets.sort(frame);
        let style = match &frame.palette {
            palette if palette.is_light() => INK,
            palette if palette.is_exact() => EXACT,
            _ => LIGHT,
        };
        pen.composite(style.glow_composite);
        self.fill_buckets(&Pen { fade, ..*pen }, frame, style.glow_radius, GLOW_ALPHA, 0.0);
        pen.composite("source-over");
        self.fill_buckets(pen, frame, style.core_radius, 1.0, style.heat);
        if let Some(dots) = frame.dots {
            draw_dots(pen, frame, dots, self.count);
        }
        fade
    }
}

impl PathsPainter {
    /// Returns how many will be painted, which is fewer than `count` if memory is short.
    pub fn make_room_for(&mut self, frame: &Frame, count: usize) -> usize {
        let order = &mut self.buckets.order;
        if count > order.capacity().max(DETAILED_COUNT) {
            *order = try_filled(count, 0).unwrap_or_default();
        }
        self.count = count.min(order.capacity().max(DETAILED_COUNT));
        order.resize(self.count.min(frame.light_count()), 0);
        self.count
    }

    fn fill_buckets(&self, pen: &Pen, frame: &Frame, radius: f32, opacity: f32, heat: f32) {
        let particles = frame.world.particles();
        for (bucket, members) in
            self.buckets.iter().enumerate().filter(|(_, members)| !members.is_empty())
        {
            let Ok(path) = Path2d::new() else { return };
            for &index in members {
                let index = index as usize;
                let (at, radius) = (
                    particles.drawn_at(index, frame.blend),
                    particles.size(index) * frame.particle_size * radius,
                );
                // So small a circle looks square once antialiased, and a square fills far faster.
                if radius * pen.view.scale < 1.25 {
                    add_square(&path, at, radius)
                } else {
                    add_circle(&path, at, radius)
                }
            }
            let (hue, level) = (bucket / ALPHAS.len(), bucket % ALPHAS.len());
            let color = frame.palette.color(hue as f32 / (HUES - 1) as f32);
            let heat = heat * level as f32 / ALPHAS.len() as f32;
            let alpha = if frame.palette.is_exact() { 1.0 } else { ALPHAS[level] };
            pen.fill_color(color.mix(frame.palette.peak(), heat), alpha * opacity);
            pen.context.fill_with_path_2d(&path);
        }
    }
}

/// Returns the share faded. With 8-bit colour a gentle fade stalls a level or two short of its goal
/// and would leave marks, so the transparent and the opaque case each work around that.
fn fade_background(pen: &Pen, frame: &Frame) -> f32 {
    let palette = &frame.palette;
    let fade = frame.frame_kind.fade(BLUR_HALF_LIFE);
    if frame.frame_kind.elapsed().is_none() {
        pen.clear_view();
    }
    if frame.transparent {
        // Erasing more than half rounds the last level of alpha down to nothing.
        let fade = fade.max(0.52);
        pen.composite("destination-out");
        pen.fill_color(palette.background, fade);
        pen.fill_view();
        pen.composite("source-over");
        return fade;
    }
    // Fade towards a colour beyond the background, then clamp back to the background.
    pen.fill_color(palette.background.mix(palette.peak().inverted(), 0.9), fade);
    pen.fill_view();
    pen.composite(if palette.is_light() { "darken" } else { "lighten" });
    pen.fill_color(palette.background, 1.0);
    pen.fill_view();
    pen.composite("source-over");
    fade
}

/// Each dot has its own colour and covers earlier ones, so they cannot share a path.
fn draw_dots(pen: &Pen, frame: &Frame, Dots { first, radius, dots }: Dots, count: usize) {
    let mut color = None;
    for index in first..count {
        let dot = dots[index % dots.len()];
        if color.replace((dot.color, dot.alpha)) != Some((dot.color, dot.alpha)) {
            pen.fill_color(dot.color, f32::from(dot.alpha) / 255.0);
        }
        let at = frame.world.particles().drawn_at(index, frame.blend);
        pen.fill_circle(at, radius * frame.particle_size * DOT_SIZES[usize::from(dot.size)]);
    }
}

fn draw_trails(pen: &Pen, frame: &Frame, count: usize) {
    let particles = frame.world.particles();
    let paths: [_; TRAIL_WIDTHS.len() * TRAIL_HUES] = std::array::from_fn(|_| Path2d::new());
    for index in 0..count {
        let trail = particles.drawn_trail(index, frame.blend);
        let length = trail[0].distance(trail[TRAIL_POINTS]);
        if length < 2.0 * particles.size(index) {
            continue;
        }
        let width = (size_share(particles.size(index)).sqrt() * 3.999) as usize;
        let hue = (frame.hue(index) * TRAIL_HUES as f32) as usize;
        if let Some(Ok(path)) = paths.get(hue * TRAIL_WIDTHS.len() + width) {
            // A short trail looks straight, so it is drawn as one segment.
            let stride = if length < 12.0 { TRAIL_POINTS } else { 1 };
            add_polyline(path, trail.into_iter().step_by(stride));
        }
    }
    for (bucket, path) in paths.iter().flatten().enumerate() {
        let (hue, width) = (bucket / TRAIL_WIDTHS.len(), bucket % TRAIL_WIDTHS.len());
        let color = frame.palette.color((hue as f32 + 0.5) / TRAIL_HUES as f32);
        pen.stroke_style(color, 0.5, TRAIL_WIDTHS[width] * frame.particle_size);
        pen.context.stroke_with_path(path);
    }
}

/// Particle indices, counting-sorted by hue and brightness so that each bucket is one draw call.
#[derive(Default)]
struct Buckets {
    order: Vec<u32>,
    /// Where each bucket ends in `order`.
    ends: [usize; BUCKETS],
}

impl Buckets {
    /// Sorts the first `order.len()` particles.
    fn sort(&mut self, frame: &Frame) {
        let particles = frame.world.particles();
        let bucket = |index: usize| {
            let level = brightness(particles.size(index), particles.velocity(index).length());
            (frame.hue(index) * HUES as f32) as usize * ALPHAS.len()
                + (level * ALPHAS.len() as f32) as usize
        };
        let count = self.order.len();
        self.ends = [0; BUCKETS];
        for index in 0..count {
            self.ends[bucket(index)] += 1;
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        for index in 0..count {
            let end = &mut self.ends[bucket(index)];
            self.order[*end] = index as u32;
            *end += 1;
        }
    }

    /// Includes the empty buckets.
    fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.ends
            .iter()
            .scan(0, |start, &end| Some(&self.order[std::mem::replace(start, end)..end]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::frame::FrameKind;
    use crate::tables::theme::Theme;
    use crate::testing::world_of;

    #[test]
    fn every_particle_is_in_one_bucket_of_its_hue() {
        let (world, mut buckets) =
            (world_of(3_000, 1), Buckets { order: vec![0; 3_000], ..Buckets::default() });
        buckets.sort(&Frame::plain(&world, Theme::Aurora.palette(), FrameKind::Still));
        let mut seen = Vec::new();
        for (bucket, members) in buckets.iter().enumerate() {
            for &index in members {
                assert_eq!((world.particles().hue(index as usize) * 8.0) as usize, bucket / 4);
                seen.push(index);
            }
        }
        seen.sort_unstable();
        assert!(seen.into_iter().eq(0..3_000));
    }
}
