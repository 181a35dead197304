//! The person bot. It sees only what is on the screen, acts 300 ms late and misses by 25 dp.

mod notes;
pub mod thumb;

use glam::{Vec2, Vec3};
use rand::RngExt;

pub use self::notes::Notes;
use self::thumb::{CONTACT, FRAME_RATE, REACTION, SCALE, SCREEN, Thumb, seconds};
use super::referee::LONGEST_MATCH;
use crate::game::{Banks, Command, Decision, Kind, Measure, Setup, SetupError, Simulation};
use crate::physics::{BodyId, TICK_RATE};

/// Frames from one look to the next.
const PERIOD: u32 = REACTION + CONTACT;
/// The screen is measured at every so many looks.
const LOOKS_TO_A_MEASURE: u32 = 6;
/// A body faster than this is a moving target, m/s.
const MOVING: f32 = 1.0;
/// A car within 15° of its course needs no tap, as a cosine.
const ON_COURSE: f32 = 0.966;
/// Where on the line from the car to its goal a floor tap may go, in order of preference.
const ALONG_THE_WAY: [f32; 9] = [1.0, 0.8, 1.3, 0.6, 1.7, 0.45, 2.2, 0.3, 0.15];
/// It would rather tap floor that is this many dp from any other body.
const OPEN_FLOOR: f32 = 60.0;
/// The looks that it takes at the guide before it gives a shot up.
const LOOKS_AT_THE_GUIDE: u32 = 4;
/// How fast the match runs while it aims.
const SLOW_MOTION: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Does what a good driver would, and aims its dashes at cars.
    Aiming,
    /// The same, but only ever taps Dash.
    Quick,
    /// Taps the nearest body, then Dash, and nothing else.
    Spamming,
    OnlyDash,
    /// Drives to the middle, and presses Brace over and over.
    Parking,
    /// Taps anywhere, and now and then Dash or Brace.
    Random,
}

/// What the thumb is on its way to do.
enum Move {
    Nothing,
    Press(&'static str),
    /// Press a button that the thumb never leaves, and so cannot miss.
    Drum(&'static str),
    /// Brace, so many frames later than it could.
    Parry(u32),
    Floor(Vec3),
    /// Tap a body where it was seen.
    Lock(BodyId, Vec2),
    Shoot(BodyId, Vec3),
    Pixel(Vec2),
}

struct Person {
    thumb: Thumb,
    habit: Habit,
    notes: Notes,
}

pub fn play(setup: Setup, habit: Habit) -> Result<Notes, SetupError> {
    Ok(play_as(setup, habit)?.notes)
}

/// The match as it ended.
pub fn play_out(setup: Setup, habit: Habit) -> Result<Simulation, SetupError> {
    Ok(play_as(setup, habit)?.thumb.app.game().twin())
}

fn play_as(setup: Setup, habit: Habit) -> Result<Person, SetupError> {
    let mut thumb = Thumb::new(setup.seed);
    let longest = if setup.can_end() {
        LONGEST_MATCH
    } else {
        20 * TICK_RATE
    };
    thumb.app.start(setup)?;
    let mut person = Person {
        thumb,
        habit,
        notes: Notes::default(),
    };
    let view = person.thumb.app.view();

    for look in 0.. {
        let app = &person.thumb.app;
        if app.game().is_over() || app.game().tick() > longest {
            break;
        }
        if look % LOOKS_TO_A_MEASURE == 0 && app.view() == view {
            person.notes.measure_screen(app);
        }
        // A wild tap may have found a button.
        let next = match app.screen_name() {
            "play" if app.view() == view => person.choose(),
            "play" => Move::Press("view"),
            // With the match stopped there is time to be exact, and a miss would leave it for good.
            "paused" => Move::Drum("resume"),
            other => unreachable!("a match leads only to its pause menu, not to {other}"),
        };
        person.thumb.wait(REACTION);
        person.make(next);
        person.notes.count_hits(&mut person.thumb.app);
    }
    person.notes.outcome = person.thumb.app.game().scorecard();
    Ok(person)
}

impl Person {
    fn choose(&mut self) -> Move {
        let game = self.thumb.app.game();
        let place = |body: BodyId| game.world().bodies[body].position;
        match self.habit {
            // Like a rival, it lets its shot run.
            Habit::Aiming if game.actors()[game.car()].cushions().is_some() => Move::Nothing,
            Habit::Aiming | Habit::Quick => {
                let sees = |body| self.thumb.sight_of(body).is_some();
                self.follow(game.advice(seconds(PERIOD), seconds(PERIOD), &sees))
            }
            Habit::Spamming if game.selected().is_some() => Move::Press("dash"),
            Habit::Spamming => {
                let is_prey = |&it: &BodyId| it != game.car() && game.actors()[it].in_play();
                let gap = |it: &BodyId| place(*it).distance(place(game.car()));
                let prey = (0..game.actors().len()).filter(is_prey);
                let nearest = prey.min_by(|a, b| gap(a).total_cmp(&gap(b)));
                nearest.map_or(Move::Press("dash"), |it| self.go_for(it))
            }
            Habit::OnlyDash => Move::Drum("dash"),
            Habit::Parking => {
                let middle = game
                    .arena()
                    .terrain
                    .bounds
                    .centre()
                    .with_y(place(game.car()).y);
                let is_there = place(game.car()).distance(middle) < 2.0;
                if is_there {
                    Move::Press("brace")
                } else {
                    Move::Floor(middle)
                }
            }
            Habit::Random => match self.thumb.dice.random_range(0..10) {
                0 => Move::Press("dash"),
                1 => Move::Press("brace"),
                _ => {
                    Move::Pixel(Vec2::from(self.thumb.dice.random::<[f32; 2]>()) * SCREEN.as_vec2())
                }
            },
        }
    }

    /// The one touch that does most for a good driver's decision.
    fn follow(&self, decision: Decision) -> Move {
        let game = self.thumb.app.game();
        if let Some(ticks) = decision.brace_in {
            return Move::Parry(ticks * FRAME_RATE / TICK_RATE + CONTACT);
        }
        if let Some(shot) = decision
            .quarry
            .and_then(|it| self.shot_at(it, decision.dash))
        {
            return shot;
        }
        let car = &game.world().bodies[game.car()];
        let heading = car
            .drive
            .aim
            .and_then(Vec3::try_normalize)
            .unwrap_or(car.forward);
        match decision.steer {
            // One of a swarm cannot be locked on to.
            Some(Command::Select(body)) if decision.dash && game.actors()[body].is_small() => {
                Move::Press("dash")
            }
            Some(Command::Select(body)) if game.selected() != Some(body) => self.go_for(body),
            Some(Command::SteerTo(point))
                if !decision.dash
                    || (point - car.position).normalize_or_zero().dot(heading) < ON_COURSE =>
            {
                Move::Floor(point)
            }
            _ if decision.dash => Move::Press("dash"),
            _ => Move::Nothing,
        }
    }

    fn shot_at(&self, target: BodyId, is_due: bool) -> Option<Move> {
        let game = self.thumb.app.game();
        let is_spare = game.status().dash >= game.setup().tuning.dash.charges.into();
        let can_aim =
            self.habit == Habit::Aiming && game.setup().shot().is_some() && game.can_dash();
        let is_worth_it = (is_due || is_spare)
            && game.actors()[target].is_car()
            && !game.actors()[target].is_small();
        self.thumb
            .sight_of(target)
            .filter(|_| can_aim && is_worth_it)?;
        let way = game.line_to(target, seconds(PERIOD), self.banks())?;
        Some(Move::Shoot(target, way))
    }

    fn banks(&self) -> Banks {
        match self.thumb.app.game().setup().objective {
            Some(objective) if objective.measure == Measure::CushionShots => Banks::Only,
            _ => Banks::IfBetter,
        }
    }

    /// A body that cannot be tapped has a pointer, which it drives towards.
    fn go_for(&self, body: BodyId) -> Move {
        match self
            .thumb
            .sight_of(body)
            .filter(|&it| self.thumb.is_open(it))
        {
            Some(pixel) => Move::Lock(body, pixel),
            None => Move::Floor(self.thumb.app.game().world().bodies[body].position),
        }
    }

    fn make(&mut self, next: Move) {
        match next {
            Move::Press(id) => self.thumb.press(id),
            Move::Drum(id) => self.thumb.press_exactly(id),
            Move::Parry(delay) => {
                self.thumb.wait(delay);
                self.thumb.press("brace");
            }
            Move::Floor(point) => self.tap_floor(point),
            Move::Lock(body, pixel) => self.lock(body, pixel),
            Move::Shoot(target, way) => self.shoot(target, way),
            Move::Pixel(pixel) if self.thumb.is_open(pixel) => self.thumb.tap(pixel),
            Move::Pixel(_) | Move::Nothing => self.thumb.wait(CONTACT),
        }
    }

    /// The floor holds still, so the eye can follow a spot on it until the thumb lands.
    fn tap_floor(&mut self, point: Vec3) {
        let (thumb, game) = (&self.thumb, self.thumb.app.game());
        let (camera, car) = (
            thumb.app.scene().camera(),
            game.world().bodies[game.car()].position,
        );
        let spots = ALONG_THE_WAY
            .iter()
            .map(|&share| (share, car.lerp(point, share)));
        let is_floor = |spot: Vec3| {
            game.arena()
                .terrain
                .ground_below(spot + Vec3::Y, game.world().removed())
                .is_some()
        };
        let pixels = spots
            .filter(|&(share, spot)| share <= 1.0 || is_floor(spot))
            .filter_map(|(_, spot)| camera.project(spot))
            .filter(|&it| thumb.is_open(it));
        let is_clear = |pixel: &Vec2| {
            let others = (0..game.actors().len())
                .filter(|&it| it != game.car() && !game.actors()[it].is_small());
            game.setup().shot().is_none()
                || others
                    .filter_map(|it| thumb.sight_of(it))
                    .all(|it| it.distance(*pixel) > OPEN_FLOOR * SCALE)
        };
        let Some(pixel) = pixels.clone().find(is_clear).or(pixels.clone().next()) else {
            return self.thumb.wait(CONTACT);
        };
        self.thumb.tap(pixel);
        let game = self.thumb.app.game();
        if game.setup().shot().is_some() && game.actors()[game.car()].in_play() {
            self.notes.floor_taps.add(game.selected().is_some());
        }
    }

    fn lock(&mut self, body: BodyId, pixel: Vec2) {
        self.thumb.tap(pixel);
        let game = self.thumb.app.game();
        let counts = game.world().bodies[body].speed() > MOVING
            && [body, game.car()]
                .iter()
                .all(|&it| game.actors()[it].in_play());
        let is_locked = game.selected() == Some(body);
        match game.actors()[body].kind {
            Kind::Car(_) if counts => self.notes.rivals.add(is_locked),
            Kind::Animal(_) if counts => self.notes.animals.add(is_locked),
            _ => {}
        }
    }

    /// Drags Dash, and lets go 300 ms after it has seen the guide on its target.
    fn shoot(&mut self, target: BodyId, way: Vec3) {
        let (banks, thumb) = (self.banks(), &mut self.thumb);
        let Some(dash) = thumb.button("dash") else {
            return;
        };
        thumb.land(dash);
        thumb.wait(1);
        thumb.slide(thumb.pulled(dash, way));
        for _ in 0..LOOKS_AT_THE_GUIDE {
            thumb.wait(1);
            let Some(guide) = thumb.app.forecast() else {
                break;
            };
            let is_on = guide.target == Some(target)
                && (banks != Banks::Only || !guide.cushions.is_empty());
            let better =
                thumb
                    .app
                    .game()
                    .line_to(target, 2.0 * seconds(REACTION) * SLOW_MOTION, banks);
            thumb.wait(REACTION);
            match better {
                _ if is_on => return thumb.lift(),
                Some(way) => thumb.slide(thumb.pulled(dash, way)),
                None => break,
            }
        }
        thumb.slide(dash);
        thumb.lift();
    }
}
