//! Widening an arena for a crowd.

use std::sync::Arc;

use glam::Vec3;
use toml::Spanned;

use super::file::{File, Length, Point};
use super::{Arena, build, read};

/// The floor that each car of a crowd is given, m². Cars then cover about a fifth of it.
const FLOOR_PER_CAR: f32 = 2.9;

impl Arena {
    /// This arena, widened if it grows and is too small for `cars`.
    pub fn sized_for(self: &Arc<Self>, cars: usize) -> Arc<Self> {
        let grown = (self.grows && cars > self.spawns.len())
            .then(|| self.grown(cars))
            .flatten();
        grown.map_or_else(|| Arc::clone(self), Arc::new)
    }

    fn grown(&self, cars: usize) -> Option<Self> {
        let wanted = cars as f32 * FLOOR_PER_CAR;
        let area = self.free_area(wanted);
        if area >= wanted {
            return None;
        }
        let mut file = read::describe(&self.source).ok()?;
        widen(&mut file, (wanted / area.max(FLOOR_PER_CAR)).sqrt());
        Some(Self {
            grows: false,
            ..build::arena(&file, &self.source).ok()?
        })
    }
}

/// Stretches x and z. Heights stay, so that a step is still a step and a loop needs the same speed.
fn widen(file: &mut File, factor: f32) {
    let (mut points, mut lengths): (Vec<&mut Point>, Vec<&mut Length>) = (Vec::new(), Vec::new());
    for table in tables(&mut file.boxes) {
        points.extend([&mut table.min, &mut table.max]);
    }
    for table in tables(&mut file.zone) {
        points.extend([&mut table.min, &mut table.max]);
    }
    for table in tables(&mut file.tiles) {
        points.push(&mut table.at);
        lengths.push(&mut table.size);
    }
    for table in tables(&mut file.disc) {
        points.push(&mut table.at);
        lengths.push(&mut table.radius);
    }
    for table in tables(&mut file.wall) {
        points.extend(&mut table.points);
        lengths.extend(&mut table.piece);
    }
    for table in tables(&mut file.ramp) {
        points.push(&mut table.at);
        lengths.extend([&mut table.width, &mut table.length]);
    }
    for table in tables(&mut file.bumper) {
        points.push(&mut table.at);
        lengths.push(&mut table.radius);
    }
    for table in tables(&mut file.track) {
        points.extend(&mut table.points);
        lengths.push(&mut table.width);
    }
    for table in tables(&mut file.loops) {
        points.push(&mut table.at);
        lengths.push(&mut table.width);
        table.shift.0 *= factor;
    }
    for table in tables(&mut file.patch) {
        points.push(&mut table.at);
        lengths.extend(
            [&mut table.radius, &mut table.width, &mut table.length]
                .into_iter()
                .flatten(),
        );
    }
    lengths.extend(file.bed.iter_mut().flatten());
    points.extend(tables(&mut file.pocket).map(|table| &mut table.at));
    points.extend(tables(&mut file.spawn).map(|table| &mut table.at));

    for Point(point) in points {
        *point *= Vec3::new(factor, 1.0, factor);
    }
    for Length(length) in lengths {
        *length *= factor;
    }
}

fn tables<T>(spanned: &mut [Spanned<T>]) -> impl Iterator<Item = &mut T> {
    spanned.iter_mut().map(Spanned::get_mut)
}
