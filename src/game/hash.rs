//! A fingerprint of simulated state that is the same on every machine.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// The 64-bit FNV-1a hash of the value's packed bytes, worked out without storing them.
pub(super) fn hash(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Fnv(0xcbf2_9ce4_8422_2325))
        .expect("plain data always packs, and hashing cannot run out of room")
}

struct Fnv(u64);

impl Flavor for Fnv {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0)
    }
}
