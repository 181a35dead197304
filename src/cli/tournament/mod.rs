//! `sparkrink tournament`: plays many computer matches and reports whether the game is sound and
//! fair. The same options give the same figures on any machine.

mod ace;
mod career;
mod figures;
mod gauntlet;
mod network;
mod person;
mod referee;
mod screen;
mod skill;
mod tables;
#[cfg(test)]
mod tests;
mod trials;

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};

use self::referee::Referee;
use crate::game::career::{CareerEvent, events};
use crate::game::{Tuning, Use};
use crate::script::Error;

#[derive(Args)]
pub struct Options {
    /// The trials to run; all of them if none is named
    #[arg(value_enum)]
    trials: Vec<Trial>,
    /// Matches for each line of a table, where that is not the trial's own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: Option<u32>,
    /// Seeds the first match of each line; the next ones count up from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Keeps the career trial to this event; it may be repeated
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(events().map(|it| it.id.as_str())), hide_possible_values = true)]
    event: Vec<String>,
    /// Keeps the perks trial to this perk; it may be repeated
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(perk_ids()), hide_possible_values = true)]
    perk: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Trial {
    /// Every contest in every arena: match lengths, lost cars and stalls
    Survey,
    /// Each difficulty against the one below, and the easiest against an idle car
    Ladder,
    /// Knockout: planning against ramming, idling and edge-hugging, and class against class
    Tactics,
    /// Every career event, played by the person bot, the best driver and each lazy habit
    Career,
    /// Every contest in every arena, with no touch at all
    Idling,
    /// How large the play is in each default view, and what the person bot's taps lock on to
    Screen,
    /// Knockout: aimed dashes against quick ones, bank shots, and whether the guide is true
    Aiming,
    /// Knockout: the person bot's place at each difficulty
    Difficulty,
    /// Every Trick Shots table: its par, its tolerance, real touches and random shots
    Tables,
    /// Each day's table can be cleared. The seed counts days
    Daily,
    /// Whole runs of the Gauntlet, by the person bot and the best driver
    Gauntlet,
    /// What each perk adds by itself
    Perks,
    /// Runs with random perks and pickups, watched for stalls, NaN and runaway chains
    Soak,
    /// Eight guests and a server on loopback, with delay, jitter and stalls
    Network,
}

fn perk_ids() -> impl Iterator<Item = &'static str> {
    let tuning = Tuning::current();
    tuning.each(tuning.all(Use::Perk)).map(|it| it.id.as_str())
}

/// Prints each trial's tables, and fails if any of them misses a target.
pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Error> {
    let trials = if options.trials.is_empty() {
        Trial::value_variants()
    } else {
        &options.trials
    };
    let mut missed = 0;
    for trial in trials {
        let referee = |usual| Referee::new(options.matches.unwrap_or(usual), options.seed);
        let report = match trial {
            Trial::Network => Ok(network::matches(&referee(network::MATCHES), false)?),
            Trial::Survey => trials::survey(&referee(trials::SURVEY_MATCHES)),
            Trial::Ladder => trials::ladder(&referee(trials::LADDER_MATCHES)),
            Trial::Tactics => trials::tactics(&referee(trials::TACTICS_MATCHES)),
            Trial::Career => {
                let is_wanted =
                    |it: &&CareerEvent| options.event.is_empty() || options.event.contains(&it.id);
                career::career(&referee(career::TRIES), events().filter(is_wanted))
            }
            Trial::Tables => tables::tables(&referee(tables::TRIES), |_| true),
            Trial::Daily => tables::days(&referee(tables::DAYS)),
            Trial::Gauntlet => gauntlet::difficulty(&referee(gauntlet::RUNS)),
            Trial::Perks => gauntlet::perks(&referee(gauntlet::PERK_RUNS), |it| {
                options.perk.is_empty() || options.perk.iter().any(|id| id == it)
            }),
            Trial::Soak => gauntlet::soak(&referee(gauntlet::SOAK_RUNS)),
            Trial::Idling => trials::idling(&referee(trials::IDLING_MATCHES)),
            Trial::Screen => screen::screen(&referee(screen::MATCHES)),
            Trial::Aiming => skill::aiming(&referee(skill::AIMING_MATCHES)),
            Trial::Difficulty => skill::difficulty(&referee(skill::DIFFICULTY_MATCHES)),
        };
        let report = report.map_err(Error::new)?;
        writeln!(out, "{report}")?;
        out.flush()?;
        missed += report.missed();
    }
    match missed {
        0 => Ok(()),
        _ => Err(Error::new(format!("targets missed: {missed}"))),
    }
}
