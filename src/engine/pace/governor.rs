//! Chooses the painter and the canvas resolution from the measured cost of frames.

use super::{FrameLoad, Remedy};
use crate::engine::sim::{DETAILED_COUNT, Vec2};
use crate::tables::modes::Renderer;

const HIGHEST_RATIO: f32 = 2.0;
/// Browsers refuse canvases much larger than this, or much longer than [`LONGEST_SIDE`].
const MOST_PIXELS: f32 = 16e6;
const LONGEST_SIDE: f32 = 16_000.0;
/// The resolution is not reduced below this area, where pixels are no longer the main cost.
const FEWEST_PIXELS: f32 = 1280.0 * 720.0;
/// The pixels painter's lowest likely cost on a fast device, in seconds: per pixel, and per frame.
const PIXELS_COST: (f32, f32) = (1e-9, 1.2e-3);
/// The largest share of the thread's time that is worth spending on detail finer than a px.
const BUSY_FOR_FINE_DETAIL: f32 = 0.25;
/// More particles start at about one canvas pixel per px, and sharpen if there is time.
const MOST_AT_FULL_RESOLUTION: usize = 100_000;
/// How long there must be time to spare before the resolution is raised.
const HEADROOM_SECONDS: f32 = 2.0;

/// `Renderer::Auto` starts with paths for up to this many particles. Without a GPU, a trial of paths
/// for more would hold up the page as it loads.
const MOST_FOR_PATHS_FIRST: usize = 400;
/// Paths are tried in place of pixels only on a canvas of more pixels than this, whose frames take
/// more seconds than this.
const WORTH_TRYING_PATHS: (f32, f32) = (2.5e6, 4e-3);

/// The progress of `Renderer::Auto`. It only moves to later variants, so it cannot oscillate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum PainterChoice {
    #[default]
    PathsFirst,
    PixelsFirst,
    /// This painter is on trial against the other's cost, in seconds per frame.
    Trying(Renderer, f32),
    /// Paths are used unless their frames become late.
    PathsWon,
    PixelsWon,
}

/// Chooses the painter and the canvas resolution, so that frames stay on time and cheap.
#[derive(Default)]
pub struct Governor {
    wanted: Renderer,
    choice: PainterChoice,
    size: Vec2,
    device_ratio: f32,
    /// The particle count at the last large change of workload.
    count: usize,
    /// How many times the canvas's pixel count has been halved from the finest resolution.
    halvings: i32,
    /// How long there has been time to paint twice as many pixels.
    headroom_seconds: f32,
    /// How often load has lowered the resolution. Each doubles the wait, so it does not oscillate.
    coarsenings: i32,
}

impl Governor {
    /// A large change resets the resolution, as earlier measurements no longer apply.
    pub fn set_workload(&mut self, wanted: Renderer, size: Vec2, device_ratio: f32, count: usize) {
        if wanted != self.wanted {
            self.choice = PainterChoice::PathsFirst;
        }
        if count > DETAILED_COUNT {
            self.choice = PainterChoice::PixelsWon;
        } else if count > MOST_FOR_PATHS_FIRST && self.choice == PainterChoice::PathsFirst {
            self.choice = PainterChoice::PixelsFirst;
        }
        let is_alike = |new: f32, old: f32| new <= old * 1.5 && old <= new * 1.5;
        let is_similar = (wanted, device_ratio) == (self.wanted, self.device_ratio)
            && is_alike(size.area(), self.size.area())
            && is_alike(count.max(DETAILED_COUNT) as f32, self.count.max(DETAILED_COUNT) as f32);
        if is_similar {
            self.size = size;
            return;
        }
        *self = Self { wanted, choice: self.choice, size, device_ratio, count, ..Self::default() };
        while count > MOST_AT_FULL_RESOLUTION
            && self.can_coarsen()
            && self.has_fine_detail(self.halvings)
        {
            self.halvings += 1;
        }
    }

    /// Never `Auto`.
    pub fn painter(&self) -> Renderer {
        match (self.wanted, self.choice) {
            (Renderer::Auto, PainterChoice::PathsFirst | PainterChoice::PathsWon) => {
                Renderer::Paths
            }
            (Renderer::Auto, PainterChoice::PixelsFirst | PainterChoice::PixelsWon) => {
                Renderer::Pixels
            }
            (Renderer::Auto, PainterChoice::Trying(painter, _)) => painter,
            (wanted, _) => wanted,
        }
    }

    /// Canvas pixels per px, for a moving frame.
    pub fn scale(&self) -> f32 {
        self.scale_after(self.halvings)
    }

    /// Canvas pixels per px for a still frame, which has no frame rate to keep up.
    pub fn finest_scale(&self, size: Vec2) -> f32 {
        let fits = (MOST_PIXELS / size.area()).sqrt().min(LONGEST_SIDE / size.x.max(size.y));
        self.device_ratio.min(HIGHEST_RATIO).min(fits)
    }

    /// What would be done next about costly frames, if anything can be.
    pub fn remedy(&self) -> Option<Remedy> {
        if self.wanted == Renderer::Auto && self.painter() == Renderer::Paths {
            Some(Remedy::SwitchPainter)
        } else {
            self.can_coarsen().then_some(Remedy::LowerResolution)
        }
    }

    /// Returns whether the painter or the resolution changed.
    pub fn observe(&mut self, load: FrameLoad) -> bool {
        let before = (self.painter(), self.halvings);
        if self.wanted == Renderer::Auto {
            self.choice = self.next_choice(load);
        }
        if self.painter() == before.0 {
            self.adjust_resolution(load);
        }
        (self.painter(), self.halvings) != before
    }

    fn next_choice(&self, FrameLoad { cost, late, .. }: FrameLoad) -> PainterChoice {
        let pixels_at_best = (self.pixels() * PIXELS_COST.0).max(PIXELS_COST.1);
        let winner = |paths: f32, pixels: f32| {
            if pixels > paths * 1.25 { PainterChoice::PathsWon } else { PainterChoice::PixelsWon }
        };
        let is_costly = self.pixels() > WORTH_TRYING_PATHS.0 && cost > WORTH_TRYING_PATHS.1;
        match self.choice {
            _ if late && self.painter() == Renderer::Paths => PainterChoice::PixelsWon,
            PainterChoice::PathsFirst if cost > pixels_at_best => {
                PainterChoice::Trying(Renderer::Pixels, cost)
            }
            PainterChoice::PixelsFirst if is_costly => PainterChoice::Trying(Renderer::Paths, cost),
            PainterChoice::Trying(Renderer::Pixels, paths) => winner(paths, cost),
            PainterChoice::Trying(_, pixels) => winner(cost, pixels),
            choice => choice,
        }
    }

    fn adjust_resolution(&mut self, load: FrameLoad) {
        // The first halving on a dense screen is hardly visible, so it is used just to save work.
        // The others are used only to keep up.
        let is_optional = |halvings| halvings == 0 && self.has_fine_detail(0);
        let tolerated = |halvings| if is_optional(halvings) { BUSY_FOR_FINE_DETAIL } else { 1.0 };
        let too_costly = load.late || load.busy > tolerated(self.halvings);
        // Twice the pixels cost twice as much at worst.
        let has_room =
            self.halvings > 0 && !load.late && 2.0 * load.busy < 0.9 * tolerated(self.halvings - 1);
        self.headroom_seconds = if has_room { self.headroom_seconds + load.seconds } else { 0.0 };
        if too_costly && self.can_coarsen() {
            (self.halvings, self.coarsenings) = (self.halvings + 1, self.coarsenings + 1);
        } else if self.headroom_seconds > HEADROOM_SECONDS * 2_f32.powi(self.coarsenings) {
            (self.halvings, self.headroom_seconds) = (self.halvings - 1, 0.0);
        }
    }

    fn can_coarsen(&self) -> bool {
        self.painter() == Renderer::Pixels && self.pixels() > FEWEST_PIXELS * 1.1
    }

    /// Whether one more halving would still leave a canvas pixel per px.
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
    use crate::engine::pace::FRAME_SECONDS;

    const FULL_HD: Vec2 = Vec2::new(1920.0, 1080.0);
    const LAPTOP: Vec2 = Vec2::new(1440.0, 900.0);

    fn auto(size: Vec2, ratio: f32, count: usize) -> Governor {
        let mut governor = Governor::default();
        governor.set_workload(Renderer::Auto, size, ratio, count);
        governor
    }

    /// Simulates a minute in which the paths painter costs `paths` ms a frame, and the pixels
    /// painter `pixels` ms per million pixels. Returns the number of changes.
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
            let mut governor = auto(FULL_HD, 1.0, 300);
            assert_eq!(run(&mut governor, paths, pixels), changes);
            assert_eq!((governor.painter(), governor.scale()), (winner, 1.0));
        }
    }

    #[test]
    fn a_default_field_starts_with_pixels_and_tries_paths_only_on_a_large_canvas() {
        for (ratio, paths, winner, changes) in [
            (1.0, 1.0, Renderer::Pixels, 0),
            (2.0, 1.0, Renderer::Paths, 1),
            (2.0, 30.0, Renderer::Pixels, 3),
        ] {
            let mut governor = auto(LAPTOP, ratio, 1_500);
            assert_eq!(governor.painter(), Renderer::Pixels);
            assert_eq!((run(&mut governor, paths, 2.0), governor.painter()), (changes, winner));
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
