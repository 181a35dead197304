//! The WGSL of each shader module, joined from the files in `shaders/`.

macro_rules! joined {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!("../../shaders/", $file, ".wgsl")),)+ include_str!("../../shaders/overdraw.wgsl"))
    };
}

pub const SOLID: &str = joined!("common", "patterns", "solid");
pub const SKY: &str = joined!("common", "sky");
pub const SPRITE: &str = joined!("common", "sprite");
pub const UPSCALE: &str = joined!("upscale");
pub const INTERFACE: &str = joined!("interface");

#[cfg(test)]
mod tests {
    use naga::back::{glsl, msl, spv};
    use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

    use super::*;

    fn modules() -> impl Iterator<Item = (naga::Module, ModuleInfo)> {
        [SOLID, SKY, SPRITE, UPSCALE, INTERFACE]
            .into_iter()
            .map(|source| {
                let module = naga::front::wgsl::parse_str(source)
                    .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
                let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
                    .validate(&module)
                    .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
                (module, info)
            })
    }

    #[test]
    fn every_shader_translates_to_msl() {
        for (module, info) in modules() {
            let options = msl::Options {
                lang_version: (2, 4),
                ..Default::default()
            };
            let (_, translated) =
                msl::write_string(&module, &info, &options, &Default::default()).unwrap();
            assert_eq!(
                translated.entry_point_names.len(),
                module.entry_points.len()
            );
            assert!(translated.entry_point_names.iter().all(Result::is_ok));
        }
    }

    #[test]
    fn every_shader_translates_to_spir_v() {
        for (module, info) in modules() {
            let words = spv::write_vec(&module, &info, &Default::default(), None).unwrap();
            assert_eq!(words[0], 0x0723_0203);
        }
    }

    #[test]
    fn every_shader_translates_to_glsl_es_300() {
        let options = glsl::Options {
            version: glsl::Version::new_gles(300),
            ..Default::default()
        };
        for (module, info) in modules() {
            for entry in &module.entry_points {
                let stage = glsl::PipelineOptions {
                    shader_stage: entry.stage,
                    entry_point: entry.name.clone(),
                    multiview: None,
                };
                let mut text = String::new();
                glsl::Writer::new(
                    &mut text,
                    &module,
                    &info,
                    &options,
                    &stage,
                    Default::default(),
                )
                .and_then(|mut writer| writer.write())
                .unwrap_or_else(|error| panic!("{}: {error}", entry.name));
                assert!(text.starts_with("#version 300 es"));
                assert!(
                    !text.contains("discard"),
                    "{} would defeat early depth tests",
                    entry.name
                );
            }
        }
    }
}
