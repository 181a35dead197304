//! The table of the day. It is built round its solution: a shot is played, a car is put in its way
//! and a pocket in that car's. So it needs no search, and is the same on every machine.

use std::f32::consts::TAU;
use std::fmt::Write;
use std::ops::RangeInclusive;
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
/// For each day from Monday: the theme, and the cushions wanted before each shot meets its car.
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
const RUN: [f32; 2] = [2.5, 7.5];
const ROLL: [f32; 2] = [1.75, 3.0];
/// The most that a car is cut by, rad.
const CUT: f32 = 0.5;
const POWER: [f32; 2] = [0.55, 0.85];
/// The tries at a shot, before the table is begun again.
const TRIES: usize = 30;
/// After this many, any number of cushions up to two will do.
const CHOOSY_TRIES: usize = 10;
/// The tries at finding room for a car and a pocket along one shot.
const PLACINGS: usize = 100;
/// The least speed at which the player's car meets its target, m/s.
const LEAST_SPEED: f32 = 4.5;
/// A rolling car's place is noted this often, and nothing new is put within this many metres of it.
const TRACK_TICKS: u32 = 6;
const CLEARANCE: f32 = 1.15;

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
    /// Where the solution's shots, and their slips, take the cars.
    tracks: Vec<Vec2>,
}

pub fn table(date: NaiveDate) -> Arc<Arena> {
    let (theme, cushions) = WEEK[date.weekday().num_days_from_monday() as usize];
    let mut dice = Dice(Pcg32::seed_from_u64(digest::mix(
        0,
        date.num_days_from_ce() as u64,
    )));
    loop {
        let empty = Draft::furnished(&mut dice);
        let Some(trial) = empty.trial() else { continue };
        let add_shot = |(draft, trial): (Draft, Trial), &cushions: &usize| {
            draft.with_shot(trial, cushions, &mut dice)
        };
        if let Some((draft, _)) = cushions.iter().try_fold((empty, trial), add_shot) {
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
            tracks: Vec::new(),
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

    /// The table with one more shot, car and pocket, if one can be found. `trial` has had the shots so far.
    fn with_shot(
        self,
        mut trial: Trial,
        cushions: usize,
        dice: &mut Dice,
    ) -> Option<(Self, Trial)> {
        let moment = trial.game.save_point();
        (0..TRIES).find_map(|attempt| {
            let cushions = if attempt < CHOOSY_TRIES {
                cushions..=cushions
            } else {
                0..=2
            };
            let stroke = Stroke {
                heading: dice.between([0.0, 360.0]).to_radians(),
                power: dice.between(POWER),
            };
            trial.game.load(&moment);
            let run = Run::of(&mut trial, stroke, cushions)?;
            let [car, pocket] = (0..PLACINGS).find_map(|_| self.placing(&run, dice))?;
            let mut draft = self.clone();
            draft.cars.push(car);
            draft.pockets.push(pocket);
            draft.solution.push(stroke);
            let trial = draft.prove_last_shot()?;
            Some((draft, trial))
        })
    }

    /// A car in the way of a run, and a pocket in that car's. Playing a shot costs a thousand times
    /// as much as this, so all that geometry can rule out is ruled out here.
    fn placing(&self, run: &Run, dice: &mut Dice) -> Option<[Vec2; 2]> {
        let moment = dice.0.random_range(run.first_meeting..run.track.len());
        let (touch, velocity) = run.track[moment];
        let way = physics::heading(velocity) + dice.between([-CUT, CUT]);
        let line = plan(physics::direction(way));
        let car = (touch + line * 2.0 * CAR_RADIUS).map(rounded);
        let pocket = (car + line * dice.between(ROLL)).map(rounded);
        let before = run.track[..moment].iter().map(|it| it.0);
        let mut on_the_way = before.filter(|it| it.distance(touch) > 2.0 * CAR_RADIUS);
        let is_aside = |spot: Vec2| spot.distance(car).min(spot.distance(pocket)) > CLEARANCE;
        let halfway = car.midpoint(pocket);
        let mut things = self.obstacles.iter().chain(&self.pockets);
        let is_good = self.is_free(car)
            && self.is_free(pocket)
            && things.all(|it| it.distance(halfway) > ROOM)
            && on_the_way.all(is_aside)
            && self.tracks.iter().copied().all(is_aside);
        is_good.then_some([car, pocket])
    }

    /// Plays the solution, if its last shot sinks its car however it slips. The others need no new
    /// proof, since nothing has been put in their tracks.
    fn prove_last_shot(&mut self) -> Option<Trial> {
        let mut trial = self.trial()?;
        let (&last, earlier) = self.solution.split_last()?;
        earlier.iter().for_each(|&it| trial.strike(it));
        let moment = trial.game.save_point();
        let all_but_the_player = Some((1 << self.cars.len()) - 2);
        let strokes: Vec<_> = slips(last).collect();
        // The widest slips fail soonest, and the true stroke has to come last.
        for &stroke in strokes.iter().rev() {
            trial.game.load(&moment);
            trial.strike_watching(stroke, |game| {
                if game.tick().is_multiple_of(TRACK_TICKS) {
                    let rolling = game
                        .world()
                        .bodies
                        .iter()
                        .filter(|it| it.active && it.speed() > 0.0);
                    self.tracks.extend(rolling.map(|it| plan(it.position)));
                }
            });
            if trial.sunk() != all_but_the_player {
                return None;
            }
        }
        Some(trial)
    }
}

/// The start of a shot across the table as it is.
struct Run {
    /// The player's place and velocity in each tick.
    track: Vec<(Vec2, Vec3)>,
    /// From this tick on it has come far enough, and off the right number of cushions.
    first_meeting: usize,
}

impl Run {
    fn of(trial: &mut Trial, stroke: Stroke, cushions: RangeInclusive<usize>) -> Option<Self> {
        use physics::Event::{BumperHit, WallHit};
        let is_cushion =
            |it: &Event| matches!(it, Event::Physics(WallHit { .. } | BumperHit { .. }));
        let (mut track, mut first_meeting) = (Vec::new(), None);
        let (mut distance, mut earliest, mut passed) = (0.0, RUN[0], 0);
        trial.let_fly(stroke);
        loop {
            trial.game.step();
            let car = &trial.game.world().bodies[0];
            distance += car.speed() * physics::TICK;
            if trial.game.events().iter().any(is_cushion) {
                (passed, earliest) = (passed + 1, earliest.max(distance + ROOM));
            }
            if passed > *cushions.end()
                || distance > RUN[1]
                || !car.active
                || car.speed() < LEAST_SPEED
            {
                return first_meeting.map(|first_meeting| Self {
                    track,
                    first_meeting,
                });
            }
            if cushions.contains(&passed) && distance > earliest {
                first_meeting.get_or_insert(track.len());
            }
            track.push((plan(car.position), car.velocity));
        }
    }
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
