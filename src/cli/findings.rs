//! A measurement's findings: a table, and the targets that it met or missed.

use std::fmt::{self, Display};

pub struct Findings {
    title: &'static str,
    /// The first row holds the headings.
    rows: Vec<Vec<String>>,
    targets: Vec<(bool, String)>,
}

impl Findings {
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

impl Display for Findings {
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
