//! Compares rendered frames with stored images. After an intended change to the look, run with
//! `UPDATE_EXPECT=1`, and inspect the new files.

use std::path::Path;

use image::RgbaImage;

use super::*;
use crate::engine::sim::BodyKind;

const SIZE: Vec2 = Vec2::new(240.0, 135.0);

/// Takes few steps, because over many another platform's rounding would give a different field.
fn render_field(
    count: usize,
    theme: Theme,
    scale: f32,
    transparent: bool,
    last: FrameKind,
) -> RgbaImage {
    let (mut world, mut rasteriser) = (World::new(SIZE), Rasteriser::default());
    world.set_limit(count).unwrap();
    world.add_body(BodyKind::Singularity, SIZE * 0.5, 1.0);
    world.populate(count, 7);
    world.wake().unwrap();
    let view = View::of(Rect::from_origin(SIZE), scale);
    rasteriser.fit(view).unwrap();
    let mut image = Vec::new();
    for frame_kind in [FrameKind::Next(1.0 / 60.0); 5].into_iter().chain([last]) {
        world.step(Cursors { tool: Tool::Attract, force: 1.0, list: &[] });
        let frame =
            Frame { blend: 0.5, transparent, ..Frame::plain(&world, theme.palette(), frame_kind) };
        image = pixels(&mut rasteriser, frame);
    }
    RgbaImage::from_vec(view.width as u32, view.height as u32, image.into_flattened()).unwrap()
}

#[test]
fn each_kind_of_frame_matches_its_golden_image() {
    let moving = FrameKind::Next(1.0 / 60.0);
    for (name, actual) in [
        ("stars", render_field(150, Theme::Aurora, 2.0, false, moving)),
        ("ink", render_field(150, Theme::Paper, 1.0, false, moving)),
        ("transparent", render_field(150, Theme::Ember, 1.0, true, moving)),
        ("specks", render_field(30_000, Theme::Ember, 1.0, false, moving)),
        ("dots", render_field(150_000, Theme::Aurora, 1.0, false, moving)),
        ("still", render_field(30_000, Theme::Aurora, 1.0, false, FrameKind::Still)),
    ] {
        let path = Path::new("src/engine/raster/tests/golden").join(name).with_extension("png");
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            actual.save(&path).unwrap();
        }
        let golden = image::open(&path).unwrap().into_rgba8();
        assert_eq!(actual.dimensions(), golden.dimensions(), "{name}");
        let unlike = actual.iter().zip(golden.iter()).filter(|(a, b)| a.abs_diff(**b) > 3).count();
        assert!(unlike < golden.len() / 500, "{name}: {unlike} channels differ");
    }
}
