use super::*;

fn unseen(options: Options) -> Model {
    let mut model = Model::new(options, Browser::default().surroundings());
    model.set_seen(false);
    model
}

fn dense() -> Options {
    Options {
        scene: Some(Preset::Inkwell.into()),
        max_particles: Some(50_000),
        ..Options::default()
    }
}

/// Runs for three seconds on a machine that spends `nanoseconds` a frame on each particle.
fn run_at(model: &mut Model, nanoseconds: f32) {
    for _ in 0..180 {
        // Too short for a step, which is not what is tested.
        model.advance(0.0, model.world.count() as f32 * nanoseconds / 1e9, || true);
    }
}

#[test]
fn an_unseen_field_has_its_count_and_no_memory_until_it_is_seen_or_stepped() {
    let wakers: [fn(&mut Model); 2] =
        [|model| model.set_seen(true), |model| model.step_by(0).unwrap()];
    for wake in wakers {
        let mut model = unseen(dense());
        model.reset().unwrap();
        assert_eq!((model.stats().particles, model.world.particles().capacity()), (40_000, 0));
        wake(&mut model);
        assert_eq!(
            model.world.particles().positions(),
            with(dense()).world.particles().positions()
        );
    }
}

#[test]
fn a_dense_pick_fills_up_to_what_was_picked_on_a_fast_machine() {
    let mut model = Browser::default().visit();
    model.act(Action::Load(Preset::Collision.into()));
    assert_eq!(model.stats().particles, 100_000);
    run_at(&mut model, 10.0);
    assert_eq!((model.stats().particles, model.times_said(Label::MachineLimit)), (1_000_000, 0));
}

#[test]
fn a_slow_machine_stops_short_says_so_and_starts_there_next_time() {
    let browser = Browser::default();
    let mut model = browser.visit();
    model.act(Action::SetDensity(Some(1_000_000)));
    run_at(&mut model, 45.0);
    let count = model.stats().particles;
    assert!((280_000..320_000).contains(&count), "{count}");
    assert_eq!(model.times_said(Label::MachineLimit), 1);
    assert_eq!(browser.visit().stats().particles, count);
}

#[test]
fn a_paused_pick_and_a_hosts_scene_get_their_whole_count_at_once() {
    let mut model = Browser::default().visit();
    model.load(&Preset::Nebula.into()).unwrap();
    assert_eq!(model.stats().particles, 250_000);
    model.set_playing(false);
    model.act(Action::Load(Preset::Galaxy.into()));
    assert_eq!(model.stats().particles, 120_000);
}

#[test]
fn a_paused_pick_is_thinned_once_it_is_played_and_proves_too_much() {
    let mut model = with(Options { paused: Some(true), ..page() });
    model.act(Action::SetDensity(Some(250_000)));
    model.set_playing(true);
    run_at(&mut model, 90.0);
    assert!((140_000..160_000).contains(&model.stats().particles));
}

#[test]
fn undo_ends_the_filling() {
    let mut model = Browser::default().visit();
    model.act(Action::SetDensity(Some(250_000)));
    model.undo().unwrap();
    run_at(&mut model, 1.0);
    assert_eq!(model.stats().particles, 1_500);
}

#[test]
fn a_frame_with_no_time_left_takes_one_step_and_owes_none() {
    let mut model = with(Options::default());
    model.advance(0.05, 0.0, || false);
    assert_eq!(model.stats().steps, 1);
    model.frame(0.05);
    assert_eq!(model.stats().steps, 4);
}

#[test]
fn bodies_count_toward_the_work_of_one_call() {
    let mut model = unseen(Options {
        particles: Some(1_000_000),
        max_particles: Some(1_000_000),
        ..Options::default()
    });
    let limit = |model: &mut Model| model.step_by(36_000).unwrap_err().to_string();
    assert!(limit(&mut model).contains("to 1000."));
    (0..24).for_each(|_| _ = model.add_body(BodyKind::Repulsor, SPOT));
    assert!(limit(&mut model).contains("to 214."));
}

#[test]
fn a_still_is_out_of_date_only_when_something_that_it_shows_has_changed() {
    let mut model = with(Options { paused: Some(true), ..Options::default() });
    let drawn = model.overlay();
    for setting in [Setting::Muted(true), Setting::Force(2.0), Setting::Tool(Tool::Repel)] {
        model.set(setting);
    }
    assert!(model.overlay() == drawn);
    model.add_body(BodyKind::Repulsor, SPOT).unwrap();
    assert!(model.overlay() != drawn);
}
