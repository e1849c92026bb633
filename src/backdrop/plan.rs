//! What a field's options come to, as commands. It needs no browser.

use crate::field::{Command, Config, MOST_THINNING, NOMINAL_SIZE, Population, TrialBounds};
use crate::options::{Options, Warnings};
use crate::sim::{CONSTELLATION_LIMIT, MAX_PARTICLES, Vec2, natural_count};
use crate::theme::HostColors;

pub struct Plan {
    options: Options,
    warnings: Warnings,
    colors: HostColors,
    /// Whether the field is paused, by the host or by the visitor.
    paused: bool,
    /// The field's first real size, by which the count goes.
    size: Option<Vec2>,
    /// The seed for as long as the host gives none.
    random_seed: i64,
    /// What the field was last told, and whether the host had given that count.
    told: Option<(Config, Population, Option<usize>)>,
}

impl Plan {
    pub fn new(size: Option<Vec2>, random_seed: i64) -> Self {
        let (options, warnings, colors, paused, told) = Default::default();
        Self { options, warnings, colors, paused, size, random_seed, told }
    }

    /// The host's options, checked and with the field's own defaults.
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Returns what is newly amiss with them.
    pub fn set_options(&mut self, options: Options) -> Vec<String> {
        let (options, amiss) = options.checked_for_field();
        if options.paused() != self.options.paused() {
            self.paused = options.paused();
        }
        self.options = options;
        self.warnings.replace(amiss)
    }

    pub fn set_colors(&mut self, colors: HostColors) {
        self.colors = colors;
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn note_size(&mut self, size: Vec2) {
        self.size.get_or_insert(size);
    }

    /// How the field should look and move.
    pub fn config(&self) -> Config {
        let own_theme = self.colors.own_theme(self.options.theme());
        Config {
            theme: own_theme.unwrap_or(self.options.theme()),
            background: self.colors.background,
            paused: self.paused,
            may_rest: true,
            is_constellation: self.options.links()
                && self.options.particles.is_some_and(|count| count <= CONSTELLATION_LIMIT),
            ..Config::of(&self.options)
        }
    }

    /// The commands that bring the field from what it was last told to what is now wanted.
    pub fn take_commands(&mut self) -> Vec<Command> {
        let (config, population, asked) =
            (self.config(), self.population(), self.options.particles);
        let told = self.told.replace((config, population, asked));
        let mut commands = Vec::new();
        if told.is_none_or(|(told, ..)| told != config) {
            commands.push(Command::Configure(config));
        }
        match told {
            // Only our own choice of count has changed, as the first size came.
            Some((_, told, was_asked)) if (told.seed, was_asked) == (population.seed, asked) => {
                if told != population {
                    commands.push(Command::Recount(population));
                }
            }
            _ => commands.push(Command::Restart(population, None)),
        }
        commands
    }

    fn population(&self) -> Population {
        let (seed, size) =
            (self.options.seed.unwrap_or(self.random_seed), self.size.unwrap_or(NOMINAL_SIZE));
        if let Some(count) = self.options.particles {
            return Population { seed, count, limit: count, trial: None, shape_limit: None };
        }
        let count = natural_count(size);
        let trial = TrialBounds { first: count, floor: count / MOST_THINNING };
        Population {
            seed,
            count,
            limit: count,
            trial: Some(trial),
            shape_limit: Some(MAX_PARTICLES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::field::{Field, TracedShape};
    use crate::testing::{FIELD, square};

    struct Rig(Plan, Field);

    impl Rig {
        fn new(options: Options) -> Self {
            let mut rig = Self(Plan::new(Some(FIELD), 1), Field::new(Some(FIELD)));
            rig.configure(options);
            rig.1.apply(Command::Wake).unwrap();
            rig
        }

        fn configure(&mut self, options: Options) {
            assert_eq!(self.0.set_options(options), [""; 0]);
            for command in self.0.take_commands() {
                self.1.apply(command).unwrap();
            }
            if self.0.options().word().is_some() {
                let shape = TracedShape { id: 1, stencil: square(), anchor: None };
                self.1.apply(Command::SetShape(Some(shape))).unwrap();
            }
        }

        /// The count after a second in which each frame takes `nanoseconds` for each particle.
        fn count_at(mut self, nanoseconds: f32) -> usize {
            for _ in 0..60 {
                let work = self.1.world().count() as f32 * nanoseconds / 1e9;
                self.1.advance(0.0, work, || true, &mut |_| ());
            }
            self.1.world().count()
        }
    }

    fn word() -> Options {
        Options { shape_text: Some("Hello".to_owned()), ..Options::default() }
    }

    #[test]
    fn with_no_count_given_it_takes_what_the_device_holds() {
        assert_eq!(Rig::new(word()).count_at(100.0), 60_000);
        assert!((13_000..14_000).contains(&Rig::new(word()).count_at(1_000.0)));
        assert_eq!(Rig::new(Options::default()).count_at(1_000.0), 1_500);
        assert_eq!(Rig::new(Options::default()).count_at(1e6), 250);
    }

    #[test]
    fn a_count_that_the_host_gives_is_kept_and_needs_no_limit() {
        assert_eq!(Rig::new(Options { particles: Some(70_000), ..word() }).count_at(1e4), 70_000);
    }

    #[test]
    fn a_new_count_or_seed_starts_the_field_over_and_nothing_else_does() {
        let steps_after = |options| {
            let mut rig = Rig::new(Options::default());
            rig.1.step_by(5, &mut |_| ()).unwrap();
            rig.configure(options);
            (rig.1.stats().steps, rig.1.stats().particles)
        };
        assert_eq!(steps_after(Options { speed: Some(2.0), ..word() }), (5, 60_000));
        assert_eq!(steps_after(Options { seed: Some(9), ..Options::default() }), (0, 1_500));
        assert_eq!(
            steps_after(Options { particles: Some(1_500), ..Options::default() }),
            (0, 1_500)
        );
    }

    #[test]
    fn a_visitors_pause_outlasts_a_change_of_another_option() {
        let mut rig = Rig::new(Options::default());
        rig.0.set_paused(true);
        rig.configure(word());
        assert!(rig.1.config().paused);
    }
}
