//! A trial's findings: a table, and the targets that it met or missed.

use std::fmt::{self, Display};

pub struct Report {
    title: &'static str,
    /// The first row holds the headings.
    rows: Vec<Vec<String>>,
    targets: Vec<(bool, String)>,
}

impl Report {
    pub fn new(title: &'static str, headings: &[&str]) -> Self {
        let headings = headings.iter().map(ToString::to_string).collect();
        Self {
            title,
            rows: vec![headings],
            targets: Vec::new(),
        }
    }

    pub fn row(&mut self, cells: &[&dyn Display]) {
        self.rows
            .push(cells.iter().map(ToString::to_string).collect());
    }

    pub fn target(&mut self, met: bool, finding: String) {
        self.targets.push((met, finding));
    }

    pub fn missed(&self) -> usize {
        self.targets.iter().filter(|(met, _)| !met).count()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        let width = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(String::len)
                .max()
        };
        for row in &self.rows {
            let cells = row.iter().enumerate();
            let padded =
                cells.map(|(column, cell)| format!("{cell:<0$}", width(column).unwrap_or(0)));
            writeln!(f, "  {}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        writeln!(f)?;
        for (met, finding) in &self.targets {
            writeln!(f, "  {}  {finding}", if *met { "met   " } else { "MISSED" })?;
        }
        Ok(())
    }
}

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl Share {
    pub fn add(&mut self, yes: bool) {
        self.count += usize::from(yes);
        self.of += 1;
    }

    pub fn percent(self) -> f32 {
        100.0 * self.count as f32 / self.of.max(1) as f32
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(trials: I) -> Self {
        trials
            .into_iter()
            .map(|yes| Self {
                count: yes.into(),
                of: 1,
            })
            .sum()
    }
}

impl std::iter::Sum for Share {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), |sum, share| Self {
            count: sum.count + share.count,
            of: sum.of + share.of,
        })
    }
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.of {
            0 => f.write_str("-"),
            _ => write!(f, "{:.0}%", self.percent()),
        }
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
