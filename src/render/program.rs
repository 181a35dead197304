//! The small shaders that a frame is drawn with, each for one kind of thing.

use super::shaders::Module;
use crate::scene::{Layer, Pattern, Shading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    FigureShadow,
    SceneryShadow,
    Lit(Shading),
    Sky,
    Wear,
    Reflection,
    /// Round sprites that lie on a surface.
    Marks,
    Sprites,
    Ghost,
    Upscale,
    Interface,
}

impl Program {
    /// Those that draw no mesh, or that a mesh may need at any moment.
    pub const ALWAYS: [Self; 10] = [
        Self::FigureShadow,
        Self::SceneryShadow,
        Self::Sky,
        Self::Wear,
        Self::Reflection,
        Self::Marks,
        Self::Sprites,
        Self::Ghost,
        Self::Upscale,
        Self::Interface,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        let ground = Pattern::OF_THE_GROUND.map(Shading::Ground);
        let lit = ground
            .into_iter()
            .chain([Shading::Scenery, Shading::Figure, Shading::Face]);
        lit.map(Self::Lit).chain(Self::ALWAYS)
    }

    pub fn of(layer: Layer, shading: Shading) -> Self {
        match layer {
            Layer::Shadow if matches!(shading, Shading::Figure | Shading::Face) => {
                Self::FigureShadow
            }
            Layer::Shadow => Self::SceneryShadow,
            Layer::Solid => Self::Lit(shading),
            Layer::Wear => Self::Wear,
            Layer::Reflection => Self::Reflection,
            Layer::Ghost => Self::Ghost,
        }
    }

    /// Whether it writes depth alone, into the shadow map.
    pub fn casts_shadows(self) -> bool {
        matches!(self, Self::FigureShadow | Self::SceneryShadow)
    }

    /// That of its fragment shader, if it has one.
    pub fn name(self) -> String {
        match self {
            Self::FigureShadow => "figure_shadow".to_owned(),
            Self::SceneryShadow => "scenery_shadow".to_owned(),
            Self::Lit(Shading::Ground(pattern)) => format!("{pattern:?}").to_lowercase(),
            Self::Interface => "widgets".to_owned(),
            Self::Lit(shading) => format!("{shading:?}").to_lowercase(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    /// Where its shaders are, and the name of the one for vertices.
    pub(super) fn vertex_shader(self) -> (Module, &'static str) {
        match self {
            Self::FigureShadow => (Module::Copies, "vertex_figure_shadow"),
            Self::SceneryShadow => (Module::Copies, "vertex_scenery_shadow"),
            Self::Wear => (Module::Copies, "vertex_wear"),
            Self::Reflection => (Module::Copies, "vertex_reflection"),
            Self::Ghost => (Module::Copies, "vertex_ghost"),
            Self::Lit(Shading::Figure) => (Module::Solid, "vertex_figure"),
            Self::Lit(Shading::Face) => (Module::Solid, "vertex_face"),
            Self::Lit(Shading::Scenery) => (Module::Solid, "vertex_scenery"),
            Self::Lit(Shading::Ground(_)) => (Module::Ground, "vertex"),
            Self::Sky => (Module::Sky, "vertex"),
            Self::Marks | Self::Sprites => (Module::Sprite, "vertex"),
            Self::Upscale => (Module::Upscale, "vertex"),
            Self::Interface => (Module::Interface, "vertex"),
        }
    }
}
