/// What is amiss with a host's options, of which the host hears once.
#[derive(Default)]
pub struct Warnings(Vec<String>);

impl Warnings {
    /// Takes the warnings about the latest options, and returns those that are new.
    pub fn replace(&mut self, latest: Vec<String>) -> Vec<String> {
        let new = latest.iter().filter(|warning| !self.0.contains(warning)).cloned().collect();
        self.0 = latest;
        new
    }
}
