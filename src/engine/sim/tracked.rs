//! A wrapper that detects possible changes to a value.

use std::ops::{Deref, DerefMut};

/// A value with a count of how often it was borrowed mutably, so that no change to it is missed.
#[derive(Default)]
pub struct Tracked<T> {
    value: T,
    revision: u32,
}

impl<T> Tracked<T> {
    pub fn revision(&self) -> u32 {
        self.revision
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.revision = self.revision.wrapping_add(1);
        &mut self.value
    }
}
