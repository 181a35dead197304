//! Gives a live type a stored type of its own.
//!
//! One declaration lists what is kept and under which names. From it come the stored type, the
//! conversions each way, the range checks and the hash. Live types can then be reordered and
//! renamed freely, and a new field does not compile until its stored form has been decided.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{Quat, Vec3};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::digest;

/// Far above any real measurement, and small enough to be cubed without overflowing.
const LARGEST: f32 = 1e9;

pub trait Storable: Sized {
    type Stored: Serialize + DeserializeOwned;

    fn store(&self) -> Self::Stored;

    fn restore(stored: Self::Stored) -> Result<Self, Invalid>;

    /// A [`digest`] of just what is stored. It allocates nothing.
    fn digest(&self) -> u64;
}

pub type Stored<T> = <T as Storable>::Stored;

/// A stored value that the game could not have written, with the way to it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

impl Invalid {
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub fn within(self, field: &str) -> Self {
        Self(format!("{field}: {}", self.0))
    }
}

pub fn check_range(value: f32, range: RangeInclusive<f32>) -> Result<(), Invalid> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(Invalid::new(format_args!("{value} is outside {range:?}"))),
    }
}

/// Declares the stored form of a struct.
///
/// Each line is `FIELD: TYPE`. Add `as "NAME"` after a field that has been renamed since it was
/// first stored, `where RANGE` after a number's type, and `#[serde(default)]` before a field that
/// older files lack. Fields under `derived` are not stored, and start with the value given.
macro_rules! stored {
    (
        $live:ty => $stored:ident {
            $($(#[$inner:meta])* $field:ident $(as $name:literal)?: $type:ty $(where $range:expr)?,)*
        }
        $(derived { $($derived:ident: $value:expr,)+ })?
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $stored {
            $(
                $(#[$inner])*
                $(#[serde(rename = $name)])?
                $field: $crate::game::base::storable::Stored<$type>,
            )*
        }

        #[allow(unused, reason = "a record may have no fields")]
        const _: () = {
            use $crate::game::base::{digest, storable};

            impl storable::Storable for $live {
                type Stored = $stored;

                fn store(&self) -> $stored {
                    $stored { $($field: self.$field.store(),)* }
                }

                fn restore(stored: $stored) -> Result<Self, storable::Invalid> {
                    Ok(Self {
                        $($field: <$type>::restore(stored.$field)
                            $(.and_then(|value| {
                                storable::check_range(value as f32, $range).map(|()| value)
                            }))?
                            .map_err(|error| error.within(stringify!($field)))?,)*
                        $($($derived: $value,)+)?
                    })
                }

                fn digest(&self) -> u64 {
                    0_u64$(.wrapping_add(digest::of_field(
                        const { digest::of_text([$($name,)? stringify!($field)][0]) },
                        self.$field.digest(),
                    )))*
                }
            }
        };
    };
}

/// Declares the stored form of an enum. Each line is `VARIANT = "NAME" { FIELD => NAME: TYPE }`,
/// where a tuple's fields go by number.
macro_rules! stored_enum {
    (
        $live:ty => $stored:ident {
            $($variant:ident = $id:literal { $($field:tt => $name:ident: $type:ty),* },)+
        }
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "it lasts only while a file is read or written")]
        pub enum $stored {
            $(
                #[serde(rename = $id)]
                $variant { $($name: $crate::game::base::storable::Stored<$type>),* },
            )+
        }

        const _: () = {
            use $crate::game::base::{digest, storable};

            impl storable::Storable for $live {
                type Stored = $stored;

                fn store(&self) -> $stored {
                    match self {
                        $(Self::$variant { $($field: $name),* } => {
                            $stored::$variant { $($name: $name.store()),* }
                        })+
                    }
                }

                fn restore(stored: $stored) -> Result<Self, storable::Invalid> {
                    Ok(match stored {
                        $($stored::$variant { $($name),* } => {
                            Self::$variant { $($field: <$type>::restore($name)?),* }
                        })+
                    })
                }

                fn digest(&self) -> u64 {
                    match self {
                        $(Self::$variant { $($field: $name),* } => {
                            const { digest::of_text($id) }$(.wrapping_add(digest::of_field(
                                const { digest::of_text(stringify!($name)) },
                                $name.digest(),
                            )))*
                        })+
                    }
                }
            }
        };
    };
}

/// Declares a struct that is data through and through, and so is stored just as it stands.
macro_rules! table {
    (
        $(#[$outer:meta])*
        $live:ident => $stored:ident {
            $($(#[$($inner:tt)+])* $field:ident: $type:ty $(where $range:expr)?,)+
        }
    ) => {
        $(#[$outer])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $live { $(pub $field: $type,)+ }

        stored! {
            $live => $stored { $($(#[$($inner)+])* $field: $type $(where $range)?,)+ }
        }
    };
}

macro_rules! stored_as_is {
    ($($type:ty),+) => {$(
        impl Storable for $type {
            type Stored = Self;

            fn store(&self) -> Self {
                *self
            }

            fn restore(stored: Self) -> Result<Self, Invalid> {
                Ok(stored)
            }

            fn digest(&self) -> u64 {
                *self as u64
            }
        }
    )+};
}

stored_as_is!(bool, u8, u32, u64, usize);

impl Storable for String {
    type Stored = Self;

    fn store(&self) -> Self {
        self.clone()
    }

    fn restore(stored: Self) -> Result<Self, Invalid> {
        Ok(stored)
    }

    fn digest(&self) -> u64 {
        digest::of_text(self)
    }
}

/// Any four bytes are some `f32`, and one bad one would spread through a whole match.
impl Storable for f32 {
    type Stored = Self;

    fn store(&self) -> Self {
        *self
    }

    fn restore(stored: Self) -> Result<Self, Invalid> {
        check_range(stored, -LARGEST..=LARGEST).map(|()| stored)
    }

    fn digest(&self) -> u64 {
        self.to_bits().into()
    }
}

macro_rules! stored_as_array {
    ($($type:ty = $length:literal),+) => {$(
        impl Storable for $type {
            type Stored = [f32; $length];

            fn store(&self) -> Self::Stored {
                self.to_array()
            }

            fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
                Storable::restore(stored).map(Self::from_array)
            }

            fn digest(&self) -> u64 {
                self.to_array().digest()
            }
        }
    )+};
}

stored_as_array!(Vec3 = 3, Quat = 4);

impl<T: Storable, const N: usize> Storable for [T; N]
where
    [T::Stored; N]: Serialize + DeserializeOwned,
{
    type Stored = [T::Stored; N];

    fn store(&self) -> Self::Stored {
        self.each_ref().map(T::store)
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        let items = Vec::<T>::restore(stored.into())?;
        Self::try_from(items).map_err(|_| Invalid::new("its length has changed"))
    }

    fn digest(&self) -> u64 {
        let items = self.each_ref().map(T::digest);
        if items == [0; N] {
            0
        } else {
            digest::of_list(items)
        }
    }
}

impl<T: Storable> Storable for Vec<T> {
    type Stored = Vec<T::Stored>;

    fn store(&self) -> Self::Stored {
        self.iter().map(T::store).collect()
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        stored.into_iter().map(T::restore).collect()
    }

    fn digest(&self) -> u64 {
        digest::of_list(self.iter().map(T::digest))
    }
}

impl<T: Storable> Storable for Option<T> {
    type Stored = Option<T::Stored>;

    fn store(&self) -> Self::Stored {
        self.as_ref().map(T::store)
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        stored.map(T::restore).transpose()
    }

    fn digest(&self) -> u64 {
        digest::of_list(self.as_ref().map(T::digest))
    }
}

impl<T: Storable> Storable for Arc<T> {
    type Stored = T::Stored;

    fn store(&self) -> Self::Stored {
        T::store(self)
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        T::restore(stored).map(Self::new)
    }

    fn digest(&self) -> u64 {
        T::digest(self)
    }
}

/// Keyed by an id.
impl<Id, T> Storable for BTreeMap<Id, T>
where
    Id: Storable + Serialize + DeserializeOwned + Copy + Ord,
    T: Storable,
{
    type Stored = BTreeMap<Id, T::Stored>;

    fn store(&self) -> Self::Stored {
        self.iter().map(|(&id, item)| (id, item.store())).collect()
    }

    fn restore(stored: Self::Stored) -> Result<Self, Invalid> {
        let restore = |(id, item)| Ok((id, T::restore(item)?));
        stored.into_iter().map(restore).collect()
    }

    fn digest(&self) -> u64 {
        let entry = |(id, item): (&Id, &T)| digest::mix(id.digest(), item.digest());
        self.iter().map(entry).fold(0, u64::wrapping_add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Early {
        speed: f32,
        laps: u32,
    }

    /// The same record after a field was added, another renamed and their order changed.
    #[derive(Debug)]
    struct Late {
        hat: Option<u8>,
        laps: u32,
        pace: f32,
    }

    stored! {
        Early => StoredEarly {
            speed: f32,
            laps: u32,
        }
    }

    stored! {
        Late => StoredLate {
            #[serde(default)]
            hat: Option<u8>,
            laps: u32 where 0.0..=5.0,
            pace as "speed": f32,
        }
    }

    fn reopen(early: &Early) -> Result<Late, Invalid> {
        let mut bytes = Vec::new();
        ciborium::into_writer(&early.store(), &mut bytes).unwrap();
        Late::restore(ciborium::from_reader(&bytes[..]).unwrap())
    }

    #[test]
    fn a_record_and_its_hash_outlive_a_change_of_layout() {
        let early = Early {
            speed: 0.1,
            laps: 3,
        };
        let late = reopen(&early).unwrap();
        assert_eq!((late.pace, late.laps, late.hat), (0.1, 3, None));
        assert_eq!(late.digest(), early.digest());
        assert_ne!(
            Late {
                hat: Some(0),
                ..late
            }
            .digest(),
            early.digest()
        );
    }

    #[test]
    fn a_wild_number_is_refused_by_name() {
        for speed in [f32::NAN, f32::INFINITY, -1e30] {
            let error = reopen(&Early { speed, laps: 0 }).unwrap_err();
            assert!(error.to_string().starts_with("pace: "), "{error}");
        }
        let error = reopen(&Early {
            speed: 0.0,
            laps: 6,
        })
        .unwrap_err();
        assert_eq!(error.to_string(), "laps: 6 is outside 0.0..=5.0");
    }

    #[test]
    fn a_list_is_told_from_another_order_or_length() {
        let lists = [vec![], vec![0], vec![0, 0], vec![1, 2], vec![2, 1]];
        let digests: std::collections::BTreeSet<_> = lists.iter().map(Vec::<u8>::digest).collect();
        assert_eq!(digests.len(), lists.len());
    }
}
