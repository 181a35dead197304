//! One state of a document, with all that follows from it.

use std::cell::OnceCell;

use super::sketch::Sketch;
use super::verdict::Verdict;
use crate::arena::ArenaError;
use crate::arena::file::File;
use crate::game::ModeId;

#[derive(Debug)]
pub struct Design {
    /// An arena file, though perhaps an unfinished one.
    pub text: String,
    pub document: File,
    pub sketch: Sketch,
    verdict: OnceCell<Verdict>,
}

impl Design {
    pub fn parse(text: String) -> Result<Self, ArenaError> {
        let document = File::parse(&text)?;
        Ok(Self {
            sketch: Sketch::of(&document),
            verdict: OnceCell::new(),
            document,
            text,
        })
    }

    /// The same with one change to its document.
    pub fn changed(&self, change: impl FnOnce(&mut File)) -> Result<Self, ArenaError> {
        let mut document = self.document.clone();
        change(&mut document);
        Self::parse(document.to_toml())
    }

    pub fn name(&self) -> &str {
        self.document.name.get_ref()
    }

    /// Those that a player can build for. The Gauntlet chooses its own arenas.
    pub fn contests() -> impl Iterator<Item = ModeId> {
        ModeId::ALL
            .into_iter()
            .filter(|&it| it.is_contest() && it != ModeId::Gauntlet)
    }

    /// Those that it lists, with the chief one first.
    pub fn modes(&self) -> impl Iterator<Item = ModeId> {
        let listed = self
            .document
            .modes
            .iter()
            .filter_map(|it| ModeId::from_id(it.get_ref()));
        listed.filter(|&mode| Self::contests().any(|it| it == mode))
    }

    pub fn mode(&self) -> ModeId {
        self.modes().next().unwrap_or(ModeId::Classic)
    }

    /// It is worked out when first asked for, since that starts every mode.
    pub fn verdict(&self) -> &Verdict {
        self.verdict
            .get_or_init(|| Verdict::of(&self.text, &self.document, &self.sketch))
    }
}
