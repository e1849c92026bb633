//! What the particles of an effect do: assemble, dissolve, morph, shed dust and ripple.

use crate::engine::sim::{Puff, Ripple, Sweep, Vec2, World};
use crate::tables::bounded::Bounded;
use crate::tables::tool::Tool;

/// How long a pointer that has stopped, or a tap, keeps its ripple, and how long that then takes to
/// heal.
const RIPPLE_STEPS: (u32, u32) = (36, 42);
/// How fast particles follow a pointer, against a field's.
const RIPPLE_PACE: f32 = 1.6;
/// About how long a morph takes at a pace of 1.
const MORPH_STEPS: f32 = 80.0;
/// In px. From nearer their points than this, particles can be put on them unseen.
const AT_REST: f32 = 0.4;
const MOST_PUFFS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct EffectConfig {
    /// Of one assembling, dissolving, morph or puff.
    pub steps: f32,
    /// In px. `None` suits it to the content.
    pub radius: Option<f32>,
    /// Only its direction matters.
    pub wind: Vec2,
    pub is_right_to_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum EffectCue {
    /// Starts from the opposite state, or turns back a sweep that is under way.
    Sweep {
        to_whole: bool,
    },
    Morph,
    Puff,
    /// `None` when the pointer has left.
    Pointer(Option<Vec2>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Activity {
    /// Something that was asked for is under way.
    Playing,
    /// Only the pointer's ripple is left.
    Rippling,
    Still,
}

#[derive(Default)]
pub struct EffectMotion {
    /// With whether it is heading for whole. `None` while the content is whole.
    sweep: Option<(Sweep, bool)>,
    is_morphing: bool,
    puffs: Vec<Puff>,
    /// With the steps since it last moved.
    pointer: Option<(Vec2, u32)>,
    /// How many cues there have been.
    cues: u32,
    steps: u32,
}

impl EffectMotion {
    pub fn cues(&self) -> u32 {
        self.cues
    }

    pub fn sweep(&self) -> Option<Sweep> {
        self.sweep.map(|(sweep, _)| sweep)
    }

    pub fn puffs(&self) -> &[Puff] {
        &self.puffs
    }

    pub fn activity(&self) -> Activity {
        let is_sweeping =
            self.sweep.is_some_and(|(sweep, to_whole)| to_whole || sweep.wholeness > 0.0);
        if is_sweeping || self.is_morphing || !self.puffs.is_empty() {
            Activity::Playing
        } else if self.pointer.is_some() {
            Activity::Rippling
        } else {
            Activity::Still
        }
    }

    pub fn cue(&mut self, cue: EffectCue, config: EffectConfig) {
        self.cues += 1;
        match cue {
            EffectCue::Sweep { to_whole } => {
                let under_way = self.sweep().filter(|sweep| sweep.wholeness > 0.0);
                self.sweep =
                    Some((under_way.unwrap_or_else(|| new_sweep(to_whole, config)), to_whole));
            }
            EffectCue::Morph => self.is_morphing = true,
            EffectCue::Puff if self.puffs.len() < MOST_PUFFS => self.puffs.push(Puff(0.0)),
            EffectCue::Puff => {}
            EffectCue::Pointer(Some(at)) => self.pointer = Some((at, 0)),
            EffectCue::Pointer(None) => {
                self.pointer = self.pointer.map(|(at, age)| (at, age.max(RIPPLE_STEPS.0)))
            }
        }
    }

    /// Call this before each step of `world`. `is_settled` is whether the shape has formed.
    pub fn step(
        &mut self,
        world: &mut World,
        config: EffectConfig,
        (tool, force): (Tool, f32),
        is_settled: bool,
    ) {
        let share = config.steps.recip();
        self.steps = self.steps.wrapping_add(1);
        if let Some((sweep, to_whole)) = &mut self.sweep {
            sweep.wholeness =
                (sweep.wholeness + if *to_whole { share } else { -share }).bounded(0.0, 1.0);
        }
        self.sweep.take_if(|(sweep, _)| sweep.wholeness == 1.0);
        self.puffs.retain_mut(|Puff(age)| {
            *age += share;
            *age < 1.0
        });
        self.pointer = self
            .pointer
            .map(|(at, age)| (at, age + 1))
            .filter(|&(_, age)| age < RIPPLE_STEPS.0 + RIPPLE_STEPS.1);
        // A pointer keeps some particles off their points, so a morph under one ends less exactly.
        self.is_morphing &=
            !(is_settled && (self.pointer.is_some() || world.share_on_shape(AT_REST) == 1.0));

        let size = world.shape().map_or(Vec2::ZERO, |shape| shape.place().bounds.size());
        let ripple = self.pointer.filter(|&(_, age)| age < RIPPLE_STEPS.0).map(|(at, _)| {
            let radius =
                config.radius.unwrap_or((0.9 * size.shorter_side() - 8.0).bounded(12.0, 80.0));
            let (depth, (outward, around)) = (0.5 * radius * force, tool.ripple());
            Ripple {
                at,
                radius,
                outward: outward * depth,
                around: around * depth,
                phase: (self.steps % 50) as f32 / 50.0,
            }
        });
        world.drive_shape(
            if self.is_morphing { (MORPH_STEPS * share).bounded(0.1, 3.0) } else { RIPPLE_PACE },
            ripple,
        );
    }
}

/// Content assembles in reading order, from dust that the wind brings. It dissolves from the side
/// that the wind blows toward, so that its dust does not cross what is left.
fn new_sweep(to_whole: bool, EffectConfig { wind, is_right_to_left, .. }: EffectConfig) -> Sweep {
    let forward = if is_right_to_left { -1.0 } else { 1.0 };
    let downwind = (wind != Vec2::ZERO).then(|| wind * wind.length().recip());
    if to_whole {
        let drift = downwind.map_or(Vec2::new(0.75 * forward, -0.66), |downwind| downwind * -1.0);
        Sweep { wholeness: 0.0, order: Vec2::new(forward, 1.3), drift }
    } else {
        let drift = downwind.unwrap_or(Vec2::new(0.85 * forward, -0.53));
        Sweep { wholeness: 1.0, order: drift, drift }
    }
}
