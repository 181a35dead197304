//! Everything that moves, modelled in code once for the life of the process.

mod animals;
pub mod car;
mod face;
pub mod rides;

use std::sync::{Arc, LazyLock};

pub use car::Detail;
pub use face::Expression;

use super::Mesh;
use crate::game::{CarClass, Kind, Species};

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
        .chain([Puck, Podium, Carousel, FerrisWheel, Gondola]);
    models
        .map(|model| (model, Arc::new(model.build())))
        .collect()
});

impl Model {
    pub fn meshes() -> impl Iterator<Item = &'static Arc<Mesh>> {
        LIBRARY.iter().map(|(_, mesh)| mesh)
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
        }
    }
}

/// The triangles of a body, in the space that its pose's matrix places.
pub fn model_of(kind: Kind) -> &'static Mesh {
    Model::of(kind, Detail::Near).mesh()
}
