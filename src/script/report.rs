//! The JSON that more than one command prints.

use std::io::Write;

use glam::Vec3;
use serde::Serialize;

use super::error::Error;
use crate::game::{Kind, Scorecard, Viewer};
use crate::physics::BodyId;

/// The keys of a body that need no picture.
#[derive(Serialize)]
pub struct BodyReport {
    id: BodyId,
    kind: &'static str,
    position: Vec3,
    velocity: Vec3,
    heading: f32,
    up: Vec3,
    radius: f32,
    mass: f32,
    pitch: f32,
    score: u32,
    grounded: bool,
    in_play: bool,
    lives: Option<u8>,
    team: Option<u8>,
    charge: f32,
    enemy: Option<String>,
    holding: Option<String>,
}

impl BodyReport {
    pub fn of(game: Viewer, id: BodyId) -> Self {
        let (body, actor) = (&game.world().bodies[id], &game.actors()[id]);
        Self {
            id,
            kind: match actor.kind {
                Kind::Car(class) => class.id(),
                Kind::Puck => "puck",
                Kind::Animal(species) => species.id(),
            },
            position: body.position,
            velocity: body.velocity,
            heading: body.heading().to_degrees(),
            up: body.up,
            radius: body.radius,
            mass: body.mass,
            pitch: body.suspension.pitch,
            score: actor.score,
            grounded: body.grounded,
            in_play: actor.in_play(),
            lives: actor.lives,
            team: actor.team,
            charge: actor.charge,
            enemy: game.enemy(id).map(|it| it.id.clone()),
            holding: actor
                .held
                .map(|it| game.setup().tuning.power(it.power).id.clone()),
        }
    }
}

/// How a match ended.
#[derive(Serialize)]
pub struct ResultReport {
    #[serde(flatten)]
    card: Scorecard,
    standings: Vec<BodyId>,
}

impl ResultReport {
    pub fn of(game: Viewer) -> Option<Self> {
        Some(Self {
            card: game.scorecard()?,
            standings: game.standings(),
        })
    }
}

/// Reports on the cars, and then on the other bodies.
pub fn cars_and_others<T>(game: Viewer, report: impl Fn(BodyId) -> T) -> [Vec<T>; 2] {
    [true, false].map(|cars| {
        let ids = (0..game.actors().len()).filter(|&id| game.actors()[id].is_car() == cars);
        ids.map(&report).collect()
    })
}

pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

/// Prints one line of JSON, at once.
pub fn print_json(value: &impl Serialize, out: &mut impl Write) -> Result<(), Error> {
    let mut line = serde_json::to_vec(value).map_err(Error::new)?;
    line.push(b'\n');
    out.write_all(&line)?;
    Ok(out.flush()?)
}
