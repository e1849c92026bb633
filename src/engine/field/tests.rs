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
    Options::default().config()
}

fn visible_field(config: Config) -> Field {
    let mut field = Field::new(Some(FIELD), Options::default().config());
    let viewport = Viewport { visibility: Visibility::Seen, ..Viewport::default() };
    for command in
        [Command::Configure(config), Command::Restart(POPULATION), Command::SetViewport(viewport)]
    {
        field.apply(command);
    }
    field
}

fn square(id: u32) -> Command {
    tile(id, Rgb::WHITE, None)
}

fn tile(id: u32, Rgb([red, green, blue]): Rgb, anchor: Option<Rect>) -> Command {
    let stencil = Stencil::of_picture(&Bitmap::new([red, green, blue, 255].repeat(64), 8));
    Command::SetShape(Some(TracedShape { id, stencil: stencil.unwrap().into(), anchor }))
}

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

/// Drains the field's events.
fn times_formed(field: &mut Field) -> usize {
    std::iter::from_fn(|| field.next_event())
        .filter(|each| *each == FieldEvent::Host(HostEvent::ShapeFormed))
        .count()
}

#[test]
fn a_still_is_out_of_date_after_each_command_that_shows_and_after_no_other() {
    let paused = Config { paused: true, ..usual() };
    let cases = [
        (Command::Configure(Config { theme: Theme::Paper, ..paused }), true),
        (Command::Configure(Config { particle_size: 2.0, ..paused }), true),
        (Command::Configure(Config { transparent: true, ..paused }), true),
        (Command::Restart(POPULATION), true),
        (Command::Recount(Population { count: 10, ..POPULATION }), true),
        (Command::Resize(FIELD * 0.5), true),
        (top_left_quarter(), true),
        (Command::Configure(Config { force: 2.0, speed: 0.5, ..paused }), false),
        (Command::Resize(FIELD), false),
        (Command::SetObstacles(Vec::new()), false),
        (Command::Wake, false),
    ];
    let is_stale_after = |change: &dyn Fn(&mut Field)| {
        let mut field = visible_field(paused);
        field.draw(FrameKind::Still, |_, _| Ok(()));
        assert_eq!(field.drawing_due(), None);
        change(&mut field);
        field.drawing_due().is_some()
    };
    for (command, shows) in cases {
        assert_eq!(is_stale_after(&|field| field.apply(command.clone())), shows, "{command:?}");
    }
    let player = Player { cursors: vec![Cursor::resting(SPOT, false)], ..Player::default() };
    assert!(is_stale_after(&|field| field.show_player(player.clone())));
    assert!(is_stale_after(&|field| field.set_limit(10).unwrap()));
    assert!(is_stale_after(&|field| _ = field.add_body(BodyKind::Repulsor, SPOT).unwrap()));
    assert!(!is_stale_after(&Field::note_activity));
}

#[test]
fn a_box_that_has_passed_over_a_stopped_field_leaves_no_trace() {
    for is_paused in [false, true] {
        let mut field = visible_field(Config { paused: is_paused, ..usual() });
        field.apply(Command::SetReducedMotion(!is_paused));
        let before = positions(&field);
        field.apply(top_left_quarter());
        assert!(positions(&field) != before);
        field.apply(Command::SetObstacles(Vec::new()));
        assert!(positions(&field) == before);
    }
}

#[test]
fn each_shape_is_announced_once_however_often_it_is_traced_or_scattered() {
    let mut field = visible_field(usual());
    field.apply(square(1));
    assert_eq!(field.shape_state(), Some(ShapeState::Forming));
    run(&mut field, 300);
    assert_eq!((field.shape_state(), times_formed(&mut field)), (Some(ShapeState::Formed), 1));
    let repeats: [fn(&mut Field); 3] = [
        |field| field.apply(square(1)),
        |field| field.burst(FIELD * 0.5, 10.0).unwrap(),
        |field| field.apply(Command::Restart(POPULATION)),
    ];
    for again in repeats {
        again(&mut field);
        run(&mut field, 300);
        assert_eq!(times_formed(&mut field), 0);
    }
    field.apply(square(2));
    run(&mut field, 300);
    assert_eq!(times_formed(&mut field), 1);
    field.apply(Command::SetShape(None));
    assert_eq!(field.shape_state(), None);
}

#[test]
fn a_released_shape_has_no_points_until_it_is_set_again() {
    let mut field = visible_field(usual());
    for (command, has_points) in
        [(square(1), true), (Command::ReleaseShape, false), (square(1), true)]
    {
        field.apply(command);
        assert_eq!(field.world().shape().is_some(), has_points);
    }
}

#[test]
fn a_formed_shape_needs_no_frames_until_a_pointer_comes_near() {
    let (mut field, anchor) = (visible_field(usual()), Rect::from_origin(Vec2::new(100.0, 100.0)));
    run(&mut field, 300);
    assert!(field.is_moving());
    field.apply(tile(1, Rgb::WHITE, Some(anchor)));
    run(&mut field, 90);
    let at_rest = positions(&field);
    assert!(!field.is_moving());
    field.apply(Command::Hover(Some(FIELD * 0.9)));
    assert!(!field.is_moving());
    field.apply(Command::Hover(Some(anchor.centre())));
    run(&mut field, 30);
    assert!(field.is_moving() && positions(&field) != at_rest);
    // A pointer that has stopped moving no longer disturbs the shape.
    while field.is_moving() {
        assert!(field.stats().steps < 900);
        run(&mut field, 1);
    }
    assert!(positions(&field) == at_rest);
}

#[test]
fn a_shape_in_a_wind_keeps_a_slow_rate() {
    let mut field = visible_field(Config { wind: Vec2::new(40.0, 0.0), ..usual() });
    field.apply(square(1));
    run(&mut field, 400);
    assert_eq!((field.is_moving(), field.max_fps()), (true, Some(RESTING_FPS)));
}

#[test]
fn a_paused_field_shows_its_shape_finished() {
    let mut field = visible_field(Config { paused: true, ..usual() });
    field.apply(square(1));
    assert_eq!((field.shape_state(), times_formed(&mut field)), (Some(ShapeState::Formed), 1));
    assert_eq!(field.world().share_on_shape(0.01), 1.0);
}

#[test]
fn a_paused_field_keeps_no_trace_of_a_shape_that_is_removed() {
    let [mut plain, mut shaped] =
        [(); 2].map(|()| visible_field(Config { paused: true, ..usual() }));
    shaped.apply(square(1));
    for field in [&mut plain, &mut shaped] {
        field.apply(Command::SetShape(None));
    }
    assert_eq!(shaped.world().particles().positions(), plain.world().particles().positions());
}

/// An element that is a row of 20 px cells, each inked where `inked` has a `#`.
fn cells(id: u32, inked: &str, Rgb([red, green, blue]): Rgb) -> Command {
    let row =
        inked.bytes().flat_map(|cell| [[red, green, blue, if cell == b'#' { 255 } else { 0 }]; 20]);
    let bitmap = Bitmap::new(row.flatten().collect::<Vec<_>>().repeat(20), 20 * inked.len());
    let (stencil, bounds) = Stencil::of_element(&bitmap).unwrap();
    Command::SetShape(Some(TracedShape {
        id,
        stencil: stencil.into(),
        anchor: Some(bounds.moved(SPOT)),
    }))
}

#[test]
fn only_the_particles_whose_place_has_changed_move() {
    let first = || cells(1, "####  ##  ", Rgb::WHITE);
    let cases = [
        ("a new colour", cells(1, "####  ##  ", Rgb::BLACK), 0.0..0.01),
        ("a typed letter", cells(2, "####  ###", Rgb::WHITE), 0.1..0.2),
        ("a changed word", cells(2, "####    ## ", Rgb::WHITE), 0.25..0.4),
    ];
    for (change, second, moving) in cases {
        let mut field = visible_field(usual());
        field.apply(first());
        field.apply(second);
        let share = 1.0 - field.world().share_on_shape(0.1);
        assert!(moving.contains(&share), "{change}: {share}");
        let is_in_first_word =
            |index: &usize| field.world().shape().unwrap().point(*index).x < SPOT.x + 79.0;
        let staying: Vec<_> = (0..field.world().count()).filter(is_in_first_word).collect();
        assert!(staying.len() > 500);
        for _ in 0..90 {
            run(&mut field, 1);
            let (particles, shape) = (field.world().particles(), field.world().shape().unwrap());
            assert!(
                staying
                    .iter()
                    .all(|&index| particles.position(index).distance(shape.point(index)) < 0.1)
            );
            assert!(extent(&field).size().y < 60.0, "{change} takes a long way round");
        }
        assert_eq!(field.shape_state(), Some(ShapeState::Formed), "{change}");
    }
}

#[test]
fn the_unchanged_letters_of_a_centred_line_slide_as_they_are() {
    let mut field = visible_field(usual());
    field.apply(cells(1, "## #  ####", Rgb::WHITE));
    field.apply(cells(2, " ## #  ##", Rgb::WHITE));
    let (particles, shape) = (field.world().particles(), field.world().shape().unwrap());
    let first_word = (0..particles.count()).filter(|&index| shape.point(index).x < SPOT.x + 100.0);
    let paths: Vec<_> =
        first_word.map(|index| shape.point(index) - particles.position(index)).collect();
    assert!(
        paths.len() > 500 && paths.iter().all(|path| path.distance(Vec2::new(20.0, 0.0)) < 0.1)
    );
}

#[test]
fn a_stirred_shape_swirls_and_then_heals() {
    let mut field = visible_field(Config { fluid: true, ..usual() });
    field.apply(square(1));
    run(&mut field, 300);
    for frame in 0..30 {
        field.apply(Command::Hover(Some(Vec2::new(350.0 + 20.0 * frame as f32, 360.0))));
        run(&mut field, 1);
    }
    assert!(field.world().share_on_shape(10.0) < 0.6);
    run(&mut field, 600);
    assert!(field.world().share_on_shape(3.0) > 0.98 && !field.is_moving());
}

#[test]
fn the_same_stir_gives_the_same_fluid_at_any_frame_rate() {
    let after_a_second_at = |hertz: u32| {
        let (mut field, mut steps) = (visible_field(Config { fluid: true, ..usual() }), 0.0);
        for _ in 0..hertz {
            field.advance(1.0 / f64::from(hertz), 0.0, || true, &mut |cursors| {
                steps += 1.0;
                cursors.push(Cursor::resting(SPOT + Vec2::new(9.0, 4.0) * steps, true));
            });
        }
        positions(&field)
    };
    assert!(after_a_second_at(30) == after_a_second_at(144));
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut field = visible_field(usual());
    let before = (field.stats(), positions(&field));
    let nowhere = Vec2::new(f32::NAN, 0.0);
    assert!(field.add_body(BodyKind::Repulsor, nowhere).is_err());
    assert!(field.burst(SPOT, 11.0).is_err());
    assert!(field.set_brush(Some(Brush::pressed(nowhere.x, nowhere.y))).is_err());
    assert!(field.remove_body(field.world().unused_body_id(0)).is_err());
    assert!((field.stats(), positions(&field)) == before);
}

#[test]
fn an_elements_shape_is_formed_at_once_where_it_stands_and_goes_with_it() {
    let (mut field, anchor) = (visible_field(usual()), Rect::from_origin(Vec2::new(100.0, 100.0)));
    field.apply(tile(1, Rgb::WHITE, Some(anchor)));
    assert_eq!((field.shape_state(), times_formed(&mut field)), (Some(ShapeState::Formed), 1));
    // At the field's corner, beyond its edge and inside it.
    for place in [anchor, anchor.moved(Vec2::new(50.0, -300.0)), anchor.moved(SPOT)] {
        for command in [Command::MoveShape(place), top_left_quarter(), Command::Resize(FIELD * 0.6)]
        {
            field.apply(command);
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
        field.apply(command);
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
    field.apply(tile(1, Rgb::hex(0xff0000), None));
    run(&mut field, 60);
    field.apply(tile(2, Rgb::hex(0x0000ff), None));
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

#[test]
fn restored_bodies_keep_their_ids_and_a_removed_one_is_not_reused() {
    let mut first = visible_field(usual());
    let [kept, removed] = [(); 2].map(|()| first.add_body(BodyKind::Repulsor, SPOT).unwrap());
    first.remove_body(removed).unwrap();
    let (world, mut second) = (first.world(), visible_field(usual()));
    second.apply(Command::RestoreBodies(world.arrangement().collect(), world.unused_body_id(0)));
    assert!(second.world().body(kept).is_some());
    assert!(![kept, removed].contains(&second.add_body(BodyKind::Repulsor, SPOT).unwrap()));
}

#[test]
fn a_backdrops_frame_rate_follows_its_motion_and_is_full_at_once_under_a_pointer() {
    let backdrop = |wind| Config { is_backdrop: true, wind: Vec2::new(wind, 0.0), ..usual() };
    for (config, fps) in [
        (backdrop(0.0), Some(20.0)),
        (backdrop(35.0), Some(30.0)),
        (backdrop(120.0), None),
        (Config { speed: 0.1, ..backdrop(120.0) }, Some(20.0)),
        (Config { max_fps: Some(5.0), ..backdrop(0.0) }, Some(5.0)),
        (Config { autopilot: true, ..backdrop(0.0) }, None),
        (usual(), None),
    ] {
        let mut field = visible_field(config);
        run(&mut field, 240);
        assert_eq!(field.max_fps(), fps, "{config:?}");
        field.apply(Command::Hover(Some(SPOT)));
        assert_eq!(field.max_fps(), config.max_fps);
        run(&mut field, 60);
        assert_eq!(field.max_fps(), config.max_fps);
    }
}

#[test]
fn a_backdrop_needs_no_fine_detail_while_a_fast_wind_moves_all_that_it_shows() {
    let stream = Config { is_backdrop: true, wind: Vec2::new(240.0, -26.0), ..usual() };
    let is_coarse = |field: &Field| field.finest_visible_scale() == 1.0;
    assert!(is_coarse(&visible_field(stream)));
    assert!(!is_coarse(&visible_field(Config { speed: 0.2, ..stream })));
    assert!(!is_coarse(&visible_field(Config { is_backdrop: false, ..stream })));

    let (mut with_shape, mut with_body) = (visible_field(stream), visible_field(stream));
    with_shape.apply(square(1));
    with_body.add_body(BodyKind::Repulsor, SPOT).unwrap();
    assert!(!is_coarse(&with_shape) && !is_coarse(&with_body));
}

#[test]
fn skipping_the_commands_that_later_ones_replace_gives_the_same_field() {
    let count = |count| Population { count, ..POPULATION };
    let commands = vec![
        Command::Restart(count(100)),
        Command::Recount(count(200)),
        square(1),
        Command::Restart(count(300)),
        Command::Recount(count(400)),
        tile(2, Rgb::BLACK, Some(Rect::from_origin(SPOT))),
    ];
    let needed =
        |nth: &usize| !commands[nth + 1..].iter().any(|later| later.replaces(&commands[*nth]));
    assert_eq!(Vec::from_iter((0..commands.len()).filter(needed)), [3, 4, 5]);
    let outcome = |commands: &[Command]| {
        let mut field = visible_field(Config { paused: true, ..usual() });
        commands.iter().for_each(|command| field.apply(command.clone()));
        positions(&field)
    };
    assert_eq!(outcome(&commands), outcome(&commands[3..]));
}
