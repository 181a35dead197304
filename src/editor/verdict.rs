//! What a document still lacks, and where.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::admit::{Refusal, admit};
use super::item::Kind;
use super::sketch::{Figure, Mark, Sketch};
use super::tool::Tool;
use crate::arena::file::{File, ZoneKind};
use crate::arena::{Arena, ArenaError, ZoneRole};
use crate::game::codes::CodeError;
use crate::game::vetting::Unfit;
use crate::game::{ModeId, SetupError, TABLE_CARS};
use crate::physics::Footprint;
use crate::physics::shapes::plan;

/// What a lack stands in the way of, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    Sharing,
    /// Its modes. It can still be driven in Classic.
    Playing,
    Driving,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lack {
    pub id: &'static str,
    pub gravity: Gravity,
    pub place: Option<Vec2>,
    /// The one that would put it right.
    pub tool: Option<Tool>,
}

#[derive(Debug)]
pub struct Verdict {
    /// None if it cannot even be driven.
    pub arena: Option<Arc<Arena>>,
    /// The gravest.
    pub lack: Option<Lack>,
}

impl Lack {
    fn new(id: &'static str, gravity: Gravity) -> Self {
        Self {
            id,
            gravity,
            place: None,
            tool: None,
        }
    }

    fn at(self, place: Vec2, tool: Tool) -> Self {
        Self {
            place: Some(place),
            tool: Some(tool),
            ..self
        }
    }
}

impl Verdict {
    pub fn of(text: &str, file: &File, sketch: &Sketch) -> Self {
        let arena = match Arena::parse(text, "the arena") {
            Ok(arena) => Arc::new(arena),
            Err(error) => {
                return Self {
                    arena: None,
                    lack: Some(unbuilt(&error, file, sketch)),
                };
            }
        };
        let refused = admit(&arena).err().map(|it| refused(&it, &arena));
        let gravest = refused
            .into_iter()
            .chain(missing(&arena, sketch))
            .max_by_key(|it| it.gravity);
        let lack = gravest.or_else(|| advice(&arena, sketch));
        Self {
            arena: lack
                .is_none_or(|it| it.gravity < Gravity::Driving)
                .then_some(arena),
            lack,
        }
    }

    /// Its arena, unless something as grave as this is lacking.
    pub fn fit_for(&self, gravity: Gravity) -> Option<&Arc<Arena>> {
        self.arena
            .as_ref()
            .filter(|_| self.lack.is_none_or(|it| it.gravity < gravity))
    }
}

/// A place on the arena's long axis: 0 is its near end and 1 its far one.
fn along(sketch: &Sketch, share: f32) -> Vec2 {
    sketch.bounds.min + (sketch.bounds.max - sketch.bounds.min) * vec2(0.5, share)
}

fn unbuilt(error: &ArenaError, file: &File, sketch: &Sketch) -> Lack {
    let lack = |id| Lack::new(id, Gravity::Driving);
    match error
        .table
        .and_then(|(name, index)| Some(Kind::named(name)?.at(index)))
    {
        None if !sketch.marks.iter().any(|it| it.is_ground()) => {
            lack("floor").at(along(sketch, 0.5), Tool::Floor)
        }
        None if file.spawn.is_empty() => {
            let ground = sketch.marks.iter().find(|it| it.is_ground());
            lack("car").at(
                ground.map_or(Vec2::ZERO, |it| it.block.footprint.centre()),
                Tool::Car,
            )
        }
        None => lack("too-much"),
        Some(item) => {
            let id = match item.kind {
                _ if error.cause.contains("limit") => "too-much",
                Kind::Spawn => "stranded-car",
                Kind::Pocket => "stranded-pocket",
                Kind::Track => "kinked-track",
                _ => "broken-piece",
            };
            lack(id).at(item.parts(&mut file.clone()).middle(), Tool::Move)
        }
    }
}

fn refused(refusal: &Refusal, arena: &Arena) -> Lack {
    match refusal {
        Refusal::Code(CodeError::Unfit(Unfit::Tangled { place, .. })) => {
            Lack::new("tangled", Gravity::Driving).at(plan(*place), Tool::Erase)
        }
        Refusal::Code(CodeError::Unfit(Unfit::Unready {
            cause: SetupError::Room { .. },
            ..
        })) => Lack::new("room", Gravity::Playing).at(plan(arena.spawns[0].position), Tool::Floor),
        Refusal::Code(_) => Lack::new("unready", Gravity::Playing),
        Refusal::Heavy(_) => Lack::new("too-much", Gravity::Driving),
    }
}

/// A piece that one of its modes cannot do without.
fn missing(arena: &Arena, sketch: &Sketch) -> Option<Lack> {
    let lacks = |role| !arena.zone_roles.contains(&role);
    let track_end = sketch
        .open_ends()
        .last()
        .map(|it| plan(it.section.centre - it.section.forward * 3.0));
    let (near, far, cars) = (along(sketch, 0.08), along(sketch, 0.92), &arena.spawns);
    let last_car = plan(cars[cars.len() - 1].position);
    let needs = [
        (
            ModeId::Bumperball,
            lacks(ZoneRole::Goal { team: 0 }),
            "own-goal",
            near,
            Tool::Goal,
        ),
        (
            ModeId::Bumperball,
            lacks(ZoneRole::Goal { team: 1 }),
            "their-goal",
            far,
            Tool::Goal,
        ),
        (ModeId::Safari, lacks(ZoneRole::Pen), "pen", far, Tool::Pen),
        (
            ModeId::Safari,
            lacks(ZoneRole::Exit),
            "exit",
            near,
            Tool::Exit,
        ),
        (
            ModeId::Stunt,
            lacks(ZoneRole::Checkpoint),
            "checkpoint",
            track_end.unwrap_or(far),
            Tool::Checkpoint,
        ),
        (
            ModeId::Trickshot,
            cars[1..].iter().all(|it| it.is_friend),
            "target",
            along(sketch, 0.65),
            Tool::Car,
        ),
        (
            ModeId::Trickshot,
            cars.len() > TABLE_CARS,
            "crowded-table",
            last_car,
            Tool::Erase,
        ),
    ];
    let (_, _, id, place, tool) = needs.into_iter().find(|it| it.1 && it.0.suits(arena))?;
    Some(Lack::new(id, Gravity::Playing).at(place, tool))
}

/// What would spoil a match that can start all the same.
fn advice(arena: &Arena, sketch: &Sketch) -> Option<Lack> {
    let is_unsolved = ModeId::Trickshot.suits(arena) && arena.solution.is_empty();
    let is_needed = |it: &&Mark| {
        matches!(
            it.figure,
            Figure::Goal { .. }
                | Figure::Checkpoint { .. }
                | Figure::Zone(ZoneKind::Pen | ZoneKind::Exit)
        )
    };
    // A course that has been finished is proof enough.
    let zones = sketch
        .marks
        .iter()
        .filter(is_needed)
        .map(|it| it.block.footprint)
        .filter(|_| arena.par.is_none());
    let is_adrift = |zone: &Footprint| {
        let mut ground = sketch
            .marks
            .iter()
            .filter(|it| it.is_ground() || it.figure == Figure::Loop);
        !ground.any(|it| it.block.footprint.bounds().overlaps(&zone.bounds()))
    };
    if is_unsolved && arena.pockets.is_empty() {
        Some(Lack::new("pocket", Gravity::Sharing).at(along(sketch, 0.88), Tool::Pocket))
    } else if is_unsolved {
        Some(Lack::new("solution", Gravity::Sharing))
    } else {
        let cut_off = || {
            sketch.cut_off(
                plan(arena.spawns[0].position),
                zones.clone().map(|it| it.centre()),
            )
        };
        let place = zones
            .clone()
            .find(is_adrift)
            .map(|it| it.centre())
            .or_else(cut_off)?;
        Some(Lack::new("adrift", Gravity::Sharing).at(place, Tool::Move))
    }
}
