//! What a stroke of each tool adds. A tap gives a piece of the usual size, and a drag shapes it.

use glam::{Vec2, Vec3, vec2};

use super::item::{Item, Kind, point, rounded};
use super::tool::{Stroke, Tool, degrees};
use super::{floor, loops, track};
use crate::arena::file::{
    Bumper, Cuboid, File, Length, Number, Patch, Pocket, Point, Ramp, Spawn, Tables, Wall, Zone,
    ZoneKind, unwritten,
};
use crate::arena::{POCKET_RADIUS, Role, Weight};
use crate::physics::Surface;
use crate::physics::shapes::{at_height, plan};

/// Metres: a step that a car climbs, and how high a zone reaches.
pub const STEP_RISE: f32 = 0.18;
const ZONE_HEIGHT: f32 = 2.0;

/// Gives the item that it has made, if it is one to select.
pub fn apply(tool: Tool, file: &mut File, stroke: Stroke) -> Option<Item> {
    let (from, to) = (
        stroke.on_ground(stroke.from()),
        stroke.on_ground(stroke.to()),
    );
    let (heading, length) = (Number(heading(stroke)), rounded(plan(to - from).length()));
    if let Some(mode) = tool
        .mode()
        .filter(|it| !file.modes.iter().any(|id| id.get_ref() == it.id()))
    {
        file.modes.insert(0, unwritten(mode.id().to_owned()));
    }
    Some(match tool {
        Tool::Move | Tool::Erase | Tool::Floor | Tool::Track => {
            match tool {
                Tool::Erase => floor::erase(file, stroke),
                Tool::Floor => floor::paint(file, stroke),
                Tool::Track => track::draw(file, stroke),
                _ => {}
            }
            return None;
        }
        Tool::Loop => loops::add(file, stroke, heading.0),
        Tool::Wall => {
            let wall = wall(file, stroke);
            push(Kind::Wall, &mut file.wall, wall)
        }
        Tool::Step => {
            let [min, max] = cuboid(stroke, vec2(3.0, 3.0), STEP_RISE);
            push(
                Kind::Box,
                &mut file.boxes,
                Cuboid {
                    min,
                    max,
                    role: Some(Role::Step),
                    surface: Surface::Plain,
                },
            )
        }
        Tool::Ramp => {
            let [length, width, height] = [length.clamp(2.5, 12.0), 2.4, 0.7].map(Length);
            push(
                Kind::Ramp,
                &mut file.ramp,
                Ramp {
                    at: point(from),
                    heading,
                    length,
                    width,
                    height,
                    surface: Surface::Plain,
                },
            )
        }
        Tool::Bumper => push(
            Kind::Bumper,
            &mut file.bumper,
            Bumper {
                at: point(to),
                radius: Length(0.6),
                kick: None,
            },
        ),
        Tool::Ice | Tool::Mud => {
            let surface = if tool == Tool::Ice {
                Surface::Ice
            } else {
                Surface::Mud
            };
            let radius = Some(Length(length.max(1.3)));
            push(
                Kind::Patch,
                &mut file.patch,
                Patch {
                    at: point(from),
                    surface,
                    radius,
                    width: None,
                    length: None,
                    heading: Number(0.0),
                },
            )
        }
        Tool::Boost => {
            let track = stroke.sketch.track_near(stroke.from(), 0.0);
            let (at, width) = track.map_or((from.midpoint(to), 2.0), |(road, section)| {
                (section.centre, road.width)
            });
            let [width, length] = [width, length.max(3.0)].map(|it| Some(Length(it)));
            push(
                Kind::Patch,
                &mut file.patch,
                Patch {
                    at: point(at),
                    surface: Surface::Boost,
                    radius: None,
                    width,
                    length,
                    heading,
                },
            )
        }
        Tool::Pocket => push(
            Kind::Pocket,
            &mut file.pocket,
            Pocket {
                at: point(to),
                radius: Some(Length(POCKET_RADIUS)),
            },
        ),
        Tool::Car => push(
            Kind::Spawn,
            &mut file.spawn,
            Spawn {
                at: point(from),
                heading,
                speed: Number(0.0),
                weight: Weight::Standard,
                friend: false,
            },
        ),
        Tool::Checkpoint => checkpoint(file, stroke),
        Tool::Goal => {
            let goals = |team| {
                file.zone
                    .iter()
                    .filter(|it| it.get_ref().team == Some(team))
                    .count()
            };
            let team = Some(u8::from(goals(1) < goals(0)));
            push(
                Kind::Zone,
                &mut file.zone,
                Zone {
                    team,
                    ..zone(
                        tool,
                        ZoneKind::Goal,
                        cuboid(stroke, vec2(3.5, 1.5), ZONE_HEIGHT),
                    )
                },
            )
        }
        Tool::Pen => push(
            Kind::Zone,
            &mut file.zone,
            zone(
                tool,
                ZoneKind::Pen,
                cuboid(stroke, vec2(5.0, 3.0), ZONE_HEIGHT),
            ),
        ),
        Tool::Exit => push(
            Kind::Zone,
            &mut file.zone,
            zone(
                tool,
                ZoneKind::Exit,
                cuboid(stroke, vec2(3.0, 1.5), ZONE_HEIGHT),
            ),
        ),
    })
}

fn push<T>(kind: Kind, tables: &mut Tables<T>, table: T) -> Item {
    tables.push(unwritten(table));
    kind.at(tables.len() - 1)
}

/// The way of the drag. After a tap it is along the track there, or else to the arena's middle.
fn heading(stroke: Stroke) -> f32 {
    let bounds = stroke.sketch.bounds;
    match stroke.sketch.track_near(stroke.from(), 0.0) {
        _ if !stroke.is_tap() => stroke.heading(stroke.to() - stroke.from()),
        Some((_, section)) => degrees(plan(section.forward)),
        None => stroke.heading(bounds.min.midpoint(bounds.max) - stroke.from()),
    }
}

/// The corners of a box that stands on the ground.
fn cuboid(stroke: Stroke, usual: Vec2, height: f32) -> [Point; 2] {
    let (from, to) = (stroke.snapped(stroke.from()), stroke.snapped(stroke.to()));
    let size = if stroke.is_tap() {
        usual
    } else {
        (to - from).abs().max(Vec2::ONE)
    };
    upright(
        at_height(
            from.midpoint(to),
            stroke.sketch.height(from.midpoint(to), None),
        ),
        size,
        height,
    )
}

fn upright(foot: Vec3, size: Vec2, height: f32) -> [Point; 2] {
    [
        foot - at_height(size / 2.0, 0.0),
        foot + at_height(size / 2.0, height),
    ]
    .map(point)
}

fn zone(tool: Tool, role: ZoneKind, [min, max]: [Point; 2]) -> Zone {
    Zone {
        name: tool.id().to_owned(),
        min,
        max,
        role,
        team: None,
    }
}

/// Its ends join those of other walls.
fn wall(file: &File, stroke: Stroke) -> Wall {
    let end = |place: Vec2| {
        let mut corners = file.wall.iter().flat_map(|it| &it.get_ref().points);
        let joined =
            corners.find(|it| stroke.snaps && plan(it.0).distance(place) < stroke.reach.min(1.0));
        joined.map_or(stroke.on_ground(place), |it| it.0)
    };
    let (from, to) = (end(stroke.from()), end(stroke.to()));
    let ends = if plan(to - from).length() < 0.5 {
        [from - Vec3::X * 1.5, from + Vec3::X * 1.5]
    } else {
        [from, to]
    };
    Wall {
        points: ends.map(point).into(),
        height: None,
        thickness: None,
        piece: None,
        role: None,
    }
}

/// On a track it spans the road, and takes its turn among the others by how far along it is.
fn checkpoint(file: &mut File, stroke: Stroke) -> Item {
    // One in mid-air is a thumb that has missed the track.
    let reach = stroke
        .sketch
        .ground(stroke.to(), None)
        .map_or(f32::MAX, |_| stroke.reach);
    let corners = match stroke.sketch.track_near(stroke.to(), reach) {
        Some((road, section)) => {
            let way = plan(section.forward).normalize_or(Vec2::Y).abs();
            let span = road.width / way.max_element() + 0.8;
            upright(
                section.centre,
                if way.y >= way.x {
                    vec2(span, 1.0)
                } else {
                    vec2(1.0, span)
                },
                ZONE_HEIGHT,
            )
        }
        None => cuboid(stroke, vec2(5.0, 1.0), ZONE_HEIGHT),
    };
    let new = zone(Tool::Checkpoint, ZoneKind::Checkpoint, corners);
    let progress = |zone: &Zone| {
        stroke.sketch.progress(
            plan(file.spawn.first()?.get_ref().at.0),
            plan(zone.min.0.midpoint(zone.max.0)),
        )
    };
    let own = progress(&new);
    let is_later =
        |zone: &Zone| zone.role == ZoneKind::Checkpoint && own.is_some() && progress(zone) > own;
    let index = file
        .zone
        .iter()
        .position(|it| is_later(it.get_ref()))
        .unwrap_or(file.zone.len());
    file.zone.insert(index, unwritten(new));
    Kind::Zone.at(index)
}
