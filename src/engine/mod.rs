//! Moves the particles and turns them into pixels.

pub mod field;
pub mod frame;
pub mod pace;
pub mod raster;
pub mod sim;
pub mod stencil;
