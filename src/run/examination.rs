//! From a recording to a run: which N the program had, which of its output is the answer, and what the checker makes of it.

use super::disks::{self, DisksFrom};
use super::events::Recording;
use super::lists::{ListMove, list_moves};
use super::roles::Recursion;
use super::{Question, Run};
use crate::check::{Checker, Options};
use crate::judges::Problem;
use crate::puzzle::Puzzle;

const SLICE_BYTES: usize = 16 << 10;
/// A source that has one of these, in any case, is about the puzzle.
const WORDS_OF_THE_PUZZLE: [&str; 9] =
    ["hano", "tower", "disk", "disc", "peg", "하노이", "원판", "원반", "기둥"];

/// What a program was run for.
pub struct RunContext<'a> {
    /// The puzzle on the board. The program may show that it had other disks.
    pub puzzle: &'a Puzzle,
    /// The most disks that it may show that for.
    pub most_disks: u32,
    /// The program.
    pub source: &'a str,
    /// It is empty where the program read none.
    pub input: &'a str,
    /// The judge's problem that it is meant to answer.
    pub problem: Option<Problem>,
}

/// What the moves were read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesFrom {
    /// All that was printed.
    Output,
    /// The same, but for what these lines of the source printed.
    OutputBut(Vec<u32>),
    /// The program's lists, as it printed no moves.
    Lists,
}

/// The work between the end of a program and its verdict, which is done a little at a time.
pub struct Examination {
    pub(super) recording: Recording,
    pub(super) recursion: Option<Recursion>,
    pub(super) list_moves: Vec<ListMove>,
    pub(super) question: Question,
    pub(super) board: Puzzle,
    pub(super) disks_from: DisksFrom,
    pub(super) moves_from: MovesFrom,
    /// Whether what was left out of the output may have been other moves.
    pub(super) may_lack_moves: bool,
    pub(super) source: String,
    /// Whether the program is known to be about the puzzle, whatever its output is.
    is_about_hanoi: bool,
    /// What is read in place of the output.
    pub(super) text: Option<Vec<u8>>,
    pub(super) options: Options,
    pub(super) most_disks: u32,
    checker: Checker,
    read: usize,
    /// So much of the output belongs to earlier times that the program solved the puzzle.
    pub(super) skipped: usize,
}

/// Where an examination stands after one more slice of it.
#[allow(missing_docs, reason = "the names say it")]
pub enum Examined {
    Partly(Box<Examination>),
    Wholly(Box<Run>),
}

impl Examination {
    /// The recording is complete.
    pub fn new(mut recording: Recording, context: RunContext) -> Examination {
        let RunContext { puzzle: board, most_disks, source, input, problem } = context;
        recording.close();
        let recursion = Recursion::of(&recording);
        let found = disks::find(
            &recording,
            recursion.filter(|_| problem.is_none() || input.is_empty()),
            source,
            input,
        );
        let fitting = found.filter(|(disks, _)| (1..=most_disks).contains(disks));
        let (puzzle, disks_from) = match (fitting.and_then(|(disks, _)| board.with_disks(disks)), found) {
            (Some(puzzle), Some((_, from))) => (puzzle, from),
            (None, Some((_, DisksFrom::Input))) => (board.clone(), DisksFrom::OutOfRange),
            _ => (board.clone(), DisksFrom::Board),
        };
        let lower_case = source.to_lowercase();
        let is_about_hanoi = problem.is_some()
            || recursion.is_some_and(|one| one.passes_pegs(&recording))
            || WORDS_OF_THE_PUZZLE.iter().any(|word| lower_case.contains(word));
        let question = Question { puzzle, problem, input: input.into() };
        let options = Options { disks_are_certain: disks_from != DisksFrom::Board, ..Options::default() };
        let examination = Examination::of(recording, recursion, question, source, options);
        Examination { board: board.clone(), disks_from, is_about_hanoi, most_disks, ..examination }
    }

    fn of(
        recording: Recording,
        recursion: Option<Recursion>,
        question: Question,
        source: &str,
        options: Options,
    ) -> Examination {
        let options = Options { keep_moves: true, keep_stated: true, ..options };
        let last_solving =
            recursion.filter(|one| one.is_repeated(&recording)).map(|one| &recording.calls[one.outermost]);
        Examination {
            list_moves: list_moves(&recording),
            checker: Checker::new(&question.puzzle, options.clone()),
            skipped: last_solving.map_or(0, |call| recording.printed_before(call.first_step)),
            board: question.puzzle.clone(),
            disks_from: DisksFrom::Input,
            moves_from: MovesFrom::Output,
            may_lack_moves: false,
            source: source.into(),
            is_about_hanoi: true,
            text: None,
            most_disks: 0,
            read: 0,
            recording,
            recursion,
            question,
            options,
        }
    }

    /// A run that was made to answer this very question, examined all at once.
    pub fn answer(mut recording: Recording, question: &Question, source: &str) -> Run {
        recording.close();
        let options = Options { disks_are_certain: true, skips_slips: true, ..Options::default() };
        let recursion = Recursion::of(&recording);
        Examination::of(recording, recursion, question.clone(), source, options).finish()
    }

    /// Does all that is left.
    pub fn finish(self) -> Run {
        let mut examination = Box::new(self);
        loop {
            match examination.advance() {
                Examined::Partly(rest) => examination = rest,
                Examined::Wholly(run) => return *run,
            }
        }
    }

    /// The fraction that is done.
    pub fn progress(&self) -> f64 {
        self.read as f64 / self.text.as_ref().unwrap_or(&self.recording.output).len().max(1) as f64
    }

    /// Does the next slice.
    pub fn advance(mut self: Box<Examination>) -> Examined {
        let unread = &self.text.as_ref().unwrap_or(&self.recording.output)[self.read..];
        if !unread.is_empty() {
            let slice = &unread[..unread.len().min(SLICE_BYTES)];
            // What is skipped leaves its line breaks, so that the later lines keep their numbers.
            let (skipped, kept) = slice.split_at(self.skipped.saturating_sub(self.read).min(slice.len()));
            self.checker.feed(&skipped.iter().copied().filter(|&byte| byte == b'\n').collect::<Vec<u8>>());
            self.checker.feed(kept);
            self.read += slice.len();
            return Examined::Partly(self);
        }
        let fresh = Checker::new(&self.question.puzzle, self.options.clone());
        let report = std::mem::replace(&mut self.checker, fresh).finish();
        if self.tries_again(&report) {
            (self.checker, self.read) = (Checker::new(&self.question.puzzle, self.options.clone()), 0);
            return Examined::Partly(self);
        }
        // Many a program makes 1 of 1, or 3 of 2.
        let has_the_count = report.count_ok == Some(true) && self.question.puzzle.disks() > 2;
        let is_about_hanoi = (self.is_about_hanoi || report.legal_moves > 2 || has_the_count)
            && self.disks_from != DisksFrom::OutOfRange;
        Examined::Wholly(Box::new(Run::new(*self, report, is_about_hanoi)))
    }
}
