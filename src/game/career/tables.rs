//! The player's results on the tables: the authored ones, and one for each day.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::arena::tables::{self, Table};
use crate::game::setup::objective::Medal;

/// Each set opens once this many more tables have been cleared, so half of them can be left for later.
const TABLES_TO_A_SET: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableResults {
    medals: BTreeMap<String, Medal>,
    days: BTreeMap<NaiveDate, Day>,
}

/// A daily table that was cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub shots: u32,
    pub par: u32,
    /// With those that were taken back.
    pub strokes: u32,
    pub medal: Medal,
}

impl TableResults {
    pub fn medal(&self, table: &Table) -> Option<Medal> {
        self.medals.get(table.id).copied()
    }

    pub fn cleared(&self) -> usize {
        tables::all().filter(|it| self.medal(it).is_some()).count()
    }

    /// Those of every table and day together. Bronze is one star, silver two and gold three.
    pub fn stars(&self) -> u32 {
        let medals = self
            .medals
            .values()
            .copied()
            .chain(self.days.values().map(|it| it.medal));
        medals.map(|it| it as u32 + 1).sum()
    }

    /// How many more must be cleared before the set with this index opens.
    pub fn lacking_for(&self, set: usize) -> usize {
        (set * TABLES_TO_A_SET).saturating_sub(self.cleared())
    }

    pub fn is_open(&self, table: &Table) -> bool {
        self.lacking_for(table.set()) == 0
    }

    /// The first open one with no medal, or else with the lowest.
    pub fn next_table(&self) -> Option<&'static Table> {
        let open = tables::sets()
            .iter()
            .enumerate()
            .filter(|(set, _)| self.lacking_for(*set) == 0);
        let unfinished = open
            .flat_map(|(_, set)| &set.tables)
            .filter(|it| self.medal(it) < Some(Medal::Gold));
        unfinished.min_by_key(|it| self.medal(it))
    }

    /// Says whether the medal is better than any before.
    pub fn record(&mut self, id: &str, medal: Medal) -> bool {
        let is_better = self.medals.get(id) < Some(&medal);
        if is_better {
            self.medals.insert(id.to_owned(), medal);
        }
        is_better
    }

    pub fn day(&self, date: NaiveDate) -> Option<Day> {
        self.days.get(&date).copied()
    }

    /// Only a better medal replaces a day's result, since the second time is always easy.
    pub fn record_day(&mut self, date: NaiveDate, day: Day) -> bool {
        let is_better = self.day(date).map(|it| it.medal) < Some(day.medal);
        if is_better {
            self.days.insert(date, day);
        }
        is_better
    }

    /// The days in a row that have been cleared. Today's may be yet to come.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let earlier = days.skip(usize::from(self.day(today).is_none()));
        earlier.take_while(|it| self.days.contains_key(it)).count()
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (id, medal) in other.medals {
            self.record(&id, medal);
        }
        for (date, day) in other.days {
            self.record_day(date, day);
        }
    }
}
