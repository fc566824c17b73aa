//! The recursion behind the classic solution, computed from K with no trace recorded.

mod count;
mod trace;

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::One;

use crate::Peg;
use crate::tower::Tower;

pub use count::{Doubling, last_doubling, times_moved};
pub use trace::{Line, Progress, Stride, Trace};

/// One call of the recursive function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    tower: Tower,
    /// The moves made before it: a multiple of 2^disks.
    pub(crate) start: BigUint,
}

/// One row of the descent that finds move K.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// K, counted from the start of the call.
    pub k: BigUint,
    /// The call's own move, counted likewise: 2^(disks − 1).
    pub middle: BigUint,
    /// K against the middle.
    pub side: Ordering,
}

impl Call {
    /// The call for `disks` disks that is under way after `k` moves of `whole`.
    fn around(whole: Tower, k: &BigUint, disks: u32) -> Call {
        let start = k >> disks << disks;
        // A call's own move is that of its largest disk, which goes between the call's two pegs.
        let own = whole.move_at(&(&start + half(disks)));
        Call { tower: Tower { disks, from: own.from, to: own.to }, start }
    }

    /// The number of disks that it moves.
    pub fn disks(&self) -> u32 {
        self.tower.disks
    }

    /// From, spare and to.
    pub fn pegs(&self) -> [Peg; 3] {
        [self.tower.from, self.tower.spare(), self.tower.to]
    }

    /// K of its own move.
    pub fn middle(&self) -> BigUint {
        &self.start + half(self.disks())
    }

    /// K of its last move.
    pub fn end(&self) -> BigUint {
        &self.start + self.tower.length()
    }

    /// Which way the descent to move `k` goes at this call, if the call makes that move.
    pub fn turn(&self, k: &BigUint) -> Option<Turn> {
        (*k > self.start && *k <= self.end()).then(|| {
            let (k, middle) = (k - &self.start, half(self.disks()));
            Turn { side: k.cmp(&middle), k, middle }
        })
    }
}

/// 2^(disks − 1).
fn half(disks: u32) -> BigUint {
    BigUint::one() << (disks - 1)
}
