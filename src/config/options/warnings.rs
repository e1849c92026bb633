//! Keeps a warning about an option from being logged again each time the options change.

#[derive(Default)]
pub struct Warnings(Vec<String>);

impl Warnings {
    /// Returns those that the previous options did not have.
    pub fn replace(&mut self, latest: Vec<String>) -> Vec<String> {
        let new = latest.iter().filter(|warning| !self.0.contains(warning)).cloned().collect();
        self.0 = latest;
        new
    }
}
