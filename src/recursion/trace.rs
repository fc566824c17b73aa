//! Where a debugger would be: which call is running, and on which line.
//!
//! A place is K and a step, the number of lines run since move K. After an even move the recursion only goes
//! down, and after an odd one it only comes up, with two steps to a level. So the step gives the running call.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::Call;
use crate::number::check_index;
use crate::tower::Tower;
use crate::{NumberError, Route};

/// What a call has just done or is about to do, in terms that no programming language owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The outermost call is not yet made.
    Before,
    /// It has just been called.
    Enter,
    /// It makes its first call.
    Clear,
    /// Its first call has returned.
    Cleared,
    /// It has just made its own move.
    Move,
    /// It makes its second call.
    Restack,
    /// Its second call has returned.
    Restacked,
    /// It returns.
    Return,
}

/// How far one debugger step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To the next line, in whichever call.
    Line,
    /// To the next line of this call.
    Over,
    /// To the line that made this call.
    Out,
}

/// How a call stands to the running one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has returned.
    Done,
    /// It is on the stack.
    Open,
    /// It is yet to be made.
    Pending,
}

/// A place in the run of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    whole: Tower,
    active: Call,
    line: Line,
}

impl Trace {
    /// The place `step` lines after move `k`, or `None` if the route is not the transfer of a tower.
    pub fn at(route: &Route, k: &BigUint, step: u32) -> Result<Option<Trace>, NumberError> {
        let Some(whole) = route.as_tower() else { return Ok(None) };
        check_index(k, 0, route.length())?;
        let last = last_step(whole, k);
        check_index(&step.into(), 0, &last.into())?;
        let (disks, line) = match (step, k.bit(0)) {
            (0, _) if k.is_zero() => (whole.disks, Line::Before),
            (0, _) => (whole.move_at(k).disk, Line::Move),
            (_, true) if step % 2 == 1 => (step / 2 + 1, Line::Return),
            (_, true) => {
                (step / 2 + 1, if k.bit((step / 2).into()) { Line::Restacked } else { Line::Cleared })
            }
            (1, false) if !k.is_zero() => (whole.move_at(k).disk, Line::Restack),
            (_, false) => {
                let left = last - step;
                (left.div_ceil(2) + 1, if left.is_multiple_of(2) { Line::Enter } else { Line::Clear })
            }
        };
        Ok(Some(Trace { whole, active: Call::around(whole, k, disks), line }))
    }

    /// The last step after move `k`. Where there is no recursion to step through, it is 0.
    pub fn last_step(route: &Route, k: &BigUint) -> u32 {
        route.as_tower().map_or(0, |whole| last_step(whole, k))
    }

    /// K and the step.
    pub fn place(&self) -> (BigUint, u32) {
        let (call, levels_below) = (&self.active, self.active.disks() - 1);
        let entry = || last_step(self.whole, &call.start) - 2 * levels_below;
        match self.line {
            Line::Before => (BigUint::ZERO, 0),
            Line::Enter => (call.start.clone(), entry()),
            Line::Clear => (call.start.clone(), entry() + 1),
            Line::Cleared => (call.middle() - 1u32, 2 * levels_below),
            Line::Move => (call.middle(), 0),
            Line::Restack => (call.middle(), 1),
            Line::Restacked => (call.end(), 2 * levels_below),
            Line::Return => (call.end(), 2 * levels_below + 1),
        }
    }

    /// The running call.
    pub fn active(&self) -> &Call {
        &self.active
    }

    /// The open call for `disks` disks, and the line that it is on.
    pub fn frame(&self, disks: u32) -> Option<(Call, Line)> {
        if disks == self.active.disks() {
            return Some((self.active.clone(), self.line));
        }
        (self.active.disks()..=self.whole.disks).contains(&disks).then(|| {
            let in_second_half = self.active.start.bit((disks - 1).into());
            let line = if in_second_half { Line::Restack } else { Line::Clear };
            (Call::around(self.whole, &self.active.start, disks), line)
        })
    }

    /// The same place, as seen from the open call for `disks` disks.
    pub fn within(&self, disks: u32) -> Trace {
        self.frame(disks).map_or_else(|| self.clone(), |(active, line)| Trace { active, line, ..*self })
    }

    /// One level of the call tree: the calls for `disks` disks, from the one under way after `k` moves.
    pub fn calls_from(&self, disks: u32, k: &BigUint) -> impl Iterator<Item = (Call, Progress)> {
        let exists =
            move |k: &BigUint| (1..=self.whole.disks).contains(&disks) && k.bits() <= self.whole.disks.into();
        let (open, made) = (self.frame(disks).map(|(call, _)| call), self.place().0);
        let first = Some(k.clone()).filter(exists);
        std::iter::successors(first, move |k| Some(k + (BigUint::one() << disks)).filter(exists)).map(
            move |k| {
                let call = Call::around(self.whole, &k, disks);
                let progress = match &open {
                    Some(open) if *open == call => Progress::Open,
                    _ if call.start < made => Progress::Done,
                    _ => Progress::Pending,
                };
                (call, progress)
            },
        )
    }

    /// The place one stride on, or back. At either end of the run it stays where it is.
    pub fn stride(&self, stride: Stride, forwards: bool) -> Trace {
        use Line::*;
        let on = |line| Trace { line, ..self.clone() };
        let disks = self.active.disks();
        let lines: &[Line] = if disks == 1 {
            &[Enter, Move, Return]
        } else {
            &[Enter, Clear, Cleared, Move, Restack, Restacked, Return]
        };
        let next_line = lines
            .iter()
            .position(|&line| line == self.line)
            .and_then(|at| lines.get(if forwards { at + 1 } else { at.checked_sub(1)? }));
        match (stride, self.line, forwards) {
            (Stride::Line | Stride::Over, Before, true) => on(Enter),
            (Stride::Line, Clear, true) => self.inner(&self.active.start, Enter),
            (Stride::Line, Restack, true) => self.inner(&self.active.middle(), Enter),
            (Stride::Line, Cleared, false) => self.inner(&self.active.start, Return),
            (Stride::Line, Restacked, false) => self.inner(&self.active.middle(), Return),
            _ => match (next_line, self.frame(disks + 1), forwards) {
                (Some(&line), ..) if stride != Stride::Out => on(line),
                (_, None, _) => on(if forwards { Return } else { Before }),
                (_, Some((active, line)), false) => Trace { active, line, ..*self },
                (_, Some((active, line)), true) => {
                    Trace { active, line: if line == Clear { Cleared } else { Restacked }, ..*self }
                }
            },
        }
    }

    /// Goes into the call that the running one makes after `k` moves.
    fn inner(&self, k: &BigUint, line: Line) -> Trace {
        Trace { active: Call::around(self.whole, k, self.active.disks() - 1), line, ..*self }
    }
}

/// The last step before move `k + 1`, or of the whole run.
fn last_step(whole: Tower, k: &BigUint) -> u32 {
    let levels = if k.bit(0) { Some(k.trailing_ones()) } else { k.trailing_zeros() };
    match levels.map(|levels| levels as u32) {
        Some(levels) if levels < whole.disks => 2 * levels,
        _ => 2 * whole.disks - 1,
    }
}
