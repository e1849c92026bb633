//! The sandbox and the field as JavaScript sees them: behind the custom elements, and as the page.

#[cfg(feature = "element")]
mod api;
#[cfg(feature = "field")]
mod field_mount;
#[cfg(feature = "field")]
mod field_stage;
#[cfg(feature = "element")]
mod mount;
#[cfg(feature = "page")]
mod page;
mod panic;
mod values;
#[cfg(feature = "field")]
mod wire;

#[cfg(feature = "page")]
pub use page::Page;
