//! Options from text: the one parser behind attributes and query parameters.

use super::{COUNT_ACCEPTS, FORCE_ACCEPTS, LIMIT_ACCEPTS, Options, SEED_ACCEPTS, Touch, warning};
use crate::scene::Scene;
use crate::text::{Named, parse_number, parse_whole, quoted};

/// The options that a query string may set. An element has `remember` and `share-url` too.
#[cfg(any(feature = "page", test))]
pub const OPTION_NAMES: [&str; 15] = [
    "particles",
    "max-particles",
    "tool",
    "theme",
    "force",
    "seed",
    "scene",
    "paused",
    "muted",
    "autofocus",
    "transparent",
    "hud",
    "input",
    "touch",
    "renderer",
];

impl Options {
    /// Sets an option from its text, or with `None` to its default. A bad value gives the default
    /// and a warning. [`Options::clamp`] then sees to the ranges.
    pub fn set(&mut self, name: &str, text: Option<&str>) -> Option<String> {
        let mut value = Text { name, text: text.map(str::trim), warning: None };
        let usual_touch = if self.standalone { Touch::Draw } else { Touch::Scroll };
        match name {
            "particles" => self.particles = value.count(COUNT_ACCEPTS),
            // A negative limit becomes 0, which `clamp` warns of.
            "max-particles" => {
                self.max_particles = value.whole(LIMIT_ACCEPTS).map(|limit| limit as usize)
            }
            "tool" => self.tool = value.name(),
            "theme" => self.theme = value.name(),
            "force" => {
                self.force = value.read(FORCE_ACCEPTS, parse_number).map(|force| force as f32)
            }
            "seed" => self.seed = value.whole(SEED_ACCEPTS).map(|seed| seed as i64),
            "scene" => self.scene = value.scene(),
            "paused" => self.paused = value.flag(),
            "muted" => self.muted = value.flag(),
            "autofocus" => self.autofocus = value.flag(),
            "transparent" => self.transparent = value.flag(),
            "hud" => self.hud = value.name().unwrap_or_default(),
            "input" => self.input = value.name().unwrap_or_default(),
            "touch" => self.touch = value.name().unwrap_or(usual_touch),
            "renderer" => self.renderer = value.name().unwrap_or_default(),
            "remember" => self.remember = value.text.map(str::to_owned),
            "share-url" => self.share_url = value.text.map(str::to_owned),
            _ => {}
        }
        value.warning
    }
}

struct Text<'a> {
    name: &'a str,
    text: Option<&'a str>,
    warning: Option<String>,
}

impl Text<'_> {
    fn read<T>(&mut self, accepts: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.text?;
        let value = parse(text);
        if value.is_none() {
            self.warn(accepts, &format!("cannot be {}, so it has its default", quoted(text)));
        }
        value
    }

    fn warn(&mut self, accepts: &str, problem: &str) {
        self.warning = Some(warning(self.name, accepts, problem));
    }

    fn name<T: Named>(&mut self) -> Option<T> {
        self.read(&T::choices(), T::from_name)
    }

    fn whole(&mut self, accepts: &str) -> Option<f64> {
        self.read(accepts, parse_whole)
    }

    fn count(&mut self, accepts: &str) -> Option<usize> {
        let count = self.whole(accepts)?;
        if count < 0.0 {
            self.warn(accepts, "is out of range, so it was clamped");
        }
        Some(count as usize)
    }

    fn flag(&mut self) -> bool {
        let (on, off) = (["", "true", "1", "yes", "on", self.name], ["false", "0", "no", "off"]);
        let parse = |text: &str| {
            let among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
            (among(&on) || among(&off)).then(|| among(&on))
        };
        self.read("true, false or no value", parse).unwrap_or(false)
    }

    fn scene(&mut self) -> Option<Scene> {
        let scene = self.text?.parse::<Scene>();
        if let Err(error) = &scene {
            self.warn("a preset's name or a scene's JSON", &format!("was ignored ({error})"));
        }
        scene.ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::options::Hud;
    use crate::scene::Preset;
    use crate::sim::{FORCE_RANGE, MAX_PARTICLES};
    use crate::testing::seeded;
    use crate::theme::Theme;
    use crate::tool::Tool;

    fn parse(pairs: &[(&str, &str)]) -> (Options, Vec<String>) {
        let mut options = Options::default();
        let mut warnings: Vec<_> =
            pairs.iter().filter_map(|&(name, text)| options.set(name, Some(text))).collect();
        warnings.extend(options.clamp(&Options::default()));
        (options, warnings)
    }

    #[test]
    fn letter_case_and_spaces_are_ignored() {
        let (options, warnings) = parse(&[
            ("tool", " VORTEX "),
            ("hud", "None"),
            ("paused", ""),
            ("muted", "False"),
            ("seed", "-4"),
        ]);
        let expected = Options {
            tool: Some(Tool::Vortex),
            hud: Hud::None,
            paused: true,
            seed: Some(-4),
            ..Options::default()
        };
        assert_eq!((options, warnings), (expected, vec![]));
    }

    #[test]
    fn a_bad_value_gives_the_default_and_one_warning() {
        for name in OPTION_NAMES {
            let (options, warnings) = parse(&[(name, "banana")]);
            assert_eq!(options, Options::default());
            assert!(
                matches!(&warnings[..], [only] if only.contains(name) && only.contains("accepts")),
                "{warnings:?}"
            );
        }
    }

    #[test]
    fn a_number_out_of_range_is_clamped_with_one_warning() {
        let clamped = |name, text| {
            let (options, warnings) = parse(&[(name, text)]);
            assert!(matches!(&warnings[..], [only] if only.contains(name)), "{warnings:?}");
            options
        };
        assert_eq!(clamped("force", "9").force, Some(3.0));
        assert_eq!(clamped("force", "-1").force, Some(0.1));
        assert_eq!(clamped("particles", "-5").particles, Some(0));
        assert_eq!(clamped("particles", "1e9").recipe(None).particles, Some(3_000));
        assert_eq!(clamped("max-particles", "1e9").limit(), 1_000_000);
        assert_eq!(clamped("max-particles", "-3").limit(), 1);
    }

    #[test]
    fn explicit_options_beat_the_scene_which_beats_the_fallback() {
        let remembered = || Some(Scene::from(Preset::Garden));
        let recipe = parse(&[("scene", "binary"), ("particles", "10")]).0.recipe(remembered());
        assert_eq!(
            (recipe.particles, recipe.theme, recipe.bodies.len()),
            (Some(10), Some(Theme::Aurora), 2)
        );
        let recipe = parse(&[("theme", "silver")]).0.recipe(remembered());
        assert_eq!(
            (recipe.particles, recipe.theme, recipe.bodies.len()),
            (None, Some(Theme::Silver), 7)
        );
    }

    proptest! {
        #![proptest_config(seeded(3_000))]

        #[test]
        fn any_text_gives_usable_options_and_at_most_one_warning(
            name in prop::sample::select(&OPTION_NAMES[..]),
            text in prop_oneof![".{0,60}", "[-+]?[0-9]{0,22}(\\.[0-9]{0,3})?(e-?[0-9]{1,3})?"],
        ) {
            let (options, warnings) = parse(&[(name, &text)]);
            prop_assert!(warnings.len() <= 1);
            prop_assert!(options.force.is_none_or(|force| FORCE_RANGE.contains(&force)));
            prop_assert!((1..=MAX_PARTICLES).contains(&options.limit()));
            prop_assert!(options.recipe(None).particles <= Some(options.limit()));
            prop_assert!(options.recipe(None).to_string().parse::<Scene>().is_ok());
        }
    }
}
