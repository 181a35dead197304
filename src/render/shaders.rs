//! The WGSL of each shader module, joined from the files in `shaders/`.

macro_rules! joined {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!("../../shaders/", $file, ".wgsl"))),+)
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Module {
    Ground,
    Solid,
    Copies,
    Sky,
    Sprite,
    Upscale,
    Interface,
}

impl Module {
    /// Whether shadows fall on what it draws.
    pub fn is_lit(self) -> bool {
        matches!(self, Self::Ground | Self::Solid)
    }

    /// The kind of target and the shadows each choose a file, so that no fragment has to ask.
    pub fn source(self, is_srgb: bool, has_shadows: bool) -> String {
        let scene = match is_srgb {
            true => joined!("common", "target/srgb"),
            false => joined!("common", "target/encoded"),
        };
        let light = match has_shadows {
            true => joined!("motion", "light", "shadows/mapped"),
            false => joined!("motion", "light", "shadows/none"),
        };
        let parts: &[&str] = match self {
            Self::Ground => &[scene, light, joined!("ground", "patterns")],
            Self::Solid => &[scene, light, joined!("solid", "faces")],
            Self::Copies => &[scene, joined!("motion", "copies")],
            Self::Sky => &[scene, joined!("sky")],
            Self::Sprite => &[scene, joined!("sprite")],
            Self::Upscale => &[joined!("upscale")],
            Self::Interface if is_srgb => &[joined!("interface", "target/interface_srgb")],
            Self::Interface => &[joined!("interface", "target/interface_encoded")],
        };
        parts.concat() + joined!("overdraw")
    }
}
