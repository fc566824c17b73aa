//! An output that fails as it stands may have been misread. These are the other ways to read a run, the likeliest first.

use super::disks::{self, DisksFrom};
use super::examination::{Examination, MovesFrom};
use super::lists::transcript;
use super::other_output;
use crate::check::{Checker, Options, Reading, Report, Verdict};

impl Examination {
    /// Whether there is another way, which is then the one to be checked.
    pub(super) fn tries_again(&mut self, report: &Report) -> bool {
        if report.passes() || self.question.k().is_some() {
            return false;
        }
        let ways = [
            Self::off_lists,
            Self::last_repeat,
            Self::one_call,
            Self::first_solving,
            Self::sifted,
            Self::for_other_disks,
        ];
        ways.iter().any(|way| way(self, report).is_some())
    }

    /// The lists may clear a program whose printed pegs were misread. They accuse only one that printed no moves and
    /// solved the puzzle once, as the lists of one solving may be taken for those of the next.
    fn off_lists(&mut self, report: &Report) -> Option<()> {
        let puzzle = &self.question.puzzle;
        let is_unread = report.stated.is_empty() || report.verdict == Verdict::Unreadable;
        let shows_states =
            report.count_ok != Some(false) && report.reading.as_ref().is_some_and(Reading::is_of_states);
        (self.moves_from == MovesFrom::Output && (is_unread || shows_states)).then_some(())?;
        let may_accuse = is_unread && !self.solves_again();
        let text = transcript(&self.recording, &self.list_moves, puzzle)
            .filter(|text| may_accuse || Checker::check(puzzle, Options::default(), text).passes())?;
        self.may_lack_moves = is_unread && !report.stated.is_empty();
        (self.text, self.moves_from, self.skipped) = (Some(text), MovesFrom::Lists, 0);
        Some(())
    }

    /// Where the whole solution is printed several times over.
    fn last_repeat(&mut self, report: &Report) -> Option<()> {
        let (stated, length) = (&report.stated, self.solution_in(report)?);
        let repeats = || stated.iter().zip(&stated[length..]).all(|(one, later)| one.0 == later.0);
        (self.reads_all() && length > 1 && stated.len() % length == 0 && repeats()).then_some(())?;
        self.skipped = self.start_of(stated[stated.len() - length].1);
        (self.skipped > 0).then_some(())
    }

    /// Of two calls of the recursion with other pegs, one may answer the question and the other only follow it up.
    fn one_call(&mut self, report: &Report) -> Option<()> {
        let (recording, recursion) =
            (&self.recording, self.recursion.filter(|_| self.reads_all() && self.text.is_none())?);
        let solved = |nth: usize| {
            let (call, own) = (&recording.calls[nth], &self.question.puzzle);
            let disks =
                recursion.disks(recording, call).filter(|disks| (2..=self.most_disks).contains(disks));
            let puzzle =
                if self.disks_from == DisksFrom::Input { own.clone() } else { own.with_disks(disks?)? };
            let bytes = recording.printed_by(call);
            let passes =
                Checker::check(&puzzle, Options::default(), recording.output.get(bytes.clone())?).passes();
            passes.then_some((puzzle, bytes))
        };
        let both = [recursion.earlier?, recursion.outermost];
        let prints = |&nth: &usize| !recording.printed_by(&recording.calls[nth]).is_empty();
        (report.verdict != Verdict::Optimal && both.iter().all(prints)).then_some(())?;
        let (puzzle, bytes) = both.into_iter().find_map(solved)?;
        (self.text, self.skipped) = (Some(recording.output[..bytes.end].into()), bytes.start);
        (self.question.puzzle, self.may_lack_moves) = (puzzle, true);
        Some(())
    }

    /// The moves after a perfect solution may be those of another question.
    fn first_solving(&mut self, report: &Report) -> Option<()> {
        let length = self.solution_in(report).filter(|_| self.text.is_none() && self.solves_again())?;
        self.text = Some(self.recording.output[..self.start_of(report.stated[length].1)].into());
        self.may_lack_moves = true;
        Some(())
    }

    fn sifted(&mut self, report: &Report) -> Option<()> {
        (self.reads_all() && report.verdict != Verdict::Optimal).then_some(())?;
        let sifted = other_output::sift(&self.recording, report, &self.question.puzzle, &self.options)?;
        (self.text, self.moves_from) = (Some(sifted.text), MovesFrom::OutputBut(sifted.left_out));
        self.may_lack_moves = sifted.is_doubtful;
        Some(())
    }

    /// The output alone never sets N: a list that is too short would be right for fewer disks.
    fn for_other_disks(&mut self, report: &Report) -> Option<()> {
        let is_written =
            |disks: &u32| *disks <= self.most_disks && disks::has_word(&self.source, &disks.to_string());
        let other =
            report.suggested_disks.filter(is_written).filter(|_| self.disks_from == DisksFrom::Board)?;
        self.question.puzzle = self.question.puzzle.with_disks(other)?;
        (self.disks_from, self.options.disks_are_certain) = (DisksFrom::Code, true);
        Some(())
    }

    fn reads_all(&self) -> bool {
        self.moves_from == MovesFrom::Output && self.skipped == 0
    }

    fn solves_again(&self) -> bool {
        self.recursion.is_some_and(|one| one.is_called_again())
    }

    /// The length of the perfect solution that the moves begin with, where more follow it.
    fn solution_in(&self, report: &Report) -> Option<usize> {
        let right = report.right_moves() as usize;
        (right < report.stated.len() && *self.question.puzzle.solution().length() == right.into())
            .then_some(right)
    }

    /// Of a line of the output, in bytes.
    fn start_of(&self, line: u64) -> usize {
        let lines = self.recording.output.split_inclusive(|&byte| byte == b'\n');
        lines.take(line as usize - 1).map(<[u8]>::len).sum()
    }
}
