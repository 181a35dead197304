//! `sparkrink check` and `sparkrink solve`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use crate::arena::Stroke;
use crate::editor::admit;
use crate::game::tables::{Trial, solver};
use crate::game::{Event, Match, ModeId, Setup};
use crate::script::{Error, read_arena};

const RANDOM_TRIES: usize = 1000;

/// Validates an arena, starts each mode that it names, weighs it, and prints what it holds.
pub fn check(path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let arena = read_arena(path)?;
    admit(&arena).map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(writeln!(out, "{}", arena.summary())?)
}

pub fn solve(path: &Path, shots: usize, out: &mut impl Write) -> Result<(), Error> {
    let (arena, file) = (read_arena(path)?, path.display());
    Match::new(Setup::new(ModeId::Trickshot, Arc::clone(&arena), 0))
        .map_err(|cause| format!("{file}: {cause}"))?;
    let mut trial = Trial::new(&arena).map_err(Error::new)?;
    let solution = solver::solve(&mut trial, shots);
    let solution = solution.ok_or(format!(
        "{file}: no {shots} shots were found that clear it and forgive a slip"
    ))?;
    let flukes = solver::flukes(&mut trial, solution.len(), RANDOM_TRIES, 0);
    writeln!(
        out,
        "# Random shots do as well in {flukes} of {RANDOM_TRIES} tries."
    )?;
    for &stroke in &solution {
        let mut story = Vec::new();
        trial.strike_watching(stroke, |game| {
            let tell = |it: &Event| format!("{} {:?}", it.kind(), Vec::from_iter(it.cars()));
            story.extend(game.events().iter().map(tell));
        });
        story.dedup();
        writeln!(out, "# {}", story.join(", "))?;
    }
    let show = |it: &Stroke| {
        format!(
            "{{ heading = {:.1}, power = {} }}",
            it.heading.to_degrees(),
            it.power
        )
    };
    Ok(writeln!(
        out,
        "solution = [{}]",
        solution.iter().map(show).collect::<Vec<_>>().join(", ")
    )?)
}
