//! Chooses the painter and the resolution, by what they cost.

use super::FrameLoad;
use crate::options::Renderer;
use crate::sim::{DETAILED, Vec2};

const HIGHEST_RATIO: f32 = 2.0;
/// Browsers refuse canvases beyond about this.
const MOST_PIXELS: f32 = 16e6;
const LONGEST_SIDE: f32 = 16_000.0;
/// Resolution is not given up below this many pixels: there, they are not what costs.
const FEWEST_PIXELS: f32 = 1280.0 * 720.0;
/// The least that a frame of the pixels painter may cost on a fast machine: for each pixel, and in all.
const PIXELS_COST: (f32, f32) = (1e-9, 1.2e-3);
/// The share of the main thread that is too much to pay for detail finer than a CSS pixel.
const BUSY_FOR_FINE_DETAIL: f32 = 0.25;
/// More particles than this start at about one canvas pixel to a CSS pixel, and work up.
const MOST_AT_FULL_RESOLUTION: usize = 100_000;
const CALM_SECONDS: f32 = 2.0;

/// How far `Auto` has come in its choice. It only moves down this list, so it cannot flap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum PainterChoice {
    #[default]
    Untried,
    /// Pixels are painting, to be compared with what paths cost.
    Against(f32),
    PathsWon,
    PixelsWon,
}

#[derive(Default)]
pub struct Governor {
    wanted: Renderer,
    trial: PainterChoice,
    /// What is painted, in CSS pixels, and the screen's pixels for each.
    size: Vec2,
    device_ratio: f32,
    count: usize,
    /// How many times the number of pixels has been halved.
    halvings: i32,
    /// The seconds for which there has been room for twice as many.
    calm: f32,
    /// Each doubles the calm that it takes to sharpen again, so that quality cannot flap.
    coarsenings: i32,
}

impl Governor {
    /// Takes in what there is to paint. A large change starts afresh: what was measured no longer holds.
    pub fn set_workload(&mut self, wanted: Renderer, size: Vec2, device_ratio: f32, count: usize) {
        if wanted != self.wanted {
            self.trial = PainterChoice::Untried;
        }
        if count > DETAILED {
            self.trial = PainterChoice::PixelsWon;
        }
        let is_alike = |new: f32, old: f32| new <= old * 1.5 && old <= new * 1.5;
        let holds = (wanted, device_ratio) == (self.wanted, self.device_ratio)
            && is_alike(size.area(), self.size.area())
            && is_alike(count.max(DETAILED) as f32, self.count.max(DETAILED) as f32);
        if holds {
            self.size = size;
            return;
        }
        *self = Self { wanted, trial: self.trial, size, device_ratio, count, ..Self::default() };
        while count > MOST_AT_FULL_RESOLUTION
            && self.can_coarsen()
            && self.has_fine_detail(self.halvings)
        {
            self.halvings += 1;
        }
    }

    /// Never `Auto`.
    pub fn painter(&self) -> Renderer {
        match (self.wanted, self.trial) {
            (Renderer::Auto, PainterChoice::Untried | PainterChoice::PathsWon) => Renderer::Paths,
            (Renderer::Auto, PainterChoice::Against(_) | PainterChoice::PixelsWon) => {
                Renderer::Pixels
            }
            (wanted, _) => wanted,
        }
    }

    /// Canvas pixels per CSS pixel, for a picture in motion.
    pub fn scale(&self) -> f32 {
        self.scale_after(self.halvings)
    }

    /// The same for a still of any size, which has no frame rate to keep up.
    pub fn finest_scale(&self, size: Vec2) -> f32 {
        let fits = (MOST_PIXELS / size.area()).sqrt().min(LONGEST_SIDE / size.x.max(size.y));
        self.device_ratio.min(HIGHEST_RATIO).min(fits)
    }

    pub fn can_lighten(&self) -> bool {
        (self.wanted == Renderer::Auto && self.painter() == Renderer::Paths) || self.can_coarsen()
    }

    /// Returns whether that has changed the way to paint.
    pub fn observe(&mut self, load: FrameLoad) -> bool {
        let before = (self.painter(), self.halvings);
        if self.wanted == Renderer::Auto {
            self.trial = self.next_trial(load);
        }
        if self.painter() == before.0 {
            self.adjust_resolution(load);
        }
        (self.painter(), self.halvings) != before
    }

    fn next_trial(&self, FrameLoad { cost, late, .. }: FrameLoad) -> PainterChoice {
        let pixels_at_best = (self.pixels() * PIXELS_COST.0).max(PIXELS_COST.1);
        match self.trial {
            PainterChoice::Untried | PainterChoice::PathsWon if late => PainterChoice::PixelsWon,
            PainterChoice::Untried if cost > pixels_at_best => PainterChoice::Against(cost),
            PainterChoice::Against(paths) if cost > paths * 1.25 => PainterChoice::PathsWon,
            PainterChoice::Against(_) => PainterChoice::PixelsWon,
            trial => trial,
        }
    }

    fn adjust_resolution(&mut self, load: FrameLoad) {
        // The first halving on a dense screen hardly shows. The others are for keeping up.
        let is_optional = |halvings| halvings == 0 && self.has_fine_detail(0);
        let tolerated = |halvings| if is_optional(halvings) { BUSY_FOR_FINE_DETAIL } else { 1.0 };
        let too_costly = load.late || load.busy > tolerated(self.halvings);
        // Twice the pixels cost twice as much at worst.
        let has_room =
            self.halvings > 0 && !load.late && 2.0 * load.busy < 0.9 * tolerated(self.halvings - 1);
        self.calm = if has_room { self.calm + load.seconds } else { 0.0 };
        if too_costly && self.can_coarsen() {
            (self.halvings, self.coarsenings) = (self.halvings + 1, self.coarsenings + 1);
        } else if self.calm > CALM_SECONDS * 2_f32.powi(self.coarsenings) {
            (self.halvings, self.calm) = (self.halvings - 1, 0.0);
        }
    }

    fn can_coarsen(&self) -> bool {
        self.painter() == Renderer::Pixels && self.pixels() > FEWEST_PIXELS * 1.1
    }

    /// Whether one more halving would still leave a canvas pixel for each CSS pixel.
    fn has_fine_detail(&self, halvings: i32) -> bool {
        self.scale_after(halvings + 1) > 0.99
    }

    fn pixels(&self) -> f32 {
        self.size.area() * self.scale().powi(2)
    }

    fn scale_after(&self, halvings: i32) -> f32 {
        let finest = self.finest_scale(self.size);
        let coarsest = (FEWEST_PIXELS / self.size.area()).sqrt().min(finest);
        (finest * 0.5_f32.powi(halvings).sqrt()).max(coarsest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pace::FRAME_SECONDS;

    const FULL_HD: Vec2 = Vec2::new(1920.0, 1080.0);
    const LAPTOP: Vec2 = Vec2::new(1440.0, 900.0);

    fn auto(size: Vec2, ratio: f32, count: usize) -> Governor {
        let mut governor = Governor::default();
        governor.set_workload(Renderer::Auto, size, ratio, count);
        governor
    }

    /// Runs for a minute in which paths cost so many ms, and pixels so many for each million.
    /// Returns the number of changes.
    fn run(governor: &mut Governor, paths: f32, pixels: f32) -> usize {
        let mut observe = || {
            let on_paths = governor.painter() == Renderer::Paths;
            let cost = if on_paths { paths } else { pixels * governor.pixels() / 1e6 } / 1e3;
            let busy = (cost / FRAME_SECONDS).min(1.0);
            governor.observe(FrameLoad { cost, busy, late: cost > FRAME_SECONDS, seconds: 0.5 })
        };
        (0..120).filter(|_| observe()).count()
    }

    #[test]
    fn the_cheaper_painter_wins_though_both_are_on_time() {
        for (paths, pixels, winner, changes) in [
            (1.0, 2.0, Renderer::Paths, 0),
            (15.0, 2.0, Renderer::Pixels, 1),
            (3.0, 3.0, Renderer::Paths, 2),
            (30.0, 3.0, Renderer::Pixels, 1),
        ] {
            let mut governor = auto(FULL_HD, 1.0, 1_500);
            assert_eq!(run(&mut governor, paths, pixels), changes);
            assert_eq!((governor.painter(), governor.scale()), (winner, 1.0));
        }
    }

    #[test]
    fn a_painter_that_the_host_names_is_kept() {
        let mut governor = Governor::default();
        governor.set_workload(Renderer::Paths, LAPTOP, 2.0, 50_000);
        assert_eq!(run(&mut governor, 50.0, 1.0), 0);
        assert_eq!((governor.painter(), governor.scale()), (Renderer::Paths, 2.0));
    }

    #[test]
    fn a_dense_screen_gives_up_one_step_to_be_cheap_and_more_only_to_keep_up() {
        for (pixels, scale) in [(0.5, 2.0), (2.0, 1.41), (6.0, 1.41), (8.0, 1.0), (99.0, 0.84)] {
            let mut governor = auto(LAPTOP, 2.0, 1_500);
            run(&mut governor, 30.0, pixels);
            assert!((governor.scale() - scale).abs() < 0.01, "{pixels}: {}", governor.scale());
        }
    }

    #[test]
    fn sharpness_comes_back_every_time_that_there_is_room() {
        let mut governor = auto(Vec2::new(2560.0, 1440.0), 1.0, 1_500);
        for _ in 0..2 {
            run(&mut governor, 30.0, 8.0);
            assert!(governor.scale() < 0.8);
            run(&mut governor, 30.0, 2.0);
            assert_eq!(governor.scale(), 1.0);
        }
    }

    #[test]
    fn a_resolution_that_fails_each_time_is_tried_ever_less_often() {
        let mut governor = auto(FULL_HD, 1.0, 50_000);
        let mut observe = || {
            let late = governor.halvings == 0;
            governor.observe(FrameLoad { cost: 0.003, busy: 0.2, late, seconds: 0.5 })
        };
        assert!((0..1_200).filter(|_| observe()).count() < 16);
    }

    #[test]
    fn a_very_dense_field_starts_coarse_and_works_up() {
        let mut governor = auto(LAPTOP, 2.0, 500_000);
        assert_eq!((governor.painter(), governor.scale()), (Renderer::Pixels, 1.0));
        run(&mut governor, 0.0, 0.3);
        assert_eq!(governor.scale(), 2.0);
    }
}
