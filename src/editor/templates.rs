//! What a new arena can start from.

use super::tool::Tool;

pub struct Template {
    pub id: &'static str,
    pub text: &'static str,
    /// The one to have in hand at first.
    pub tool: Tool,
}

macro_rules! template {
    ($id:literal, $tool:ident) => {
        Template {
            id: $id,
            text: include_str!(concat!("../../assets/templates/", $id, ".toml")),
            tool: Tool::$tool,
        }
    };
}

pub const TEMPLATES: [Template; 5] = [
    template!("island", Floor),
    template!("course", Track),
    template!("table", Car),
    template!("pitch", Bumper),
    template!("yard", Ramp),
];
