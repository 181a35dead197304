//! A document as flat shapes, to draw and to touch. Unlike an arena it can be made of any document.

use glam::{Vec2, Vec3};
use toml::Spanned;

use super::item::{Item, Kind};
use crate::arena::file::{self, File, ZoneKind};
use crate::arena::{self, POCKET_RADIUS, Role, Theme, Weight, blocks, roads};
use crate::physics::shapes::{Aabb, Rect, plan};
use crate::physics::{Block, CAR_RADIUS, Footprint, Road};

/// A road is drawn as a straight piece for every so many of its sections. Each runs on by this
/// share of the road's width, which closes the gaps round a bend.
const SECTIONS_IN_A_PIECE: usize = 3;
const OVERLAP: f32 = 0.07;
/// A stranger's document is sketched no further than this.
const MOST_MARKS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Block(Role),
    /// With its place along its track.
    Road {
        has_rails: bool,
        piece: usize,
    },
    Loop,
    Patch,
    Pocket,
    Zone(ZoneKind),
    Goal {
        team: u8,
    },
    /// Counted from 1.
    Checkpoint {
        number: usize,
        is_finish: bool,
    },
    Car {
        is_friend: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub item: Item,
    pub block: Block,
    pub figure: Figure,
}

impl Mark {
    /// Whether other things stand on it.
    pub fn is_ground(&self) -> bool {
        matches!(self.figure, Figure::Road { .. })
            || matches!(self.figure, Figure::Block(role) if role.is_floor())
    }

    /// Whether it is the arena's base, which a drag passes over.
    pub fn is_base(&self) -> bool {
        self.item.kind == Kind::Bed
            || matches!(
                self.figure,
                Figure::Road { .. } | Figure::Block(Role::Floor | Role::Tile)
            )
    }

    fn layer(&self) -> u8 {
        match self.figure {
            _ if self.is_ground() => 0,
            Figure::Patch | Figure::Pocket => 1,
            Figure::Zone(_) | Figure::Goal { .. } | Figure::Checkpoint { .. } => 2,
            Figure::Car { .. } => 4,
            _ => 3,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sketch {
    /// From the lowest up.
    pub marks: Vec<Mark>,
    pub roads: Vec<(Item, Road)>,
    pub bounds: Rect,
    pub theme: Theme,
    pub has_water: bool,
}

impl Sketch {
    pub fn of(file: &File) -> Self {
        let mut sketch = Self {
            marks: Vec::new(),
            roads: Vec::new(),
            bounds: Rect::default(),
            theme: file.theme,
            has_water: file.water.is_some(),
        };
        sketch.add(
            Kind::Bed.at(0),
            solids(Ok(file.bed.map_or_else(Vec::new, blocks::bed))),
        );
        sketch.add_each(Kind::Box, &file.boxes, |it| solids(blocks::cuboid(it)));
        sketch.add_each(Kind::Tiles, &file.tiles, |it| {
            solids(blocks::tiles(it).map(join_rows))
        });
        sketch.add_each(Kind::Disc, &file.disc, |it| solids(blocks::disc(it)));
        sketch.add_each(Kind::Wall, &file.wall, |it| {
            solids(blocks::wall(&file::Wall {
                piece: None,
                ..it.clone()
            }))
        });
        sketch.add_each(Kind::Ramp, &file.ramp, |it| solids(blocks::ramp(it)));
        sketch.add_each(Kind::Bumper, &file.bumper, |it| solids(blocks::bumper(it)));
        sketch.add_roads(file);
        sketch.add_each(Kind::Patch, &file.patch, patch);
        sketch.add_each(Kind::Pocket, &file.pocket, pocket);
        sketch.add_zones(file);
        sketch.add_each(Kind::Spawn, &file.spawn, car);
        sketch.marks.sort_by(|a, b| {
            a.layer()
                .cmp(&b.layer())
                .then(a.block.top.total_cmp(&b.block.top))
        });
        let all = sketch
            .marks
            .iter()
            .map(|it| it.block.bounds())
            .reduce(Aabb::union);
        sketch.bounds = all.map_or(Rect::around(Vec2::ZERO, Vec2::splat(5.0)), |it| it.plan());
        sketch
    }

    /// The highest ground at a point, leaving one item out.
    pub fn ground(&self, point: Vec2, except: Option<Item>) -> Option<&Mark> {
        let under = |it: &&Mark| {
            it.is_ground() && Some(it.item) != except && it.block.footprint.contains(point)
        };
        self.marks.iter().rfind(under)
    }

    pub fn height(&self, point: Vec2, except: Option<Item>) -> f32 {
        self.ground(point, except)
            .map_or(0.0, |it| it.block.top_at(point))
    }

    /// What a finger of this radius means: a piece near it, or else the base under it.
    pub fn pick(&self, point: Vec2, reach: f32) -> Option<&Mark> {
        let distance = |it: &Mark| {
            let gap = it.block.footprint.gap(point).0.max(0.0);
            // A car is small, and may stand on any of the others.
            gap - if it.item.kind == Kind::Spawn {
                reach / 2.0
            } else {
                0.0
            }
        };
        let nearest = |is_base: bool| {
            let near =
                self.marks.iter().rev().filter(|it| {
                    it.is_base() == is_base && it.block.footprint.gap(point).0 <= reach
                });
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        nearest(false).or_else(|| nearest(true))
    }

    fn add(&mut self, item: Item, shapes: Shapes) {
        self.marks
            .extend(shapes.into_iter().map(|(block, figure)| Mark {
                item,
                block,
                figure,
            }));
    }

    fn add_each<T>(
        &mut self,
        kind: Kind,
        tables: &[Spanned<T>],
        mut shapes: impl FnMut(&T) -> Shapes,
    ) {
        for (index, table) in tables.iter().enumerate() {
            if self.marks.len() < MOST_MARKS {
                self.add(kind.at(index), shapes(table.get_ref()));
            }
        }
    }

    fn add_roads(&mut self, file: &File) {
        for (index, table) in file.track.iter().map(Spanned::get_ref).enumerate() {
            let road = roads::track(table).ok();
            // One that cannot be built is shown as its points, so that it can be put right.
            let line = match &road {
                Some(road) => {
                    let inner = road.sections[..road.sections.len() - 1]
                        .iter()
                        .step_by(SECTIONS_IN_A_PIECE);
                    inner
                        .chain(road.sections.last())
                        .map(|it| it.centre)
                        .collect()
                }
                None => Vec::from_iter(table.points.iter().map(|it| it.0)),
            };
            self.add(Kind::Track.at(index), ribbon(&line, table));
            self.roads
                .extend(road.map(|it| (Kind::Track.at(index), it)));
        }
        for (index, table) in file.loops.iter().enumerate() {
            if let Ok(road) = roads::vertical_loop(table.get_ref()) {
                let (table, middle) = (
                    table.get_ref(),
                    road.sections[road.sections.len() / 2].centre,
                );
                let half = Vec2::new((road.width + table.shift.0.abs()) / 2.0, table.radius.0);
                let footprint = Footprint::Rect {
                    centre: plan(middle),
                    half,
                    facing: blocks::facing(table.heading),
                };
                self.add(
                    Kind::Loop.at(index),
                    vec![(Block::new(footprint, table.at.0.y, middle.y), Figure::Loop)],
                );
                self.roads.push((Kind::Loop.at(index), road));
            }
        }
    }

    fn add_zones(&mut self, file: &File) {
        let checkpoints = file
            .zone
            .iter()
            .filter(|it| it.get_ref().role == ZoneKind::Checkpoint)
            .count();
        let mut number = 0;
        self.add_each(Kind::Zone, &file.zone, |zone| {
            let figure = match zone.role {
                ZoneKind::Goal => Figure::Goal {
                    team: zone.team.unwrap_or(0).min(1),
                },
                ZoneKind::Checkpoint => {
                    number += 1;
                    Figure::Checkpoint {
                        number,
                        is_finish: number == checkpoints,
                    }
                }
                other => Figure::Zone(other),
            };
            vec![(
                Block::filling(Aabb::enclosing([zone.min.0, zone.max.0])),
                figure,
            )]
        });
    }
}

type Shapes = Vec<(Block, Figure)>;

fn solids(built: blocks::Blocks) -> Shapes {
    built
        .into_iter()
        .flatten()
        .map(|(block, role)| (block, Figure::Block(role)))
        .collect()
}

/// Makes one shape of the tiles that lie side by side in a row.
fn join_rows(mut tiles: Vec<(Block, Role)>) -> Vec<(Block, Role)> {
    tiles.dedup_by(|(next, _), (run, _)| {
        let (tile, so_far) = (next.bounds(), run.bounds());
        let joins = tile.min.z == so_far.min.z && tile.min.x - so_far.max.x < tile.size().x / 2.0;
        if let (true, Footprint::Rect { centre, half, .. }) = (joins, &mut run.footprint) {
            centre.x += tile.size().x / 2.0;
            half.x += tile.size().x / 2.0;
        }
        joins
    });
    tiles
}

fn ribbon(line: &[Vec3], track: &file::Track) -> Shapes {
    let (width, surface) = (track.width.0, track.surface);
    let piece = |(index, ends): (usize, &[Vec3])| {
        let (facing, length) = plan(ends[1] - ends[0]).normalize_and_length();
        let [back, on] =
            [index > 0, index + 2 < line.len()].map(|it| f32::from(it) * OVERLAP * width);
        let middle = ends[0].midpoint(ends[1]);
        let footprint = Footprint::Rect {
            centre: plan(middle) + facing * (on - back) / 2.0,
            half: Vec2::new(width, length + back + on) / 2.0,
            facing,
        };
        let slope = facing * (ends[1].y - ends[0].y) / length.max(0.1);
        (
            Block {
                surface,
                slope,
                ..Block::new(footprint, middle.y, middle.y)
            },
            Figure::Road {
                has_rails: track.rails,
                piece: index,
            },
        )
    };
    line.windows(2).enumerate().map(piece).collect()
}

fn patch(table: &file::Patch) -> Shapes {
    let flat = arena::patch(table).map(|it| Block {
        surface: it.surface,
        ..Block::new(it.footprint, it.height, it.height)
    });
    flat.into_iter().map(|it| (it, Figure::Patch)).collect()
}

fn pocket(table: &file::Pocket) -> Shapes {
    let (at, radius) = (table.at.0, table.radius.map_or(POCKET_RADIUS, |it| it.0));
    vec![(
        Block::new(
            Footprint::Disc {
                centre: plan(at),
                radius,
            },
            at.y,
            at.y,
        ),
        Figure::Pocket,
    )]
}

fn car(table: &file::Spawn) -> Shapes {
    let size = match table.weight {
        Weight::Light => 0.8,
        Weight::Standard => 1.0,
        Weight::Heavy => 1.25,
    };
    let at = table.at.0;
    let footprint = Footprint::Rect {
        centre: plan(at),
        half: Vec2::splat(CAR_RADIUS * size),
        facing: blocks::facing(table.heading),
    };
    vec![(
        Block::new(footprint, at.y, at.y),
        Figure::Car {
            is_friend: table.friend,
        },
    )]
}
