//! Translates the shaders as wgpu does for OpenGL ES 3.0.

use std::path::Path;

use naga::ShaderStage;
use naga::back::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::render::Source;
use crate::script::Error;

/// What wgpu links a depth-only pipeline with.
const NO_FRAGMENT: &str = "#version 300 es\nvoid main() {}\n";

fn translate(wgsl: &str, shader_stage: ShaderStage, entry: &str) -> Result<String, String> {
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| error.emit_to_string(wgsl))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .map_err(|error| error.emit_to_string(wgsl))?;
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        writer_flags: glsl::WriterFlags::ADJUST_COORDINATE_SPACE
            | glsl::WriterFlags::FORCE_POINT_SIZE,
        ..Default::default()
    };
    let stage = glsl::PipelineOptions {
        shader_stage,
        entry_point: entry.to_owned(),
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
    .map_err(|error| format!("{entry}: {error}"))?;
    Ok(text)
}

/// The vertex shader and the fragment shader.
fn stages(source: &Source) -> Result<[String; 2], String> {
    let fragment = match &source.fragment {
        Some(entry) => translate(&source.wgsl, ShaderStage::Fragment, entry)?,
        None => NO_FRAGMENT.to_owned(),
    };
    Ok([
        translate(&source.wgsl, ShaderStage::Vertex, source.vertex)?,
        fragment,
    ])
}

/// Writes `NAME.vert` and `NAME.frag` for each pipeline.
pub fn export(folder: &Path) -> Result<(), Error> {
    for source in Source::all() {
        for (text, extension) in stages(&source)?.iter().zip(["vert", "frag"]) {
            let path = folder.join(&source.name).with_extension(extension);
            std::fs::write(&path, text).map_err(|cause| Error::writing(&path, cause))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shader_translates_to_glsl_es_300_and_only_shadows_compare_depths() {
        for source in Source::all() {
            let text = stages(&source)
                .unwrap_or_else(|error| panic!("{error}"))
                .concat();
            assert!(text.starts_with("#version 300 es"));
            assert!(
                !text.contains("discard"),
                "{} would defeat early depth tests",
                source.name
            );
            let is_shadowed = Source::all().any(|it| {
                it.name.replace("-unshadowed", "") == source.name && it.name != source.name
            });
            assert_eq!(
                text.contains("sampler2DShadow"),
                is_shadowed,
                "{}",
                source.name
            );
        }
    }
}
