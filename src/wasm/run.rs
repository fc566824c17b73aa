//! A user's program, for the page: its record as it arrives, and the run that is made of it.

use std::rc::Rc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::calls::Cursor;
use super::check::{Attempt, Diagnosis};
use super::error::Thrown;
use super::grading::{CaseFinding, Difference, problem_named};
use super::puzzle::JsPuzzle;
use super::question::JsQuestion;
use super::side_line::JsSideLine;
use super::values::{Big, Move, to_js};
use crate::AnyPeg;
use crate::run::{
    self, Answer, Deed, DisksFrom, Examination, Examined, Hunch, Mark, MovesFrom, Recording, Run, RunContext,
};

/// It takes a runner's reports, and is then examined.
#[wasm_bindgen(js_name = Recording)]
#[derive(Default)]
pub struct JsRecording {
    pub(super) recording: Recording,
    examined: Option<Examined>,
}

#[wasm_bindgen(js_class = Recording)]
impl JsRecording {
    #[wasm_bindgen(constructor)]
    pub fn new() -> JsRecording {
        JsRecording::default()
    }

    pub fn texts(&mut self, bytes: &[u8]) {
        self.recording.add_texts(bytes);
    }

    pub fn events(&mut self, bytes: &[u8]) {
        self.recording.add_events(bytes);
    }

    pub fn output(&mut self, bytes: &[u8]) {
        self.recording.add_output(bytes);
    }

    pub fn cut(&mut self) {
        self.recording.cut();
    }

    pub fn halt(&mut self) {
        self.recording.halt();
    }

    /// The program has ended. `input` is empty if it read none.
    pub fn end(
        &mut self,
        puzzle: &JsPuzzle,
        most_disks: u32,
        source: &str,
        input: &str,
        problem: Option<String>,
    ) -> Result<(), Thrown> {
        let problem =
            problem.as_deref().map(problem_named).transpose()?.map(|one| one.set_on(&puzzle.0, None));
        let setting = RunContext { puzzle: &puzzle.0, most_disks, source, input, problem };
        let examination = Examination::new(std::mem::take(&mut self.recording), setting);
        self.examined = Some(Examined::Partly(Box::new(examination)));
        Ok(())
    }

    /// Does a little of the examination. Gives the fraction that is done, or nothing once the run is ready.
    pub fn examine(&mut self) -> Option<f64> {
        self.examined = match self.examined.take()? {
            Examined::Partly(examination) => Some(examination.advance()),
            wholly => Some(wholly),
        };
        if let Some(Examined::Partly(examination)) = &self.examined {
            Some(examination.progress())
        } else {
            None
        }
    }

    #[wasm_bindgen(js_name = takeRun)]
    pub fn take_run(&mut self) -> Option<JsRun> {
        if let Examined::Wholly(run) = self.examined.take()? { Some(JsRun(run.into())) } else { None }
    }
}

#[wasm_bindgen(js_name = Run)]
pub struct JsRun(pub(super) Rc<Run>);

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    pub fn puzzle(&self) -> JsPuzzle {
        JsPuzzle(self.0.puzzle.clone())
    }

    pub fn question(&self) -> JsQuestion {
        JsQuestion(self.0.question.clone())
    }

    pub fn mark(&self) -> Ts<Mark> {
        to_js(self.0.mark())
    }

    /// What a line did here that it does not do in the fixed program.
    pub fn deed(&self, line: u32, fixed: &JsRun, fixed_line: u32) -> Ts<Deed> {
        to_js(self.0.deed(line, &fixed.0, fixed_line))
    }

    pub fn hunches(&self) -> Ts<Hunches> {
        to_js(Hunches(self.0.hunches()))
    }

    pub fn line(&self) -> Option<JsSideLine> {
        self.0.line().map(JsSideLine)
    }

    pub fn diagnosis(&self) -> Ts<Diagnosis> {
        to_js(Diagnosis::of(&self.0.report))
    }

    pub fn summary(&self) -> Ts<RunSummary> {
        let (run, (steps, is_cut)) = (&self.0, self.0.steps());
        let (fault, fault_line) = run.fault().unzip();
        let names = run::peg_names(&run.report);
        let name = |peg: AnyPeg| names[peg.index()].clone();
        to_js(RunSummary {
            steps,
            is_cut,
            knows_move_steps: run.knows_move_steps(),
            has_tree: run.has_tree(),
            answer: run.answer,
            has_answered: run.has_answered(),
            suspicion: run.suspicion(),
            is_last_of_several: run.is_last_of_several(),
            disks_from: run.disks_from,
            is_read_off_lists: run.moves_from == MovesFrom::Lists,
            left_out: if let MovesFrom::OutputBut(lines) = &run.moves_from {
                lines.clone()
            } else {
                Vec::new()
            },
            difference: run.difference.as_ref().map(Difference::from),
            warning: run.warning.map(CaseFinding::from),
            end: run.end().into(),
            fault: fault.map(Cursor::from),
            fault_line: fault_line.flatten(),
            one_move: run.one_move.as_ref().map(|one| OneMove {
                k: (&one.k).into(),
                printed: one.printed.map(Attempt::from),
                right: one.right.into(),
                is_right: one.is_right(),
            }),
            failed_call: run.failed_call.as_ref().map(|failed| FailedCall {
                label: failed.label.clone(),
                disks: failed.task.disks,
                to: name(failed.task.to),
                fault: match failed.fault {
                    run::CallFault::WrongPeg(peg) => CallFault::WrongPeg { peg: name(peg) },
                    run::CallFault::DiskOutOfPlace(disk, peg) => {
                        CallFault::DiskOutOfPlace { disk, peg: name(peg) }
                    }
                    run::CallFault::IllegalMove(from, to) => {
                        CallFault::IllegalMove { from: name(from), to: name(to) }
                    }
                    run::CallFault::TooManyMoves(moves) => CallFault::TooManyMoves { moves },
                },
            }),
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RunSummary {
    steps: usize,
    /// Whether the program went on after them.
    is_cut: bool,
    knows_move_steps: bool,
    has_tree: bool,
    is_read_off_lists: bool,
    answer: Answer,
    has_answered: bool,
    suspicion: Option<run::Suspicion>,
    is_last_of_several: bool,
    disks_from: DisksFrom,
    /// The lines of the source whose output is not taken for moves.
    left_out: Vec<u32>,
    /// From the answer to the judge's problem.
    difference: Option<Difference>,
    warning: Option<CaseFinding>,
    end: Cursor,
    /// Just before the first wrong move, or at the wrong count.
    fault: Option<Cursor>,
    fault_line: Option<u32>,
    /// Where the program was asked for move K alone. The diagnosis then does not apply.
    one_move: Option<OneMove>,
    failed_call: Option<FailedCall>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct OneMove {
    k: Big,
    printed: Option<Attempt>,
    right: Move,
    is_right: bool,
}

/// Each is a set of lines that together may be at fault.
#[derive(Serialize, Tsify)]
pub struct Hunches(Vec<Vec<Hunch>>);

/// Pegs are named as the program names them.
#[derive(Serialize, Tsify)]
pub struct FailedCall {
    label: String,
    disks: u32,
    to: String,
    fault: CallFault,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CallFault {
    WrongPeg { peg: String },
    DiskOutOfPlace { disk: u32, peg: String },
    IllegalMove { from: String, to: String },
    TooManyMoves { moves: usize },
}
