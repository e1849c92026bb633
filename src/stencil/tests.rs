use super::*;
use crate::sim::{BodyKind, Cursor, Cursors, World};
use crate::testing::{FIELD, world_of};
use crate::tool::Tool;

const MIDDLE: Vec2 = Vec2::new(640.0, 360.0);
const RED: Pixel = [255, 0, 0, 255];
const BLUE: Pixel = [0, 0, 255, 255];

fn picture(pixel_at: impl Fn(usize, usize) -> Pixel) -> Option<Stencil> {
    let pixels: Vec<_> = (0..120 * 60).map(|at| pixel_at(at % 120, at / 120)).collect();
    Stencil::of_picture(pixels.as_flattened(), 120)
}

/// A red bar and a blue one, off centre. In the field each is 275 by 440 px, at the far left and right.
fn bars() -> Stencil {
    let bar = |x, y| match (x, y) {
        (0..25, 0..40) => RED,
        (75..100, 0..40) => BLUE,
        _ => [0; 4],
    };
    picture(bar).unwrap()
}

fn forming(stencil: &Stencil, count: usize, on_light: bool) -> World {
    let mut world = world_of(count, 1);
    world.set_shape(Some(stencil.shape(world.limit(), on_light, true).unwrap()));
    world
}

fn run(world: &mut World, tool: Tool, list: &[Cursor], steps: usize) {
    (0..steps).for_each(|_| _ = world.step(Cursors { tool, force: 1.0, list }));
}

fn share(world: &World, holds: impl Fn(Vec2) -> bool) -> f32 {
    let inside = (0..world.count()).filter(|&index| holds(world.particles().position(index)));
    inside.count() as f32 / world.count() as f32
}

fn on_bars(at: Vec2) -> bool {
    (270.0..556.0).contains(&(at.x - MIDDLE.x).abs()) && (at.y - MIDDLE.y).abs() < 226.0
}

#[test]
fn a_field_of_any_density_forms_the_shape_in_three_seconds_and_goes_on_shimmering() {
    for count in [1_500, 130_000] {
        let mut world = forming(&bars(), count, false);
        run(&mut world, Tool::Attract, &[], 180);
        assert!(share(&world, on_bars) > 0.99, "{count}: {}", share(&world, on_bars));
        let before = world.particles().position(7);
        run(&mut world, Tool::Attract, &[], 20);
        assert!((0.05..6.0).contains(&before.distance(world.particles().position(7))));
    }
}

#[test]
fn each_force_tool_and_body_breaks_it_up_and_it_heals() {
    let at = Vec2::new(400.0, 360.0);
    let breakers: [&dyn Fn(&mut World); 5] = [
        &|world| run(world, Tool::Attract, &[Cursor::resting(at, true)], 120),
        &|world| run(world, Tool::Repel, &[Cursor::resting(at, true)], 120),
        &|world| run(world, Tool::Vortex, &[Cursor::resting(at, true)], 120),
        &|world| _ = world.add_body(BodyKind::Singularity, at, 2.0),
        &|world| _ = world.add_body(BodyKind::Repulsor, at - Vec2::new(100.0, 0.0), 2.0),
    ];
    for (nth, breaker) in breakers.into_iter().enumerate() {
        let mut world = forming(&bars(), 1_500, false);
        world.finish_shape();
        let homes = world.particles().positions().unwrap();
        let astray = |world: &World| {
            let is_astray = |&index: &usize| {
                world
                    .particles()
                    .position(index)
                    .distance(Vec2::new(homes[2 * index], homes[2 * index + 1]))
                    > 15.0
            };
            (0..1_500).filter(is_astray).count()
        };
        breaker(&mut world);
        let steps = 120 * world.bodies().len();
        run(&mut world, Tool::Attract, &[], steps);
        assert!(astray(&world) > 120, "{nth}: {}", astray(&world));
        world.arrange(&[]);
        run(&mut world, Tool::Attract, &[], 180);
        assert_eq!(astray(&world), 0, "{nth}");
    }
}

#[test]
fn after_erase_the_rest_even_out_and_what_is_spawned_finds_its_way_in() {
    let mut world = forming(&bars(), 2_000, false);
    world.finish_shape();
    for y in [200.0, 360.0, 520.0] {
        run(&mut world, Tool::Erase, &[Cursor::resting(Vec2::new(230.0, y), true)], 40);
    }
    assert!(world.count() < 1_600);
    run(&mut world, Tool::Spawn, &[Cursor::resting(Vec2::new(640.0, 40.0), true)], 10);
    run(&mut world, Tool::Spawn, &[], 180);
    assert!(share(&world, on_bars) > 0.99);
    assert!((share(&world, |at| at.x < MIDDLE.x) - 0.5).abs() < 0.02);
}

#[test]
fn a_shape_that_is_removed_lets_the_field_go() {
    let mut world = forming(&bars(), 1_500, false);
    world.finish_shape();
    world.set_shape(None);
    world.scatter();
    run(&mut world, Tool::Attract, &[], 120);
    assert!(share(&world, on_bars) < 0.7);
}

#[test]
fn each_particle_has_the_colour_of_its_part_of_the_picture() {
    let (stencil, mut world) = (bars(), forming(&bars(), 1_500, false));
    world.finish_shape();
    for index in 0..1_500 {
        let Rgb([red, _, blue]) = stencil.ramp().unwrap().color(world.hue(index));
        let is_left = world.particles().position(index).x < MIDDLE.x;
        assert_eq!((red > 250, blue > 250), (is_left, !is_left));
    }
}

#[test]
fn a_photograph_goes_by_brightness_or_on_a_light_ground_by_darkness() {
    let photograph =
        picture(|x, _| if x < 60 { [230, 220, 200, 255] } else { [30, 30, 40, 255] }).unwrap();
    for (on_light, left) in [(false, 1.0), (true, 0.0)] {
        let mut world = forming(&photograph, 1_500, on_light);
        world.finish_shape();
        assert_eq!(share(&world, |at| at.x < MIDDLE.x), left);
    }
}

#[test]
fn a_logo_that_was_saved_on_white_is_formed_without_the_white() {
    let on = |ground| {
        picture(|x, y| if (20..50).contains(&x) && (5..25).contains(&y) { RED } else { ground })
    };
    assert_eq!(on([255, 255, 255, 255]), on([0; 4]));
}

#[test]
fn a_clear_picture_is_no_shape_and_the_least_picture_is_one() {
    assert_eq!(picture(|_, _| [255, 255, 255, 0]), None);
    let corners =
        picture(|x, y| if (x, y) == (0, 0) || (x, y) == (119, 59) { RED } else { [0; 4] });
    let mut world = forming(&corners.unwrap(), 3_000, false);
    world.finish_shape();
    assert_eq!(share(&world, |at| at.distance(MIDDLE) > 500.0 && at.inside(FIELD, 0.0) == at), 1.0);
}

#[test]
fn text_breaks_where_that_makes_it_much_larger_or_where_it_says() {
    let lines = |text, aspect| break_lines(text, aspect, |line| 0.5 * line.len() as f32);
    assert_eq!(lines("Particle Sandbox", 6.0), ["Particle Sandbox"]);
    assert_eq!(lines("Particle Sandbox", 0.6), ["Particle", "Sandbox"]);
    assert_eq!(lines("a b\r\n c", 0.1), ["a b", "c"]);
}
