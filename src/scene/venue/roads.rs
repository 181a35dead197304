//! Tracks and loops: the deck, its guard rails and the trestles under it.

use glam::{Vec3, vec2};

use super::Workshop;
use super::blocks::surfaced;
use super::pieces::Pieces;
use crate::arena::Arena;
use crate::physics::shapes::plan;
use crate::physics::{RAIL_HEIGHT, RAIL_WIDTH, ROAD_THICKNESS, Road, Section, Surface, Terrain};
use crate::scene::fair::props::BULB;
use crate::scene::mesh::{Builder, Material, Pattern, Point};

/// A section is drawn once the road has turned by this many radians, or run this many metres.
const LARGEST_TURN: f32 = 0.13;
const LONGEST_STRAIGHT: f32 = 3.5;
/// Metres between guard-rail posts, between bulbs and between trestles.
const POST_SPACING: f32 = 3.0;
const BULB_SPACING: f32 = 6.0;
const TRESTLE_SPACING: f32 = 6.5;
/// Metres between the stripes on a road's back.
const RIB_SPACING: f32 = 1.8;
/// The share of a loop, from its entry, that lights up for a car that is fast enough.
const RAMP_SHARE: f32 = 0.3;

/// A section, and the metres of road before it.
type Station = (Section, f32);

fn stations(road: &Road) -> Vec<Station> {
    let mut kept = vec![(road.sections[0], 0.0)];
    let mut travelled = 0.0;
    for (index, pair) in road.sections.windows(2).enumerate() {
        let (section, (last, at)) = (pair[1], kept[kept.len() - 1]);
        travelled += section.centre.distance(pair[0].centre);
        let turn = section
            .forward
            .distance(last.forward)
            .max(section.up.distance(last.up));
        if turn > LARGEST_TURN
            || travelled - at > LONGEST_STRAIGHT
            || index + 2 == road.sections.len()
        {
            kept.push((section, travelled));
        }
    }
    kept
}

/// The first station past each multiple of `spacing`.
fn every(stations: &[Station], spacing: f32) -> impl Iterator<Item = Section> {
    let past =
        move |pair: &&[Station]| (pair[0].1 / spacing).ceil() != (pair[1].1 / spacing).ceil();
    stations.windows(2).filter(past).map(|pair| pair[1].0)
}

pub fn dress_roads(shop: &mut Workshop, arena: &Arena) {
    for (index, road) in arena.terrain.roads.iter().enumerate() {
        let stations = stations(road);
        let ramp_end = if road.guided {
            (stations.len() as f32 * RAMP_SHARE) as usize
        } else {
            0
        };
        let top = surfaced(
            road.surface,
            Material::satin(shop.look.road.0)
                .gloss(0.6)
                .with(Pattern::Road),
        );
        shop.arena.piece(Pieces::of(arena).road(index), |mesh| {
            deck(mesh, top, road, &stations[..=ramp_end])
        });
        deck(&mut shop.arena, top, road, &stations[ramp_end..]);
        underside(
            &mut shop.arena,
            Material::matte(shop.look.road.0)
                .glow(0.08)
                .with(Pattern::Stripes),
            road,
            &stations,
        );
        if road.rails {
            guard_rails(shop, road, &stations);
        }
        if shop.is_overloaded() {
            continue;
        }
        for section in every(&stations, TRESTLE_SPACING) {
            trestle(shop, &arena.terrain, road, section);
        }
    }
}

fn deck(mesh: &mut Builder, material: Material, road: &Road, stations: &[Station]) {
    let across = if road.surface == Surface::Plain {
        1.0
    } else {
        road.half_span()
    };
    // A third column down the middle keeps a twisting road from showing its diagonals.
    mesh.sheet(material, [3, stations.len()], |column, row| {
        let ((section, travelled), side) = (stations[row], column as f32 - 1.0);
        Point {
            position: section.point(side * road.half_span(), 0.002),
            normal: section.up,
            uv: vec2(side * across, travelled),
        }
    });
}

fn underside(mesh: &mut Builder, material: Material, road: &Road, stations: &[Station]) {
    let half = road.half_span();
    let profile = [
        (-half, 0.002, 0.3),
        (-half, -ROAD_THICKNESS, -1.5),
        (half, -ROAD_THICKNESS, -1.5),
        (half, 0.002, 0.3),
    ];
    mesh.sheet(material, [profile.len(), stations.len()], |column, row| {
        let ((section, travelled), (right, up, lift)) = (stations[row], profile[column]);
        let normal = section.right() * right.signum() + section.up * lift;
        Point {
            position: section.point(right, up),
            normal,
            uv: vec2(travelled / RIB_SPACING, 0.0),
        }
    });
    for (&(section, _), outward) in [(&stations[0], -1.0), (&stations[stations.len() - 1], 1.0)] {
        mesh.face(
            material,
            section.forward * outward,
            profile.map(|(right, up, _)| section.point(right, up)),
        );
    }
}

fn guard_rails(shop: &mut Workshop, road: &Road, stations: &[Station]) {
    let radius = RAIL_WIDTH * 0.55;
    let height = RAIL_HEIGHT - radius;
    for side in [-1.0, 1.0] {
        let right = side * (road.width + RAIL_WIDTH) / 2.0;
        let path: Vec<_> = stations
            .iter()
            .map(|(section, _)| (section.point(right, height), radius))
            .collect();
        shop.arena.tube(
            Material::glossy(shop.look.accent.0).with(Pattern::Stripes),
            5,
            &path,
        );
        for section in every(stations, POST_SPACING) {
            shop.arena.rod(
                Material::IVORY,
                3,
                section.point(right, 0.0),
                section.point(right, height),
                radius * 0.7,
            );
        }
        for section in every(stations, BULB_SPACING) {
            let place = section.point(right, RAIL_HEIGHT + 0.05);
            shop.trimmings
                .phased(place.x.sin(), |mesh| mesh.ball(BULB, 5, place, 0.1));
            shop.halo(place, 0.36);
        }
    }
}

/// A pair of legs, unless they would stand where a car can drive.
fn trestle(shop: &mut Workshop, terrain: &Terrain, road: &Road, section: Section) {
    let tops = [-0.8, 0.8].map(|side| section.point(side * road.half_span(), -ROAD_THICKNESS));
    let is_clear = |top: &Vec3| terrain.ground_below(*top - Vec3::Y * 0.3, &[]).is_none();
    if section.up.y < 0.5 || !tops.iter().all(is_clear) {
        return;
    }
    let feet = tops.map(|top| shop.site.on_ground(plan(top) - shop.site.centre));
    for (side, other) in [(0, 1), (1, 0)] {
        shop.arena
            .rod(Material::IVORY, 5, feet[side], tops[side], 0.13);
        shop.arena
            .rod(Material::IVORY, 3, feet[side], tops[other], 0.06);
    }
}
