//! The backends that cannot be run here can at least be given every shader.

use std::collections::BTreeSet;

use naga::back::{msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

use crate::render::Source;

#[test]
fn every_shader_translates_to_msl_and_spir_v() {
    for source in BTreeSet::from_iter(Source::all().map(|source| source.wgsl)) {
        let module = naga::front::wgsl::parse_str(&source)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
            .validate(&module)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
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
        let words = spv::write_vec(&module, &info, &Default::default(), None).unwrap();
        assert_eq!(words[0], 0x0723_0203);
    }
}
