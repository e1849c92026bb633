//! Keeps a warning about an option from being logged again each time the options change.

/// The current warnings about a host's options, stored so that each is reported only once.
#[derive(Default)]
pub struct Warnings(Vec<String>);

impl Warnings {
    /// Stores the warnings about the latest options, and returns those that the previous options
    /// did not have.
    pub fn replace(&mut self, latest: Vec<String>) -> Vec<String> {
        let new = latest.iter().filter(|warning| !self.0.contains(warning)).cloned().collect();
        self.0 = latest;
        new
    }
}
