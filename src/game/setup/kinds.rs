//! What a body can be, and what can be done to it.

/// The paints in index order. A car's symbol follows its paint.
pub const PAINTS: [&str; 12] = [
    "green", "red", "blue", "yellow", "purple", "orange", "teal", "pink", "white", "black", "lime",
    "gold",
];

/// The paint that the player starts with: yellow.
pub const FIRST_PAINT: u8 = 3;

ids! {
    /// Cars differ in mass and make up for it in pace.
    #[derive(Default)]
    pub enum CarClass {
        Light = "light",
        #[default]
        Standard = "standard",
        Heavy = "heavy",
    }
}

ids! {
    /// The animals of Safari.
    pub enum Species {
        Monkey = "monkey",
        Lion = "lion",
        Rhino = "rhino",
        Camel = "camel",
        Locust = "locust",
    }
}

/// What a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Car(CarClass),
    Puck,
    Animal(Species),
}

impl Kind {
    /// A locust stops nothing and hurts nobody.
    pub fn is_weightless(self) -> bool {
        self == Self::Animal(Species::Locust)
    }
}

ids! {
    /// Something that changes a body's figures for as long as the body has it. The tuning says how.
    pub enum Modifier {
        Livewire = "livewire",
    }
}

/// A set of modifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(u64);

const _: () = assert!(Modifier::ALL.len() <= u64::BITS as usize);

impl Modifiers {
    pub fn has(self, modifier: Modifier) -> bool {
        self.0 >> modifier as u32 & 1 == 1
    }

    pub fn set(&mut self, modifier: Modifier, on: bool) {
        self.0 = self.0 & !(1 << modifier as u32) | u64::from(on) << modifier as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Modifier> {
        Modifier::ALL.into_iter().filter(move |&it| self.has(it))
    }
}
