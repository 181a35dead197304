//! Fingerprints of values, which are the same on every machine and owe nothing to their layout.
//!
//! A record's digest is the sum of its fields', each mixed with its name. Zero, false, none and
//! empty all add nothing, so a new field changes no hash until it is used.

/// What a field adds to its record's digest.
pub fn of_field(name: u64, value: u64) -> u64 {
    if value == 0 { 0 } else { mix(name, value) }
}

/// Depends on the items, their order and their number.
pub fn of_list(items: impl IntoIterator<Item = u64>) -> u64 {
    items.into_iter().fold(0, mix)
}

/// 64-bit FNV-1a.
pub const fn of_text(text: &str) -> u64 {
    let (mut hash, mut rest) = (0xcbf2_9ce4_8422_2325_u64, text.as_bytes());
    while let [byte, later @ ..] = rest {
        (hash, rest) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), later);
    }
    hash
}

/// One round of SplitMix64, so that every bit of either input reaches every bit of the result.
pub fn mix(seed: u64, value: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ value;
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
