//! Sound, synthesized with WebAudio.

mod cue;
mod speaker;

pub use cue::Cue;
pub use speaker::Speaker;
