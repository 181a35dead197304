//! Enums whose values have a stable name, used in files, scripts and wording keys.

/// Declares such an enum with `ALL`, `id` and `from_id`. It is stored by name, so that adding a
/// value never changes the meaning of a save.
macro_rules! ids {
    (
        $(#[$outer:meta])*
        pub enum $name:ident { $($(#[$inner:meta])* $value:ident = $id:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$outer])*
        pub enum $name { $($(#[$inner])* $value,)+ }

        impl $name {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$value),+];

            pub fn id(self) -> &'static str {
                match self { $(Self::$value => $id,)+ }
            }

            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|value| value.id() == id)
            }
        }

        impl $crate::game::base::storable::Storable for $name {
            type Stored = Self;

            fn store(&self) -> Self {
                *self
            }

            fn restore(stored: Self) -> Result<Self, $crate::game::base::storable::Invalid> {
                Ok(stored)
            }

            fn digest(&self) -> u64 {
                $crate::game::base::digest::of_text(self.id())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                Self::from_id(&id)
                    .ok_or_else(|| serde::de::Error::unknown_variant(&id, &[$($id),+]))
            }
        }
    };
}
