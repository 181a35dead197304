//! What the ground is made of.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    #[default]
    Plain,
    Ice,
    Mud,
    Boost,
}
