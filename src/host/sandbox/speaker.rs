//! Synthesises the sandbox's sound effects with the Web Audio API.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, GainNode, OscillatorType,
};

use crate::tables::sound::{Cue, RateLimit, Voice, Waveform};

const MASTER_GAIN: f32 = 0.12;
/// The share of its peak that a voice fades to, 60 dB down. An exponential ramp cannot reach zero.
const SILENCE: f32 = 1e-3;
const NOISE_SECONDS: f32 = 0.5;
/// How long a context that has been asked to resume, but is not yet running, still accepts cues.
/// Later ones are dropped, or they would all sound at once when it resumed.
const RESUME_GRACE_SECONDS: f64 = 0.25;
/// After this long without a cue or a gesture the context is suspended, so the hardware can sleep.
const IDLE_SECONDS: f64 = 4.0;

/// Creates no audio context before the first user gesture. All times here are in seconds.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    limit: RateLimit,
    /// By a gesture, or by a cue that ended an idle period.
    woken_at: f64,
    /// When a cue last passed the rate limit.
    used_at: f64,
    /// `None` before audio starts, and after [`Speaker::silence`].
    suspend_timer: Option<Timeout>,
}

impl Speaker {
    /// Call this during a user gesture, as browsers let audio start only then.
    pub fn wake(&mut self, now: f64) {
        if self.output.is_none() {
            self.output = Output::open().ok();
        }
        self.woken_at = now;
        self.stay_awake();
    }

    pub fn play(&mut self, cue: Cue, now: f64) {
        if self.output.is_none() || !self.limit.admit(cue, now) {
            return;
        }
        // A context that was suspended when idle may resume without a gesture.
        if now - self.used_at.max(self.woken_at) >= IDLE_SECONDS {
            self.woken_at = now;
        }
        self.used_at = now;
        self.stay_awake();
        if let Some(output) = &self.output
            && (output.is_running() || now - self.woken_at < RESUME_GRACE_SECONDS)
        {
            for voice in cue.voices() {
                _ = output.play_voice(voice);
            }
        }
    }

    /// Cuts off any sound that is playing, and suspends the audio context.
    pub fn silence(&mut self) {
        if self.suspend_timer.take().is_some()
            && let Some(output) = &mut self.output
        {
            _ = output.master.disconnect();
            // Replace the master node, or the rest of a cue would sound on resuming.
            output.master =
                create_master_gain(&output.context).unwrap_or_else(|_| output.master.clone());
            ignore_rejection(output.context.suspend());
        }
    }

    fn stay_awake(&mut self) {
        let Some(output) = &self.output else { return };
        // Resume even a context that reports that it is running, as a suspension may be pending.
        ignore_rejection(output.context.resume());
        let context = output.context.clone();
        self.suspend_timer = Some(Timeout::new((IDLE_SECONDS * 1e3) as u32, move || {
            ignore_rejection(context.suspend())
        }));
    }
}

fn create_master_gain(context: &AudioContext) -> Result<GainNode, JsValue> {
    let master = context.create_gain()?;
    master.gain().set_value(MASTER_GAIN);
    master.connect_with_audio_node(&context.destination())?;
    Ok(master)
}

struct Output {
    context: AudioContext,
    master: GainNode,
    noise: AudioBuffer,
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let master = create_master_gain(&context)?;

        let mut rng = fastrand::Rng::with_seed(1);
        let length = (context.sample_rate() * NOISE_SECONDS) as u32;
        let samples: Vec<f32> = (0..length).map(|_| rng.f32() * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, length, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, master, noise })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    /// The browser frees the voice's nodes once its source has stopped.
    fn play_voice(&self, voice: &Voice) -> Result<(), JsValue> {
        // Start 5 ms ahead, or the audio thread could miss the attack and make a click.
        let start = self.context.current_time() + 0.005;
        let end = start + f64::from(voice.length);

        let envelope = self.context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(voice.gain, start + f64::from(voice.attack))?;
        gain.exponential_ramp_to_value_at_time(voice.gain * SILENCE, end)?;
        envelope.connect_with_audio_node(&self.master)?;

        let (source, frequency) = match voice.source {
            Waveform::Sine => self.tone(OscillatorType::Sine, &envelope),
            Waveform::Triangle => self.tone(OscillatorType::Triangle, &envelope),
            Waveform::LowNoise => self.noise(BiquadFilterType::Lowpass, &envelope),
            Waveform::BandNoise => self.noise(BiquadFilterType::Bandpass, &envelope),
        }?;
        frequency.set_value_at_time(voice.hertz.0, start)?;
        frequency.exponential_ramp_to_value_at_time(voice.hertz.1, end)?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    /// Returns the source and its frequency.
    fn tone(
        &self,
        shape: OscillatorType,
        into: &GainNode,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        oscillator.connect_with_audio_node(into)?;
        let frequency = oscillator.frequency();
        Ok((oscillator.into(), frequency))
    }

    /// Returns the source and its filter's frequency.
    fn noise(
        &self,
        band: BiquadFilterType,
        into: &GainNode,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let (source, filter) =
            (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
        source.set_buffer(Some(&self.noise));
        filter.set_type(band);
        source.connect_with_audio_node(&filter)?.connect_with_audio_node(into)?;
        Ok((source.into(), filter.frequency()))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        ignore_rejection(self.context.close());
    }
}

/// Sound is optional, so a refusal should not reach the host's console as an unhandled rejection.
fn ignore_rejection(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}
