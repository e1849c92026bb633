//! Decides from frame times when drawing should get cheaper, or may get finer again.

/// No display is held to more than 60 frames a second.
const BUDGET: f32 = 1.0 / 60.0;
/// A verdict takes this many frames, or fewer if they fill [`WINDOW_SECONDS`].
const WINDOW_FRAMES: u32 = 40;
const WINDOW_SECONDS: f32 = 0.6;
const FEWEST_FRAMES: u32 = 6;
/// The frames just after a change pay for the change.
const SETTLING_FRAMES: u32 = 3;
const PROBE_FRAMES: u32 = 4;
const SLOWEST_DISPLAY: f32 = 1.0 / 19.0;
const CALM_SECONDS: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Keep,
    /// Draw nothing this frame, to see how fast frames come without us.
    Skip,
    Lighten,
    Refine,
}

#[derive(Clone, Copy, Default)]
struct Window {
    frames: u32,
    total: f32,
    work: f32,
    shortest: f32,
    longest: f32,
}

impl Window {
    fn add(&mut self, interval: f32, work: f32) {
        self.shortest = if self.frames == 0 { interval } else { self.shortest.min(interval) };
        self.longest = self.longest.max(interval);
        (self.frames, self.total, self.work) =
            (self.frames + 1, self.total + interval, self.work + work);
    }

    fn is_full(&self) -> bool {
        self.frames >= WINDOW_FRAMES
            || (self.frames >= FEWEST_FRAMES && self.total >= WINDOW_SECONDS)
    }

    /// The mean interval, forgiving one hiccup.
    fn typical(&self) -> f32 {
        (self.total - self.longest) / (self.frames - 1) as f32
    }
}

pub struct Governor {
    window: Window,
    settling: u32,
    /// The time that this display gives a frame, as far as we know.
    budget: f32,
    /// While probing: the frames left, and the interval that raised the question.
    probe: Option<(u32, f32)>,
    calm: f32,
    /// Refining gets one try, so that quality cannot flap.
    may_refine: bool,
}

impl Default for Governor {
    fn default() -> Self {
        let window = Window::default();
        Self {
            window,
            settling: SETTLING_FRAMES,
            budget: BUDGET,
            probe: None,
            calm: 0.0,
            may_refine: true,
        }
    }
}

impl Governor {
    /// Takes the seconds since the last frame, and how many of them were our own work.
    pub fn observe(&mut self, interval: f32, work: f32) -> Verdict {
        if self.settling > 0 {
            self.settling -= 1;
            return Verdict::Keep;
        }
        self.window.add(interval, work);
        match self.probe {
            Some((1, slow_interval)) => self.end_probe(slow_interval),
            Some((left, slow_interval)) => {
                self.probe = Some((left - 1, slow_interval));
                // The first frames still drain what was drawn before.
                if left > PROBE_FRAMES / 2 {
                    self.window = Window::default();
                }
                Verdict::Skip
            }
            None if self.window.is_full() => self.judge(),
            None => Verdict::Keep,
        }
    }

    fn judge(&mut self) -> Verdict {
        let window = std::mem::take(&mut self.window);
        let (typical, work) = (window.typical(), window.work / window.frames as f32);
        if typical > self.budget * 1.05 {
            self.calm = 0.0;
            // Slow but even frames, in which we are mostly idle, may be all that the display gives.
            // They may also be rasterising, which script cannot time: only a probe tells.
            let even = typical < window.shortest * 1.15 && window.shortest > self.budget * 1.05;
            if even && typical < SLOWEST_DISPLAY && work < typical * 0.6 {
                self.probe = Some((PROBE_FRAMES, typical));
                return Verdict::Skip;
            }
            return self.change(Verdict::Lighten);
        }
        if typical < self.budget * 0.8 {
            self.budget = typical.max(BUDGET);
        }
        self.calm = if work < self.budget * 0.3 { self.calm + window.total } else { 0.0 };
        if self.may_refine && self.calm > CALM_SECONDS { Verdict::Refine } else { Verdict::Keep }
    }

    fn end_probe(&mut self, slow_interval: f32) -> Verdict {
        self.probe = None;
        if std::mem::take(&mut self.window).shortest < slow_interval * 0.85 {
            return self.change(Verdict::Lighten);
        }
        self.budget = slow_interval;
        Verdict::Keep
    }

    fn change(&mut self, verdict: Verdict) -> Verdict {
        self.settling = SETTLING_FRAMES;
        verdict
    }

    /// Notes that a [`Verdict::Refine`] was followed.
    pub fn refined(&mut self) {
        self.may_refine = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdicts of ten seconds on a display of `hertz`, where a drawn frame takes `cost(n)`
    /// seconds, of which script sees 2 ms.
    fn verdicts(hertz: f32, cost: impl Fn(u32) -> f32) -> Vec<Verdict> {
        let (mut governor, mut verdicts) = (Governor::default(), Vec::new());
        let (mut time, mut last) = (0.0, Verdict::Keep);
        for frame in 0.. {
            let cost = if last == Verdict::Skip { 1e-4 } else { cost(frame) };
            let interval = (cost * hertz).ceil() / hertz;
            last = governor.observe(interval, 0.002);
            verdicts.push(last);
            if last == Verdict::Refine {
                governor.refined();
            }
            time += interval;
            if time > 10.0 {
                break;
            }
        }
        verdicts
    }

    fn count(verdicts: &[Verdict], wanted: Verdict) -> usize {
        verdicts.iter().filter(|&&verdict| verdict == wanted).count()
    }

    #[test]
    fn a_fast_machine_is_left_alone_and_refined_once() {
        for hertz in [60.0, 144.0] {
            let verdicts = verdicts(hertz, |frame| if frame % 100 == 50 { 0.2 } else { 0.005 });
            assert_eq!(
                (count(&verdicts, Verdict::Lighten), count(&verdicts, Verdict::Skip)),
                (0, 0)
            );
            assert_eq!(count(&verdicts, Verdict::Refine), 1);
        }
    }

    #[test]
    fn a_slow_display_is_probed_once_and_is_not_a_slow_machine() {
        for hertz in [24.0, 30.0, 50.0] {
            let verdicts = verdicts(hertz, |_| 0.005);
            assert_eq!(
                (count(&verdicts, Verdict::Lighten), count(&verdicts, Verdict::Skip)),
                (0, 4)
            );
        }
    }

    #[test]
    fn a_slow_machine_is_lightened_within_a_second() {
        for (hertz, cost) in [(60.0, 0.03), (60.0, 0.1), (30.0, 0.05)] {
            let first =
                verdicts(hertz, |_| cost).iter().position(|&verdict| verdict == Verdict::Lighten);
            assert!(
                first.is_some_and(|frames| frames as f32 * cost < 1.0),
                "{hertz} Hz, {cost} s: {first:?}"
            );
        }
    }

    #[test]
    fn a_stutter_needs_no_probe() {
        let verdicts = verdicts(60.0, |frame| if frame % 5 == 0 { 0.02 } else { 0.01 });
        assert!(verdicts.contains(&Verdict::Lighten) && !verdicts.contains(&Verdict::Skip));
    }
}
