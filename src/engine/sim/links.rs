//! Finds the [`Link`]s to draw, either around the pointer or all over a sparse field.

use super::{DETAILED_COUNT, Particles, Vec2};
use crate::tables::bounded::Bounded;

/// The distance from the pointer within which particles are linked, in px.
pub const LINK_REACH: f32 = 250.0;
/// The longest link around the pointer, and the side of a grid cell, in px.
pub const LINK_LENGTH: f32 = 100.0;
/// Levels of opacity, each of which takes one draw call.
pub const LINK_SHADES: usize = 5;

/// The most particles in a *constellation*: a field with links all over it.
pub const CONSTELLATION_LIMIT: usize = 400;

/// A constellation's longest link, in mean spacings of its particles.
const CONSTELLATION_SPACINGS: f32 = 1.5;
/// The most links from one particle to later ones, which limits the work in a clump.
const CONSTELLATION_DEGREE: usize = 10;
/// The strength of links away from the pointer, in `0..1`.
const CONSTELLATION_WEIGHT: f32 = 0.62;
/// In px. Particles wrap at the edges, where their links would otherwise vanish abruptly.
const EDGE_FADE: f32 = 24.0;

/// Cells are aligned to the field, not the pointer, so its reach may overlap one extra cell.
const SIDE: usize = (2.0 * LINK_REACH / LINK_LENGTH) as usize + 1;
/// A cell with this many members takes no newcomers, which limits the links in a clump.
const CELL_QUOTA: usize = 4;
/// Members that move into a cell beyond its quota fade out, but beyond this they drop at once.
const CELL_CAP: usize = 9;
/// Only the first particles are linked, so that a dense field costs no more to search.
const CANDIDATES: usize = DETAILED_COUNT;
const FADE_SECONDS: f32 = 0.3;
/// Half of a cell's neighbours, as (columns, rows), so that each pair of cells is checked once.
const FORWARD: [(isize, usize); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
/// The most that a search can examine. This much is reserved, so that a search never allocates.
const MOST_PAIRS: usize =
    SIDE * SIDE * (CELL_CAP * (CELL_CAP - 1) / 2 + FORWARD.len() * CELL_CAP * CELL_CAP);

/// A line between two nearby particles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: Vec2,
    pub to: Vec2,
    /// In `0..LINK_SHADES`, faintest first.
    pub shade: usize,
}

#[derive(Clone, Copy, Default)]
struct GridPoint {
    at: Vec2,
    /// The greatest strength of the particle's links, up to 1.
    weight: f32,
}

#[derive(Clone, Copy, Default)]
struct GridCell {
    /// Only the first `count` are in use.
    members: [GridPoint; CELL_CAP],
    count: usize,
}

impl GridCell {
    fn members(&self) -> &[GridPoint] {
        &self.members[..self.count]
    }
}

/// Sorts the particles around the pointer into a grid, and links only the *members* of its cells. A
/// member keeps its place between frames, and fades in and out, so quotas cause no flicker.
pub struct Links {
    /// Row by row.
    cells: Vec<GridCell>,
    /// Each particle's fade, in `0..=1`. It is 0 unless the particle is a member.
    opacity: Vec<f32>,
    found: Vec<Link>,
}

impl Default for Links {
    fn default() -> Self {
        Self {
            cells: vec![GridCell::default(); SIDE * SIDE],
            opacity: vec![0.0; CANDIDATES],
            found: Vec::with_capacity(MOST_PAIRS),
        }
    }
}

impl Links {
    pub fn found(&self) -> &[Link] {
        &self.found
    }

    /// Finds the links around `pointer`. `seconds` is the time since the last search.
    pub fn search(
        &mut self,
        particles: &Particles,
        blend: f32,
        pointer: Option<Vec2>,
        seconds: f32,
    ) {
        self.found.clear();
        match pointer {
            Some(pointer) => {
                self.fill_cells(particles, blend, pointer, (seconds / FADE_SECONDS).max(1e-3));
                self.pair_up();
            }
            None => self.opacity.fill(0.0),
        }
    }

    /// Finds a constellation's links by trying every pair. Those around `pointer` are stronger.
    pub fn search_everywhere(
        &mut self,
        particles: &Particles,
        blend: f32,
        size: Vec2,
        pointer: Option<Vec2>,
    ) {
        self.found.clear();
        let mut members = [GridPoint::default(); CONSTELLATION_LIMIT];
        let members = &mut members[..particles.count().min(CONSTELLATION_LIMIT)];
        for (index, member) in members.iter_mut().enumerate() {
            let at = particles.drawn_at(index, blend);
            let nearness = pointer.map_or(0.0, |pointer| 1.0 - at.distance(pointer) / LINK_REACH);
            let to_edge = at.shorter_side().min((size - at).shorter_side());
            let weight =
                (CONSTELLATION_WEIGHT + nearness.max(0.0)).min(1.0).min(to_edge / EDGE_FADE);
            *member = GridPoint { at, weight };
        }
        let length = CONSTELLATION_SPACINGS * (size.area() / members.len().max(1) as f32).sqrt();
        for (nth, member) in members.iter().enumerate() {
            let links = links_from(member, &members[nth + 1..], length);
            self.found.extend(links.take(CONSTELLATION_DEGREE));
        }
    }

    /// Changes each near particle's opacity by `fade`: up if its cell has room, and otherwise down.
    fn fill_cells(&mut self, particles: &Particles, blend: f32, pointer: Vec2, fade: f32) {
        for cell in &mut self.cells {
            cell.count = 0;
        }
        let line = |at: f32| (at / LINK_LENGTH).floor();
        let corner = Vec2::new(line(pointer.x - LINK_REACH), line(pointer.y - LINK_REACH));
        // Existing members are placed first, so that a newcomer cannot take the place of one.
        for is_member_pass in [true, false] {
            for (index, opacity) in self.opacity.iter_mut().enumerate().take(particles.count()) {
                if (*opacity > 0.0) != is_member_pass {
                    continue;
                }
                let at = particles.drawn_at(index, blend);
                let distance = at.distance(pointer);
                let (column, row) = (line(at.x) - corner.x, line(at.y) - corner.y);
                let cell = if distance < LINK_REACH {
                    self.cells.get_mut(row as usize * SIDE + column as usize)
                } else {
                    None
                };
                let Some(cell) = cell.filter(|cell| cell.count < CELL_CAP) else {
                    *opacity = 0.0;
                    continue;
                };
                let change = if cell.count < CELL_QUOTA { fade } else { -fade };
                *opacity = (*opacity + change).bounded(0.0, 1.0);
                if *opacity > 0.0 {
                    let nearness = (2.5 * (1.0 - distance / LINK_REACH)).min(1.0);
                    cell.members[cell.count] = GridPoint { at, weight: *opacity * nearness };
                    cell.count += 1;
                }
            }
        }
    }

    fn pair_up(&mut self) {
        for (index, cell) in self.cells.iter().enumerate() {
            let (column, row) = (index % SIDE, index / SIDE);
            let neighbours = FORWARD.map(|(across, down)| {
                let column = column.checked_add_signed(across).filter(|&column| column < SIDE)?;
                self.cells.get((row + down) * SIDE + column)
            });
            for (nth, member) in cell.members().iter().enumerate() {
                self.found.extend(links_from(member, &cell.members()[nth + 1..], LINK_LENGTH));
                for neighbour in neighbours.iter().flatten() {
                    self.found.extend(links_from(member, neighbour.members(), LINK_LENGTH));
                }
            }
        }
    }
}

fn links_from(member: &GridPoint, others: &[GridPoint], length: f32) -> impl Iterator<Item = Link> {
    others.iter().filter_map(move |other| {
        let shortness = 1.0 - member.at.distance(other.at) / length;
        if shortness <= 0.0 {
            return None;
        }
        let strength = shortness * member.weight.min(other.weight);
        let shade = ((strength * 1.3 * LINK_SHADES as f32) as usize).min(LINK_SHADES - 1);
        Some(Link { from: member.at, to: other.at, shade })
    })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    const POINTER: Vec2 = Vec2::new(437.0, 361.0);

    fn particles_at(places: impl IntoIterator<Item = Vec2>) -> Particles {
        let mut particles = Particles::default();
        particles.set_capacity(CANDIDATES).unwrap();
        for at in places {
            particles.push(at, Vec2::ZERO, 0.0, &mut Rng::with_seed(1));
        }
        particles
    }

    fn search(particles: &Particles) -> Links {
        let mut links = Links::default();
        links.search(particles, 1.0, Some(POINTER), 1.0);
        links
    }

    #[test]
    fn the_grid_finds_exactly_the_pairs_that_brute_force_does() {
        let key = |a: Vec2, b: Vec2| (a.x.min(b.x).to_bits(), a.x.max(b.x).to_bits());
        for seed in 0..20 {
            // Each cell gets four particles, which is its quota.
            let mut rng = Rng::with_seed(seed);
            let cells = (0..81 * 4).map(|nth| Vec2::new((nth % 9) as f32, (nth / 9 % 9) as f32));
            let places: Vec<_> =
                cells.map(|cell| (cell + Vec2::new(rng.f32(), rng.f32())) * LINK_LENGTH).collect();
            let near: Vec<_> =
                places.iter().filter(|at| at.distance(POINTER) < LINK_REACH).collect();
            let mut expected = Vec::new();
            for (nth, &&a) in near.iter().enumerate() {
                let partners = near[..nth].iter().filter(|b| b.distance(a) < LINK_LENGTH);
                expected.extend(partners.map(|&&b| key(a, b)));
            }
            let links = search(&particles_at(places.clone()));
            let mut found: Vec<_> =
                links.found().iter().map(|link| key(link.from, link.to)).collect();
            expected.sort_unstable();
            found.sort_unstable();
            assert!(found.len() > 100);
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn a_clump_links_only_its_cells_quota() {
        let links = search(&particles_at([POINTER; 3_000]));
        assert_eq!(links.found().len(), 6);
    }

    #[test]
    fn members_that_rush_into_one_cell_are_capped() {
        let mut rng = Rng::with_seed(1);
        let spread = particles_at((0..3_000).map(|_| Vec2::new(rng.f32(), rng.f32()) * 800.0));
        let mut links = search(&spread);
        links.search(&particles_at([POINTER; 3_000]), 1.0, Some(POINTER), 0.016);
        assert_eq!(links.found().len(), 36);
    }

    #[test]
    fn a_newcomer_does_not_displace_a_member() {
        let members = (0..CELL_QUOTA).map(|nth| POINTER + Vec2::new(nth as f32, 0.0));
        let mut particles = particles_at([Vec2::ZERO].into_iter().chain(members));
        let mut links = search(&particles);
        let before = links.found().to_vec();
        particles.teleport(0, POINTER);
        links.search(&particles, 1.0, Some(POINTER), 0.016);
        assert_eq!(links.found(), before);
    }

    #[test]
    fn a_constellation_has_a_few_links_for_each_particle_at_any_size_with_no_pointer() {
        for size in [Vec2::new(1_440.0, 900.0), Vec2::new(390.0, 500.0)] {
            let mut rng = Rng::with_seed(1);
            let particles =
                particles_at((0..200).map(|_| Vec2::new(rng.f32(), rng.f32()).times(size)));
            let mut links = Links::default();
            links.search_everywhere(&particles, 1.0, size, None);
            assert!((500..800).contains(&links.found().len()), "{}", links.found().len());
        }
    }

    #[test]
    fn there_are_none_without_a_pointer() {
        let particles = particles_at([POINTER; 2]);
        let mut links = search(&particles);
        assert_eq!(links.found().len(), 1);
        links.search(&particles, 1.0, None, 0.016);
        assert!(links.found().is_empty());
    }
}
