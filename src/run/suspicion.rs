//! A reader's doubt is mostly about a layout, and an edit that ends it only makes the layout one that the reader knows.
//! These are the doubts that may be about a bug, and so are worth a search for a fix.

use super::disks::has_word;
use super::move_steps::Printers;
use super::{Answer, Run};
use crate::check::Doubt;

/// What would be wrong with a run that the reader is not sure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "of", rename_all = "kebab-case")
)]
pub enum Suspicion {
    /// The values in its moves or its pegs.
    Values,
    /// The number that it prints last.
    Total {
        /// The line of the source that printed it. An edit there could make the total of any other figure.
        line: u32,
    },
    /// What it prints where there is no disk to move.
    ExtraMoves,
}

impl Run {
    /// There is none where the answer is known, or where nothing but the layout is in doubt.
    pub fn suspicion(&self) -> Option<Suspicion> {
        let (recording, recursion) = (&self.recording, self.roles.as_ref().map(|roles| roles.recursion));
        match self.report.doubt() {
            _ if self.answer != Answer::NotSure => None,
            Some(Doubt::Words { .. } | Doubt::PegsSeldom) => Some(Suspicion::Values),
            Some(Doubt::Total { line }) => {
                let text = recording.output.split(|&byte| byte == b'\n').nth(line as usize - 1)?;
                let calls = recording
                    .calls
                    .iter()
                    .filter(|call| recursion.is_some_and(|one| one.makes(call)))
                    .count();
                // A count of the calls may leave out the first.
                let is_of_calls = |calls: usize| has_word(&String::from_utf8_lossy(text), &calls.to_string());
                let step = Printers::new(recording).of(line).last()?.0;
                (calls == 0 || !(calls - 1..=calls).any(is_of_calls))
                    .then(|| Suspicion::Total { line: recording.steps[step as usize].line })
            }
            _ => {
                let is_idle = |call| recursion.and_then(|one| one.disks(recording, call)) == Some(0);
                let mut idle = recording.calls.iter().filter(|call| is_idle(call));
                idle.any(|call| recording.has_printed(call)).then_some(Suspicion::ExtraMoves)
            }
        }
    }
}
