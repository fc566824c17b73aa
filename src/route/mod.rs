//! Seekable sequences of moves.

mod walk;

use num_bigint::BigUint;

use crate::number::{NumberError, check_disks, check_index};
use crate::tower::Tower;
use crate::{MAX_DISKS, Move, Peg, Position};

pub use walk::Moves;

/// A sequence of moves that can be entered at any index K, the number of moves made.
#[derive(Clone, Debug)]
pub struct Route {
    disks: u32,
    length: BigUint,
    way: Way,
}

#[derive(Clone, Debug)]
enum Way {
    Still(Position),
    Tower(Tower),
}

/// A stretch of a route that one formula covers: it makes moves `start + 1 ..= start + length`.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    pub tower: Tower,
    pub start: BigUint,
    pub length: BigUint,
}

impl Route {
    /// The classic solution: `disks` disks go from one peg to another in 2^disks − 1 moves, or in none where
    /// the two pegs are the same.
    ///
    /// # Errors
    /// Unless `1 <= disks <= MAX_DISKS`.
    pub fn tower(disks: u32, from: Peg, to: Peg) -> Result<Route, NumberError> {
        check_disks(&disks.into(), MAX_DISKS)?;
        Ok(if from == to {
            Route { disks, length: BigUint::ZERO, way: Way::Still(Position::stacked(disks, from)) }
        } else {
            Route::of_tower(Tower { disks, from, to })
        })
    }

    pub(crate) fn of_tower(tower: Tower) -> Route {
        Route { disks: tower.disks, length: tower.length(), way: Way::Tower(tower) }
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.disks
    }

    /// The number of moves.
    pub fn length(&self) -> &BigUint {
        &self.length
    }

    /// Move `k`. The first move is move 1.
    ///
    /// # Errors
    /// Unless `1 <= k <= length`.
    #[inline]
    pub fn move_at(&self, k: &BigUint) -> Result<Move, NumberError> {
        check_index(k, 1, &self.length)?;
        Ok(match &self.way {
            Way::Tower(tower) => tower.move_at(k),
            Way::Still(_) => unreachable!("a route of no moves has no index in range"),
        })
    }

    /// The position after `k` moves. Position 0 is the start.
    ///
    /// # Errors
    /// Unless `k <= length`.
    pub fn position_at(&self, k: &BigUint) -> Result<Position, NumberError> {
        check_index(k, 0, &self.length)?;
        Ok(match &self.way {
            Way::Still(position) => position.clone(),
            Way::Tower(tower) => tower.position_at(k),
        })
    }

    /// A lazy iterator that stands after `k` moves: it yields move `k + 1` first.
    ///
    /// # Errors
    /// Unless `k <= length`.
    pub fn moves(&self, k: &BigUint) -> Result<Moves, NumberError> {
        check_index(k, 0, &self.length)?;
        Ok(Moves::new(self.clone(), k))
    }

    /// The transfer that this route is, if it is one.
    pub(crate) fn as_tower(&self) -> Option<Tower> {
        match self.way {
            Way::Tower(tower) => Some(tower),
            _ => None,
        }
    }

    /// The leg that makes move `k`, if there is such a move.
    pub(crate) fn leg_at(&self, k: &BigUint) -> Option<Leg> {
        check_index(k, 1, &self.length).ok()?;
        match &self.way {
            Way::Still(_) => None,
            Way::Tower(tower) => {
                Some(Leg { tower: *tower, start: BigUint::ZERO, length: self.length.clone() })
            }
        }
    }

    /// The moves of the few largest disks that move, in order: what a timeline marks.
    #[cfg(feature = "wasm")]
    pub(crate) fn landmarks(&self) -> Vec<(BigUint, Move)> {
        const MARKED_DISKS: u32 = 5;
        let smallest = (self.length.bits() as u32).saturating_sub(MARKED_DISKS) + 1;
        match &self.way {
            Way::Still(_) => Vec::new(),
            Way::Tower(tower) => tower.moves_of_disks_from(smallest).collect(),
        }
    }
}
