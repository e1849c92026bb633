//! Tests of stencils: forming shapes, colouring points, removing backgrounds and breaking lines.

use super::*;
use crate::engine::sim::{BodyKind, Cursor, Cursors, ShapePlace, World};
use crate::tables::theme::{HostColors, Theme};
use crate::tables::tool::Tool;
use crate::testing::{FIELD, world_of};

const MIDDLE: Vec2 = Vec2::new(640.0, 360.0);
const RED: Pixel = [255, 0, 0, 255];
const BLUE: Pixel = [0, 0, 255, 255];
const BLACK: Pixel = [0, 0, 0, 255];
const WHITE: Pixel = [255; 4];

fn picture(mut pixel_at: impl FnMut(usize, usize) -> Pixel) -> Option<Stencil> {
    let pixels: Vec<_> = (0..120 * 60).map(|at| pixel_at(at % 120, at / 120)).collect();
    Stencil::of_picture(&Bitmap::new(pixels.into_flattened(), 120))
}

fn distance_from_middle(x: usize, y: usize) -> f32 {
    Vec2::new(x as f32, y as f32).distance(Vec2::new(60.0, 30.0))
}

fn is_on_ring(x: usize, y: usize) -> bool {
    (12.0..24.0).contains(&distance_from_middle(x, y))
}

fn middle_pixel(stencil: &Stencil) -> Pixel {
    stencil.bitmap.at(stencil.size() * 0.5)
}

/// An off-centre red bar and blue bar. In the field each is 275 by 440 px, at the left and right.
fn bars() -> Stencil {
    let bar = |x, y| match (x, y) {
        (0..25, 0..40) => RED,
        (75..100, 0..40) => BLUE,
        _ => [0; 4],
    };
    picture(bar).unwrap()
}

/// Returns a world that is about to form `stencil`, 1,100 px wide.
fn forming_in(palette: &Palette, stencil: &Stencil, count: usize) -> (World, PointColors) {
    let mut world = world_of(count, 1);
    let (shape, colors) = sample(stencil, world.limit(), palette).unwrap();
    world.set_shape(Some(shape));
    let bounds = Rect::centred(MIDDLE, stencil.size() * (1_100.0 / stencil.size().x));
    world.place_shape(ShapePlace { bounds, is_anchored: false });
    (world, colors)
}

fn forming(stencil: &Stencil, count: usize) -> World {
    forming_in(&Theme::Aurora.palette(), stencil, count).0
}

fn run(world: &mut World, tool: Tool, list: &[Cursor], steps: usize) {
    for _ in 0..steps {
        _ = world.step(Cursors { tool, force: 1.0, list });
    }
}

fn share(world: &World, holds: impl Fn(Vec2) -> bool) -> f32 {
    let inside = (0..world.count()).filter(|&index| holds(world.particles().position(index)));
    inside.count() as f32 / world.count() as f32
}

fn on_bars(at: Vec2) -> bool {
    (270.0..556.0).contains(&(at.x - MIDDLE.x).abs()) && (at.y - MIDDLE.y).abs() < 226.0
}

#[test]
fn a_field_of_any_particle_count_forms_the_shape_in_three_seconds_and_goes_on_shimmering() {
    for count in [1_500, 130_000] {
        let mut world = forming(&bars(), count);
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
        let mut world = forming(&bars(), 1_500);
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
    let mut world = forming(&bars(), 2_000);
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
fn a_shape_that_is_removed_releases_the_particles() {
    let mut world = forming(&bars(), 1_500);
    world.finish_shape();
    world.set_shape(None);
    world.scatter();
    run(&mut world, Tool::Attract, &[], 120);
    assert!(share(&world, on_bars) < 0.7);
}

#[test]
fn each_particle_has_the_colour_of_its_part_of_the_picture_even_black_on_black() {
    let stencil = picture(|x, _| [RED, BLACK, BLUE][x / 40]).unwrap();
    let (mut world, colors) = forming_in(&Theme::Aurora.palette(), &stencil, 1_500);
    world.finish_shape();
    for index in 0..1_500 {
        let third = ((world.particles().position(index).x - 90.0) / 1_100.0 * 3.0) as usize;
        assert_eq!(colors.dots[index].color, color_of([RED, BLACK, BLUE][third]));
    }
}

#[test]
fn a_logo_takes_the_themes_colours_only_if_it_would_vanish_or_has_none() {
    let mark = |ink| picture(|x, y| if is_on_ring(x, y) { ink } else { [0; 4] }).unwrap();
    let keeps_its_colour = |stencil: &Stencil, theme: Theme| {
        let (_, colors) = forming_in(&theme.palette(), stencil, 100);
        colors.dots.iter().all(|dot| dot.color == colors.dots[0].color)
    };
    assert!(
        keeps_its_colour(&mark(BLACK), Theme::Paper)
            && keeps_its_colour(&mark(WHITE), Theme::Aurora)
    );
    assert!(
        !keeps_its_colour(&mark(BLACK), Theme::Aurora)
            && !keeps_its_colour(&mark(WHITE), Theme::Paper)
    );
    assert!(!keeps_its_colour(&mark(BLACK).uncolored(), Theme::Paper));
}

#[test]
fn in_a_hosts_colours_a_picture_is_dense_where_it_stands_out_from_the_background() {
    let tile =
        picture(|x, _| if x < 60 { [230, 200, 90, 255] } else { [20, 20, 90, 255] }).unwrap();
    for (background, expected) in [(Rgb::BLACK, 0.95..1.01), (Rgb::WHITE, 0.0..0.15)] {
        let given = HostColors { colors: vec![color_of(RED)], background: Some(background) };
        let (mut world, colors) =
            forming_in(&given.custom_theme(Theme::Aurora).unwrap().palette(), &tile, 1_500);
        world.finish_shape();
        assert!(expected.contains(&share(&world, |at| at.x < MIDDLE.x)));
        assert!(colors.dots.iter().all(|dot| dot.color == color_of(RED)));
    }
}

#[test]
fn a_plain_background_is_removed_from_around_a_logo_and_from_its_holes() {
    let mut rng = fastrand::Rng::with_seed(1);
    let grey = |level| [level, level, level, 255];
    let backgrounds: [&mut dyn FnMut(usize, usize) -> Pixel; 6] = [
        &mut |_, _| WHITE,
        &mut |_, _| BLACK,
        &mut |_, _| grey(128),
        // The last three are a faint gradient, a border that scaling has left not quite opaque, and
        // a browser's noise.
        &mut |x, _| grey(255 - x as u8 / 8),
        &mut |x, y| if x.min(y) == 0 { [255, 255, 255, 200] } else { WHITE },
        &mut |_, _| WHITE.map(|channel| channel - rng.u8(..3)),
    ];
    let on_clear = picture(|x, y| if is_on_ring(x, y) { RED } else { [0; 4] }).unwrap();
    for (nth, background) in backgrounds.into_iter().enumerate() {
        let cut_out =
            picture(|x, y| if is_on_ring(x, y) { RED } else { background(x, y) }).unwrap();
        assert!(Stencil { removed_background: None, ..cut_out } == on_clear, "{nth}");
    }
}

#[test]
fn a_logo_that_touches_the_border_or_has_a_line_along_it_is_not_its_own_negative() {
    let cropped_tight = picture(|x, y| if x + y < 50 { BLACK } else { WHITE }).unwrap();
    assert_eq!(cropped_tight.size(), Vec2::new(50.0, 50.0));
    let lined = picture(|x, y| if y > 55 || is_on_ring(x, y) { BLUE } else { WHITE }).unwrap();
    assert_eq!(
        (lined.bitmap.at(Vec2::new(5.0, 20.0))[3], lined.bitmap.at(Vec2::new(42.0, 23.0))),
        (0, BLUE)
    );
}

#[test]
fn a_coloured_tile_and_a_framed_photograph_stay_whole() {
    let tile = picture(|x, y| if is_on_ring(x, y) { WHITE } else { BLUE }).unwrap();
    assert_eq!((tile.visible_pixels, middle_pixel(&tile)), (120 * 60, BLUE));
    // The portrait is a pale face surrounded by dark hair, on white.
    let portrait = picture(|x, y| match distance_from_middle(x, y) {
        distance @ ..16.0 => [255, 250 - distance as u8 * 2, 245 - distance as u8 * 2, 255],
        ..26.0 => [60, 40, 30, 255],
        _ => WHITE,
    });
    assert_eq!(
        portrait.map(|portrait| (portrait.size().y, middle_pixel(&portrait)[3])),
        Some((51.0, 255))
    );
}

#[test]
fn a_transparent_picture_is_no_shape_and_a_two_pixel_picture_is_one() {
    assert_eq!(picture(|_, _| [255, 255, 255, 0]), None);
    let corners =
        picture(|x, y| if (x, y) == (0, 0) || (x, y) == (119, 59) { RED } else { [0; 4] });
    let mut world = forming(&corners.unwrap(), 3_000);
    world.finish_shape();
    assert_eq!(share(&world, |at| at.distance(MIDDLE) > 550.0 && at.inside(FIELD, 0.0) == at), 1.0);
}

#[test]
fn text_breaks_where_that_makes_it_much_larger_or_where_it_says() {
    let lines = |text: &str, aspect| {
        let pieces: Vec<_> = text.split_inclusive(' ').map(str::to_owned).collect();
        break_lines(&pieces, aspect, |line| 0.5 * line.len() as f32)
    };
    assert_eq!(lines("Particle Sandbox", 6.0), ["Particle Sandbox"]);
    assert_eq!(lines("Particle Sandbox", 0.6), ["Particle", "Sandbox"]);
    assert_eq!(lines("a b\r\n c", 0.1), ["a b", "c"]);
}

#[test]
fn a_line_may_break_at_a_space_or_between_unspaced_words_but_never_parts_a_mark_from_its_word() {
    let pieces = |segments: &str| {
        let segments = segments
            .split('|')
            .map(|text| (text.to_owned(), text.chars().all(char::is_alphanumeric)));
        unbreakable_pieces(segments).join("|")
    };
    assert_eq!(pieces("Hello|,| |“|été|”|!"), "Hello, |“été”!");
    assert_eq!(pieces("今日|は|、|「|粒子|」|だ|っ|た|。"), "今日|は、|「粒子」|だっ|た。");
}

#[test]
fn dark_lettering_is_made_readable_but_a_dark_photographs_haze_is_left() {
    let is_recolored = |background: Pixel| {
        let stencil = picture(|x, y| match (x, y) {
            (10..40, 10..50) => RED,
            (60..64, 10..50) => [34, 20, 34, 255],
            _ => background,
        });
        stencil.unwrap().made_readable(&Theme::Aurora.palette()).is_some()
    };
    assert_eq!([WHITE, [0; 4], BLACK].map(is_recolored), [true, true, false]);
}
