//! A few soft notes, made by the browser, so that there is no file to load.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::page::whether_or_not;

/// Semitones from the A of 440 Hz, played one after another.
pub type Tune = &'static [i8];

const SECONDS_APART: f64 = 0.09;
const SECONDS_TO_FADE: f64 = 0.45;
const VOLUME: f32 = 0.18;

thread_local! {
    /// Made at the first sound, since a browser warns of one that no press has asked for.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Where the browser has no sound or forbids it, nothing happens.
pub fn play(tune: Tune) {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            context.resume().map(whether_or_not).ok();
            (0..)
                .zip(tune)
                .try_for_each(|(place, &pitch)| note(context, f64::from(place) * SECONDS_APART, pitch))
                .ok();
        }
    });
}

fn note(context: &AudioContext, delay: f64, pitch: i8) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let tone = context.create_oscillator()?;
    let volume = context.create_gain()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(440.0 * (f32::from(pitch) / 12.0).exp2());
    volume.gain().set_value_at_time(VOLUME, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + SECONDS_TO_FADE)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + SECONDS_TO_FADE)
}
