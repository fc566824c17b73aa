//! The shortest way between two positions.
//!
//! Disks larger than the largest that differs never move. That one either goes straight to its goal, while the
//! smaller disks wait on the third peg, or goes by way of the third peg, while they cross behind it as a tower.

use super::gathering::Gathering;
use super::listed::Listed;
use super::stretch::Way;
use crate::tower::Tower;
use crate::{Move, Peg, Position};

/// For two positions of the same size.
pub(super) fn ways(start: &Position, goal: &Position) -> Vec<Way> {
    let Some(at) = start.pegs.iter().zip(&goal.pegs).rposition(|(here, there)| here != there) else {
        return vec![Way::Listed(Listed::new(start.clone(), Vec::new()))];
    };
    let (smaller, disk) = (at as u32, at as u32 + 1);
    let (from, to) = (start.pegs[at], goal.pegs[at]);
    if start.stack_peg(disk).is_some() && goal.stack_peg(disk).is_some() {
        return vec![Way::Transfer { tower: Tower { disks: disk, from, to }, start: start.clone() }];
    }

    let third = from.third(to);
    let with = |largest: Peg, rest: Peg| {
        let mut position = start.clone();
        position.pegs[..at].fill(rest);
        position.pegs[at] = largest;
        position
    };
    let single = |from: Peg, to: Peg| {
        Way::Listed(Listed::new(with(from, from.third(to)), vec![Move { disk, from, to }]))
    };
    let gather = |onto| Way::Gather(Gathering::new(start, smaller, onto));
    let scatter = |off| Way::Scatter(Gathering::new(goal, smaller, off));
    let crossing =
        Way::Transfer { tower: Tower { disks: smaller, from: to, to: from }, start: with(third, to) };

    let once = vec![gather(third), single(from, to), scatter(third)];
    let twice = vec![gather(to), single(from, third), crossing, single(third, to), scatter(from)];
    let length = |ways: &[Way]| ways.iter().map(Way::length).sum::<num_bigint::BigUint>();
    if length(&twice) < length(&once) { twice } else { once }
}
