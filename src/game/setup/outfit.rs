//! What a car can wear. None of it touches the physics. Each list runs from the cheapest.

ids! {
    pub enum Hat {
        Party = "party",
        Cone = "cone",
        Bow = "bow",
        Chef = "chef",
        Bunny = "bunny",
        Propeller = "propeller",
        Fuse = "fuse",
        Cowboy = "cowboy",
        Aerial = "aerial",
        Topper = "topper",
        Viking = "viking",
        Wizard = "wizard",
        Halo = "halo",
        Crown = "crown",
    }
}

ids! {
    pub enum Horn {
        Beep = "beep",
        Bicycle = "bicycle",
        Duck = "duck",
        Cuckoo = "cuckoo",
        Whistle = "whistle",
        Klaxon = "klaxon",
        Foghorn = "foghorn",
        Fanfare = "fanfare",
    }
}

ids! {
    pub enum Trail {
        Bubbles = "bubbles",
        Steam = "steam",
        Petals = "petals",
        Hearts = "hearts",
        Snow = "snow",
        Confetti = "confetti",
        Stars = "stars",
        Bolts = "bolts",
        Flames = "flames",
        Rainbow = "rainbow",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Outfit {
    pub hat: Option<Hat>,
    pub horn: Option<Horn>,
    pub trail: Option<Trail>,
}
