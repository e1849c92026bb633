use std::rc::Rc;

use crate::options::Options;
use crate::stencil::Stencil;

/// What a field is asked to form. Only a browser can turn a word or a URL into pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ShapeSource {
    #[default]
    Nothing,
    Word(String),
    /// The host's image, and the word that names it and stands in for it if it fails.
    Image {
        url: String,
        word: Option<String>,
    },
    /// The CSS selector of an element, which is formed as the page shows it and where it stands.
    Element(String),
    /// The visitor's picture, which goes in no scene, link or storage.
    Picture(Rc<Stencil>),
}

impl ShapeSource {
    /// What the host asks for. An element wins over an image, and an image over a word.
    pub fn of(options: &Options) -> Self {
        match (options.shape_selector(), options.image()) {
            (Some(selector), _) => Self::Element(selector.to_owned()),
            (None, Some(url)) => Self::Image { url: url.to_owned(), word: options.word() },
            (None, None) => options.word().map_or(Self::Nothing, Self::Word),
        }
    }

    /// What the particles spell, or what their image is called.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Image { word, .. } => word.as_deref(),
            Self::Nothing | Self::Element(_) | Self::Picture(_) => None,
        }
    }
}
