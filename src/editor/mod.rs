//! Edits the document that an arena file holds. It works in metres seen from above, and knows of
//! no screen or finger.
//!
//! | File | Job |
//! | --- | --- |
//! | `item`, `reshape` | One table of the document, and what can be done to it |
//! | `sketch`, `course` | The document as flat shapes, and its roads in the order they are driven |
//! | `tool`, `place`, `floor`, `track`, `loops` | What a stroke of each tool adds or removes |
//! | `settle` | Keeping cars and patches on the ground afterwards |
//! | `admit`, `verdict` | Whether it can be played, and what it lacks |
//! | `design`, `session` | One state of a document, and the way from each to the next |

mod admit;
mod course;
mod design;
mod floor;
mod item;
mod loops;
mod place;
mod reshape;
mod session;
mod settle;
mod sketch;
mod templates;
#[cfg(test)]
mod tests;
mod tool;
mod track;
mod verdict;

pub use admit::{Refusal, admit, open_code, write_code};
pub use design::Design;
pub use reshape::{Action, Selection};
pub use session::Editor;
pub use sketch::{Figure, Mark, Sketch};
pub use templates::TEMPLATES;
pub use tool::Tool;
pub use verdict::Gravity;
