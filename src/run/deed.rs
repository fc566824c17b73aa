//! What one line did in a run, at the first time that it did something else than in the run of the fixed program.

use super::events::StepKind;
use super::{Run, peg_names};
use crate::calls::Task;

/// A line has gone wrong by then, in a run that is small enough to be explained.
const MOST_TIMES: usize = 300;
const LONGEST_TEXT: usize = 60;

/// Pegs are named as the program names them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Errand {
    pub disks: u32,
    pub from: String,
    pub to: String,
}

/// One thing that a line did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "did", rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Did {
    /// It made a call with one task, where the fixed line makes it with another.
    Sent {
        sent: Errand,
        must: Errand,
    },
    Called {
        call: String,
    },
    /// It defines a function, whose parameters took these values.
    Took {
        values: String,
    },
    Moved {
        number: usize,
        from: String,
        to: String,
    },
    Printed {
        text: String,
    },
    Set {
        name: String,
        value: String,
    },
    /// The value is empty where there is none.
    Returned {
        value: String,
    },
    WentOn {
        line: u32,
    },
    /// It went on to one line, where the fixed line goes on to another.
    Chose {
        line: u32,
        must: u32,
    },
    /// It was the last line of the program to run.
    Ended,
    /// The record ends in it.
    Stopped,
    NeverRan,
}

impl Did {
    /// Where the two tasks differ.
    pub(super) fn sent(sent: Task, must: Task, names: &[String]) -> Option<Did> {
        let name = |peg: crate::AnyPeg| names.get(peg.index()).cloned();
        let errand = |Task { disks, from, to, .. }| Some(Errand { disks, from: name(from)?, to: name(to)? });
        let (sent, must) = (errand(sent)?, errand(must)?);
        (sent != must).then_some(Did::Sent { sent, must })
    }
}

/// What a line did, and in which call. That is empty for the program itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Deed {
    pub within: String,
    pub what: Did,
}

/// One time that a line ran. Each call that it made is given with its number.
struct Time {
    within: String,
    deeds: Vec<(Did, usize)>,
}

impl Run {
    /// `fixed_line` is where the line stands in the fixed program.
    pub fn deed(&self, line: u32, fixed: &Run, fixed_line: u32) -> Deed {
        let recording = &self.recording;
        if let Some(call) = recording.calls.iter().skip(1).find(|call| call.function.1 == line) {
            let value = |one: &super::events::Argument| {
                format!("{} = {}", recording.text(one.name), recording.text(one.value))
            };
            let values = recording.arguments(call).iter().map(value).collect::<Vec<_>>().join(", ");
            return Deed { within: String::new(), what: Did::Took { values } };
        }
        let (own, mut others) = (self.times(line), fixed.times(fixed_line));
        let differing = own.iter().filter_map(|time| {
            let other = others.remove(others.iter().position(|other| other.within == time.within)?);
            Some(Deed { within: time.within.clone(), what: self.difference(time, fixed, &other)? })
        });
        // Where no disk is to be moved, it is hard to see what is wrong.
        let differing =
            differing.min_by_key(|deed| matches!(&deed.what, Did::Sent { must, .. } if must.disks == 0));
        let first =
            own.first().map(|time| Deed { within: time.within.clone(), what: time.deeds[0].0.clone() });
        differing.or(first).unwrap_or(Deed { within: String::new(), what: Did::NeverRan })
    }

    /// The first thing that a line did otherwise than the fixed line, with what that did where the two compare.
    fn difference(&self, time: &Time, fixed: &Run, right: &Time) -> Option<Did> {
        let is_same_line = |own, other| {
            self.line_of_source(own).map(str::trim) == fixed.line_of_source(other).map(str::trim)
        };
        let is_same = |nth: &usize| match (&time.deeds[*nth].0, right.deeds.get(*nth)) {
            (&Did::WentOn { line }, Some(&(Did::WentOn { line: next }, _))) => is_same_line(line, next),
            (did, next) => Some(did) == next.map(|(did, _)| did),
        };
        let nth = (0..time.deeds.len()).find(|nth| !is_same(nth))?;
        let (did, call) = &time.deeds[nth];
        let compared = match (did, &right.deeds.last()?.0) {
            (&Did::WentOn { line }, &Did::WentOn { line: must }) => {
                // The fix may have added the line that it goes on to, or moved it down.
                let has_its_number = is_same_line(must, must);
                (line != must && has_its_number).then_some(Did::Chose { line, must })
            }
            _ => right.deeds.get(nth).and_then(|(_, right)| self.sent(*call, fixed, *right)),
        };
        compared.or_else(|| Some(did.clone()))
    }

    pub(super) fn line_of_source(&self, line: u32) -> Option<&str> {
        super::disks::line_of(&self.source, line)
    }

    /// The fixed program solves the puzzle, so it is the one that shows which argument is the goal.
    fn sent(&self, call: usize, fixed: &Run, right: usize) -> Option<Did> {
        let (roles, names) = (fixed.roles.as_ref()?, peg_names(&fixed.report));
        // The pegs of the last call show which argument is which only if that call is the whole solution.
        roles.recursion.disks_of_all(&fixed.recording)?;
        let must = roles.task(&fixed.recording, &fixed.recording.calls[right])?;
        let sent =
            self.roles.as_ref()?.with_ends_of(roles).task(&self.recording, &self.recording.calls[call])?;
        Did::sent(sent, must, &names)
    }

    /// A stated move, counted from 0.
    pub(super) fn moved(&self, nth: usize) -> Option<Did> {
        let (names, (made, _)) = (peg_names(&self.report), self.stated[nth]);
        let (from, to) = (names.get(made.from.index())?.clone(), names.get(made.to.index())?.clone());
        Some(Did::Moved { number: nth + 1, from, to })
    }

    fn times(&self, line: u32) -> Vec<Time> {
        let steps = self.recording.steps.iter().zip(0..);
        let starts = steps.filter(|(step, _)| step.kind == StepKind::Line && step.line == line);
        starts.take(MOST_TIMES).map(|(_, start)| self.time(start)).collect()
    }

    /// It has at least one deed: how the line ended.
    fn time(&self, start: u32) -> Time {
        let (recording, mut deeds, mut at) = (&self.recording, Vec::new(), start);
        let own = recording.steps[start as usize].call;
        let ending = loop {
            deeds.extend(self.effects(at).map(|did| (did, 0)));
            let Some(next) = recording.steps.get(at as usize + 1) else { break Did::Stopped };
            let call = &recording.calls[next.call as usize];
            at += 1;
            match next.kind {
                StepKind::Call if next.call != own => {
                    deeds.push((Did::Called { call: recording.label(call) }, next.call as usize));
                    at = at.max(call.last_step);
                }
                StepKind::Return if next.call == own && own > 0 => {
                    break Did::Returned { value: recording.text(next.value).into() };
                }
                StepKind::Return if next.call == own => break Did::Ended,
                StepKind::Line => break Did::WentOn { line: next.line },
                _ => {}
            }
        };
        deeds.push((ending, 0));
        Time { within: recording.label(&recording.calls[own as usize]), deeds }
    }

    /// The move that a step made or else what it printed, and the variables that it set.
    fn effects(&self, step: u32) -> impl Iterator<Item = Did> {
        let recording = &self.recording;
        let number = self.made_before[step as usize + 1] as usize;
        let is_move = self.knows_move_steps()
            && self.one_move.is_none()
            && number > self.made_before[step as usize] as usize;
        let moved = is_move.then(|| self.moved(number - 1)).flatten();
        let printed = &recording.output[recording.printed_before(step)..recording.printed_before(step + 1)];
        let text: String = String::from_utf8_lossy(printed.trim_ascii()).chars().take(LONGEST_TEXT).collect();
        let variables = recording.call_at(step).variables.iter().chain(&recording.calls[0].variables);
        let set = variables.filter(|one| recording.text(one.name) != "_").filter_map(move |one| {
            let nth = one.changes.binary_search_by_key(&step, |&(at, _)| at).ok()?;
            Some(Did::Set {
                name: recording.text(one.name).into(),
                value: recording.text(one.changes[nth].1).into(),
            })
        });
        let is_printed = !text.is_empty();
        moved.into_iter().chain(is_printed.then_some(Did::Printed { text })).chain(set)
    }
}
