//! A field's settings for appearance and motion, and its visibility on the screen.

use super::EffectConfig;
use crate::engine::sim::{Rect, Vec2};
use crate::tables::modes::Renderer;
use crate::tables::theme::{Palette, Rgb, Theme};
use crate::tables::tool::Tool;

/// How a field looks and moves. Changing it never restarts the particles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Config {
    pub theme: Theme,
    /// Overrides the theme's.
    pub background: Option<Rgb>,
    pub transparent: bool,
    /// The share of the background in a theme's colours.
    pub paleness: f32,
    /// A multiplier, as are `force` and `speed`.
    pub particle_size: f32,
    pub links: bool,
    /// Whether links are drawn all over the field, and not just around the pointer.
    pub is_constellation: bool,
    pub renderer: Renderer,

    pub tool: Tool,
    pub force: f32,
    pub autopilot: bool,
    /// In px/s.
    pub wind: Vec2,
    pub fluid: bool,

    pub paused: bool,
    pub speed: f32,
    /// On while the tool wheel is open. Hovering and scripted cursors do not act meanwhile.
    pub slow_motion: bool,
    pub max_fps: Option<f32>,
    /// Nobody plays with a backdrop, so its frame rate may follow its motion.
    pub is_backdrop: bool,
    /// With this the field is an effect, which moves only on cue.
    pub effect: Option<EffectConfig>,
}

impl Config {
    pub fn palette(&self) -> Palette {
        let palette = self.theme.palette();
        let palette = match self.background {
            Some(background) if background != palette.background => palette.on(background),
            _ => palette,
        };
        palette.paled(self.paleness)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Visibility {
    /// In the viewport, in a visible tab.
    Seen,
    /// About to scroll into view, so it should have its particles and a first frame.
    Near,
    /// In or near the viewport, in a hidden tab.
    Hidden,
    /// Far off screen, or without a size.
    #[default]
    Far,
    /// Not in a document.
    Detached,
}

impl Visibility {
    pub const fn needs_drawing(self) -> bool {
        matches!(self, Self::Seen | Self::Near)
    }
}

/// How a field appears on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Viewport {
    pub visibility: Visibility,
    pub pixel_ratio: f32,
    /// The part to paint, if the field is far larger than the screen.
    pub part: Option<Rect>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { visibility: Visibility::default(), pixel_ratio: 1.0, part: None }
    }
}
