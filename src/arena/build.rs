//! Assembles an arena from its description, and checks it as a whole.

use glam::{Vec2, Vec3};
use toml::Spanned;

use super::error::Fault;
use super::file::{self, File, ZoneKind};
use super::{Arena, Pocket, Role, Spawn, Stroke, ZoneRole, blocks, roads};
use crate::physics::shapes::plan;
use crate::physics::{Block, Footprint, Patch, Road, STEP_HEIGHT, TOP_SPEED, Terrain, Zone};

/// The modes that an arena can declare. The first is implied.
pub const MODE_IDS: [&str; 8] = [
    "classic",
    "knockout",
    "livewire",
    "bumperball",
    "safari",
    "stunt",
    "trickshot",
    "gauntlet",
];
/// m/s².
const EARTH_GRAVITY: f32 = 9.81;
const STRONGEST_GRAVITY: f32 = 100.0;
const LONGEST_NAME: usize = 80;
const MOST_PATCHES: usize = 1024;
const MOST_SPAWNS: usize = 1000;
const MOST_POCKETS: usize = 64;
pub const MOST_STROKES: usize = 6;
/// Each sector lists all that is near it, at four bytes a time.
const MOST_LISTINGS: usize = 2_000_000;
/// m.
pub const POCKET_RADIUS: f32 = 0.75;

pub fn arena(file: &File, source: &str) -> Result<Arena, Fault> {
    let (blocks, roles): (Vec<_>, _) = all_blocks(file)?.into_iter().unzip();
    let (zones, zone_roles): (Vec<_>, _) = each("zone", &file.zone, Zone::MOST, zone)?
        .into_iter()
        .unzip();
    let patches = each("patch", &file.patch, MOST_PATCHES, patch)?;
    let roads = all_roads(file)?;
    if Terrain::listings(&blocks, &roads, &patches, &zones) > MOST_LISTINGS {
        return Err(Fault::at(
            &file.name,
            "too many large pieces lie on top of one another",
        ));
    }
    let terrain = Terrain::new(blocks, roads, patches, zones);
    if terrain.blocks.is_empty() && terrain.roads.is_empty() {
        return Err(Fault::at(
            &file.name,
            "there is nothing to drive on; add a [[box]] or a [[track]]",
        ));
    }
    if file.spawn.is_empty() {
        return Err(Fault::at(
            &file.name,
            "there is nowhere to start; add a [[spawn]]",
        ));
    }
    Ok(Arena {
        name: name(file.name.get_ref()).map_err(|cause| Fault::at(&file.name, cause))?,
        modes: modes(file)?,
        theme: file.theme,
        gravity: gravity(file)?,
        spawns: each("spawn", &file.spawn, MOST_SPAWNS, |table| {
            spawn(table, &terrain)
        })?,
        pockets: each("pocket", &file.pocket, MOST_POCKETS, |table| {
            pocket(table, &terrain)
        })?,
        solution: each("solution", &file.solution, MOST_STROKES, stroke)?,
        terrain,
        roles,
        zone_roles,
        water: file.water.map(|level| level.0),
        par: file.par.map(|seconds| seconds.0),
        source: source.into(),
        grows: file.grows,
    })
}

/// Builds every table of one kind, blaming the first that fails.
fn each<T, Built>(
    kind: &'static str,
    tables: &[Spanned<T>],
    most: usize,
    mut build: impl FnMut(&T) -> Result<Built, String>,
) -> Result<Vec<Built>, Fault> {
    let blame = |index: usize, cause: String| Fault {
        table: Some((kind, index)),
        ..Fault::at(&tables[index], format!("[[{kind}]]: {cause}"))
    };
    if tables.len() > most {
        return Err(blame(
            most,
            format!("there are {}, past the limit of {most}", tables.len()),
        ));
    }
    let built = |(index, table): (usize, &Spanned<T>)| {
        build(table.get_ref()).map_err(|cause| blame(index, cause))
    };
    tables.iter().enumerate().map(built).collect()
}

fn all_blocks(file: &File) -> Result<Vec<(Block, Role)>, Fault> {
    let mut all = file.bed.map_or_else(Vec::new, blocks::bed);
    let mut add = |built: blocks::Blocks| {
        all.extend(built?);
        blocks::check_count(all.len())
    };
    let most = blocks::MOST_BLOCKS;
    each("box", &file.boxes, most, |table| add(blocks::cuboid(table)))?;
    each("tiles", &file.tiles, most, |table| {
        add(blocks::tiles(table))
    })?;
    each("disc", &file.disc, most, |table| add(blocks::disc(table)))?;
    each("wall", &file.wall, most, |table| add(blocks::wall(table)))?;
    each("ramp", &file.ramp, most, |table| add(blocks::ramp(table)))?;
    each("bumper", &file.bumper, most, |table| {
        add(blocks::bumper(table))
    })?;
    Ok(all)
}

fn all_roads(file: &File) -> Result<Vec<Road>, Fault> {
    let (mut all, mut sections) = (Vec::new(), 0);
    let mut add = |road: Road| {
        sections += road.sections.len();
        all.push(road);
        roads::check_count(sections)
    };
    each("track", &file.track, roads::MOST_SECTIONS, |table| {
        add(roads::track(table)?)
    })?;
    each("loop", &file.loops, roads::MOST_SECTIONS, |table| {
        add(roads::vertical_loop(table)?)
    })?;
    Ok(all)
}

pub fn is_name(text: &str) -> bool {
    !text.trim().is_empty()
        && text.chars().count() <= LONGEST_NAME
        && !text.contains(char::is_control)
}

fn name(name: &str) -> Result<String, String> {
    if !is_name(name) {
        return Err(format!(
            "a name must be one line of 1 to {LONGEST_NAME} characters"
        ));
    }
    Ok(name.trim().into())
}

fn modes(file: &File) -> Result<Vec<String>, Fault> {
    let mut modes = vec![MODE_IDS[0].to_owned()];
    for mode in &file.modes {
        let id = mode.get_ref();
        if !MODE_IDS.contains(&id.as_str()) {
            return Err(Fault::at(
                mode,
                format!(
                    "unknown mode {id:?}, expected one of {}",
                    MODE_IDS.join(", ")
                ),
            ));
        } else if !modes.contains(id) {
            modes.push(id.clone());
        }
    }
    Ok(modes)
}

fn gravity(file: &File) -> Result<f32, Fault> {
    let Some(gravity) = &file.gravity else {
        return Ok(EARTH_GRAVITY);
    };
    match gravity.get_ref().0 {
        pull @ 0.0..=STRONGEST_GRAVITY => Ok(pull),
        pull => Err(Fault::at(
            gravity,
            format!("gravity pulls down, from 0 to {STRONGEST_GRAVITY} m/s², not {pull}"),
        )),
    }
}

pub fn patch(table: &file::Patch) -> Result<Patch, String> {
    let centre = plan(table.at.0);
    let footprint = match (table.radius, table.width, table.length) {
        (Some(radius), None, None) => Footprint::Disc {
            centre,
            radius: radius.0,
        },
        (None, Some(width), Some(length)) => Footprint::Rect {
            centre,
            half: Vec2::new(width.0, length.0) * 0.5,
            facing: blocks::facing(table.heading),
        },
        _ => return Err("give either radius, or width and length".into()),
    };
    Ok(Patch {
        footprint,
        height: table.at.0.y,
        surface: table.surface,
    })
}

fn zone(table: &file::Zone) -> Result<(Zone, ZoneRole), String> {
    let role = match (table.role, table.team) {
        (ZoneKind::Goal, Some(team @ (0 | 1))) => ZoneRole::Goal { team },
        (ZoneKind::Goal, _) => return Err("a goal needs `team = 0` or `team = 1`".into()),
        (_, Some(_)) => return Err("only a goal has a team".into()),
        (ZoneKind::Plain, None) => ZoneRole::Plain,
        (ZoneKind::Lane, None) => ZoneRole::Lane,
        (ZoneKind::Pen, None) => ZoneRole::Pen,
        (ZoneKind::Exit, None) => ZoneRole::Exit,
        (ZoneKind::Checkpoint, None) => ZoneRole::Checkpoint,
    };
    Ok((
        Zone {
            name: name(&table.name)?,
            bounds: blocks::bounds(table.min, table.max)?,
        },
        role,
    ))
}

fn spawn(table: &file::Spawn, terrain: &Terrain) -> Result<Spawn, String> {
    let (position, speed) = (table.at.0, table.speed.0);
    if !(0.0..=TOP_SPEED).contains(&speed) {
        return Err(format!(
            "speed must be from 0 to {TOP_SPEED} m/s, not {speed}"
        ));
    }
    super::starts::check_spawn(position, terrain)?;
    Ok(Spawn {
        position,
        heading: table.heading.0.to_radians(),
        speed,
        weight: table.weight,
        is_friend: table.friend,
    })
}

fn pocket(table: &file::Pocket, terrain: &Terrain) -> Result<Pocket, String> {
    let centre = table.at.0;
    let ground = terrain.ground_below(centre + Vec3::Y * STEP_HEIGHT, &[]);
    if ground.is_none_or(|it| it.distance == 0.0 || it.distance > 2.0 * STEP_HEIGHT) {
        return Err(format!("there is no floor at {centre} to cut it in"));
    }
    Ok(Pocket {
        centre,
        radius: table.radius.map_or(POCKET_RADIUS, |it| it.0),
    })
}

impl From<&file::Stroke> for Stroke {
    fn from(written: &file::Stroke) -> Self {
        Self {
            heading: written.heading.0.to_radians(),
            power: written.power.0,
        }
    }
}

fn stroke(table: &file::Stroke) -> Result<Stroke, String> {
    let power = table.power.0;
    match power > 0.0 && power <= 1.0 {
        true => Ok(table.into()),
        false => Err(format!("power must be above 0 and at most 1, not {power}")),
    }
}
