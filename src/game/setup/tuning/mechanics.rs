//! The figures of the mechanics that modes share.

use super::units::*;

table! {
    /// How motors, brakes and tyres behave.
    #[derive(Copy)]
    Driving => StoredDriving {
        /// The share of the closing speed that two bodies part with in combat...
        restitution: f32 where SHARE,
        /// ...and that a wall gives back. Without combat both are perfectly elastic.
        wall_restitution: f32 where SHARE,
        /// The gentle pull that brings a cruising car up to speed.
        cruise_acceleration: f32 where RATE,
        /// How quickly extra speed dies away under each handling...
        cruise_drag: f32 where RATE,
        race_drag: f32 where RATE,
        brawl_drag: f32 where RATE,
        /// ...and for a racer off the road, the puck and the animals, which must go a good way.
        loose_drag: f32 where RATE,
        full_brake: f32 where RATE,
        /// The grip left to a car that is stunned, dashing or sliding.
        stunned_grip: f32 where SHARE,
        dashing_grip: f32 where SHARE,
        sliding_grip: f32 where SHARE,
        /// The drag on a stunned car with no static, which stops it in a few lengths...
        fresh_skid: f32 where RATE,
        /// ...and with all of it, which lets it sail.
        charged_skid: f32 where RATE,
        /// A skid bites harder on ice, which gives back part of the grip that ice takes.
        ice_skid: f32 where FACTOR,
        /// In a brawl a car drives on for this long beyond its point.
        follow_through: f32 where SECONDS,
        /// A car brakes for an edge that is this far ahead, and twice as far on ice...
        edge_sense: f32 where SECONDS,
        /// ...but below this speed one that is being steered is left to turn by itself.
        manoeuvring: f32 where SPEED,
        /// This long after a car was last steered or aimed, it earns no goal and takes no exit.
        #[serde(default)]
        fluke_after: Option<f32>,
        /// What Slow and Fast multiply the speed by.
        slower: f32 where FACTOR,
        faster: f32 where FACTOR,
        /// The least that Slow leaves: well clear of a stall.
        crawl: f32 where SPEED,
    }
}

table! {
    /// The help that a lock or a dash gives.
    #[derive(Copy)]
    Aiming => StoredAiming {
        /// The furthest ahead that a moving target is led.
        longest_lead: f32 where SECONDS,
        /// A lock on a puck or an animal lines the shot up for a car that comes from within this angle.
        shot_cone: f32 where COSINE,
        /// A lined-up shot is aimed a little fuller than the exact contact, so that it cannot just miss.
        shot_fullness: f32 where SHARE,
        /// A dash with no lock bends towards a car that is this near...
        assist_reach: f32 where METRES,
        /// ...and within this angle of its line.
        assist_cone: f32 where COSINE,
    }
}

table! {
    #[derive(Copy)]
    Dash => StoredDash {
        /// The most that a car can have in hand.
        charges: u8 where COUNT,
        /// A computer's warning before its dash: enough to see it and brace.
        wind_up: f32 where SECONDS,
        /// The speed that it keeps meanwhile.
        wind_up_pace: f32 where SHARE,
        length: f32 where SECONDS,
        /// How long a car slides after a miss.
        slide: f32 where SECONDS,
        /// The least that it adds in a race.
        race_kick: f32 where SPEED,
        /// An animal's charge: how long it signals, and how long it runs.
        animal_wind_up: f32 where SECONDS,
        animal_length: f32 where SECONDS,
    }
}

table! {
    /// The aimed dash.
    #[derive(Copy)]
    Shot => StoredShot {
        /// Its speed beside a quick dash's, and how long it runs.
        speed: f32 where FACTOR,
        length: f32 where SECONDS,
        /// What it adds to the share of knockback, and to the static that it leaves.
        knockback: f32 where SHARE,
        charge: f32 where SHARE,
        /// The share of its own static that the car sheds when it lands one.
        discharge: f32 where SHARE,
        /// What each cushion adds to those five...
        cushion_speed: f32 where SHARE,
        cushion_length: f32 where SECONDS,
        cushion_knockback: f32 where SHARE,
        cushion_charge: f32 where SHARE,
        cushion_discharge: f32 where SHARE,
        /// ...up to this many.
        most_cushions: u8 where COUNT,
        /// The dashes given back for landing one that has come off a cushion.
        bank_refund: f32 where SHARE,
        /// One that misses stops at the brink, and is helpless there for this long.
        teeter: f32 where SECONDS,
    }
}

table! {
    /// What keeps a car from winning by standing still.
    #[derive(Copy)]
    Parking => StoredParking {
        /// A car is parked when it has stayed this near to one place for this long.
        within: f32 where METRES,
        after: f32 where SECONDS,
        /// Each brace adds this much fatigue, of which this much passes each second.
        tiring: f32 where SHARE,
        recovery: f32 where SHARE,
        /// What full fatigue adds to the wait for the next brace.
        tired_wait: f32 where SECONDS,
        /// A brace that leaves more fatigue than this still holds, but cannot parry.
        spent: f32 where SHARE,
    }
}

table! {
    #[derive(Copy)]
    Brace => StoredBrace {
        length: f32 where SECONDS,
        /// From the start of one to the next.
        period: f32 where PERIOD,
        /// A braced car is this many times as heavy.
        mass: f32 where FACTOR,
        /// A hit that comes this soon after it began is parried.
        parry_window: f32 where SECONDS,
        /// A parry throws the attacker back at this share of the attacker's own closing speed.
        parry_return: f32 where SHARE,
    }
}

table! {
    #[derive(Copy)]
    Hits => StoredHits {
        /// Closing more slowly than this earns nothing.
        leaning: f32 where SPEED,
        /// The closing speed of a hit at full strength.
        full_power: f32 where SOME_SPEED,
        /// A car that brings this share of the other's speed to a hit lands a blow of its own.
        traded: f32 where SHARE,
        /// Of the hitter's closing speed, at full static. With no static there is none.
        knockback: f32 where SHARE,
        /// What a hit at full strength leaves on a standard car.
        static_per_hit: f32 where SHARE,
        shortest_stun: f32 where SECONDS,
        longest_stun: f32 where SECONDS,
        /// A hit within this angle of the victim's tail is from behind.
        rear_cone: f32 where COSINE,
        /// A hitter that was this much higher than its victim...
        downhill_drop: f32 where METRES,
        /// ...this far back along its path, hits downhill...
        downhill_run_up: f32 where METRES,
        /// ...which adds this share of its closing speed to the knockback.
        downhill_knockback: f32 where SHARE,
        /// The last hitter has the credit for this long.
        credit: f32 where SECONDS,
        /// A hit this soon after a wall is a bank shot.
        bank_window: f32 where SECONDS,
        /// A hit this soon after the last extends a chain.
        chain_window: f32 where SECONDS,
        /// The longest that adds to the bonus.
        longest_chain: u8 where COUNT,
    }
}

table! {
    #[derive(Copy)]
    Points => StoredPoints {
        /// For each m/s of a hit.
        per_speed: f32 where RATE,
        bank: u32 where POINTS,
        rear: u32 where POINTS,
        downhill: u32 where POINTS,
        /// For each link.
        chain: u32 where POINTS,
        parry: u32 where POINTS,
        knockout: u32 where POINTS,
        bumper: u32 where POINTS,
        lane: u32 where POINTS,
        steal: u32 where POINTS,
        per_second_held: u32 where POINTS,
        goal: u32 where POINTS,
        penned: u32 where POINTS,
        squash: u32 where POINTS,
        /// On the clock at the exit.
        per_second_spare: u32 where POINTS,
    }
}

table! {
    #[derive(Copy)]
    Falls => StoredFalls {
        /// How long a car stays out.
        time_out: f32 where SECONDS,
        /// It comes back from this height...
        return_drop: f32 where METRES,
        /// ...and for this long cannot be thrown.
        shield: f32 where SECONDS,
    }
}

table! {
    #[derive(Copy)]
    Floor => StoredFloor {
        /// A railing breaks at this many hits...
        railing_hits: u8 where COUNT,
        /// ...of at least this speed.
        railing_speed: f32 where SPEED,
        /// How long a tile of ice bears a standard car.
        ice_life: f32 where PERIOD,
        /// The damage that a hit at full strength does to the ice under it.
        ice_per_hit: f32 where SHARE,
        /// How long floor flashes before it drops.
        warning: f32 where SECONDS,
        /// Floor this near to the middle never drops, so there is always somewhere to stand.
        core: f32 where METRES,
        /// The share of a dash that a bumper gives back, and that a lane does.
        bumper_dash: f32 where SHARE,
        lane_dash: f32 where SHARE,
    }
}
