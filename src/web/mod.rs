//! The sandbox as JavaScript sees it: behind the custom element, and as the standalone page.

mod api;
mod mount;
#[cfg(feature = "page")]
mod page;
mod panic;
mod values;

#[cfg(feature = "page")]
pub use page::Page;
