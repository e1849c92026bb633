//! Tests that a wind carries particles, and parts around obstacles.

use super::*;

const HEADLINE: Rect = Rect { min: Vec2::new(340.0, 250.0), max: Vec2::new(900.0, 370.0) };
const BUTTON: Rect = Rect { min: Vec2::new(340.0, 394.0), max: Vec2::new(500.0, 442.0) };

fn in_wind(wind: Vec2, boxes: &[Rect]) -> World {
    let mut world = world_of(4_000, 1);
    world.set_wind(wind);
    world.set_obstacles(boxes.iter().map(|&part| Obstacle::new(part, 0.0)).collect());
    world
}

/// In px per second.
fn mean_velocity(world: &World, sizes: std::ops::Range<f32>) -> Vec2 {
    let particles = world.particles();
    let chosen = (0..particles.count()).filter(|&index| sizes.contains(&particles.size(index)));
    let sum = chosen.clone().fold(Vec2::ZERO, |sum, index| sum + particles.velocity(index));
    sum * (60.0 / chosen.count() as f32)
}

#[test]
fn the_field_takes_up_the_winds_speed_and_small_particles_are_slower() {
    let wind = Vec2::new(120.0, -40.0);
    let mut world = in_wind(wind, &[]);
    run(&mut world, idle(), 5);
    assert_in(mean_velocity(&world, 0.0..9.0).distance(wind), ..8.0);
    assert_in(mean_velocity(&world, 0.0..0.9).x / mean_velocity(&world, 1.6..9.0).x, 0.4..0.6);
    world.populate(4_000, 2);
    assert_in(mean_velocity(&world, 0.0..9.0).distance(wind), ..8.0);
}

#[test]
fn the_wind_parts_around_boxes_with_no_pile_up_and_no_lasting_shadow() {
    // The fastest wind throws particles wide at a box's corners, which thins the lane behind it.
    for (wind, thinnest) in [
        (Vec2::new(90.0, 0.0), 0.4),
        (Vec2::new(10.0, 50.0), 0.4),
        (Vec2::new(-70.0, 70.0), 0.4),
        (Vec2::new(300.0, 0.0), 0.1),
    ] {
        let mut world = in_wind(wind, &[HEADLINE, BUTTON]);
        run(&mut world, idle(), 30);
        // The particles in each 40 px square, summed over half a minute.
        let mut counts = [[0.0; 32]; 18];
        for _ in 0..30 {
            run(&mut world, idle(), 1);
            for at in positions(&world) {
                assert!(!HEADLINE.contains(at) && !BUTTON.contains(at));
                counts[(at.y as usize / 40).min(17)][(at.x as usize / 40).min(31)] += 1.0;
            }
        }
        let usual = 30.0 * 4_000.0 * 1_600.0 / (FIELD.area() - HEADLINE.size().area());
        for (row, counts) in counts.iter().enumerate() {
            for (column, count) in counts.iter().enumerate() {
                let centre = Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * 40.0;
                let is_open = !HEADLINE.joined(BUTTON).grown(60.0).contains(centre);
                let least = if is_open { thinnest } else { 0.0 };
                assert!(
                    (least..2.0).contains(&(count / usual)),
                    "{wind:?} at {centre:?}: {}",
                    count / usual
                );
            }
        }
    }
}
