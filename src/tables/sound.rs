//! How each sound effect is synthesised, and how often it may play.

/// A sound effect, named for the event that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    WheelOpen,
    /// The tool wheel's highlight moves.
    Tick,
    /// A tool is selected.
    Pick,
    Singularity,
    Repulsor,
    Spawn,
    Erase,
    /// A cursor moves briskly through a fluid.
    Stir,
    Remove,
}

/// Relies on `Cue::Remove` being the last variant.
const CUE_COUNT: usize = Cue::Remove as usize + 1;

#[derive(Clone, Copy)]
pub enum Waveform {
    Sine,
    Triangle,
    /// White noise through a low-pass filter at `Voice::hertz`.
    LowNoise,
    /// White noise through a band-pass filter at `Voice::hertz`.
    BandNoise,
}

/// One tone or burst of noise in a cue. It peaks after `attack` seconds, and has faded by `length`.
#[derive(Clone, Copy)]
pub struct Voice {
    pub source: Waveform,
    /// It glides from the first to the second.
    pub hertz: (f32, f32),
    /// The peak amplitude, before the master volume.
    pub gain: f32,
    pub attack: f32,
    pub length: f32,
}

const fn voice(source: Waveform, hertz: (f32, f32), gain: f32, attack: f32, length: f32) -> Voice {
    Voice { source, hertz, gain, attack, length }
}

impl Cue {
    pub const fn voices(self) -> &'static [Voice] {
        use Waveform::{BandNoise, LowNoise, Sine, Triangle};
        match self {
            Self::WheelOpen => {
                const {
                    &[
                        voice(Sine, (220.0, 880.0), 0.8, 0.06, 0.3),
                        voice(BandNoise, (500.0, 3_000.0), 0.5, 0.08, 0.28),
                    ]
                }
            }
            Self::Tick => const { &[voice(Triangle, (1_700.0, 1_400.0), 0.5, 0.002, 0.04)] },
            Self::Pick => {
                const {
                    &[
                        voice(Sine, (660.0, 660.0), 0.6, 0.005, 0.16),
                        voice(Sine, (990.0, 990.0), 0.3, 0.02, 0.22),
                    ]
                }
            }
            Self::Singularity => {
                const {
                    &[
                        voice(Sine, (110.0, 36.0), 2.6, 0.008, 0.9),
                        voice(LowNoise, (2_400.0, 160.0), 1.3, 0.004, 0.35),
                    ]
                }
            }
            // A bell's partials are not harmonics, and its higher partials fade first.
            Self::Repulsor => {
                const {
                    &[
                        voice(Sine, (587.0, 587.0), 1.0, 0.004, 1.6),
                        voice(Sine, (1_620.0, 1_620.0), 0.4, 0.004, 0.9),
                        voice(Sine, (3_170.0, 3_170.0), 0.16, 0.004, 0.4),
                    ]
                }
            }
            Self::Spawn => const { &[voice(Sine, (900.0, 1_500.0), 0.28, 0.008, 0.1)] },
            Self::Erase => const { &[voice(BandNoise, (1_600.0, 500.0), 0.9, 0.03, 0.18)] },
            Self::Stir => {
                const {
                    &[
                        voice(LowNoise, (260.0, 620.0), 0.55, 0.16, 0.5),
                        voice(Sine, (130.0, 190.0), 0.1, 0.12, 0.45),
                    ]
                }
            }
            Self::Remove => const { &[voice(Sine, (520.0, 160.0), 0.8, 0.005, 0.2)] },
        }
    }

    /// In seconds. It keeps rapid events from piling up sounds.
    const fn min_interval(self) -> f64 {
        match self {
            Self::Tick => 0.04,
            Self::Pick | Self::Spawn => 0.08,
            Self::Erase | Self::Remove => 0.12,
            Self::WheelOpen | Self::Singularity | Self::Repulsor => 0.15,
            Self::Stir => 0.2,
        }
    }
}

#[derive(Default)]
pub struct RateLimit {
    /// In seconds, indexed by `Cue`.
    next_allowed: [f64; CUE_COUNT],
}

impl RateLimit {
    /// Returns whether `cue` may play, and if so records that it did.
    pub fn admit(&mut self, cue: Cue, now: f64) -> bool {
        let next_allowed = &mut self.next_allowed[cue as usize];
        let admitted = now >= *next_allowed;
        if admitted {
            *next_allowed = now + cue.min_interval();
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cue_is_limited_on_its_own() {
        let mut limit = RateLimit::default();
        let ticks = (0..1_000)
            .filter(|&millisecond| limit.admit(Cue::Tick, f64::from(millisecond) / 1e3))
            .count();
        assert_eq!(ticks, 25);
        assert!(limit.admit(Cue::Pick, 0.999));
    }
}
