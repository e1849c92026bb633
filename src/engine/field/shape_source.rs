//! Describes which shape a field should form, before that shape is rasterised.

use std::rc::Rc;

use crate::engine::stencil::Stencil;

/// The source of the shape that a field should form. A word, URL or selector still has to be turned
/// into pixels by the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ShapeSource {
    /// No shape is wanted.
    #[default]
    Nothing,
    /// Text for the particles to spell.
    Word(String),
    /// An image that the embedding page gave by URL. `word` is its accessible name, and is formed
    /// instead if the image fails.
    Image { url: String, word: Option<String> },
    /// The CSS selector of a page element, which is formed with its own appearance and position.
    Element(String),
    /// A picture that the visitor supplied. It is never saved in a scene, a link or storage.
    Picture(Rc<Stencil>),
}

impl ShapeSource {
    /// Returns the word that the particles spell, or the accessible name of their image.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Image { word, .. } => word.as_deref(),
            Self::Nothing | Self::Element(_) | Self::Picture(_) => None,
        }
    }
}
