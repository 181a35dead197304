//! The modes. Each is one file that implements [`Rules`], and one line in the list below.

mod bumperball;
mod classic;
mod gauntlet;
mod knockout;
mod livewire;
pub mod rules;
mod safari;
mod stunt;
pub mod trickshot;

use super::field::Field;
use super::setup::SetupError;
use super::setup::format::ModeId;
use rules::Rules;

macro_rules! modes {
    ($($module:ident::$name:ident = $id:literal,)+) => {
        /// The state of any one mode. It is `Copy`, so that saving it cannot allocate: what a mode
        /// knows of each car goes on the car's actor.
        #[derive(Clone, Copy, Debug)]
        #[allow(clippy::large_enum_variant, reason = "a box would allocate")]
        pub enum Mode { $($name($module::$name),)+ }

        stored_enum! {
            Mode => StoredMode { $($name = $id { 0 => state: $module::$name },)+ }
        }

        impl Mode {
            /// Adds what the mode needs to a field that already has its cars.
            pub fn begin(field: &mut Field) -> Result<Self, SetupError> {
                match field.setup.mode {
                    $(ModeId::$name => $module::$name::begin(field).map(Self::$name),)+
                }
            }

            pub fn id(&self) -> ModeId {
                match self { $(Self::$name(_) => ModeId::$name,)+ }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Self::$name(rules) => rules,)+ }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$name(rules) => rules,)+ }
            }
        }
    };
}

modes! {
    classic::Classic = "classic",
    knockout::Knockout = "knockout",
    livewire::Livewire = "livewire",
    bumperball::Bumperball = "bumperball",
    safari::Safari = "safari",
    stunt::Stunt = "stunt",
    trickshot::Trickshot = "trickshot",
    gauntlet::Gauntlet = "gauntlet",
}
