//! The table of the day. It is built round its solution: a shot is played, a car is put in its way
//! and a pocket in that car's. So it needs no search, and is the same on every machine.

use std::f32::consts::TAU;
use std::fmt::Write;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use glam::{Vec2, Vec3, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::trial::{Trial, slips};
use crate::arena::{Arena, Stroke};
use crate::game::base::digest;
use crate::game::field::event::Event;
use crate::physics::shapes::plan;
use crate::physics::{self, CAR_RADIUS};

const BED: Vec2 = vec2(7.5, 12.5);
/// For each day from Monday: the theme, and the cushions before each shot meets its car.
const WEEK: [(&str, &[usize]); 7] = [
    ("parlour", &[0, 1]),
    ("pier", &[1, 0]),
    ("pinball", &[1, 1]),
    ("meadow", &[0, 1, 0]),
    ("loopyard", &[1, 0, 1]),
    ("cake", &[1, 1, 0]),
    ("parlour", &[1, 1, 1]),
];
const OBSTACLES: usize = 3;
/// Metres: the radius of a pocket, the room that is left between things, and the room at a cushion.
const POCKET: f32 = 0.75;
const ROOM: f32 = 1.7;
const MARGIN: f32 = 0.8;
/// Metres that the player's car runs to its target, and that the target runs to its pocket.
const RUN: [f32; 2] = [2.5, 6.5];
const ROLL: [f32; 2] = [2.0, 3.5];
/// The most that a car is cut by, rad.
const CUT: f32 = 0.5;
const POWER: [f32; 2] = [0.55, 0.85];
/// The tries at a shot, before the table is begun again.
const TRIES: usize = 40;

/// A table in the making.
#[derive(Clone)]
struct Draft {
    /// The file's lines for the obstacles, with their middles.
    furniture: String,
    obstacles: Vec<Vec2>,
    /// The player's first.
    cars: Vec<Vec2>,
    pockets: Vec<Vec2>,
    solution: Vec<Stroke>,
}

pub fn table(date: NaiveDate) -> Arc<Arena> {
    let (theme, cushions) = WEEK[date.weekday().num_days_from_monday() as usize];
    let mut dice = Dice(Pcg32::seed_from_u64(digest::mix(
        0,
        date.num_days_from_ce() as u64,
    )));
    loop {
        let empty = Draft::furnished(&mut dice);
        let add_shot = |draft: Draft, &cushions: &usize| draft.with_shot(cushions, &mut dice);
        if let Some(draft) = cushions.iter().try_fold(empty, add_shot) {
            return draft
                .arena(&date.to_string(), theme)
                .expect("it was read as it was made");
        }
    }
}

struct Dice(Pcg32);

impl Dice {
    /// To two places, as the file holds it.
    fn between(&mut self, [low, high]: [f32; 2]) -> f32 {
        rounded(low + (high - low) * self.0.random::<f32>())
    }

    fn spot(&mut self, margin: f32) -> Vec2 {
        Vec2::from(
            (BED / 2.0 - margin)
                .to_array()
                .map(|half| self.between([-half, half])),
        )
    }
}

fn rounded(number: f32) -> f32 {
    libm::roundf(number * 100.0) / 100.0
}

fn point(at: Vec2) -> String {
    format!("[{:.2}, 0, {:.2}]", at.x, at.y)
}

impl Draft {
    fn furnished(dice: &mut Dice) -> Self {
        let mut draft = Self {
            furniture: String::new(),
            obstacles: Vec::new(),
            cars: vec![vec2(dice.between([-2.0, 2.0]), dice.between([-4.5, -2.5]))],
            pockets: Vec::new(),
            solution: Vec::new(),
        };
        while draft.obstacles.len() < OBSTACLES {
            let middle = dice.spot(1.4);
            if !draft.is_free(middle) {
                continue;
            }
            let (at, along) = (
                point(middle),
                plan(physics::direction(
                    TAU / 8.0 * dice.0.random_range(0..4_u8) as f32,
                )),
            );
            let _ = match dice.0.random_range(0..5_u8) {
                0 => writeln!(draft.furniture, "[[bumper]]\nat = {at}\nradius = 0.5"),
                1 => writeln!(
                    draft.furniture,
                    "[[disc]]\nat = {at}\nradius = 0.5\nheight = 0.7\nrole = 'prop'"
                ),
                2 => writeln!(
                    draft.furniture,
                    "[[patch]]\nat = {at}\nradius = 1.1\nsurface = 'mud'"
                ),
                _ => writeln!(
                    draft.furniture,
                    "[[wall]]\npoints = [{}, {}]",
                    point(middle - along),
                    point(middle + along)
                ),
            };
            draft.obstacles.push(middle);
        }
        draft
    }

    fn is_free(&self, spot: Vec2) -> bool {
        let mut taken = self.obstacles.iter().chain(&self.cars).chain(&self.pockets);
        spot.abs().cmple(BED / 2.0 - MARGIN).all() && taken.all(|it| it.distance(spot) > ROOM)
    }

    fn arena(&self, name: &str, theme: &str) -> Option<Arc<Arena>> {
        let mut text = format!(
            "format = 1\nname = '{name}'\nmodes = ['trickshot']\ntheme = '{theme}'\nbed = {BED}\n{}",
            self.furniture
        );
        for &car in &self.cars {
            let _ = writeln!(text, "[[spawn]]\nat = {}", point(car));
        }
        for &pocket in &self.pockets {
            let _ = writeln!(
                text,
                "[[pocket]]\nat = {}\nradius = {POCKET}",
                point(pocket)
            );
        }
        for Stroke { heading, power } in &self.solution {
            let _ = writeln!(
                text,
                "[[solution]]\nheading = {:.2}\npower = {power:.2}",
                heading.to_degrees()
            );
        }
        Arena::parse(&text, name).ok().map(Arc::new)
    }

    fn trial(&self) -> Option<Trial> {
        Trial::new(&self.arena("draft", "parlour")?).ok()
    }

    /// The table with one more shot, car and pocket, if one can be found.
    fn with_shot(self, cushions: usize, dice: &mut Dice) -> Option<Self> {
        let mut trial = self.trial()?;
        self.solution.iter().for_each(|&it| trial.strike(it));
        let moment = trial.game.save_point();
        (0..TRIES).find_map(|_| {
            let stroke = Stroke {
                heading: dice.between([0.0, 360.0]).to_radians(),
                power: dice.between(POWER),
            };
            trial.game.load(&moment);
            let (touch, way) = meeting(&mut trial, stroke, cushions, dice.between(RUN))?;
            let line = plan(physics::direction(
                physics::heading(way) + dice.between([-CUT, CUT]),
            ));
            let car = (plan(touch) + line * 2.0 * CAR_RADIUS).map(rounded);
            let pocket = (car + line * dice.between(ROLL)).map(rounded);
            let mut draft = [car, pocket]
                .iter()
                .all(|&it| self.is_free(it))
                .then(|| self.clone())?;
            draft.cars.push(car);
            draft.pockets.push(pocket);
            draft.solution.push(stroke);
            is_fair(&mut draft.trial()?, &draft.solution).then_some(draft)
        })
    }
}

/// Where a shot is, and the way that it is going, once it has run so far and off so many cushions.
fn meeting(trial: &mut Trial, stroke: Stroke, cushions: usize, run: f32) -> Option<(Vec3, Vec3)> {
    use physics::Event::{BumperHit, WallHit};
    let (mut found, mut left, mut passed) = (None, run, 0);
    trial.strike_watching(stroke, |game| {
        let car = &game.world().bodies[0];
        left -= car.speed() * physics::TICK;
        if game
            .events()
            .iter()
            .any(|it| matches!(it, Event::Physics(WallHit { .. } | BumperHit { .. })))
        {
            (passed, left) = (passed + 1, left.max(ROOM));
        }
        if left <= 0.0 && found.is_none() {
            found =
                Some((passed == cushions && car.active).then_some((car.position, car.velocity)));
        }
    });
    found.flatten()
}

/// Whether each shot sinks one more car, and still would if it slipped.
pub fn is_fair(trial: &mut Trial, solution: &[Stroke]) -> bool {
    let mut shots = Vec::new();
    for (before, &stroke) in (0..).zip(solution) {
        let moment = trial.game.save_point();
        trial.strike(stroke);
        if trial.sunk().map(u8::count_ones) != Some(before + 1) {
            return false;
        }
        shots.push((moment, stroke, trial.sunk()));
    }
    trial.is_solved()
        && shots.iter().rev().all(|(moment, stroke, sunk)| {
            slips(*stroke)
                .skip(1)
                .all(|it| trial.from(moment, it).sunk() == *sunk)
        })
}
