//! Everything that moves, modelled in code once for the life of the process.

mod animals;
pub mod car;
mod face;
mod hats;
pub mod rides;
mod trap;

use std::sync::{Arc, LazyLock};

pub use car::Detail;
pub use face::Expression;

use super::Mesh;
use crate::game::{CarClass, Hat, Item, Kind, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    SteeringWheel,
    Bonnet,
    Car(CarClass, Detail),
    Animal(Species),
    Puck,
    Podium,
    Carousel,
    FerrisWheel,
    Gondola,
    Hat(Hat),
    Trap,
}

/// Every model with its mesh, in drawing order.
static LIBRARY: LazyLock<Vec<(Model, Arc<Mesh>)>> = LazyLock::new(|| {
    use Model::*;
    let cars = Detail::ALL
        .into_iter()
        .flat_map(|detail| CarClass::ALL.iter().map(move |&class| Car(class, detail)));
    let animals = Species::ALL.iter().map(|&species| Animal(species));
    let models = [SteeringWheel, Bonnet]
        .into_iter()
        .chain(cars)
        .chain(animals)
        .chain([Puck, Podium, Carousel, FerrisWheel, Gondola])
        .chain(crate::game::Hat::ALL.map(Hat))
        .chain([Trap]);
    models
        .map(|model| (model, Arc::new(model.build())))
        .collect()
});

impl Model {
    pub fn meshes() -> impl Iterator<Item = &'static Arc<Mesh>> {
        LIBRARY.iter().map(|(_, mesh)| mesh)
    }

    /// Each with the most copies that a match of so many bodies can need.
    pub fn meshes_for(bodies: usize) -> impl Iterator<Item = (&'static Arc<Mesh>, usize)> {
        LIBRARY.iter().map(move |(model, mesh)| match model {
            Self::Hat(_) | Self::Trap => (mesh, Item::MOST),
            _ => (mesh, bodies.max(rides::GONDOLAS)),
        })
    }

    /// What casts a body's shadow. Every car's is alike, which saves a draw for each class.
    pub fn shadow_of(kind: Kind) -> Self {
        match kind {
            Kind::Car(_) => Self::Car(CarClass::Standard, Detail::Middle),
            _ => Self::of(kind, Detail::Middle),
        }
    }

    /// Only cars have levels of detail.
    pub fn of(kind: Kind, detail: Detail) -> Self {
        match kind {
            Kind::Car(class) => Self::Car(class, detail),
            Kind::Animal(species) => Self::Animal(species),
            Kind::Puck => Self::Puck,
        }
    }

    /// Its place among [`Self::meshes`], and so among a draw list's batches.
    pub fn slot(self) -> usize {
        LIBRARY
            .iter()
            .take_while(|(model, _)| *model != self)
            .count()
    }

    pub fn mesh(self) -> &'static Mesh {
        &LIBRARY[self.slot()].1
    }

    fn build(self) -> Mesh {
        match self {
            Self::SteeringWheel => car::steering_wheel(),
            Self::Bonnet => car::bonnet(),
            Self::Car(class, detail) => car::car(class, detail),
            Self::Animal(species) => animals::animal(species),
            Self::Puck => animals::puck(),
            Self::Podium => rides::podium(),
            Self::Carousel => rides::carousel(),
            Self::FerrisWheel => rides::ferris_wheel(),
            Self::Gondola => rides::gondola(),
            Self::Hat(hat) => hats::hat(hat),
            Self::Trap => trap::trap(),
        }
    }
}

/// The triangles of a body, in the space that its pose's matrix places.
pub fn model_of(kind: Kind) -> &'static Mesh {
    Model::of(kind, Detail::Near).mesh()
}
