//! Everything fixed, sorted into sectors so that a body meets only what is near it.

use glam::Vec3;

use super::block::SEAM;
use super::grid::Grid;
use super::probe::Probe;
use super::shapes::{Aabb, Circle, Ray, Rect, at_height, plan};
use super::{Block, CAR_RADIUS, Footprint, Road, Surface};

/// The largest radius of a body, m. A sector lists everything this close to it, so a body looks in
/// one sector only.
pub const LARGEST_RADIUS: f32 = 0.9;
/// A sector's side, m, and the most sectors before they are made larger.
const SECTOR_SIDE: f32 = 1.0;
const SECTOR_BUDGET: usize = 4096;
/// A body is within this many radii of anything that it touches: the corner of its cylinder, and a
/// little over.
pub(super) const REACH: f32 = 1.5;
/// How far above or below a patch a body still feels it, m.
const PATCH_DEPTH: f32 = 0.15;

/// An area of level ground with a surface of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    /// A boost strip's arrows point the way that its rectangle faces.
    pub footprint: Footprint,
    pub height: f32,
    pub surface: Surface,
}

/// An invisible trigger. A body is in it when its middle is.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub name: String,
    pub bounds: Aabb,
}

impl Zone {
    /// A body remembers its zones in one word.
    pub const MOST: usize = u64::BITS as usize;
}

/// A solid, by its index in the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Block(usize),
    Road(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    pub distance: f32,
    pub point: Vec3,
    pub normal: Vec3,
    pub fixture: Fixture,
}

/// The unit that sectors list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Block(usize),
    Segment { road: usize, segment: usize },
    Patch(usize),
    Zone(usize),
}

/// The fields are for reading: the sectors are built from them once, by [`Terrain::new`].
#[derive(Clone, Debug)]
pub struct Terrain {
    pub blocks: Vec<Block>,
    pub roads: Vec<Road>,
    pub patches: Vec<Patch>,
    pub zones: Vec<Zone>,
    /// Holds every block and road.
    pub bounds: Aabb,
    parts: Vec<(Aabb, Part)>,
    grid: Grid,
    /// For each sector, indices into `parts`.
    sectors: Vec<Vec<u32>>,
    /// For each sector, its block if it lists nothing else. Most of a floor is like that, and this
    /// table is small enough to stay in the cache.
    lone_blocks: Vec<Option<u16>>,
}

/// Every part with its bounds, and the bounds of the solid ones together.
fn parts_of(
    blocks: &[Block],
    roads: &[Road],
    patches: &[Patch],
    zones: &[Zone],
) -> (Vec<(Aabb, Part)>, Aabb) {
    let mut parts: Vec<_> = blocks
        .iter()
        .enumerate()
        .map(|(n, block)| (block.bounds(), Part::Block(n)))
        .collect();
    for (n, road) in roads.iter().enumerate() {
        parts.extend(road.segments().map(|segment| {
            (
                road.segment_bounds(segment),
                Part::Segment { road: n, segment },
            )
        }));
    }
    let bounds = parts
        .iter()
        .fold(Aabb::EMPTY, |all, (bounds, _)| all.union(*bounds));
    parts.extend(patches.iter().enumerate().map(|(n, patch)| {
        let layer = Block::new(
            patch.footprint,
            patch.height - PATCH_DEPTH,
            patch.height + PATCH_DEPTH,
        );
        (layer.bounds(), Part::Patch(n))
    }));
    parts.extend(
        zones
            .iter()
            .enumerate()
            .map(|(n, zone)| (zone.bounds, Part::Zone(n))),
    );
    (parts, bounds)
}

fn felt_within(part: &Aabb) -> Rect {
    part.grown(LARGEST_RADIUS * REACH).plan()
}

impl Terrain {
    pub fn new(
        blocks: Vec<Block>,
        roads: Vec<Road>,
        patches: Vec<Patch>,
        zones: Vec<Zone>,
    ) -> Self {
        assert!(
            zones.len() <= Zone::MOST,
            "a terrain holds at most {} zones",
            Zone::MOST
        );
        let (parts, bounds) = parts_of(&blocks, &roads, &patches, &zones);
        let grid = Grid::covering(bounds.plan(), SECTOR_SIDE, SECTOR_BUDGET);
        let mut sectors = vec![Vec::new(); grid.cell_count()];
        for (n, (bounds, _)) in parts.iter().enumerate() {
            for cell in grid.cells_under(felt_within(bounds)) {
                sectors[cell].push(n as u32);
            }
        }
        let lone_block = |sector: &Vec<u32>| match sector[..] {
            [part] if (part as usize) < blocks.len() => part.try_into().ok(),
            _ => None,
        };
        Self {
            lone_blocks: sectors.iter().map(lone_block).collect(),
            blocks,
            roads,
            patches,
            zones,
            bounds,
            parts,
            grid,
            sectors,
        }
    }

    /// How many entries the sectors would have in all, found without making them.
    pub fn listings(blocks: &[Block], roads: &[Road], patches: &[Patch], zones: &[Zone]) -> usize {
        let (parts, bounds) = parts_of(blocks, roads, patches, zones);
        let grid = Grid::covering(bounds.plan(), SECTOR_SIDE, SECTOR_BUDGET);
        let cells = |Rect { min, max }| {
            (grid.locate(max) - grid.locate(min) + 1).element_product() as usize
        };
        parts
            .iter()
            .map(|(bounds, _)| cells(felt_within(bounds)))
            .sum()
    }

    /// The most parts that a body can have to look at in one place, and the middle of one of them.
    pub fn thickest(&self) -> (usize, Vec3) {
        let sector = self
            .sectors
            .iter()
            .max_by_key(|it| it.len())
            .map_or(&[][..], Vec::as_slice);
        let part = sector
            .get(sector.len() / 2)
            .map(|&n| self.parts[n as usize].0);
        (sector.len(), part.unwrap_or(self.bounds).centre())
    }

    /// Whatever may lie within `reach` of `point`, in the terrain's own order.
    pub(super) fn near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = Part> {
        let around = Aabb {
            min: point,
            max: point,
        }
        .grown(reach);
        self.sector(point)
            .filter(move |(bounds, _)| bounds.overlaps(&around))
            .map(|&(_, part)| part)
    }

    /// Whether nothing but `block` may lie within `reach` of `point`.
    #[inline]
    pub(super) fn only_near(&self, block: usize, point: Vec3, reach: f32) -> bool {
        self.lone_blocks[self.sector_index(point)].map(usize::from) == Some(block)
            || self
                .near(point, reach)
                .all(|part| matches!(part, Part::Block(n) if n == block))
    }

    fn sector(&self, point: Vec3) -> impl Iterator<Item = &(Aabb, Part)> {
        let sector = &self.sectors[self.sector_index(point)];
        sector.iter().map(|&n| &self.parts[n as usize])
    }

    fn sector_index(&self, point: Vec3) -> usize {
        self.grid.index(self.grid.locate(plan(point)))
    }

    /// The surface of the patch under a body whose underside is at `point`.
    pub(super) fn patch_surface(&self, patch: usize, point: Vec3) -> Option<Surface> {
        let Patch {
            footprint,
            height,
            surface,
        } = self.patches[patch];
        ((point.y - height).abs() < PATCH_DEPTH && footprint.contains(plan(point)))
            .then_some(surface)
    }

    /// Whether anything more than `lowest` high is in the way of a car with this outline, standing
    /// at height `y`.
    pub fn obstructs(&self, outline: Circle, y: f32, lowest: f32) -> bool {
        let centre = at_height(outline.centre, y + CAR_RADIUS);
        let is_wall = |probe: Probe| {
            CAR_RADIUS - probe.height > lowest && CAR_RADIUS + probe.height + probe.thickness > 0.0
        };
        self.near(centre, CAR_RADIUS * REACH)
            .any(|part| match part {
                Part::Block(n) => {
                    self.blocks[n].footprint.overlaps(outline)
                        && is_wall(self.blocks[n].probe(centre, CAR_RADIUS))
                }
                Part::Segment { road, segment } => {
                    let road = &self.roads[road];
                    road.station(segment, centre).is_some_and(|station| {
                        let mut probes = road
                            .probe_rail(&station)
                            .into_iter()
                            .chain([road.probe_deck(&station)]);
                        probes.any(|probe| probe.gap < outline.radius && is_wall(probe))
                    })
                }
                Part::Patch(_) | Part::Zone(_) => false,
            })
    }

    /// The nearest solid along a ray of unit direction, within `reach`. `removed` says which blocks
    /// to pass through, and may be empty.
    pub fn raycast(&self, ray: Ray, reach: f32, removed: &[bool]) -> Option<RayHit> {
        let swept = Aabb::enclosing([ray.origin, ray.at(reach.min(f32::MAX))]).grown(SEAM);
        let candidates = self.parts.iter().filter(|(bounds, _)| {
            bounds.plan().overlaps(&swept.plan())
                && ray
                    .hit_box(&bounds.grown(SEAM))
                    .is_some_and(|distance| distance <= reach)
        });
        self.nearest_hit(candidates, ray, removed)
            .filter(|hit| hit.distance <= reach)
    }

    /// The first solid straight below `point`. It looks in one sector, so it is cheap.
    pub fn ground_below(&self, point: Vec3, removed: &[bool]) -> Option<RayHit> {
        let candidates = self
            .sector(point)
            .filter(|(bounds, _)| bounds.grown(SEAM).plan().contains(plan(point)));
        self.nearest_hit(
            candidates,
            Ray {
                origin: point,
                direction: Vec3::NEG_Y,
            },
            removed,
        )
    }

    fn nearest_hit<'a>(
        &self,
        candidates: impl Iterator<Item = &'a (Aabb, Part)>,
        ray: Ray,
        removed: &[bool],
    ) -> Option<RayHit> {
        let hits = candidates.filter_map(|&(_, part)| {
            let ((distance, normal), fixture) = match part {
                Part::Block(n) if removed.get(n) != Some(&true) => {
                    (self.blocks[n].raycast(ray)?, Fixture::Block(n))
                }
                Part::Segment { road, segment } => {
                    (self.roads[road].raycast(segment, ray)?, Fixture::Road(road))
                }
                _ => return None,
            };
            Some(RayHit {
                distance,
                point: ray.at(distance),
                normal,
                fixture,
            })
        });
        hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
