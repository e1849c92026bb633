//! Turns a backdrop's options into commands for its field. This module does not use the browser.

use crate::config::options::{Options, Warnings};
use crate::engine::field::{
    Command, Config, MOST_THINNING, NOMINAL_SIZE, Population, ShapeSource, TrialBounds,
};
use crate::engine::sim::{CONSTELLATION_LIMIT, MAX_PARTICLES, Vec2, marble_count, natural_count};
use crate::tables::theme::{HostColors, Rgb};

/// The particle size and paleness of a default backdrop on a light page, where fine dots of ink
/// would look like dirt behind the text.
const PASTEL: (f32, f32) = (2.8, 0.62);

/// What a backdrop's field should be like. Comparing it with what was last sent gives the commands.
pub struct Plan {
    options: Options,
    warnings: Warnings,
    colors: HostColors,
    /// By the host or by the visitor.
    paused: bool,
    /// The first measured size, which decides the default count. Later sizes are ignored.
    size: Option<Vec2>,
    /// Used while the host gives no seed.
    random_seed: i64,
    /// The last part is the host's `particles` option at that time.
    last_sent: Option<(Config, Population, Option<usize>)>,
}

impl Plan {
    pub fn new(size: Option<Vec2>, random_seed: i64) -> Self {
        let (options, warnings, colors, paused, last_sent) = Default::default();
        Self { options, warnings, colors, paused, size, random_seed, last_sent }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Returns the new warnings. The visitor's pause is kept unless `paused` has changed.
    pub fn set_options(&mut self, options: Options) -> Vec<String> {
        let (options, warnings) = options.checked_for_field();
        if options.paused() != self.options.paused() {
            self.paused = options.paused();
        }
        self.options = options;
        self.warnings.replace(warnings)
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

    pub fn config(&self) -> Config {
        let custom_theme = self.colors.custom_theme(self.options.theme());
        let Options { particles, particle_size, .. } = self.options;
        let is_default = (particles, particle_size) == (None, None)
            && !self.options.fluid()
            && self.options.shape() == ShapeSource::Nothing;
        let is_pastel = is_default && self.colors.background.is_some_and(Rgb::is_light);
        let (particle_size, paleness) =
            if is_pastel { PASTEL } else { (self.options.particle_size(), 0.0) };
        Config {
            particle_size,
            paleness,
            theme: custom_theme.unwrap_or(self.options.theme()),
            background: self.colors.background,
            paused: self.paused,
            is_constellation: self.options.links()
                && self.options.particles.is_some_and(|count| count <= CONSTELLATION_LIMIT),
            ..self.options.config()
        }
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        let (config, population, host_count) =
            (self.config(), self.population(), self.options.particles);
        let last_sent = self.last_sent.replace((config, population, host_count));
        let mut commands = Vec::new();
        if last_sent.is_none_or(|(last_config, ..)| last_config != config) {
            commands.push(Command::Configure(config));
        }
        match last_sent {
            // No restart, though the default count can still change when the first size arrives.
            Some((last_config, last, last_host_count))
                if (last.seed, last_host_count, last_config.fluid)
                    == (population.seed, host_count, config.fluid) =>
            {
                if last != population {
                    commands.push(Command::Recount(population));
                }
            }
            _ => commands.push(Command::Restart(population)),
        }
        commands
    }

    /// The host's exact count, or else a default that a slow device may lower and a shape raise.
    fn population(&self) -> Population {
        let (seed, size) =
            (self.options.seed.unwrap_or(self.random_seed), self.size.unwrap_or(NOMINAL_SIZE));
        if let Some(count) = self.options.particles {
            return Population { seed, count, limit: count, trial: None, shape_limit: None };
        }
        let is_marbled = self.options.fluid() && self.options.shape() == ShapeSource::Nothing;
        let count = if is_marbled { marble_count(size) } else { natural_count(size) };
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
    use crate::engine::field::{Field, TracedShape};
    use crate::testing::{FIELD, square};

    struct Rig(Plan, Field);

    impl Rig {
        fn new(options: Options) -> Self {
            let mut rig = Self(
                Plan::new(Some(FIELD), 1),
                Field::new(Some(FIELD), Options::default().config()),
            );
            rig.configure(options);
            rig.1.apply(Command::Wake);
            rig
        }

        fn configure(&mut self, options: Options) {
            assert_eq!(self.0.set_options(options), [""; 0]);
            for command in self.0.take_commands() {
                self.1.apply(command);
            }
            if self.0.options().word().is_some() {
                let shape = TracedShape { id: 1, stencil: square(), anchor: None };
                self.1.apply(Command::SetShape(Some(shape)));
            }
        }

        /// `nanoseconds` is what each particle costs in each frame.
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
    fn only_a_default_backdrop_on_a_light_page_is_pastel() {
        let is_pastel = |options, background| {
            let mut plan = Rig::new(options).0;
            plan.set_colors(HostColors { colors: Vec::new(), background: Some(background) });
            (plan.config().particle_size, plan.config().paleness) == PASTEL
        };
        let sized = Options { particle_size: Some(1.0), ..Options::default() };
        assert!(is_pastel(Options::default(), Rgb::WHITE));
        assert!(!is_pastel(Options::default(), Rgb::BLACK));
        assert!(!is_pastel(word(), Rgb::WHITE) && !is_pastel(sized, Rgb::WHITE));
    }

    #[test]
    fn a_visitors_pause_outlasts_a_change_of_another_option() {
        let mut rig = Rig::new(Options::default());
        rig.0.set_paused(true);
        rig.configure(word());
        assert!(rig.1.config().paused);
    }
}
