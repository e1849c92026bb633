//! Tests of how a field fills with particles, and of how much work a frame may take.

use super::*;
use crate::engine::frame::FrameKind;

fn unseen(options: Options) -> Rig {
    Rig::unseen(options, &Browser::default(), None, Some(FIELD))
}

fn dense() -> Options {
    Options {
        scene: Some(Preset::Inkwell.into()),
        max_particles: Some(50_000),
        ..Options::default()
    }
}

/// `nanoseconds` is what each particle costs in each frame.
fn run_at(rig: &mut Rig, nanoseconds: f32) {
    for _ in 0..180 {
        // The frame covers no time, so it takes no step: only the filling is under test.
        rig.advance(0.0, rig.field.world().count() as f32 * nanoseconds / 1e9, || true);
    }
}

#[test]
fn an_unseen_field_has_its_count_and_no_memory_until_it_is_seen_or_stepped() {
    let wakers: [fn(&mut Rig); 2] = [|rig| rig.set_seen(true), |rig| rig.step_by(0).unwrap()];
    for wake in wakers {
        let mut rig = unseen(dense());
        rig.edit(Edit::Reset).unwrap();
        assert_eq!((rig.stats().particles, rig.field.world().particles().capacity()), (40_000, 0));
        wake(&mut rig);
        assert_eq!(
            rig.field.world().particles().positions(),
            with(dense()).field.world().particles().positions()
        );
    }
}

#[test]
fn a_dense_pick_fills_up_to_what_was_picked_on_a_fast_machine() {
    let mut rig = Browser::default().visit();
    rig.act(Action::Load(Preset::Collision.into()));
    assert_eq!(rig.stats().particles, 100_000);
    run_at(&mut rig, 10.0);
    assert_eq!((rig.stats().particles, rig.times_said(Label::MachineLimit)), (1_000_000, 0));
}

#[test]
fn a_slow_machine_stops_short_and_says_so() {
    let mut rig = with(page());
    rig.act(Action::SetCount(Some(1_000_000)));
    run_at(&mut rig, 45.0);
    let count = rig.stats().particles;
    assert!((280_000..320_000).contains(&count), "{count}");
    assert_eq!(rig.times_said(Label::MachineLimit), 1);
}

#[test]
fn a_machine_that_is_slow_with_the_first_fill_is_not_said_to_move_it_smoothly() {
    let mut rig = with(page());
    rig.act(Action::SetCount(Some(1_000_000)));
    run_at(&mut rig, 400.0);
    let said = [Label::MachineLimit, Label::MachineSlow].map(|label| rig.times_said(label));
    assert_eq!((rig.stats().particles, said), (100_000, [0, 1]));
}

#[test]
fn whatever_brings_a_visitor_a_million_it_fills_as_a_pick_does() {
    fn million() -> Scene {
        lone_bubble(1).with_particles(1_000_000)
    }
    let ways: [fn(&Browser) -> Rig; 4] = [
        |browser| browser.open(page(), Some(million())),
        |browser| browser.reload(browser.open(page(), Some(million()))),
        |browser| {
            browser.visit().act(Action::OpenFile(Ok(million())));
            browser.visit()
        },
        |browser| {
            let mut rig = browser.open(page(), Some(million()));
            rig.act(Action::Reset);
            rig.edit(Edit::Undo).unwrap();
            rig
        },
    ];
    for way in ways {
        let mut rig = way(&Browser::default());
        assert_eq!(rig.stats().particles, 100_000);
        run_at(&mut rig, 45.0);
        assert!((280_000..320_000).contains(&rig.stats().particles));
    }
}

#[test]
fn a_paused_pick_and_a_hosts_scene_get_their_whole_count_at_once() {
    let mut rig = Browser::default().visit();
    rig.load(&Preset::Nebula.into()).unwrap();
    assert_eq!(rig.stats().particles, 250_000);
    rig.set_playing(false);
    rig.act(Action::Load(Preset::Galaxy.into()));
    assert_eq!(rig.stats().particles, 120_000);
}

#[test]
fn a_paused_pick_is_thinned_once_it_is_played_and_proves_too_much() {
    let mut rig = with(Options { paused: Some(true), ..page() });
    rig.act(Action::SetCount(Some(250_000)));
    rig.set_playing(true);
    run_at(&mut rig, 90.0);
    assert!((140_000..160_000).contains(&rig.stats().particles));
}

#[test]
fn undo_ends_the_filling() {
    let mut rig = Browser::default().visit();
    rig.act(Action::SetCount(Some(250_000)));
    rig.edit(Edit::Undo).unwrap();
    run_at(&mut rig, 1.0);
    assert_eq!(rig.stats().particles, 1_500);
}

#[test]
fn a_frame_with_no_time_left_takes_one_step_and_owes_none() {
    let mut rig = with(Options::default());
    rig.advance(0.05, 0.0, || false);
    assert_eq!(rig.stats().steps, 1);
    rig.frame(0.05);
    assert_eq!(rig.stats().steps, 4);
}

#[test]
fn bodies_count_toward_the_work_of_one_call() {
    let mut rig = unseen(Options {
        particles: Some(1_000_000),
        max_particles: Some(1_000_000),
        ..Options::default()
    });
    let limit = |rig: &mut Rig| rig.step_by(36_000).unwrap_err().to_string();
    assert!(limit(&mut rig).contains("to 1000."));
    for _ in 0..24 {
        _ = rig.add_body(BodyKind::Repulsor, SPOT);
    }
    assert!(limit(&mut rig).contains("to 214."));
}

#[test]
fn a_still_is_out_of_date_only_when_something_that_it_shows_has_changed() {
    let mut rig = with(Options { paused: Some(true), ..Options::default() });
    rig.field.draw(FrameKind::Still, |_, _| Ok(()));
    for setting in [Setting::Muted(true), Setting::Force(2.0), Setting::Tool(Tool::Repel)] {
        rig.run(|toy, _| toy.setup.set(setting, &mut toy.effects));
    }
    assert_eq!(rig.field.drawing_due(), None);
    rig.add_body(BodyKind::Repulsor, SPOT).unwrap();
    assert!(rig.field.drawing_due().is_some());
}
