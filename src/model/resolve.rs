//! Who has the last word on a field.

use crate::options::Options;
use crate::scene::Scene;

/// A link wins over explicit options, then come the `scene` option, memory and `default-scene`.
///
/// The tool, theme and force each come from the first that has one. The bodies, seed, count and word
/// belong together, so no scene borrows those from a lesser one. A tool or a theme that is not
/// on offer counts as none.
pub fn resolve(link: Option<&Scene>, options: &Options, memory: Option<&Scene>) -> Scene {
    let &Options { seed, tool, theme, force, .. } = options;
    let explicit = Scene {
        seed,
        particles: options.count(),
        tool,
        theme,
        force,
        shape_text: options.word(),
        ..Scene::default()
    };
    let hosts = options.scene.as_ref();
    let usual = options.default_scene.as_ref();
    // With no seed and no bodies, only settings were stored.
    let arranged = memory.filter(|stored| stored.seed.is_some() || !stored.bodies.is_empty());
    let base = link.or(hosts).or(arranged).or(usual);
    let for_field = || [link, Some(&explicit), base].into_iter().flatten();
    let for_settings = || {
        [link, Some(&explicit), hosts, memory, usual]
            .into_iter()
            .flatten()
            .map(|scene| options.only_offered(scene))
    };
    Scene {
        bodies: base.map(|scene| scene.bodies.clone()).unwrap_or_default(),
        seed: for_field().find_map(|scene| scene.seed),
        particles: for_field().find_map(|scene| scene.particles),
        // An image is as explicit as a word, and so gives way to a link's alone.
        shape_text: match options.image() {
            Some(_) => link.and_then(|link| link.shape_text.clone()),
            None => for_field().find_map(|scene| scene.shape_text.clone()),
        },
        tool: for_settings().find_map(|scene| scene.tool),
        theme: for_settings().find_map(|scene| scene.theme),
        force: for_settings().find_map(|scene| scene.force),
        ..Scene::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{BodyKind, Placement, Vec2};

    /// A source says nothing, or gives only bodies, or gives everything.
    #[derive(Clone, Copy)]
    enum Gives {
        Absent,
        Bodies,
        All,
    }

    /// Each value is the source's own number, which shows where a result came from.
    fn source(number: u8, gives: Gives) -> Option<Scene> {
        let body =
            Placement { kind: BodyKind::Repulsor, fraction: Vec2::ZERO, mass: 1.0, grows: true };
        let bare = Scene { bodies: vec![body; number.into()], ..Scene::default() };
        let (seed, particles, force) =
            (Some(number.into()), Some(number.into()), Some(number.into()));
        match gives {
            Gives::Absent => None,
            Gives::Bodies => Some(bare),
            Gives::All => Some(Scene { seed, particles, force, ..bare }),
        }
    }

    #[test]
    fn each_value_comes_from_the_right_source() {
        use Gives::{Absent, All, Bodies};
        let [default, link, explicit, hosts, memory] = [0, 1, 2, 3, 4];
        let table = [
            // link, explicit, scene option, memory => bodies, seed and count, settings
            ([Absent, Absent, Absent, Absent], [default, default, default]),
            ([Absent, Absent, Absent, All], [memory, memory, memory]),
            ([Absent, Absent, All, All], [hosts, hosts, hosts]),
            ([Absent, Absent, Bodies, All], [hosts, default, memory]),
            ([Absent, All, Absent, All], [memory, explicit, explicit]),
            ([Absent, All, All, All], [hosts, explicit, explicit]),
            ([All, All, All, All], [link, link, link]),
            ([Bodies, All, All, All], [link, explicit, explicit]),
            ([Bodies, Absent, All, All], [link, default, hosts]),
            ([Bodies, Absent, Absent, All], [link, default, memory]),
        ];
        for (row, (gives, [bodies, field, settings])) in table.into_iter().enumerate() {
            let [link, explicit, scene, memory] =
                [1, 2, 3, 4].map(|nth| source(nth, gives[nth as usize - 1]));
            let Scene { seed, particles, force, .. } = explicit.unwrap_or_default();
            let options = Options { seed, particles, force, scene, ..Options::default() };
            let got = resolve(link.as_ref(), &options, memory.as_ref());
            let sources = [
                got.bodies.len(),
                got.seed.unwrap_or(0) as usize,
                got.particles.unwrap_or(0),
                got.force.unwrap_or(0.0) as usize,
            ];
            assert_eq!(sources, [bodies, field, field, settings], "row {row}");
        }
    }
}
