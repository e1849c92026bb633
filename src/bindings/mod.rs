//! The JavaScript bindings behind the custom elements, and the standalone page.

#[cfg(feature = "field")]
mod effect_mount;
mod events;
#[cfg(feature = "field")]
mod field_mount;
#[cfg(feature = "field")]
mod field_stage;
mod methods;
#[cfg(feature = "page")]
mod page;
mod panic;
#[cfg(feature = "element")]
mod sandbox_methods;
#[cfg(feature = "element")]
mod sandbox_mount;
mod values;
#[cfg(feature = "field")]
mod wire;

#[cfg(feature = "page")]
pub use page::Page;
