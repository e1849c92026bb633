//! A [`Scene`] to JSON that is pleasant to read: a key to a line, and a body to a line.

use std::fmt;

use super::{Scene, VERSION};
use crate::render::Theme;
use crate::text::decimal;

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A host's own theme has no name that another sandbox would know.
        let theme = self.theme.filter(|theme| Theme::ALL.contains(theme));
        let entries = [
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("particles", self.particles.map(|count| count.to_string())),
            ("theme", theme.map(|theme| format!("\"{}\"", theme.name()))),
            ("tool", self.tool.map(|tool| format!("\"{}\"", tool.name()))),
            ("force", self.force.map(|force| decimal(force, 3))),
        ];
        writeln!(f, "{{\n  \"version\": {VERSION},")?;
        for (key, value) in entries {
            if let Some(value) = value {
                writeln!(f, "  \"{key}\": {value},")?;
            }
        }
        f.write_str("  \"bodies\": [")?;
        for (nth, body) in self.bodies.iter().enumerate() {
            let [x, y, mass] =
                [body.fraction.x, body.fraction.y, body.mass].map(|number| decimal(number, 4));
            let (comma, kind) = (if nth > 0 { "," } else { "" }, body.kind.name());
            write!(
                f,
                "{comma}\n    {{ \"kind\": \"{kind}\", \"x\": {x}, \"y\": {y}, \"mass\": {mass} }}"
            )?;
        }
        f.write_str(if self.bodies.is_empty() { "]\n}\n" } else { "\n  ]\n}\n" })
    }
}
