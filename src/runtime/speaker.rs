use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, GainNode, OscillatorType,
};

use crate::sound::{Cue, RateLimit, Voice, Waveform};

const MASTER_GAIN: f32 = 0.12;
/// An exponential ramp cannot reach zero. This is 60 dB down.
const SILENCE: f32 = 1e-3;
const NOISE_SECONDS: f32 = 0.5;
/// How long after a gesture a context that is still resuming takes cues.
const RESUME_GRACE: f64 = 0.25;
const DOZE_SECONDS: f64 = 4.0;

/// Plays cues. Without a gesture, or without WebAudio, it stays silent and makes nothing.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    limit: RateLimit,
    woken_at: f64,
    used_at: f64,
    /// Suspends the context after a silence, as a running one keeps the audio hardware awake.
    /// `None` once that has been done in another way.
    doze: Option<Timeout>,
}

impl Speaker {
    /// Call during a user's gesture: only then may audio start.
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
        // After a silence the context is ours to resume, with or without a gesture.
        if now - self.used_at.max(self.woken_at) >= DOZE_SECONDS {
            self.woken_at = now;
        }
        self.used_at = now;
        self.stay_awake();
        // Cues queued on a context that will not resume would all sound at once when it does.
        if let Some(output) = self
            .output
            .as_ref()
            .filter(|output| output.is_running() || now - self.woken_at < RESUME_GRACE)
        {
            cue.voices().iter().for_each(|voice| _ = output.sound(voice));
        }
    }

    /// Cuts what is playing, and suspends the context.
    pub fn silence(&mut self) {
        if let (Some(_), Some(output)) = (self.doze.take(), &mut self.output) {
            _ = output.master.disconnect();
            // A new one, or the rest of a cue would sound when the context resumes.
            output.master = master_of(&output.context).unwrap_or_else(|_| output.master.clone());
            ignore(output.context.suspend());
        }
    }

    fn stay_awake(&mut self) {
        let Some(output) = &self.output else { return };
        // Even if it seems to run: a suspension may be on its way.
        ignore(output.context.resume());
        let context = output.context.clone();
        self.doze =
            Some(Timeout::new((DOZE_SECONDS * 1e3) as u32, move || ignore(context.suspend())));
    }
}

fn master_of(context: &AudioContext) -> Result<GainNode, JsValue> {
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
        let master = master_of(&context)?;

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

    /// The browser collects a voice's nodes once its source has stopped.
    fn sound(&self, voice: &Voice) -> Result<(), JsValue> {
        // A little ahead, so that the audio thread does not miss the attack and click.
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
        ignore(self.context.close());
    }
}

/// Keeps a refusal out of the host's console: sound is a nicety.
fn ignore(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}
