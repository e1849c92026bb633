//! Describes which shape a field should form, before that shape is rasterised.

use std::rc::Rc;

use crate::engine::stencil::Stencil;

/// The shape to form. The browser has yet to turn a word, URL or selector into pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ShapeSource {
    #[default]
    Nothing,
    Word(String),
    /// `word` is the accessible name, and is formed instead if the image fails.
    Image {
        url: String,
        word: Option<String>,
    },
    /// A CSS selector. The element is formed with its own look and position.
    Element(String),
    /// The visitor's own. It is never saved in a scene, a link or storage.
    Picture(Rc<Stencil>),
}

impl ShapeSource {
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Image { word, .. } => word.as_deref(),
            Self::Nothing | Self::Element(_) | Self::Picture(_) => None,
        }
    }
}
