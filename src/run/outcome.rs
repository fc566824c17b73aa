//! Whether a run answers its question, and if not, how near it comes.

use num_bigint::BigUint;

use super::{MovesFrom, Question, Run, other_output};
use crate::check::Report;
use crate::check::stream::StatedMove;
use crate::judges::Style;
use crate::puzzle::Puzzle;
use crate::{AnyPeg, Move};

/// An output that is longer is more than one move and a little else.
const LONGEST_MOVE: usize = 16 << 10;
const MOVES_COMPARED: usize = 64;

/// What can be said of a run's answer. How the program ended is a separate matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Answer {
    /// It is what was asked for.
    Right,
    /// It has the right count, and no moves.
    RightCount,
    /// It is not.
    Wrong,
    /// It is a perfect solution between other pegs.
    OtherGoal,
    /// It seems to be for other rules, or other disks.
    OtherPuzzle,
    /// The reader is not sure of it.
    NotSure,
    /// It gives none.
    None,
    /// The program has nothing to do with the puzzle.
    Unrelated,
}

/// The answer of a program that was asked for move K alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct OneMove {
    pub k: BigUint,
    /// `None` where it printed something else.
    pub printed: Option<StatedMove>,
    pub right: Move,
}

impl OneMove {
    /// Where the input is N and K, and the output is not the whole solution.
    pub(super) fn of(question: &Question, output: &[u8], report: &Report) -> Option<OneMove> {
        let k = question.k().filter(|_| !report.passes())?;
        let closing = || other_output::closing_line(output).filter(|_| output.len() <= LONGEST_MOVE);
        let in_style = [Style::Pairs, Style::Arrows].into_iter().find_map(|style| style.one_move(closing()?));
        let printed = match (in_style, &report.stated[..]) {
            (Some((disk, from, to)), _) => Some(StatedMove { disk, from, to }),
            (None, [(only, _)]) => Some(*only),
            (None, _) => None,
        };
        // The number that a sentence begins with is often K, and no disk.
        let printed = printed.map(|one| StatedMove {
            disk: one.disk.filter(|&disk| in_style.is_some() || k != disk.into()),
            ..one
        });
        let moves = question.puzzle.moves_at(&k);
        let right = moves.iter().find(|&&step| printed.is_some_and(|one| one.is(step))).or(moves.first());
        Some(OneMove { right: *right?, k, printed })
    }

    /// With more pegs, that of any shortest way is.
    pub fn is_right(&self) -> bool {
        self.printed.is_some_and(|printed| printed.is(self.right))
    }
}

/// What an edited program's run is worth in the search for a fix.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Mark {
    /// Of its output.
    pub answer: Answer,
    /// The number of lines in its output.
    pub lines: usize,
    /// From 0 to 1: how much of the right answer it has.
    pub progress: f64,
    /// How many it states.
    pub moves: usize,
    /// An edit that makes a program say less is no fix, so these three count as well.
    pub has_count: bool,
    /// Whether its moves are printed as moves, and not only shown by its pegs.
    pub prints_moves: bool,
    /// Whether its moves name their disks.
    pub has_disks: bool,
    /// How many kinds of line it prints, the count aside.
    pub layouts: usize,
    /// How many lines of its source print.
    pub printers: usize,
}

impl Run {
    /// `report` is as the checker gave it.
    pub(super) fn answer_of(report: &Report, one_move: Option<&OneMove>, output: &[u8]) -> Answer {
        match one_move {
            Some(one) if one.is_right() => Answer::Right,
            Some(one) if one.printed.is_some() || report.stated.len() > 1 => Answer::Wrong,
            Some(_) if output.trim_ascii().is_empty() => Answer::None,
            Some(_) => Answer::NotSure,
            None if report.passes() => Answer::Right,
            None if report.has_no_moves() => Answer::None,
            None if report.is_in_doubt() => Answer::NotSure,
            None if report.stated.is_empty() && report.line.is_none() && report.count_ok == Some(true) => {
                Answer::RightCount
            }
            None if report.solves.is_some() && report.count_ok != Some(false) => Answer::OtherGoal,
            None if report.other_rules.is_some() || report.suggested_disks.is_some() => Answer::OtherPuzzle,
            None => Answer::Wrong,
        }
    }

    /// Whether its answer is right, or has as many moves as a right one. To read on after that is to wait for a key.
    pub fn has_answered(&self) -> bool {
        self.answer == Answer::Right || *self.question.puzzle.solution().length() <= self.stated.len().into()
    }

    /// How it fares as a fix.
    pub fn mark(&self) -> Mark {
        let (puzzle, stated) = (&self.question.puzzle, &self.stated);
        // A program may head for the spare peg, and be right but for that.
        let to_spare = puzzle.tower_pegs().filter(|(from, to)| from != to && puzzle.rules().pegs() == 3);
        let to_spare = to_spare
            .and_then(|(from, to)| Puzzle::of_tower(puzzle.rules(), puzzle.disks(), (from, from.third(to))));
        let moves = match &self.one_move {
            Some(one) => f64::from(one.printed.is_some()) / 2.0,
            None => {
                likeness(stated, puzzle).max(to_spare.map_or(0.0, |other| 0.95 * likeness(stated, &other)))
            }
        };
        let (printers, layouts) = other_output::counts(&self.recording);
        Mark {
            answer: self.answer,
            lines: self.recording.output.split(|&byte| byte == b'\n').count(),
            progress: 0.85 * moves
                + self.report.count_ok.map_or(0.0, |is_right| if is_right { 0.15 } else { 0.03 }),
            moves: stated.len(),
            prints_moves: self.moves_from != MovesFrom::Lists
                && self.report.reading.as_ref().is_some_and(|reading| !reading.is_of_states()),
            layouts: layouts.saturating_sub(self.report.count_ok.is_some().into()),
            printers,
            has_count: self.report.count_ok.is_some(),
            has_disks: stated.first().is_some_and(|(first, _)| first.disk.is_some()),
        }
    }
}

/// From 0 to 1: the mean of how far some moves agree with a solution, in how many places, and in their number.
fn likeness(stated: &[(StatedMove, u64)], puzzle: &Puzzle) -> f64 {
    let right: Vec<Move> =
        puzzle.solution().moves(&BigUint::ZERO).into_iter().flatten().take(MOVES_COMPARED).collect();
    let stated = &stated[..stated.len().min(MOVES_COMPARED)];
    let pairs = || stated.iter().map(|(own, _)| own).zip(&right);
    let pegs = |from: AnyPeg, to: AnyPeg, right: &Move| {
        usize::from(from == right.from) + usize::from(to == right.to)
    };
    let opening = pairs().take_while(|(own, right)| pegs(own.from, own.to, right) == 2).count();
    let places = pairs().filter(|(own, right)| pegs(own.from, own.to, right) == 2).count();
    let disks = pairs().filter(|(own, right)| own.disk.is_none_or(|disk| disk == right.disk)).count();
    let longer = right.len().max(stated.len()).max(1) as f64;
    (opening + places + disks + pairs().count()) as f64 / (4.0 * longer)
}
