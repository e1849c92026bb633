//! What a sandbox shows: its canvas, the HUD and the tool wheel.

mod animation;
mod body_bar;
mod button;
mod connect;
pub mod context;
pub mod hud;
mod icon;
mod live_text;
mod notices;
mod play_area;
mod root;
mod slider;
pub mod styling;
mod tool_wheel;

pub use root::Sandbox;
