//! Tests a whole [`Field`] through its commands, without a browser.

use super::*;
use crate::config::options::Options;
use crate::engine::frame::FrameKind;
use crate::engine::sim::{BodyKind, CLASSIC_LIMIT, Cursor, Obstacle, Rect, Vec2};
use crate::engine::stencil::{Bitmap, Stencil};
use crate::tables::theme::{Rgb, Theme};
use crate::testing::FIELD;

const SPOT: Vec2 = Vec2::new(320.0, 180.0);
const POPULATION: Population =
    Population { seed: 1, count: 1_500, limit: CLASSIC_LIMIT, trial: None, shape_limit: None };

fn usual() -> Config {
    Config::of(&Options::default())
}

fn visible_field(config: Config) -> Field {
    let mut field = Field::new(Some(FIELD));
    let viewport = Viewport { visibility: Visibility::Seen, ..Viewport::default() };
    for command in [
        Command::Configure(config),
        Command::Restart(POPULATION, None),
        Command::SetViewport(viewport),
    ] {
        field.apply(command).unwrap();
    }
    field
}

fn square(id: u32) -> Command {
    tile(id, Rgb::WHITE, None)
}

/// Returns a command that sets a square picture of one colour as the shape.
fn tile(id: u32, Rgb([red, green, blue]): Rgb, anchor: Option<Rect>) -> Command {
    let stencil = Stencil::of_picture(&Bitmap::new([red, green, blue, 255].repeat(64), 8));
    Command::SetShape(Some(TracedShape { id, stencil: stencil.unwrap().into(), anchor }))
}

/// Returns the bounding box of the particles.
fn extent(field: &Field) -> Rect {
    let particles = field.world().particles();
    Rect::around(&(0..particles.count()).map(|index| particles.position(index)).collect::<Vec<_>>())
}

#[track_caller]
fn assert_fills(field: &Field, expected: Rect) {
    let Rect { min, max } = extent(field);
    assert!(
        min.distance(expected.min) < 3.0 && max.distance(expected.max) < 3.0,
        "{min:?} to {max:?}"
    );
}

fn top_left_quarter() -> Command {
    Command::SetObstacles(vec![Obstacle::new(Rect::from_origin(FIELD * 0.5), 0.0)])
}

fn run(field: &mut Field, frames: usize) {
    for _ in 0..frames {
        field.advance(1.0 / 60.0, 0.0, || true, &mut |_| ());
    }
}

fn positions(field: &Field) -> Vec<f32> {
    field.world().particles().positions().unwrap()
}

/// Drains the field's events, and returns how many were `ShapeFormed`.
fn times_formed(field: &mut Field) -> usize {
    std::iter::from_fn(|| field.next_event())
        .filter(|&each| each == FieldEvent::ShapeFormed)
        .count()
}

#[test]
fn a_still_is_out_of_date_after_each_command_that_shows_and_after_no_other() {
    let paused = Config { paused: true, ..usual() };
    let player = Player { cursors: vec![Cursor::resting(SPOT, false)], ..Player::default() };
    let cases = [
        (Command::Configure(Config { theme: Theme::Paper, ..paused }), true),
        (Command::Configure(Config { particle_size: 2.0, ..paused }), true),
        (Command::Configure(Config { transparent: true, ..paused }), true),
        (Command::Restart(POPULATION, None), true),
        (Command::Recount(Population { count: 10, ..POPULATION }), true),
        (Command::SetLimit(10), true),
        (Command::Resize(FIELD * 0.5), true),
        (top_left_quarter(), true),
        (Command::ShowPlayer(player), true),
        (Command::AddBody(BodyKind::Repulsor, SPOT), true),
        (Command::Configure(Config { force: 2.0, speed: 0.5, ..paused }), false),
        (Command::Resize(FIELD), false),
        (Command::SetObstacles(Vec::new()), false),
        (Command::NoteActivity, false),
        (Command::Wake, false),
    ];
    for (command, shows) in cases {
        let mut field = visible_field(paused);
        field.draw(FrameKind::Still, |_, _| Ok(()));
        field.apply(command.clone()).unwrap();
        assert_eq!(field.drawing_due().is_some(), shows, "{command:?}");
    }
}

#[test]
fn a_box_that_has_passed_over_a_stopped_field_leaves_no_trace() {
    for is_paused in [false, true] {
        let mut field = visible_field(Config { paused: is_paused, ..usual() });
        field.apply(Command::SetReducedMotion(!is_paused)).unwrap();
        let before = positions(&field);
        field.apply(top_left_quarter()).unwrap();
        assert!(positions(&field) != before);
        field.apply(Command::SetObstacles(Vec::new())).unwrap();
        assert!(positions(&field) == before);
    }
}

#[test]
fn each_shape_is_announced_once_however_often_it_is_traced_or_scattered() {
    let mut field = visible_field(usual());
    field.apply(square(1)).unwrap();
    assert_eq!(field.shape_state(), Some(ShapeState::Forming));
    run(&mut field, 300);
    assert_eq!((field.shape_state(), times_formed(&mut field)), (Some(ShapeState::Formed), 1));
    for again in [square(1), Command::Burst(FIELD * 0.5, 10.0), Command::Restart(POPULATION, None)]
    {
        field.apply(again).unwrap();
        run(&mut field, 300);
        assert_eq!(times_formed(&mut field), 0);
    }
    field.apply(square(2)).unwrap();
    run(&mut field, 300);
    assert_eq!(times_formed(&mut field), 1);
    field.apply(Command::SetShape(None)).unwrap();
    assert_eq!(field.shape_state(), None);
}

#[test]
fn a_released_shape_has_no_points_until_it_is_set_again() {
    let mut field = visible_field(usual());
    for (command, has_points) in
        [(square(1), true), (Command::ReleaseShape, false), (square(1), true)]
    {
        field.apply(command).unwrap();
        assert_eq!(field.world().shape().is_some(), has_points);
    }
}

#[test]
fn a_formed_shape_rests_until_it_is_disturbed_and_only_where_it_may() {
    for may_rest in [true, false] {
        let mut field = visible_field(Config { may_rest, ..usual() });
        run(&mut field, 300);
        assert_eq!(field.max_fps(), None);
        field.apply(square(1)).unwrap();
        run(&mut field, 300);
        assert_eq!(field.max_fps().is_some(), may_rest);
        field.apply(Command::Hover(Some(FIELD * 0.5))).unwrap();
        run(&mut field, 60);
        assert_eq!(field.max_fps(), None);
        // A pointer that has stopped moving no longer disturbs the shape.
        run(&mut field, 400);
        assert_eq!(field.max_fps().is_some(), may_rest);
    }
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut field = visible_field(usual());
    let before = (field.stats(), positions(&field));
    let nowhere = Vec2::new(f32::NAN, 0.0);
    for command in [
        Command::AddBody(BodyKind::Repulsor, nowhere),
        Command::Burst(SPOT, 11.0),
        Command::SetBrush(Some((nowhere, true))),
        Command::RemoveBody(field.world().unused_body_id(0)),
    ] {
        assert!(field.apply(command).is_err());
    }
    assert!((field.stats(), positions(&field)) == before);
}

#[test]
fn an_elements_shape_is_formed_at_once_where_it_stands_and_goes_with_it() {
    let (mut field, anchor) = (visible_field(usual()), Rect::from_origin(Vec2::new(100.0, 100.0)));
    field.apply(tile(1, Rgb::WHITE, Some(anchor))).unwrap();
    assert_eq!((field.shape_state(), times_formed(&mut field)), (Some(ShapeState::Formed), 1));
    // The shape is placed at the field's corner, beyond its edge and inside it, each time with an
    // obstacle and a resize.
    for place in [anchor, anchor.moved(Vec2::new(50.0, -300.0)), anchor.moved(SPOT)] {
        for command in [Command::MoveShape(place), top_left_quarter(), Command::Resize(FIELD * 0.6)]
        {
            field.apply(command).unwrap();
        }
        assert_fills(&field, place);
        run(&mut field, 60);
        assert_fills(&field, place);
    }
    assert_eq!(times_formed(&mut field), 0);
}

#[test]
fn a_centred_shape_keeps_off_avoided_boxes_and_the_hud() {
    let (mut field, dock) =
        (visible_field(usual()), Rect { min: Vec2::new(0.0, 560.0), max: FIELD });
    for command in [square(1), top_left_quarter(), Command::SetHud(vec![dock])] {
        field.apply(command).unwrap();
    }
    run(&mut field, 240);
    let shape = extent(&field);
    assert!(shape.size().y > 400.0 && !shape.overlaps(dock) && shape.min.x > FIELD.x / 2.0);
}

#[test]
fn a_morph_blends_its_colours_as_it_goes() {
    let red_of_a_dot = |field: &mut Field| {
        let mut red = 0;
        field.draw(FrameKind::Still, |frame, _| {
            red = frame.dots.unwrap().dots[7].color.0[0];
            Ok(())
        });
        red
    };
    let mut field = visible_field(usual());
    field.apply(tile(1, Rgb::hex(0xff0000), None)).unwrap();
    run(&mut field, 60);
    field.apply(tile(2, Rgb::hex(0x0000ff), None)).unwrap();
    let reds: Vec<_> = (0..60)
        .map(|_| {
            let red = red_of_a_dot(&mut field);
            run(&mut field, 1);
            red
        })
        .collect();
    assert_eq!((reds[0], reds[59]), (255, 0));
    assert!(reds.windows(2).all(|pair| pair[0] - pair[1] < 20));
}
