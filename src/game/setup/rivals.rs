//! The computer drivers that the player comes to know by name.

ids! {
    /// Difficulty changes how soon a driver reacts and how well it plans, never its car.
    #[derive(Default)]
    pub enum Difficulty {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
        Expert = "expert",
    }
}

ids! {
    pub enum RivalId {
        Bruno = "bruno",
        Pip = "pip",
        Marge = "marge",
        Vex = "vex",
        Duchess = "duchess",
        Scraps = "scraps",
        Tock = "tock",
    }
}

ids! {
    /// What a driver cares about when it picks a fight.
    pub enum Temperament {
        /// Goes for whoever is nearest and dashes early.
        Brawler = "brawler",
        /// Circles round to hit from behind.
        Sneak = "sneak",
        /// Keeps to the middle and parries what comes.
        Guard = "guard",
        /// Goes after whoever hit it last.
        Avenger = "avenger",
        /// Goes after the leader.
        Challenger = "challenger",
        /// Picks on whoever carries the most static.
        Vulture = "vulture",
        /// Weighs every chance evenly.
        Tactician = "tactician",
    }
}

/// The computer at a car's wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// A driver that plans.
    Planner(Temperament, Difficulty),
    /// Locks on to the nearest car and dashes at it. A baseline, like the next two.
    Rammer,
    /// Does nothing.
    Idler,
    /// Runs round the edge, away from the fight.
    EdgeHugger,
    /// Sits still until it is provoked. For practice.
    Dummy,
    /// Makes for the nearest seat's car, and never dashes.
    Swarmer,
}
