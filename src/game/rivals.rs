//! The computer drivers that the player comes to know by name.

use super::actor::CarClass;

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

impl RivalId {
    pub fn temperament(self) -> Temperament {
        self.profile().0
    }

    pub fn class(self) -> CarClass {
        self.profile().1
    }

    /// Its own paint, which it gives up if the player wears it.
    pub fn paint(self) -> u8 {
        self.profile().2
    }

    fn profile(self) -> (Temperament, CarClass, u8) {
        match self {
            Self::Bruno => (Temperament::Brawler, CarClass::Heavy, 1),
            Self::Pip => (Temperament::Sneak, CarClass::Light, 0),
            Self::Marge => (Temperament::Guard, CarClass::Heavy, 2),
            Self::Vex => (Temperament::Avenger, CarClass::Standard, 4),
            Self::Duchess => (Temperament::Challenger, CarClass::Standard, 7),
            Self::Scraps => (Temperament::Vulture, CarClass::Light, 5),
            Self::Tock => (Temperament::Tactician, CarClass::Standard, 6),
        }
    }
}
