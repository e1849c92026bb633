//! Pins the look. After a change that is meant, run with `UPDATE_EXPECT=1`, and look at the files.

use std::path::Path;

use image::RgbaImage;

use super::*;
use crate::sim::BodyKind;

const SIZE: Vec2 = Vec2::new(240.0, 135.0);

/// A few steps only, since another platform's rounding would in time give another field.
fn picture(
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
fn each_kind_of_picture_matches_its_golden_image() {
    let moving = FrameKind::Next(1.0 / 60.0);
    for (name, picture) in [
        ("stars", picture(150, Theme::Aurora, 2.0, false, moving)),
        ("ink", picture(150, Theme::Paper, 1.0, false, moving)),
        ("transparent", picture(150, Theme::Ember, 1.0, true, moving)),
        ("specks", picture(30_000, Theme::Ember, 1.0, false, moving)),
        ("dots", picture(150_000, Theme::Aurora, 1.0, false, moving)),
        ("still", picture(30_000, Theme::Aurora, 1.0, false, FrameKind::Still)),
    ] {
        let path = Path::new("src/raster/tests/golden").join(name).with_extension("png");
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            picture.save(&path).unwrap();
        }
        let golden = image::open(&path).unwrap().into_rgba8();
        assert_eq!(picture.dimensions(), golden.dimensions(), "{name}");
        let unlike = picture.iter().zip(golden.iter()).filter(|(a, b)| a.abs_diff(**b) > 3).count();
        assert!(unlike < golden.len() / 500, "{name}: {unlike} channels differ");
    }
}
