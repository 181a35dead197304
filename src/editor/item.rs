//! One table of a document, whatever its kind.

use glam::{Vec2, Vec3};

use crate::arena::file::{File, Length, Point, ZoneKind};
use crate::arena::{Role, Weight};
use crate::physics::Surface;
use crate::physics::shapes::{Aabb, plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Bed,
    Box,
    Tiles,
    Disc,
    Wall,
    Ramp,
    Bumper,
    Track,
    Loop,
    Patch,
    Pocket,
    Zone,
    Spawn,
}

impl Kind {
    /// By the name that a file gives its tables.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "box" => Self::Box,
            "tiles" => Self::Tiles,
            "disc" => Self::Disc,
            "wall" => Self::Wall,
            "ramp" => Self::Ramp,
            "bumper" => Self::Bumper,
            "track" => Self::Track,
            "loop" => Self::Loop,
            "patch" => Self::Patch,
            "pocket" => Self::Pocket,
            "zone" => Self::Zone,
            "spawn" => Self::Spawn,
            _ => return None,
        })
    }

    pub const fn at(self, index: usize) -> Item {
        Item { kind: self, index }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub kind: Kind,
    /// Among the tables of its kind.
    pub index: usize,
}

/// The numbers that place an item.
#[derive(Default)]
pub struct Parts<'a> {
    pub points: Vec<&'a mut Point>,
    /// In degrees.
    pub heading: Option<&'a mut f32>,
    /// The lengths that make it larger or smaller as a whole.
    pub sizes: Vec<&'a mut Length>,
}

impl Parts<'_> {
    pub fn bounds(&self) -> Aabb {
        match self.points.is_empty() {
            true => Aabb::enclosing([Vec3::ZERO]),
            false => Aabb::enclosing(self.points.iter().map(|it| it.0)),
        }
    }

    pub fn middle(&self) -> Vec2 {
        plan(self.bounds().centre())
    }
}

/// To the centimetre, which keeps a file readable and its code short.
pub fn rounded(metres: f32) -> f32 {
    // Adding zero takes the sign off a negative one.
    (metres * 100.0).round() / 100.0 + 0.0
}

pub fn point(place: Vec3) -> Point {
    Point(place.map(rounded))
}

impl Item {
    pub fn parts(self, file: &mut File) -> Parts<'_> {
        let index = self.index;
        let (points, heading, sizes) = match self.kind {
            Kind::Bed => (vec![], None, file.bed.iter_mut().flatten().collect()),
            Kind::Box => {
                let it = file.boxes[index].get_mut();
                (vec![&mut it.min, &mut it.max], None, vec![])
            }
            Kind::Zone => {
                let it = file.zone[index].get_mut();
                (vec![&mut it.min, &mut it.max], None, vec![])
            }
            Kind::Tiles => {
                let it = file.tiles[index].get_mut();
                (vec![&mut it.at], None, vec![&mut it.size])
            }
            Kind::Disc => {
                let it = file.disc[index].get_mut();
                (vec![&mut it.at], None, vec![&mut it.radius])
            }
            Kind::Bumper => {
                let it = file.bumper[index].get_mut();
                (vec![&mut it.at], None, vec![&mut it.radius])
            }
            Kind::Pocket => {
                let it = file.pocket[index].get_mut();
                (vec![&mut it.at], None, it.radius.iter_mut().collect())
            }
            Kind::Wall => (
                file.wall[index].get_mut().points.iter_mut().collect(),
                None,
                vec![],
            ),
            Kind::Track => {
                let it = file.track[index].get_mut();
                (it.points.iter_mut().collect(), None, vec![&mut it.width])
            }
            Kind::Ramp => {
                let it = file.ramp[index].get_mut();
                (
                    vec![&mut it.at],
                    Some(&mut it.heading.0),
                    vec![&mut it.length, &mut it.width, &mut it.height],
                )
            }
            Kind::Loop => {
                let it = file.loops[index].get_mut();
                (
                    vec![&mut it.at],
                    Some(&mut it.heading.0),
                    vec![&mut it.radius],
                )
            }
            Kind::Patch => {
                let it = file.patch[index].get_mut();
                let heading = it.radius.is_none().then_some(&mut it.heading.0);
                (
                    vec![&mut it.at],
                    heading,
                    [&mut it.radius, &mut it.width, &mut it.length]
                        .into_iter()
                        .flatten()
                        .collect(),
                )
            }
            Kind::Spawn => {
                let it = file.spawn[index].get_mut();
                (vec![&mut it.at], Some(&mut it.heading.0), vec![])
            }
        };
        Parts {
            points,
            heading,
            sizes,
        }
    }

    pub fn remove(self, file: &mut File) {
        let index = self.index;
        match self.kind {
            Kind::Bed => file.bed = None,
            Kind::Box => _ = file.boxes.remove(index),
            Kind::Tiles => _ = file.tiles.remove(index),
            Kind::Disc => _ = file.disc.remove(index),
            Kind::Wall => _ = file.wall.remove(index),
            Kind::Ramp => _ = file.ramp.remove(index),
            Kind::Bumper => _ = file.bumper.remove(index),
            Kind::Track => _ = file.track.remove(index),
            Kind::Loop => _ = file.loops.remove(index),
            Kind::Patch => _ = file.patch.remove(index),
            Kind::Pocket => _ = file.pocket.remove(index),
            Kind::Zone => _ = file.zone.remove(index),
            Kind::Spawn => _ = file.spawn.remove(index),
        }
    }

    /// What a player would call it, as an id.
    pub fn noun(self, file: &File) -> &'static str {
        let index = self.index;
        match self.kind {
            Kind::Bed => "bed",
            Kind::Box if file.boxes[index].get_ref().role == Some(Role::Step) => "step",
            Kind::Box | Kind::Disc => "block",
            Kind::Tiles if file.tiles[index].get_ref().role == Some(Role::Tile) => "thin-floor",
            Kind::Tiles => "floor",
            Kind::Wall => match file.wall[index].get_ref().role {
                Some(Role::Railing) => "railing",
                Some(Role::Fence) => "fence",
                _ => "wall",
            },
            Kind::Ramp => "ramp",
            Kind::Bumper => "bumper",
            Kind::Track if file.track[index].get_ref().rails => "track",
            Kind::Track => "open-track",
            Kind::Loop => "loop",
            Kind::Patch => match file.patch[index].get_ref().surface {
                Surface::Plain => "floor",
                Surface::Ice => "ice",
                Surface::Mud => "mud",
                Surface::Boost => "boost",
            },
            Kind::Pocket => "pocket",
            Kind::Zone => match file.zone[index].get_ref().role {
                ZoneKind::Plain | ZoneKind::Lane => "lane",
                ZoneKind::Goal => "goal",
                ZoneKind::Pen => "pen",
                ZoneKind::Exit => "exit",
                ZoneKind::Checkpoint => "checkpoint",
            },
            Kind::Spawn => match file.spawn[index].get_ref() {
                it if it.friend => "friend",
                it if it.weight == Weight::Light => "light-car",
                it if it.weight == Weight::Heavy => "heavy-car",
                _ if index == 0 => "own-car",
                _ => "car",
            },
        }
    }
}
