//! How a player stands against the goal.

use num_bigint::BigUint;
use num_traits::Zero;

use crate::{Move, NumberError, Peg, Position, Route};

/// What can be said after some moves towards a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The least number of moves still needed.
    pub needed: BigUint,
    /// The first of them.
    pub best: Option<Move>,
    /// Whether the last move failed to lower that number.
    pub detour: bool,
    /// The peg that holds the whole tower, where that is neither the start nor the goal.
    pub wrong_peg: Option<Peg>,
}

impl Standing {
    /// After `k` moves of `route`, which must have as many disks as `goal`.
    pub fn at(route: &Route, k: &BigUint, goal: &Position) -> Result<Standing, NumberError> {
        let position = route.position_at(k)?;
        let home = Route::shortest(&position, goal);
        let needed = home.length().clone();
        let detour =
            !k.is_zero() && *Route::shortest(&route.position_at(&(k - 1u32))?, goal).length() <= needed;
        let best = home.move_at(&1u32.into()).ok();
        Ok(Standing { needed, best, detour, wrong_peg: wrong_peg(&route.start(), &position, goal) })
    }
}

pub(crate) fn wrong_peg(start: &Position, position: &Position, goal: &Position) -> Option<Peg> {
    goal.stack_peg(goal.disks())?;
    position.stack_peg(position.disks()).filter(|_| position != goal && position != start)
}
