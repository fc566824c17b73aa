//! A user's own program, as a route and its calls. This is the one thing that is recorded and not computed.
//!
//! A runner reports `events`. The `examination` finds N (`disks`) and has the checker judge the output. A `retry` tells
//! the moves from `other_output`, or reads them off `lists`. `roles` finds the recursion and the meaning of its
//! arguments, and `move_steps` the step behind each move. The `outcome` is what the run is worth as an answer to its
//! `question`, and a `suspicion` what may be wrong where that is in doubt. `blame` finds the smallest call that failed,
//! `deed` what a line did, and `hunch` which line may be at fault, with its `rewrite`. A [`Moment`] is the run at one cursor.

mod blame;
mod deed;
mod disks;
mod events;
mod examination;
mod hunch;
mod lists;
mod moment;
mod move_steps;
mod other_output;
mod outcome;
mod question;
mod retry;
mod rewrite;
mod roles;
mod suspicion;

use std::ops::Range;

use num_bigint::BigUint;

use crate::AnyPeg;
use crate::calls::Cursor;
use crate::check::stream::StatedMove;
use crate::check::{Checker, Options, Reading, Report, Slip, Verdict};
use crate::diagnosis::Fact;
use crate::grading::{Grade, Grading};
use crate::judges::Task;
use crate::judges::comparison::Difference;
use crate::puzzle::Puzzle;
use crate::side_line::SideLine;

pub use blame::{CallFault, FailedCall};
pub use deed::{Deed, Did};
pub use disks::DisksFrom;
pub use events::{Recording, StepKind};
pub use examination::{Examination, Examined, MovesFrom, RunContext};
pub use hunch::Hunch;
pub use moment::Moment;
pub use outcome::{Answer, Mark, OneMove};
pub use question::Question;
pub use suspicion::Suspicion;

use lists::ListMove;
use move_steps::{MoveSteps, Printers};
use roles::Roles;

/// A program that has ended, and all that can be said of it.
pub struct Run {
    /// What it was asked.
    pub question: Question,
    /// The puzzle to show it on. A program that gives no answer leaves the board's as it is.
    pub puzzle: Puzzle,
    /// What it gave for its question.
    pub answer: Answer,
    /// Of its moves.
    pub report: Report,
    /// Where this is given, the report is that of no output.
    pub one_move: Option<OneMove>,
    /// Where its output first is not the answer to the judge's problem.
    pub difference: Option<Difference>,
    /// What a judge may hold against a right answer.
    pub warning: Option<Fact>,
    /// Where the question's N comes from.
    pub disks_from: DisksFrom,
    /// Where the report's moves come from.
    pub moves_from: MovesFrom,
    /// The smallest call that failed.
    pub failed_call: Option<FailedCall>,
    source: String,
    recording: Recording,
    roles: Option<Roles>,
    /// Every move with its line of output, legal or not.
    stated: Vec<(StatedMove, u64)>,
    move_steps: MoveSteps,
    /// The moves of the route that come before the program's first, and how many of the program's follow them.
    skipped: BigUint,
    legal: usize,
    /// The calls at each depth, and the most moves that one of them makes.
    levels: Vec<(Vec<u32>, u32)>,
    /// For each step, and once more for the end: how many moves were made before it.
    made_before: Vec<u32>,
}

impl Run {
    fn new(examination: Examination, mut report: Report, is_about_hanoi: bool) -> Run {
        let Examination {
            recording,
            recursion,
            list_moves,
            question,
            disks_from,
            moves_from,
            may_lack_moves,
            source,
            board,
            ..
        } = examination;
        let (puzzle, output) = (&question.puzzle, &recording.output);
        let one_move = OneMove::of(&question, output, &report);
        let one_move = one_move.filter(|one| is_about_hanoi || one.is_right());
        // The record tells more of a list or a move in any layout than the output alone does.
        let case =
            question.case().filter(|case| !case.problem.is_general() || case.problem.task == Task::Count);
        let judged = case.and_then(|case| Grading::of_output(case, output));
        let answer = match judged.as_ref().map(Grading::grade) {
            Some(Grade::Failed) => Answer::Wrong,
            Some(Grade::Unclear) => Answer::NotSure,
            Some(Grade::Passed) => Answer::Right,
            None if may_lack_moves && report.passes() => Answer::NotSure,
            None if is_about_hanoi && report.may_echo_disks(output, puzzle.disks()) => Answer::NotSure,
            None if is_about_hanoi || one_move.is_some() => {
                match Run::answer_of(&report, one_move.as_ref(), output) {
                    // A problem leaves no doubt of what is asked.
                    Answer::OtherPuzzle | Answer::RightCount if question.problem.is_some() => Answer::Wrong,
                    answer => answer,
                }
            }
            None => Answer::Unrelated,
        };
        if one_move.is_some() || !is_about_hanoi {
            report = Checker::new(puzzle, Options::default()).finish();
        }
        let (stated, skipped, legal) = match &one_move {
            Some(one) => {
                let line = 1 + output.trim_ascii_end().iter().filter(|&&byte| byte == b'\n').count() as u64;
                (
                    Vec::from_iter(one.printed.map(|printed| (printed, line))),
                    &one.k - 1u32,
                    one.is_right().into(),
                )
            }
            None => (std::mem::take(&mut report.stated), BigUint::ZERO, report.legal_moves as usize),
        };
        let roles = recursion.map(|recursion| {
            // With more pegs, a call's disks need not be the smallest, so its arguments do not show its task.
            let ends =
                intended_ends(puzzle, &report).filter(|_| puzzle.rules().pegs() == 3 && one_move.is_none());
            let lists = lists_as_pegs(&list_moves, &stated);
            Roles::new(&recording, recursion, &peg_names(&report), lists, ends)
        });
        // A cause is found by running a fix, so what the checker guessed of one is not passed on.
        report.forget_slips();
        let move_steps = match moves_from {
            MovesFrom::Lists => MoveSteps {
                steps: list_moves.iter().map(|one| one.step).take(stated.len()).collect(),
                are_exact: true,
                have_own_lines: true,
                are_in_own_call: true,
            },
            _ => move_steps::find(
                &recording,
                &stated,
                roles.as_ref().filter(|_| one_move.is_none()),
                &list_moves,
            ),
        };
        let mut made_before = vec![0; recording.steps.len() + 1];
        move_steps.steps.iter().for_each(|&step| made_before[step as usize + 1] += 1);
        (1..made_before.len()).for_each(|step| made_before[step] += made_before[step - 1]);
        let mut run = Run {
            warning: judged.as_ref().and_then(|judged| judged.warning),
            difference: judged.and_then(|judged| judged.failure?.difference),
            answer,
            disks_from,
            moves_from,
            source,
            failed_call: None,
            levels: Vec::new(),
            legal,
            puzzle: if matches!(answer, Answer::None | Answer::Unrelated)
                && stated.is_empty()
                && one_move.is_none()
            {
                board
            } else {
                puzzle.clone()
            },
            question,
            report,
            one_move,
            recording,
            roles,
            stated,
            move_steps,
            skipped,
            made_before,
        };
        for nth in 0..run.recording.calls.len() {
            let (depth, moves) = (run.recording.calls[nth].depth as usize, run.moves_of(nth).len() as u32);
            run.levels.resize(run.levels.len().max(depth + 1), Default::default());
            let (calls, most_moves) = &mut run.levels[depth];
            calls.push(nth as u32);
            *most_moves = moves.max(*most_moves);
        }
        if !matches!(run.report.verdict, Verdict::Optimal | Verdict::Unreadable)
            && run.report.solves.is_none()
            && (run.report.count_ok.is_none() || !run.stated.is_empty())
        {
            run.failed_call = run.find_failed_call();
        }
        run
    }

    /// Its legal moves, from the start of the puzzle.
    pub fn line(&self) -> Option<SideLine> {
        match &self.one_move {
            Some(_) => SideLine::branching(&self.puzzle, &(&self.skipped + self.legal)).ok(),
            None => {
                self.report.moves.clone().or_else(|| SideLine::branching(&self.puzzle, &BigUint::ZERO).ok())
            }
        }
    }

    /// Whether it solves the puzzle several times, of which only the last was checked.
    pub fn is_last_of_several(&self) -> bool {
        let is_repeated = |roles: &Roles| roles.recursion.is_repeated(&self.recording);
        self.report.is_of_a_later_list() || self.roles.as_ref().is_some_and(is_repeated)
    }

    /// Whether the step that made each move is known.
    pub fn knows_move_steps(&self) -> bool {
        self.move_steps.are_exact
    }

    /// Whether its calls can be drawn over its moves.
    pub fn has_tree(&self) -> bool {
        self.knows_move_steps() && self.one_move.is_none() && !self.stated.is_empty()
    }

    /// How many steps were recorded, and whether the program went on after them.
    pub fn steps(&self) -> (usize, bool) {
        (self.recording.steps.len(), self.recording.is_cut)
    }

    /// After its last step and its last legal move.
    pub fn end(&self) -> Cursor {
        Cursor { k: &self.skipped + self.legal, step: self.recording.last_step() - self.base(self.legal) }
    }

    /// Just before the first wrong move or the wrong count, with the line of the source where that can be told.
    pub fn fault(&self) -> Option<(Cursor, Option<u32>)> {
        let report = &self.report;
        let wrong_move = match &self.one_move {
            Some(one) => Some((!one.is_right()).then_some(0)?),
            None if report.solves.is_some() => None,
            None => {
                report.first_detour.map(|number| number as usize - 1).or(report.attempted.map(|_| self.legal))
            }
        };
        let (step, made, is_told) = match wrong_move {
            Some(made) => (
                *self.move_steps.steps.get(made)?,
                made,
                self.move_steps.are_exact && self.move_steps.have_own_lines,
            ),
            None => {
                let differs = self.difference.as_ref().map(|difference| difference.part as u64);
                let line = report
                    .line
                    .or(report.wrong_count_line())
                    .or(differs)
                    .filter(|_| self.answer == Answer::Wrong)?;
                let step = Printers::new(&self.recording)
                    .of(line)
                    .last()
                    .filter(|_| self.moves_from != MovesFrom::Lists)?
                    .0;
                (step, (self.made_before[step as usize + 1] as usize).min(self.legal), true)
            }
        };
        let is_recorded = !self.recording.is_cut || step < self.recording.last_step();
        let line =
            Some(self.recording.steps[step as usize].line).filter(|&line| is_told && is_recorded && line > 0);
        Some((Cursor { k: &self.skipped + made, step: step.saturating_sub(self.base(made)) }, line))
    }

    /// Which of the stated moves a call makes, with those of the calls that it makes.
    fn moves_of(&self, call: usize) -> Range<usize> {
        let call = &self.recording.calls[call];
        self.made_before[call.first_step as usize] as usize
            ..self.made_before[call.last_step as usize + 1] as usize
    }

    /// The step from which a cursor counts after so many moves: the one that made the last of them.
    fn base(&self, made: usize) -> u32 {
        made.checked_sub(1)
            .map_or(0, |last| self.move_steps.steps.get(last).copied().unwrap_or(self.recording.last_step()))
    }

    /// The cursor at a step, with the moves of that step made. The moves that a cut record has no steps for are not.
    fn cursor(&self, step: u32) -> Cursor {
        let is_cut = self.recording.is_cut && step == self.recording.last_step();
        let made = (self.made_before[step as usize + usize::from(!is_cut)] as usize).min(self.legal);
        Cursor { k: &self.skipped + made, step: step - self.base(made) }
    }
}

/// What the output calls the pegs.
pub fn peg_names(report: &Report) -> Vec<String> {
    report
        .reading
        .as_ref()
        .map_or_else(|| AnyPeg::NINE.iter().map(AnyPeg::to_string).collect(), Reading::peg_names)
}

/// Where the outermost call is to take the tower. Many programs head for the peg that is the spare here.
fn intended_ends(puzzle: &Puzzle, report: &Report) -> Option<(AnyPeg, AnyPeg)> {
    let (from, to) =
        puzzle.start().tower_peg().zip(puzzle.goal().tower_peg()).filter(|(from, to)| from != to)?;
    let aims_at_spare = report.explanations.first().is_some_and(|one| one.slips().contains(&Slip::OtherGoal));
    report.solves.or(Some((from, if aims_at_spare { from.third(to) } else { to })))
}

fn lists_as_pegs(list_moves: &[ListMove], stated: &[(StatedMove, u64)]) -> Vec<(u32, AnyPeg)> {
    let mut lists: Vec<(u32, AnyPeg)> = Vec::new();
    for (moved, (stated, _)) in list_moves.iter().zip(stated).take(16) {
        for pair in [(moved.from, stated.from), (moved.to, stated.to)] {
            lists.extend((!lists.contains(&pair)).then_some(pair));
        }
    }
    if lists.len() > AnyPeg::THREE.len() { Vec::new() } else { lists }
}
