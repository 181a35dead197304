//! Each mode's own figures.

use super::units::*;
use crate::game::setup::kinds::Species;

table! {
    #[derive(Copy)]
    Classic => StoredClassic {
        /// The speed that cars work up to.
        cruise: f32 where SPEED,
        /// The speed with which a stalled car sets off again.
        kick: f32 where SPEED,
    }
}

table! {
    #[derive(Copy)]
    Knockout => StoredKnockout {
        lives: u8 where COUNT,
        /// The floor shrinks in this many waves...
        waves: u32 where 2.0..=100.0,
        /// ...spread between these shares of the time limit.
        first_wave: f32 where SHARE,
        last_wave: f32 where SHARE,
    }
}

table! {
    #[derive(Copy)]
    Livewire => StoredLivewire {
        /// The least strength of a hit that steals it.
        hard_hit: f32 where SHARE,
        /// A new holder has this long to get away.
        getaway: f32 where SECONDS,
    }
}

table! {
    #[derive(Copy)]
    Bumperball => StoredBumperball {
        goals_to_win: u32 where COUNT,
        /// From a goal to the next kick-off.
        celebration: f32 where SECONDS,
        /// A puck that lies against a wall for this long...
        dead_time: f32 where SECONDS,
        /// ...is sent back towards the middle at this speed.
        flick: f32 where SPEED,
    }
}

table! {
    #[derive(Copy)]
    Stunt => StoredStunt {
        /// Of a circuit. A car counts its checkpoints in one byte.
        laps: u8 where 1.0..=3.0,
        /// The motor's speed just after touching a rail, and after a long clean run. It is the same for
        /// every class, so that one ghost serves for all.
        least_pace: f32 where SPEED,
        most_pace: f32 where SPEED,
        /// The most off the road, where the turns are tight and there are no rails.
        yard_pace: f32 where SPEED,
        /// How quickly a clean run raises it.
        pace_gain: f32 where RATE,
        /// The share of its speed that a car loses at a glancing blow, and on each tick of scraping.
        glance_cost: f32 where SHARE,
        scrape_cost: f32 where SHARE,
        /// A car that is put back is held this long, which makes a fall cost time.
        respawn_hold: f32 where SECONDS,
        /// A car that gets nowhere for this long is put back.
        stuck: f32 where SECONDS,
        /// For each difficulty, the time limit on a course that has a par, in pars.
        #[serde(default)]
        pars: Option<[f32; 4]>,
    }
}

table! {
    Safari => StoredSafari {
        /// The usual animals. Each difficulty takes this many of them, from the front.
        animals: Vec<Species>,
        counts: [usize; 4],
        /// A car must be this fast to squash a locust.
        squashing: f32 where SPEED,
    }
}

table! {
    #[derive(Copy)]
    Animals => StoredAnimals {
        /// An animal left in peace changes its mind on this share of its decisions...
        restlessness: f32 where SHARE,
        /// ...and ambles at this speed.
        amble: f32 where SPEED,
        /// It does not amble this near to a pen, so it never pens itself.
        pen_shyness: f32 where METRES,
        /// One that has been driven this near to a pen's middle smells the feed and walks in.
        feed_smell: f32 where METRES,
        feed_pace: f32 where SPEED,
        /// A monkey runs from a car this near; after a bump it runs from any, and faster.
        monkey_fright: f32 where METRES,
        monkey_panic: f32 where FACTOR,
        /// How much a monkey prefers the way to a pen, where straight away from the car counts 1.
        monkey_homing: f32 where SHARE,
        /// A rhino charges a car this near, and one that has bumped it from further.
        rhino_temper: f32 where METRES,
        rhino_grudge: f32 where METRES,
        /// It trots after a car that has bumped it.
        rhino_trot: f32 where SPEED,
    }
}

table! {
    #[derive(Copy)]
    Trickshot => StoredTrickshot {
        /// A shot at full power.
        speed: f32 where SOME_SPEED,
        /// The share of a car's rolling resistance that the cloth has, and the drag on top of that.
        grip: f32 where SHARE,
        drag: f32 where RATE,
        /// The share of the closing speed that two cars part with, and that a cushion gives back.
        restitution: f32 where SHARE,
        wall_restitution: f32 where SHARE,
        /// A light and a heavy car, each beside a standard one.
        light: Build,
        heavy: Build,
        /// Whatever still rolls after this long is stopped.
        longest_roll: f32 where SECONDS,
    }
}

table! {
    #[derive(Copy)]
    Build => StoredBuild {
        mass: f32 where FACTOR,
        size: f32 where 0.5..=1.5,
    }
}
