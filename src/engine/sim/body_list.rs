//! The methods of [`World`] that add, find, move and remove bodies.

use super::{Body, BodyId, BodyKind, MAX_BODIES, Placement, Rect, Vec2, World};

/// The room for a fingertip between a body's centre and the HUD, in px.
const CLEARANCE: f32 = 20.0;

impl World {
    /// Returns `None` if there are [`MAX_BODIES`] already.
    pub fn add_body(&mut self, kind: BodyKind, at: Vec2, mass: f32) -> Option<BodyId> {
        if self.bodies.len() >= MAX_BODIES {
            return None;
        }
        let id = self.unused_body_id(0);
        self.push_body(id, Placement::new(kind, Vec2::ZERO, mass));
        self.move_body(id, at);
        Some(id)
    }

    /// Counts from 0, and does not reserve the id.
    pub fn unused_body_id(&self, nth: usize) -> BodyId {
        BodyId(self.last_body_id.wrapping_add(1 + nth as u32))
    }

    /// Makes `next` the id of the next new body, so that earlier ids are not reused.
    pub fn continue_body_ids(&mut self, next: BodyId) {
        self.last_body_id = next.0.wrapping_sub(1);
    }

    pub fn body(&self, id: BodyId) -> Option<&Body> {
        self.bodies.iter().find(|body| body.id == id)
    }

    /// Prefers smaller and nearer bodies, so that a black hole inside a repulsor can be grabbed.
    pub fn body_at(&self, at: Vec2) -> Option<&Body> {
        let under = self.bodies.iter().filter(|body| body.at.distance(at) <= body.grab_radius());
        let score = |body: &Body| body.grab_radius() + body.at.distance(at);
        under.min_by(|a, b| score(a).total_cmp(&score(b)))
    }

    /// Moves a body as near to `to` as the edges and the HUD allow, and makes that its home.
    pub fn move_body(&mut self, id: BodyId, to: Vec2) {
        let (at, size) = (self.nearest_uncovered(to), self.size());
        self.edit_body(id, |body| (body.at, body.home) = (at, at.over(size)));
    }

    /// `home` is a fraction of the field, and is kept even if the HUD covers it.
    pub fn rehome_body(&mut self, id: BodyId, home: Vec2) {
        let at = self.nearest_uncovered(home.times(self.size()));
        self.edit_body(id, |body| (body.at, body.home) = (at, home));
    }

    pub fn set_mass(&mut self, id: BodyId, mass: f32) {
        self.edit_body(id, |body| body.mass = mass);
    }

    pub fn set_grows(&mut self, id: BodyId, grows: bool) {
        self.edit_body(id, |body| body.grows = grows);
    }

    pub fn remove_body(&mut self, id: BodyId) -> Option<Body> {
        let index = self.bodies.iter().position(|body| body.id == id)?;
        Some(self.bodies.remove(index))
    }

    fn push_body(&mut self, id: BodyId, placement: Placement) {
        if self.bodies.len() < MAX_BODIES {
            self.last_body_id = self.last_body_id.max(id.0);
            self.bodies.push(self.placed(id, placement));
        }
    }

    pub fn arrangement(&self) -> impl Iterator<Item = (BodyId, Placement)> {
        self.bodies.iter().map(|body| (body.id, body.placement()))
    }

    /// Replaces every body, up to [`MAX_BODIES`].
    pub fn arrange(&mut self, arrangement: &[(BodyId, Placement)]) {
        self.bodies.clear();
        for &(id, placement) in arrangement {
            self.push_body(id, placement);
        }
    }

    /// Sets the parts that the HUD covers. A body there moves aside until its home is uncovered.
    pub fn set_covered(&mut self, covered: Vec<Rect>) {
        self.covered = covered;
        self.refit_bodies();
    }

    pub(super) fn refit_bodies(&mut self) {
        self.arrange(&self.arrangement().collect::<Vec<_>>());
    }

    fn placed(
        &self,
        id: BodyId,
        Placement { kind, fraction: home, mass, grows }: Placement,
    ) -> Body {
        let at = self.nearest_uncovered(home.times(self.size()));
        Body { id, kind, home, at, mass, grows, scale: kind.scale_in(self.size().shorter_side()) }
    }

    fn edit_body(&mut self, id: BodyId, edit: impl FnOnce(&mut Body)) {
        if let Some(body) = self.bodies.iter_mut().find(|body| body.id == id) {
            edit(body);
        }
    }

    /// The HUD lies along the top and the bottom, so a covered point moves toward the middle.
    fn nearest_uncovered(&self, at: Vec2) -> Vec2 {
        let size = self.size();
        let mut at = at.inside(size, 0.0);
        for Rect { min, max } in self.covered.iter().map(|part| part.grown(CLEARANCE)) {
            if (Rect { min, max }).contains(at) {
                at.y = if min.y + max.y < size.y { max.y } else { min.y };
            }
        }
        at.inside(size, 0.0)
    }
}
