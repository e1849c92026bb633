//! A field's settings for appearance and motion, and its visibility on the screen.

use crate::engine::sim::{Rect, Vec2};
use crate::tables::modes::Renderer;
use crate::tables::theme::{Palette, Rgb, Theme};
use crate::tables::tool::Tool;

/// The settings for how a field looks and moves. Changing them never restarts the particles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Config {
    pub theme: Theme,
    /// The background colour, if it overrides the theme's.
    pub background: Option<Rgb>,
    /// Whether the canvas has no background, so that the page shows through.
    pub transparent: bool,
    /// A multiplier on the size at which particles are drawn.
    pub particle_size: f32,
    /// Whether lines are drawn between nearby particles around the pointer.
    pub links: bool,
    /// Whether lines join nearby particles all over the field, and not just around the pointer.
    pub is_constellation: bool,
    /// The way of drawing particles (canvas paths or a pixel buffer) that the page asked for, which
    /// may be `Auto`.
    pub renderer: Renderer,

    /// The tool that the cursors apply, except for the automatic cursor of the autopilot.
    pub tool: Tool,
    /// A multiplier on the tool's strength.
    pub force: f32,
    /// Whether an automatic cursor plays while nobody else does.
    pub autopilot: bool,
    /// The wind's velocity, in CSS pixels per second.
    pub wind: Vec2,

    pub paused: bool,
    /// A multiplier on the rate at which simulated time passes.
    pub speed: f32,
    /// Whether time eases down to a crawl, as it does while the tool wheel (the radial menu of
    /// tools) is open. Hovering and scripted cursors do not act meanwhile.
    pub slow_motion: bool,
    /// The embedding page's limit on frames per second, if any.
    pub max_fps: Option<f32>,
    /// Whether a formed, undisturbed word or picture may slow down and use a low frame rate.
    pub may_rest: bool,
}

impl Config {
    /// Computes the theme's colours, adjusted to the background.
    pub fn palette(&self) -> Palette {
        let palette = self.theme.palette();
        match self.background {
            Some(background) if background != palette.background => palette.on(background),
            _ => palette,
        }
    }
}

/// Whether a field is on screen, and if not, how close it is to being shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Visibility {
    /// The field is in the viewport, in a visible tab.
    Seen,
    /// The field is about to scroll into view, so it should have its particles and a first frame.
    Near,
    /// The field is in or near the viewport, but its tab is hidden.
    Hidden,
    /// The field is far off screen, or has no size.
    #[default]
    Far,
    /// The field is not in a document.
    Detached,
}

impl Visibility {
    /// Returns whether the field is in or near a visible viewport, and so needs an up-to-date
    /// canvas.
    pub const fn needs_drawing(self) -> bool {
        matches!(self, Self::Seen | Self::Near)
    }
}

/// How a field appears on the screen: its visibility, its pixel ratio and the part to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Viewport {
    /// Whether the field is on screen, and if not, how close it is to being shown.
    pub visibility: Visibility,
    /// The number of device pixels per CSS pixel.
    pub pixel_ratio: f32,
    /// The part to paint, if the field is far larger than the screen. `None` means the whole field.
    pub part: Option<Rect>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { visibility: Visibility::default(), pixel_ratio: 1.0, part: None }
    }
}
