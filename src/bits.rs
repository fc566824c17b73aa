//! Building a big number bit by bit, in linear time.

use num_bigint::BigUint;

/// The number below 2^`width` that has the given bits set.
pub(crate) fn from_bits(width: u32, set: impl Iterator<Item = u32>) -> BigUint {
    let mut digits = vec![0u32; width.div_ceil(u32::BITS) as usize];
    for bit in set {
        digits[(bit / u32::BITS) as usize] |= 1 << (bit % u32::BITS);
    }
    BigUint::new(digits)
}
