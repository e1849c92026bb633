//! Joins the lower layers into a running component on a host's page.

pub mod field;
pub mod sandbox;
