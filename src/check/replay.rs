//! Plays a list's moves until the first fault, and notes the first detour.

use num_bigint::BigUint;

use super::Verdict;
use super::reading::Attempt;
use crate::position::Stacks;
use crate::{IllegalMove, Move, Moves, Position, Route};

/// The puzzle that a list is meant to solve.
pub(super) struct Puzzle {
    pub solution: Route,
    pub start: Stacks,
    pub goal: Position,
}

/// The rule that a stated move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Rule(IllegalMove),
    NotOnTop { disk: u32, top: u32 },
}

#[derive(Clone, Debug)]
pub(super) enum Fault {
    Illegal { line: u64, attempt: Attempt, breach: Breach },
    Unreadable { line: u64, text: String },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Detour {
    pub number: u64,
    pub line: u64,
}

#[derive(Clone)]
pub(super) struct Replay {
    pub stacks: Stacks,
    pub legal: u64,
    /// How many moves from the start are the solution's own.
    pub branch: u64,
    pub fault: Option<Fault>,
    pub detour: Option<Detour>,
    /// Until the first detour: a shortest way on from here. Comparing with it costs O(1) a move.
    guide: Option<Moves>,
}

#[inline]
fn play(stacks: &mut Stacks, Attempt { disk, from, to }: Attempt) -> Result<Move, Breach> {
    match (disk, stacks.top(from)) {
        (Some(disk), Some(top)) if disk != top && from != to => Err(Breach::NotOnTop { disk, top }),
        _ => stacks.play(from, to).map_err(Breach::Rule),
    }
}

/// How many of the attempts are legal in a row. The stacks are left as they were.
pub(super) fn reach(stacks: &mut Stacks, attempts: &mut dyn Iterator<Item = Attempt>) -> usize {
    let played: Vec<Move> = attempts.map_while(|attempt| play(stacks, attempt).ok()).collect();
    played.iter().rev().filter(|step| stacks.play(step.to, step.from).is_ok()).count()
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Replay {
        let guide = puzzle.solution.moves(&BigUint::ZERO).ok();
        Replay { stacks: puzzle.start.clone(), legal: 0, branch: 0, fault: None, detour: None, guide }
    }

    /// Gives the move if it was played.
    #[inline]
    pub fn play(&mut self, attempt: Attempt, line: u64, puzzle: &Puzzle) -> Option<Move> {
        if self.fault.is_some() {
            return None;
        }
        let played = play(&mut self.stacks, attempt);
        let step =
            played.map_err(|breach| self.fault = Some(Fault::Illegal { line, attempt, breach })).ok()?;
        self.legal += 1;
        match self.guide.as_mut().map(Iterator::next) {
            Some(best) if best == Some(step) => self.branch += u64::from(self.branch + 1 == self.legal),
            Some(_) => self.leave_guide(Detour { number: self.legal, line }, puzzle),
            None => {}
        }
        Some(step)
    }

    /// Leaving the guide is a detour, unless there are two shortest ways and this is the other.
    #[cold]
    fn leave_guide(&mut self, departure: Detour, puzzle: &Puzzle) {
        let rest = Route::shortest(&self.stacks.position(), &puzzle.goal);
        let is_shortest = rest.length() + self.legal == *puzzle.solution.length();
        self.guide = rest.moves(&BigUint::ZERO).ok().filter(|_| is_shortest);
        self.detour = (!is_shortest).then_some(departure);
    }

    pub fn stop_at(&mut self, line: u64, text: &str) {
        self.fault
            .get_or_insert_with(|| Fault::Unreadable { line, text: crate::number::excerpt(text.trim()) });
    }

    pub fn verdict(&self, puzzle: &Puzzle) -> Verdict {
        match self.fault {
            Some(Fault::Illegal { .. }) => Verdict::Illegal,
            Some(Fault::Unreadable { .. }) => Verdict::Unreadable,
            None if !self.stacks.is_at(&puzzle.goal) => Verdict::Unfinished,
            None if self.detour.is_some() => Verdict::Solved,
            None => Verdict::Optimal,
        }
    }
}
