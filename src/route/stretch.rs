//! The parts that routes are made of.

use num_bigint::BigUint;
use num_traits::One;

use super::gathering::Gathering;
use super::listed::Listed;
use crate::tower::Tower;
use crate::{Move, Position};

/// One way of making moves. Within it, K counts from its own start.
#[derive(Clone, Debug)]
pub(crate) enum Way {
    /// The smallest disks move as a tower, over larger ones that stay where `start` has them.
    Transfer {
        tower: Tower,
        start: Position,
    },
    Gather(Gathering),
    /// A gathering played backwards.
    Scatter(Gathering),
    Listed(Listed),
}

/// A way, and where on its route it makes moves `start + 1 ..= end`.
#[derive(Clone, Debug)]
pub(crate) struct Stretch {
    pub way: Way,
    pub start: BigUint,
    pub end: BigUint,
}

/// Moves that one formula covers, from move `start + 1`: the transfer of a tower, or a single move.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    pub tower: Tower,
    /// Added to the disks of `tower`. A single move of disk d is a tower of one disk, raised by d − 1.
    pub raised: u32,
    pub start: BigUint,
}

impl Leg {
    pub fn single(Move { disk, from, to }: Move, start: BigUint) -> Leg {
        Leg { tower: Tower { disks: 1, from, to }, raised: disk - 1, start }
    }

    /// Move `k`, counted as `start` is.
    pub fn move_at(&self, k: &BigUint) -> Move {
        self.raise(self.tower.move_at(&(k - &self.start)))
    }

    pub fn raise(&self, step: Move) -> Move {
        Move { disk: step.disk + self.raised, ..step }
    }

    /// The same leg, when a way of `length` moves is played backwards.
    fn mirrored(self, length: &BigUint) -> Leg {
        let tower = Tower { from: self.tower.to, to: self.tower.from, ..self.tower };
        Leg { tower, raised: self.raised, start: length - self.start - tower.length() }
    }
}

impl Way {
    pub fn length(&self) -> BigUint {
        match self {
            Way::Transfer { tower, .. } => tower.length(),
            Way::Gather(gathering) | Way::Scatter(gathering) => gathering.length.clone(),
            Way::Listed(listed) => listed.moves.len().into(),
        }
    }

    /// The leg that makes move `k`, for `1 <= k <= length`.
    pub fn leg_at(&self, k: &BigUint) -> Leg {
        match self {
            Way::Transfer { tower, .. } => Leg { tower: *tower, raised: 0, start: BigUint::ZERO },
            Way::Gather(gathering) => gathering.leg_at(k),
            Way::Scatter(gathering) => {
                gathering.leg_at(&(&gathering.length + BigUint::one() - k)).mirrored(&gathering.length)
            }
            Way::Listed(listed) => Leg::single(listed.move_at(k), k - 1u32),
        }
    }

    /// For `k <= length`.
    pub fn position_at(&self, k: &BigUint) -> Position {
        match self {
            Way::Transfer { tower, start } => tower.position_over(start.clone(), k),
            Way::Gather(gathering) => gathering.position_at(k),
            Way::Scatter(gathering) => gathering.position_at(&(&gathering.length - k)),
            Way::Listed(listed) => listed.position_at(k),
        }
    }

    /// The K of each move of disk `smallest` or a larger one.
    #[cfg(feature = "wasm")]
    pub fn moves_of_disks_from(&self, smallest: u32) -> Box<dyn Iterator<Item = BigUint> + '_> {
        // Such a move always leaves a whole number of transfers of the smaller disks to be made.
        let spacing = BigUint::one() << (smallest - 1);
        let every = |first: BigUint| {
            let length = self.length();
            let spacing = spacing.clone();
            std::iter::successors(Some(first), move |k| Some(k + &spacing)).take_while(move |k| *k <= length)
        };
        match self {
            Way::Transfer { .. } | Way::Scatter(_) => Box::new(every(spacing.clone())),
            Way::Gather(gathering) => Box::new(every(&gathering.length % &spacing + 1u32)),
            Way::Listed(listed) => {
                let numbered = (1usize..).zip(listed.moves.iter());
                Box::new(numbered.filter(move |(_, step)| step.disk >= smallest).map(|(k, _)| k.into()))
            }
        }
    }
}
