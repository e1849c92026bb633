//! What the native benchmarks run. It is here because the parts that they time are private.

use crate::error::Error;
use crate::frame::{Frame, FrameKind, View};
use crate::raster::Rasteriser;
use crate::sim::{BodyKind, Cursor, Cursors, Links, Rect, Vec2, World};
use crate::theme::Theme;
use crate::tool::Tool;

const CENTRE: Vec2 = Vec2::new(640.0, 360.0);
const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// A 1280×720 field with two bodies, and Vortex pressed at its centre.
pub struct Workload {
    world: World,
    links: Links,
    rasteriser: Rasteriser,
}

impl Workload {
    /// A fresh field of `count` particles.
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

    /// Takes `count` steps.
    pub fn step(&mut self, count: usize) {
        let vortex =
            Cursors { tool: Tool::Vortex, force: 1.0, list: &[Cursor::resting(CENTRE, true)] };
        (0..count).for_each(|_| _ = self.world.step(vortex));
    }

    /// Returns how many links there are.
    pub fn find_links(&mut self) -> usize {
        self.links.search(self.world.particles(), 1.0, Some(CENTRE), FRAME_SECONDS);
        self.links.found().len()
    }

    /// Returns the picture as RGBA.
    pub fn paint(&mut self) -> &[u8] {
        let palette = Theme::default().palette();
        let frame = Frame {
            blend: 0.5,
            ..Frame::plain(&self.world, palette, FrameKind::Next(FRAME_SECONDS))
        };
        self.rasteriser.render(&frame).rgba
    }
}
