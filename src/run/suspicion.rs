//! A reader's doubt is mostly about a layout, and an edit that ends it only makes the layout one that the reader knows.
//! These are the doubts that may be about a bug, and so are worth a search for a fix.

use super::move_steps::Printers;
use super::{Answer, Run, other_output};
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
    /// A number that it prints alone, after its moves.
    Total {
        /// The line of the source that printed it. It is not to be edited, as it alone shows what the number is meant for.
        line: u32,
    },
    /// What it prints, in the words of a move, where there is no disk to move.
    ExtraMoves,
}

impl Run {
    /// There is none where the answer is known, or where nothing but the layout is in doubt.
    pub fn suspicion(&self) -> Option<Suspicion> {
        let (recording, recursion) = (&self.recording, self.roles.as_ref().map(|roles| roles.recursion));
        match self.report.doubt() {
            _ if self.answer != Answer::NotSure => None,
            Some(Doubt::Words { .. } | Doubt::PegsSeldom) => Some(Suspicion::Values),
            // Words that the reader does not know may call the number anything.
            Some(Doubt::Total { line }) => {
                let text = recording.output.split(|&byte| byte == b'\n').nth(line as usize - 1)?;
                let number: usize = str::from_utf8(text).ok()?.trim().parse().ok()?;
                let calls = recording
                    .calls
                    .iter()
                    .filter(|call| recursion.is_some_and(|one| one.makes(call)))
                    .count();
                let line = recording.steps[Printers::new(recording).of(line).last()?.0 as usize].line;
                // A count of the calls may leave out the first.
                (!matches!(calls.checked_sub(number), Some(0 | 1))).then_some(Suspicion::Total { line })
            }
            _ => {
                let is_idle = |call: &&_| recursion.and_then(|one| one.disks(recording, call)) == Some(0);
                let text =
                    recording.output.get(recording.printed_by(recording.calls.iter().find(is_idle)?))?;
                other_output::begins_as_others(recording, text).then_some(Suspicion::ExtraMoves)
            }
        }
    }
}
