//! What Mesa's compilers say of each shader.

use std::collections::BTreeMap;
use std::path::Path;

use crate::cli::findings::Findings;
use crate::render::Source;
use crate::script::Error;

/// The most cycles on the Mali-G52 for a fragment of floor, scenery or sky, and for any other.
const MOST_CYCLES: [f32; 2] = [8.0, 24.0];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shader {
    pub instructions: f32,
    /// With every branch taken. Only the Mali compilers give them.
    pub cycles: f32,
    pub spills: f32,
}

/// Each pipeline's vertex and fragment shaders, on one GPU.
#[derive(Debug)]
pub struct Compiled(BTreeMap<String, [Shader; 2]>);

impl Shader {
    /// Reads statistics of the form `96 inst, 2.875 cycles, 0:0 spills:fills`.
    fn parse(statistics: &str) -> Self {
        let figure = |name: &str| {
            let item = statistics
                .split(", ")
                .find_map(|item| item.strip_suffix(name))?;
            item.split(':').next()?.trim().parse().ok()
        };
        Self {
            instructions: figure(" inst").unwrap_or(0.0),
            cycles: figure(" cycles").unwrap_or(0.0),
            spills: figure(" spills:fills").or(figure(" stp")).unwrap_or(0.0),
        }
    }
}

impl Compiled {
    pub fn read(folder: &Path, gpu: &str) -> Result<Self, Error> {
        let path = folder.join(gpu).with_extension("log");
        let log = std::fs::read_to_string(&path).map_err(|cause| Error::reading(&path, cause))?;
        let compiled = Self::parse(&log);
        let is_missing = |source: &Source| {
            let stages = compiled.0.get(&source.name);
            stages.is_none_or(|stages| stages.iter().any(|it| it.instructions == 0.0))
        };
        match Source::all().find(is_missing) {
            Some(source) => Err(Error::reading(
                &path,
                format!("it has no figures for {}", source.name),
            )),
            None => Ok(compiled),
        }
    }

    /// A compiler may split a vertex shader in two, for its position and for the rest. Both count.
    fn parse(log: &str) -> Self {
        let mut pipelines = BTreeMap::new();
        for section in log.split("pipeline ").skip(1) {
            let (mut lines, mut stages) = (section.lines(), [Shader::default(); 2]);
            let name = lines.next().unwrap_or_default();
            for (stage, statistics) in lines.filter_map(|line| line.split_once(" shader: ")) {
                let (sum, part) = (
                    &mut stages[usize::from(stage.contains("FRAG"))],
                    Shader::parse(statistics),
                );
                sum.instructions += part.instructions;
                sum.cycles += part.cycles;
                sum.spills += part.spills;
            }
            pipelines.insert(name.to_owned(), stages);
        }
        Self(pipelines)
    }

    /// For a vertex and for a fragment.
    pub fn cycles(&self, pipeline: &str) -> [f32; 2] {
        self.0[pipeline].map(|shader| shader.cycles)
    }
}

pub fn findings([g52, g57, adreno]: &[Compiled; 3]) -> Findings {
    let mut findings = Findings::new(
        "Shaders: for a vertex / for a fragment",
        &[
            "pipeline",
            "G52 cycles",
            "G57 cycles",
            "Adreno 618 instructions",
        ],
    );
    let (mut dearest, mut spills) = ([0.0_f32; 2], 0.0);
    for source in Source::all() {
        let [g52, g57, adreno] = [g52, g57, adreno].map(|gpu| gpu.0[&source.name]);
        let cycles = |[vertex, fragment]: [Shader; 2]| {
            format!("{:.0} / {:.2}", vertex.cycles, fragment.cycles)
        };
        let instructions = format!("{} / {}", adreno[0].instructions, adreno[1].instructions);
        findings.row(&[&source.name, &cycles(g52), &cycles(g57), &instructions]);
        let kind = &mut dearest[usize::from(!source.fills_the_screen)];
        *kind = kind.max(g52[1].cycles);
        spills += [g52, g57, adreno]
            .as_flattened()
            .iter()
            .map(|it| it.spills)
            .sum::<f32>();
    }
    for ((kind, dearest), most) in ["floor, scenery or sky", "anything else"]
        .iter()
        .zip(dearest)
        .zip(MOST_CYCLES)
    {
        findings.target(
            dearest <= most,
            format!("a fragment of {kind} takes at most {dearest:.2} cycles on the G52, of {most}"),
        );
    }
    findings.target(spills == 0.0, format!("{spills} registers spill"));
    findings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_gives_each_stages_figures_and_the_halves_of_a_vertex_shader_add_up() {
        let log = "pipeline sky
MESA_SHADER_POSITION shader: 45 inst, 38 tuples, 10.000000 cycles, 0:0 spills:fills
MESA_SHADER_VARYING shader: 5 inst, 4 tuples, 2.500000 cycles, 0:0 spills:fills
MESA_SHADER_FRAGMENT shader: 250 inst, 195 tuples, 8.125000 cycles, 8.0 arith, 3:4 spills:fills
";
        let compiled = Compiled::parse(log);
        assert_eq!(compiled.cycles("sky"), [12.5, 8.125]);
        assert_eq!(
            compiled.0["sky"].map(|it| (it.instructions, it.spills)),
            [(50.0, 0.0), (250.0, 3.0)]
        );
    }

    #[test]
    fn a_log_that_leaves_a_pipeline_out_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("g52.log"), "pipeline boost\n").unwrap();
        let message = Compiled::read(folder.path(), "g52")
            .unwrap_err()
            .to_string();
        assert!(
            message.contains("g52.log") && message.contains("no figures for boost"),
            "{message}"
        );
    }
}
