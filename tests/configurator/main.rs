//! Compiles the Leptos code that the showcase's configurator gives.
//!
//! The modules are snapshots, which `end2end/showcase/configurator.spec.js` compares with the page.

#![allow(dead_code, reason = "the components only have to compile")]

#[rustfmt::skip]
mod constellation;
#[rustfmt::skip]
mod effect;
#[rustfmt::skip]
mod heading;
#[rustfmt::skip]
mod logo;
#[rustfmt::skip]
mod marble;
#[rustfmt::skip]
mod snow;
#[rustfmt::skip]
mod stream;
#[rustfmt::skip]
mod toy;
