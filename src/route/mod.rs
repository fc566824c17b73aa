//! Seekable sequences of moves.

mod gathering;
mod listed;
mod shortest;
mod stretch;
mod walk;

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::Zero;

use crate::number::{NumberError, check_disks, check_index};
use crate::tower::Tower;
use crate::{MAX_DISKS, Move, Peg, Position, PositionError};

pub(crate) use listed::Listed;
pub(crate) use stretch::{Leg, Stretch, Way};
pub use walk::Moves;

/// A sequence of moves that can be entered at any index K, the number of moves made. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Route {
    disks: u32,
    /// In order, and never empty.
    stretches: Arc<[Stretch]>,
}

impl Route {
    /// The classic solution: `disks` disks go from one peg to another in 2^disks − 1 moves, or in none where
    /// the two pegs are the same.
    ///
    /// # Errors
    /// Unless `1 <= disks <= MAX_DISKS`.
    pub fn tower(disks: u32, from: Peg, to: Peg) -> Result<Route, NumberError> {
        check_disks(&disks.into(), MAX_DISKS)?;
        Ok(Route::of_tower(Tower { disks, from, to }))
    }

    /// The shortest way between two positions. Where two ways tie, the largest differing disk moves once.
    ///
    /// ```
    /// use hanoi_explorer::Route;
    ///
    /// let route = Route::between(&"133".parse()?, &"311".parse()?)?;
    /// assert_eq!(*route.length(), 5u32.into());
    /// # Ok::<(), hanoi_explorer::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Unless the goal has as many disks as the start.
    pub fn between(start: &Position, goal: &Position) -> Result<Route, PositionError> {
        goal.check_disks(start.disks())?;
        Ok(Route::shortest(start, goal))
    }

    pub(crate) fn of_tower(Tower { disks, from, to }: Tower) -> Route {
        Route::shortest(&Position::stacked(disks, from), &Position::stacked(disks, to))
    }

    /// For two positions of the same size.
    pub(crate) fn shortest(start: &Position, goal: &Position) -> Route {
        Route::of_ways(start.disks(), shortest::ways(start, goal))
    }

    /// There must be at least one way, and each must start where the one before it ends.
    pub(crate) fn of_ways(disks: u32, ways: impl IntoIterator<Item = Way>) -> Route {
        let mut made = BigUint::ZERO;
        let stretches = ways.into_iter().map(|way| {
            let start = made.clone();
            made += way.length();
            Stretch { way, start, end: made.clone() }
        });
        Route { disks, stretches: stretches.collect() }
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.disks
    }

    /// The number of moves.
    #[inline]
    pub fn length(&self) -> &BigUint {
        &self.last().end
    }

    /// Move `k`. The first move is move 1.
    ///
    /// # Errors
    /// Unless `1 <= k <= length`.
    #[inline]
    pub fn move_at(&self, k: &BigUint) -> Result<Move, NumberError> {
        check_index(k, 1, self.length())?;
        Ok(match self.as_tower() {
            Some(tower) => tower.move_at(k),
            None => self.leg_within(k).move_at(k),
        })
    }

    /// The position after `k` moves. Position 0 is the start.
    ///
    /// # Errors
    /// Unless `k <= length`.
    pub fn position_at(&self, k: &BigUint) -> Result<Position, NumberError> {
        check_index(k, 0, self.length())?;
        let stretch = self.stretch_within(k);
        Ok(stretch.way.position_at(&(k - &stretch.start)))
    }

    /// A lazy iterator that stands after `k` moves: it yields move `k + 1` first.
    ///
    /// # Errors
    /// Unless `k <= length`.
    pub fn moves(&self, k: &BigUint) -> Result<Moves, NumberError> {
        check_index(k, 0, self.length())?;
        Ok(Moves::new(self.clone(), k))
    }

    /// The K at which this shortest route reaches a position, or `None` if it never does.
    ///
    /// ```
    /// use hanoi_explorer::{Peg, Route};
    ///
    /// let route = Route::tower(3, Peg::One, Peg::Three)?;
    /// assert_eq!(route.locate(&"322".parse()?), Some(4u32.into()));
    /// assert_eq!(route.locate(&"311".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn locate(&self, position: &Position) -> Option<BigUint> {
        // A shortest route is also the shortest way to every position on it.
        let k = Route::between(&self.start(), position).ok()?.length().clone();
        (self.position_at(&k).ok()? == *position).then_some(k)
    }

    pub(crate) fn start(&self) -> Position {
        self.stretches[0].way.position_at(&BigUint::ZERO)
    }

    pub(crate) fn end(&self) -> Position {
        self.last().way.position_at(&self.last().way.length())
    }

    pub(crate) fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The transfer that this route is, if it is one.
    #[inline]
    pub(crate) fn as_tower(&self) -> Option<Tower> {
        match *self.stretches {
            [Stretch { way: Way::Transfer { tower, .. }, .. }] => Some(tower),
            _ => None,
        }
    }

    /// The leg that makes move `k`, if there is such a move.
    pub(crate) fn leg_at(&self, k: &BigUint) -> Option<Leg> {
        (!k.is_zero() && k <= self.length()).then(|| self.leg_within(k))
    }

    /// The transfer of a tower that makes move `k`, or at 0 the first move, and the K at which it starts.
    #[cfg(feature = "wasm")]
    pub(crate) fn transfer_at(&self, k: &BigUint) -> Option<(Tower, BigUint)> {
        let k = k.max(&BigUint::from(1u32)).clone();
        let leg = self.leg_at(&k).filter(|leg| leg.raised == 0)?;
        let is_listed = matches!(self.stretch_within(&k).way, Way::Listed(_));
        (!is_listed).then_some((leg.tower, leg.start))
    }

    #[inline]
    fn last(&self) -> &Stretch {
        &self.stretches[self.stretches.len() - 1]
    }

    fn stretch_within(&self, k: &BigUint) -> &Stretch {
        &self.stretches[self.stretches.partition_point(|stretch| stretch.end < *k)]
    }

    fn leg_within(&self, k: &BigUint) -> Leg {
        let stretch = self.stretch_within(k);
        let leg = stretch.way.leg_at(&(k - &stretch.start));
        Leg { start: leg.start + &stretch.start, ..leg }
    }

    /// The moves of the few largest disks that move, in order: what a timeline marks.
    #[cfg(feature = "wasm")]
    pub(crate) fn landmarks(&self) -> impl Iterator<Item = (BigUint, Move)> {
        const MARKED_DISKS: u32 = 5;
        const MOST_MARKS: usize = 128;
        let smallest = (self.length().bits() as u32).saturating_sub(MARKED_DISKS) + 1;
        let marks = self
            .stretches
            .iter()
            .flat_map(move |stretch| stretch.way.moves_of_disks_from(smallest).map(|k| k + &stretch.start));
        marks.take(MOST_MARKS).filter_map(|k| self.move_at(&k).ok().map(|step| (k, step)))
    }
}
