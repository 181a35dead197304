//! Why a code cannot be made or opened.

use crate::arena::ArenaError;
use crate::game::vetting::Unfit;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no Sparkrink code in it")]
    Absent,
    #[error("the code is cut short: part of it is missing")]
    CutShort,
    #[error("the code has been altered: its checksum does not match")]
    Altered,
    #[error("the code is from a newer version of Sparkrink; update the game")]
    Newer,
    #[error("it is too large for a code")]
    TooLarge,
    #[error("the code holds nothing that this game wrote")]
    Garbled,
    #[error(transparent)]
    Arena(#[from] ArenaError),
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error("a table needs a `solution` before it is shared")]
    Unsolved,
    #[error("the challenge does not give the result that it claims")]
    Untrue,
}
