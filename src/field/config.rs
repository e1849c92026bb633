//! How a field looks and moves, and where it stands on the screen.

use crate::options::{Options, Renderer};
use crate::sim::{Rect, Vec2};
use crate::theme::{Palette, Rgb, Theme};
use crate::tool::Tool;

/// All that a field's owner says of how it looks and moves. A change to it restarts nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Config {
    pub theme: Theme,
    /// The colour that the field is painted on, if not the theme's.
    pub background: Option<Rgb>,
    pub transparent: bool,
    pub particle_size: f32,
    pub links: bool,
    /// Whether links join near particles all over the field, and not just around the pointer.
    pub is_constellation: bool,
    pub renderer: Renderer,

    pub tool: Tool,
    pub force: f32,
    pub autopilot: bool,
    /// In pixels a second.
    pub wind: Vec2,

    pub paused: bool,
    pub speed: f32,
    /// Time eases down to a crawl, and no cursor acts.
    pub slow_motion: bool,
    pub max_fps: Option<f32>,
    /// Whether a formed shape that nothing disturbs shimmers slowly, at a low frame rate.
    pub may_rest: bool,
}

impl Config {
    /// What `options` say by themselves.
    pub fn of(options: &Options) -> Self {
        Self {
            theme: options.theme(),
            background: None,
            transparent: options.transparent(),
            particle_size: options.particle_size(),
            links: options.links(),
            is_constellation: false,
            renderer: options.renderer(),
            tool: options.tool(),
            force: options.force(),
            autopilot: options.autopilot(),
            wind: options.wind.map_or(Vec2::ZERO, |(x, y)| Vec2::new(x, y)),
            paused: options.paused(),
            speed: options.speed(),
            slow_motion: false,
            max_fps: options.max_fps,
            may_rest: false,
        }
    }

    /// The theme's colours, fitted to the background.
    pub fn palette(&self) -> Palette {
        let palette = self.theme.palette();
        match self.background {
            Some(ground) if ground != palette.background => palette.on(ground),
            _ => palette,
        }
    }
}

/// How near a field is to being seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Visibility {
    Seen,
    /// It is about to scroll in, so it should have its particles and a picture.
    Near,
    /// It is on or near the screen, in a tab that is hidden.
    Hidden,
    /// It is far off screen, or has no size.
    #[default]
    Far,
    /// It is in no document.
    Detached,
}

impl Visibility {
    pub const fn needs_drawing(self) -> bool {
        matches!(self, Self::Seen | Self::Near)
    }
}

/// Where a field stands on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Viewport {
    pub visibility: Visibility,
    /// The screen's pixels for each CSS pixel.
    pub pixel_ratio: f32,
    /// The part to paint, of a field that is far larger than the screen.
    pub part: Option<Rect>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { visibility: Visibility::default(), pixel_ratio: 1.0, part: None }
    }
}
