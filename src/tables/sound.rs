//! Defines how each sound effect is synthesised and how often it may play. `runtime::speaker` plays
//! them.

/// A sound effect, named for the event that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The sound for the tool wheel opening.
    WheelOpen,
    /// The sound for the tool wheel's highlight moving to another tool.
    Tick,
    /// The sound for the visitor selecting a tool.
    Pick,
    /// The sound for the visitor adding a black hole.
    Singularity,
    /// The sound for the visitor adding a repulsor, a bubble that keeps particles out.
    Repulsor,
    /// The sound for the Spawn tool adding particles.
    Spawn,
    /// The sound for the Erase tool removing particles.
    Erase,
    /// The sound for the visitor removing a black hole or a repulsor.
    Remove,
}

/// The number of sound effects. It relies on `Cue::Remove` being the last variant.
const CUE_COUNT: usize = Cue::Remove as usize + 1;

/// The signal that one part of a sound effect plays: an oscillator's wave, or filtered noise.
#[derive(Clone, Copy)]
pub enum Waveform {
    Sine,
    Triangle,
    /// White noise through a low-pass filter, whose cutoff follows `Voice::hertz`.
    LowNoise,
    /// White noise through a band-pass filter, whose centre follows `Voice::hertz`.
    BandNoise,
}

/// One tone or burst of noise within a sound effect. It rises to full volume, and then fades out.
#[derive(Clone, Copy)]
pub struct Voice {
    /// The kind of wave or filtered noise that this part of the sound effect plays.
    pub source: Waveform,
    /// The frequency at the start and at the end, in hertz. It glides from one to the other.
    pub hertz: (f32, f32),
    /// The peak amplitude, before the master volume is applied.
    pub gain: f32,
    /// The time from the start to the peak amplitude, in seconds.
    pub attack: f32,
    /// The time from the start until the voice has faded out, in seconds.
    pub length: f32,
}

/// Builds one tone or burst of noise, in a form short enough for one line of the table of sound
/// effects in `Cue::voices`.
const fn voice(source: Waveform, hertz: (f32, f32), gain: f32, attack: f32, length: f32) -> Voice {
    Voice { source, hertz, gain, attack, length }
}

impl Cue {
    /// Returns the tones and bursts of noise that play together to make this sound effect.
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
            // This imitates a bell, whose partials are not harmonics, and whose higher partials
            // fade first.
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
            Self::Remove => const { &[voice(Sine, (520.0, 160.0), 0.8, 0.005, 0.2)] },
        }
    }

    /// Returns the shortest time allowed between two plays of this sound effect, in seconds, which
    /// keeps rapid events from piling up sounds.
    const fn min_interval(self) -> f64 {
        match self {
            Self::Tick => 0.04,
            Self::Pick | Self::Spawn => 0.08,
            Self::Erase | Self::Remove => 0.12,
            Self::WheelOpen | Self::Singularity | Self::Repulsor => 0.15,
        }
    }
}

/// Limits how often each sound effect plays, independently of the others.
#[derive(Default)]
pub struct RateLimit {
    /// The earliest time at which each sound effect may play again, in seconds, indexed by `Cue`.
    next_allowed: [f64; CUE_COUNT],
}

impl RateLimit {
    /// Returns whether `cue` may play at the time `now`, in seconds. If so, records that it played.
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
