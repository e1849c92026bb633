//! Tests of the pixels that the rasteriser draws.

mod golden;

use super::*;
use crate::engine::sim::{Cursor, Cursors, Rect, Vec2, World};
use crate::engine::stencil::{Dot, Dots};
use crate::tables::theme::{Rgb, Theme};
use crate::tables::tool::Tool;
use crate::testing::{FIELD, world_of};

fn rasteriser(scale: f32) -> Rasteriser {
    let mut rasteriser = Rasteriser::default();
    rasteriser.fit(View::of(Rect::from_origin(FIELD), scale)).unwrap();
    rasteriser
}

fn frame(world: &World, elapsed: Option<f32>) -> Frame<'_> {
    let frame_kind = elapsed.map_or(FrameKind::Still, FrameKind::Next);
    Frame::plain(world, Theme::Aurora.palette(), frame_kind)
}

/// Leaves out the margin.
fn pixels(rasteriser: &mut Rasteriser, frame: Frame) -> Vec<[u8; 4]> {
    let width = rasteriser.view.width;
    let RgbaImage { rgba, stride, .. } = rasteriser.render(&frame, false);
    let rows = rgba.as_chunks().0.chunks(stride);
    rows.flat_map(|row| &row[MARGIN..][..width]).copied().collect()
}

/// Returns the mean of the green channel above that of the Aurora theme's background.
fn brightness(pixels: &[[u8; 4]]) -> f64 {
    pixels.iter().map(|pixel| f64::from(pixel[1]) - 9.0).sum::<f64>() / pixels.len() as f64
}

#[test]
fn a_particle_is_drawn_where_it_is_to_a_fraction_of_a_pixel() {
    for (seed, scale) in (0..12).zip([1.0, 2.0].into_iter().cycle()) {
        let world = world_of(1, seed);
        let image =
            pixels(&mut rasteriser(scale), Frame { transparent: true, ..frame(&world, None) });
        let width = (FIELD.x * scale) as usize;
        let (mut sum, mut total) = (Vec2::ZERO, 0.0);
        for (at, pixel) in image.iter().enumerate() {
            let middle = Vec2::new((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
            (sum, total) = (sum + middle * f32::from(pixel[3]), total + f32::from(pixel[3]));
        }
        let error = (sum * (1.0 / total)).distance(world.particles().position(0) * scale);
        assert!(error < 0.25, "seed {seed}: {error} px off");
    }
}

#[test]
fn light_fades_all_the_way_to_the_background() {
    let (full, empty) = (world_of(3_000, 1), world_of(0, 1));
    for (theme, transparent) in
        [(Theme::Aurora, false), (Theme::Paper, false), (Theme::Ember, true)]
    {
        let (mut rasteriser, palette) = (rasteriser(0.5), theme.palette());
        let mut draw = |world| {
            pixels(
                &mut rasteriser,
                Frame { palette, transparent, ..frame(world, Some(1.0 / 144.0)) },
            )
        };
        let [red, green, blue] = palette.background.0;
        let is_ground = |pixel: &[u8; 4]| {
            if transparent { pixel[3] == 0 } else { *pixel == [red, green, blue, 255] }
        };
        draw(&full);
        assert!(!draw(&empty).iter().all(is_ground), "there is no motion blur");
        assert!((0..50).map(|_| draw(&empty)).last().unwrap().iter().all(is_ground));
    }
}

#[test]
fn brightness_is_the_same_in_a_still_and_at_any_frame_rate() {
    let world = world_of(3_000, 1);
    let still = brightness(&pixels(&mut rasteriser(1.0), frame(&world, None)));
    for hertz in [30.0, 144.0] {
        let mut rasteriser = rasteriser(1.0);
        for _ in 0..20 {
            let ratio =
                brightness(&pixels(&mut rasteriser, frame(&world, Some(1.0 / hertz)))) / still;
            assert!((0.85..1.1).contains(&ratio), "{hertz} Hz: {ratio}");
        }
    }
}

#[test]
fn a_dense_field_is_neither_white_nor_flat() {
    for count in [30_000, 250_000] {
        let image = pixels(&mut rasteriser(1.0), frame(&world_of(count, 1), None));
        let share = |test: fn(&[u8; 4]) -> bool| {
            image.iter().filter(|pixel| test(pixel)).count() as f32 / image.len() as f32
        };
        assert!(share(|pixel| pixel[..3].iter().all(|&channel| channel > 240)) < 0.001);
        assert!(share(|pixel| pixel[2] < 40) > 0.1, "{count}: no dark lanes");
        assert!(share(|pixel| pixel[2] > 110) > 0.01, "{count}: no bright ones");
    }
}

#[test]
fn a_dense_still_is_no_grainier_than_the_field_in_motion() {
    let grain = |image: Vec<[u8; 4]>| {
        let contrast = image.windows(2).map(|pair| f64::from(pair[0][1].abs_diff(pair[1][1])));
        contrast.sum::<f64>() / image.len() as f64 / brightness(&image)
    };
    let (mut world, mut rasteriser) = (world_of(250_000, 1), rasteriser(1.0));
    for _ in 0..30 {
        world.step(Cursors { tool: Tool::Attract, force: 1.0, list: &[] });
        rasteriser.render(&frame(&world, Some(1.0 / 60.0)), false);
    }
    let moving = grain(pixels(&mut rasteriser, frame(&world, Some(1.0 / 60.0))));
    let still = grain(pixels(&mut rasteriser, frame(&world, None)));
    assert!(still < moving, "{still} against {moving}");
}

#[test]
fn ink_is_finer_than_light_and_never_piles_up_to_black() {
    let mut world = world_of(3_000, 1);
    let on_paper = |world: &World| {
        let palette = Theme::Paper.palette();
        pixels(&mut rasteriser(1.0), Frame { palette, ..frame(world, None) })
    };
    let visible_pixels = on_paper(&world).iter().filter(|pixel| pixel[1] < 220).count();
    let lit = pixels(&mut rasteriser(1.0), frame(&world, None))
        .iter()
        .filter(|pixel| pixel[1] > 33)
        .count();
    assert!(visible_pixels < lit / 2, "{visible_pixels} against {lit}");
    for _ in 0..900 {
        world.step(Cursors {
            tool: Tool::Attract,
            force: 1.0,
            list: &[Cursor::resting(FIELD * 0.5, false)],
        });
    }
    assert!(on_paper(&world).iter().all(|pixel| pixel[..3].iter().any(|&channel| channel > 90)));
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut world, mut rasteriser) = (world_of(20_000, 1), rasteriser(2.0));
    let list = &[Cursor::resting(FIELD * 0.5, true)];
    rasteriser.render(&frame(&world, None), false);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..10 {
            world.step(Cursors { tool: Tool::Repel, force: 3.0, list });
            rasteriser.render(&frame(&world, Some(0.016)), true);
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_part_of_the_field_looks_as_it_does_in_the_whole() {
    let (world, mut part) = (world_of(20_000, 1), Rasteriser::default());
    part.fit(View::of(Rect { min: Vec2::new(0.0, 200.0), max: Vec2::new(FIELD.x, 500.0) }, 1.0))
        .unwrap();
    let whole = pixels(&mut rasteriser(1.0), frame(&world, None));
    let part = pixels(&mut part, frame(&world, None));
    let differences = whole[200 * 1280..].iter().zip(&part).filter(|(a, b)| a != b).count();
    assert!(differences < part.len() / 200, "{differences}");
}

#[test]
fn paint_covers_in_its_own_colour_on_any_ground_and_a_still_is_just_like_a_moving_frame() {
    const YELLOW: Rgb = Rgb::hex(0xffd500);
    let world = world_of(200, 1);
    let dots = [Dot { color: YELLOW, alpha: 255, size: 2 }];
    for (theme, transparent) in
        [(Theme::Aurora, false), (Theme::Paper, false), (Theme::Aurora, true)]
    {
        let mut rasteriser = rasteriser(1.0);
        let mut draw = |elapsed| {
            let dots = Some(Dots { first: 0, radius: 5.0, dots: &dots });
            pixels(
                &mut rasteriser,
                Frame { palette: theme.palette(), transparent, dots, ..frame(&world, elapsed) },
            )
        };
        let (still, moving) = (draw(None), draw(Some(1.0 / 60.0)));
        assert!(still == moving);
        let at = world.particles().position(0);
        let [red, green, blue, alpha] = still[at.y as usize * 1280 + at.x as usize];
        assert!(Rgb([red, green, blue]).difference(YELLOW) < 8 && alpha > 247);
    }
}

#[test]
fn presenting_only_the_changed_rows_gives_the_same_canvas() {
    let dots = [Dot { color: Rgb::WHITE, alpha: 255, size: 0 }];
    let (mut world, mut rasteriser) = (world_of(2, 3), rasteriser(0.5));
    let (mut canvas, mut fewest) = (Vec::new(), usize::MAX);
    for nth in 0..200 {
        world.burst(FIELD * 0.5, 0.1);
        world.step(Cursors { tool: Tool::Attract, force: 1.0, list: &[] });
        // Light, then dots, then both, and then light again.
        let first = [None, Some(0), Some(1), None][nth / 50];
        let dots = first.map(|first| Dots { first, radius: 20.0, dots: &dots });
        let frame = Frame { dots, ..frame(&world, Some(0.016)) };
        let RgbaImage { rgba, stride, top } = rasteriser.render(&frame, nth > 0);
        canvas.resize(canvas.len().max(rgba.len()), 0);
        canvas[4 * top * stride..][..rgba.len()].copy_from_slice(rgba);
        fewest = fewest.min(rgba.len());
        let same = Frame { frame_kind: FrameKind::SameStill, ..frame };
        assert!(canvas == rasteriser.render(&same, false).rgba, "frame {nth}");
    }
    assert!((1..canvas.len()).contains(&fewest));
}
