//! What a host can set, whether by prop, attribute or query parameter.

mod modes;
#[cfg(any(feature = "element", test))]
mod parse;

pub use modes::{Hud, Input, Renderer, Touch};
#[cfg(feature = "page")]
pub use parse::OPTION_NAMES;

use crate::scene::{MAX_SEED, Scene};
use crate::sim::{CLASSIC_LIMIT, FORCE_RANGE, MAX_PARTICLES};
use crate::theme::Theme;
use crate::tool::Tool;

/// How far the standalone page lets a visitor raise the limit.
const STANDALONE_CEILING: usize = 250_000;

/// `None` is an option left open, which a scene or the default then fills.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub particles: Option<usize>,
    pub max_particles: Option<usize>,
    pub tool: Option<Tool>,
    pub theme: Option<Theme>,
    pub force: Option<f32>,
    pub seed: Option<i64>,
    pub scene: Option<Scene>,
    pub paused: bool,
    pub muted: bool,
    pub autofocus: bool,
    pub transparent: bool,
    pub hud: Hud,
    pub input: Input,
    pub touch: Touch,
    pub renderer: Renderer,
    /// The name under which to keep the visitor's arrangement.
    pub remember: Option<String>,
    /// The standalone page that Copy link points to.
    pub share_url: Option<String>,
    /// The sandbox is the page, and so may use its URL.
    pub standalone: bool,
}

impl Options {
    /// The most that Spawn fills a classic field to.
    pub fn limit(&self) -> usize {
        self.max_particles.unwrap_or(CLASSIC_LIMIT)
    }

    /// The most that a scene or the visitor may ask for.
    pub fn ceiling(&self) -> usize {
        self.max_particles.unwrap_or(if self.standalone {
            STANDALONE_CEILING
        } else {
            CLASSIC_LIMIT
        })
    }

    /// The field that these options ask for: the explicit ones, then the scene, then `fallback`.
    pub fn recipe(&self, fallback: Option<Scene>) -> Scene {
        let base = self.scene.clone().or(fallback).unwrap_or_default();
        let Self { seed, theme, tool, force, .. } = *self;
        let particles = self.particles.map(|count| count.min(self.limit()));
        Scene { seed, particles, theme, tool, force, ..base.clone() }.or(&base)
    }

    /// Takes each option that differs between `before` and `after`. The rest stay as the visitor
    /// has left them.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        macro_rules! follow {
            ($($option:ident),+) => {
                // Naming every field makes a forgotten one an error.
                let Self { $($option,)+ standalone: _ } = after;
                $(if *$option != before.$option {
                    self.$option.clone_from($option);
                })+
            };
        }
        follow!(
            particles,
            max_particles,
            tool,
            theme,
            force,
            seed,
            scene,
            paused,
            muted,
            autofocus,
            transparent,
            hud,
            input,
            touch,
            renderer,
            remember,
            share_url
        );
    }

    /// Brings numbers into range. Returns a warning for each that was not, and is new since `before`.
    pub fn clamp(&mut self, before: &Self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut warn = |name, accepts: &str| {
            warnings.push(warning(name, accepts, "is out of range, so it was clamped"))
        };
        if let Some(force) = self.force.filter(|force| !FORCE_RANGE.contains(force)) {
            self.force = Some(if force.is_nan() {
                1.0
            } else {
                force.clamp(*FORCE_RANGE.start(), *FORCE_RANGE.end())
            });
            warn("force", FORCE_ACCEPTS);
        }
        if let Some(limit) = self.max_particles.filter(|limit| !(1..=MAX_PARTICLES).contains(limit))
        {
            self.max_particles = Some(limit.clamp(1, MAX_PARTICLES));
            warn("max-particles", LIMIT_ACCEPTS);
        }
        if let Some(seed) = self.seed.filter(|seed| !(-MAX_SEED..=MAX_SEED).contains(seed)) {
            self.seed = Some(seed.clamp(-MAX_SEED, MAX_SEED));
            warn("seed", SEED_ACCEPTS);
        }
        // The count is kept as asked, since the host may be about to raise the limit.
        if self.particles != before.particles && self.particles > Some(self.limit()) {
            warn("particles", &format!("{COUNT_ACCEPTS} ({})", self.limit()));
        }
        warnings
    }
}

const FORCE_ACCEPTS: &str = "a number from 0.1 to 3";
const COUNT_ACCEPTS: &str = "a whole number from 0 to max-particles";
const LIMIT_ACCEPTS: &str = "a whole number from 1 to 1000000";
const SEED_ACCEPTS: &str = "a whole number within ±(2^53 − 1)";

fn warning(name: &str, accepts: &str, problem: &str) -> String {
    format!("Option \"{name}\" {problem}. It accepts {accepts}.")
}
