//! Estimates what frames cost a phone's GPU: each pipeline's vertices and fragments, counted from
//! real frames, times its cycles from that GPU's compiler. `scripts/gpu-cost` runs the compilers.

mod compiled;
mod frames;
mod glsl;

use std::io::Write;
use std::path::PathBuf;

use clap::Subcommand;

use crate::script::Error;
use compiled::Compiled;

#[derive(Subcommand)]
pub enum Step {
    /// Writes every pipeline's shaders into a folder, as GLSL ES
    Export { folder: PathBuf },
    /// Reads the compilers' logs from that folder, and prints the estimates
    Report {
        folder: PathBuf,
        /// Measures only these arenas, `gauntlet` or `tables`, and no menus
        #[arg(value_parser = Vec::from_iter(frames::places()))]
        arenas: Vec<String>,
    },
}

pub fn run(step: &Step, out: &mut impl Write) -> Result<(), Error> {
    let (folder, arenas) = match step {
        Step::Export { folder } => return glsl::export(folder),
        Step::Report { folder, arenas } => (folder, arenas),
    };
    let [g52, g57, adreno] = ["g52", "g57", "adreno618"].map(|gpu| Compiled::read(folder, gpu));
    let compiled = [g52?, g57?, adreno?];
    let shaders = compiled::findings(&compiled);
    writeln!(out, "{shaders}")?;
    out.flush()?;
    let mut missed = shaders.missed();
    for findings in frames::findings(&compiled[0], arenas)? {
        writeln!(out, "{findings}")?;
        missed += findings.missed();
    }
    match missed {
        0 => Ok(()),
        _ => Err(Error::new(format!("targets missed: {missed}"))),
    }
}
