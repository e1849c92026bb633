//! The workload that the native benchmarks run. It is in the library because the code that they
//! time is private.

use crate::engine::frame::{Frame, FrameKind, View};
use crate::engine::pace::FRAME_SECONDS;
use crate::engine::raster::Rasteriser;
use crate::engine::sim::{BodyKind, Cursor, Cursors, Links, Rect, Vec2, World};
use crate::interface::Error;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

const CENTRE: Vec2 = Vec2::new(640.0, 360.0);

/// A field of 1280×720 px, with two bodies, and Vortex pressed at its centre.
pub struct Workload {
    world: World,
    links: Links,
    rasteriser: Rasteriser,
}

impl Workload {
    /// Fails if memory runs out for `count` particles.
    pub fn new(count: usize) -> Result<Self, Error> {
        let (mut world, mut rasteriser) = (World::new(CENTRE * 2.0), Rasteriser::default());
        world.set_limit(count)?;
        world.populate(count, 1);
        world.wake()?;
        world.add_body(BodyKind::Singularity, Vec2::new(300.0, 360.0), 1.0);
        world.add_body(BodyKind::Repulsor, Vec2::new(980.0, 360.0), 1.0);
        rasteriser.fit(View::of(Rect::from_origin(world.size()), 1.0))?;
        Ok(Self { world, links: Links::default(), rasteriser })
    }

    /// Advances the simulation by `count` steps.
    pub fn step(&mut self, count: usize) {
        let vortex =
            Cursors { tool: Tool::Vortex, force: 1.0, list: &[Cursor::resting(CENTRE, true)] };
        for _ in 0..count {
            self.world.step(vortex);
        }
    }

    /// Returns how many links there are around the centre.
    pub fn find_links(&mut self) -> usize {
        self.links.search(self.world.particles(), 1.0, Some(CENTRE), FRAME_SECONDS);
        self.links.found().len()
    }

    /// Returns one frame's RGBA bytes, with the margin at the ends of each row.
    pub fn paint(&mut self) -> &[u8] {
        let palette = Theme::default().palette();
        let frame = Frame {
            blend: 0.5,
            ..Frame::plain(&self.world, palette, FrameKind::Next(FRAME_SECONDS))
        };
        self.rasteriser.render(&frame, false).rgba
    }
}
