//! How a host or a visitor describes a field: by options, and by scenes.

pub mod options;
pub mod scene;
