//! Puts together what the reader and the referee found.

use super::advice::{self, Advice, Adviser};
use super::judging::{self, Explanation, Judgement, Site};
use super::reading::{Contents, Doubt, MarkedMove, Note, Reading};
use super::stream::StatedMove;
use super::{Verdict, printable};
use crate::AnyPeg;
use crate::puzzle::Puzzle;
use crate::rule_set::Rules;
use crate::side_line::SideLine;

/// What the checker found.
#[derive(Clone, Debug)]
pub struct Report {
    /// It speaks of the moves alone.
    pub verdict: Verdict,
    /// How many moves were replayed.
    pub legal_moves: u64,
    /// The line of the illegal or unreadable move.
    pub line: Option<u64>,
    /// The number of the first move that does not lower the distance to the goal.
    pub first_detour: Option<u64>,
    /// The line of the first detour, illegal move or unreadable line.
    pub first_wrong_line: Option<u64>,
    /// Where the list is a perfect transfer of the puzzle's disks between other pegs than those asked: from and to.
    pub solves: Option<(AnyPeg, AnyPeg)>,
    /// The slips that make the usual recursion print this list. There are several where they tie.
    pub explanations: Vec<Explanation>,
    /// `None` where no count is stated.
    pub count_ok: Option<bool>,
    /// Whether Baekjoon would take this layout.
    pub judge_format: bool,
    /// `None` where there are no moves.
    pub reading: Option<Reading>,
    /// The N that the list seems to be for, where that is another.
    pub suggested_disks: Option<u32>,
    /// From and to, where the moves plainly transfer that other tower.
    pub suggested_pegs: Option<(AnyPeg, AnyPeg)>,
    /// Other rules that the list seems to be for, with the pegs that it goes between under them.
    pub other_rules: Option<(Rules, AnyPeg, AnyPeg)>,
    /// The illegal move.
    pub attempted: Option<StatedMove>,
    /// The legal moves, where the options asked for them.
    pub moves: Option<SideLine>,
    /// The moves as they were stated, each with its line, where the options asked for them.
    pub(crate) stated: Vec<(StatedMove, u64)>,
    /// Where the moves stand in the text, as far as the options asked.
    pub marks: Vec<MarkedMove>,
    pub(crate) sentences: Vec<Sentence>,
}

/// One sentence of a report. Each part of the checker words its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Sentence {
    #[error(transparent)]
    Doubt(Doubt),
    #[error(transparent)]
    Finding(judging::Finding),
    #[error(transparent)]
    Advice(Advice),
    #[error(transparent)]
    Note(Note),
}

impl Report {
    /// Whether the moves are a shortest solution, and no count is wrong.
    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Optimal && self.count_ok != Some(false)
    }

    /// How many moves are right before the first that is not.
    pub(crate) fn right_moves(&self) -> u64 {
        self.first_detour.map_or(self.legal_moves, |first| first - 1)
    }

    /// Whether an earlier list was passed over.
    pub(crate) fn is_of_a_later_list(&self) -> bool {
        self.sentences.iter().any(|one| matches!(one, Sentence::Note(Note::LaterList { .. })))
    }

    pub(crate) fn wrong_count_line(&self) -> Option<u64> {
        match self.sentences.first()? {
            Sentence::Finding(judging::Finding::WrongCount { line, .. }) => Some(*line),
            _ => None,
        }
    }

    /// Whether the reader gave no verdict.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.verdict == Verdict::Unreadable && self.line.is_none()
    }

    /// Why the reader gave no verdict.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        if let Sentence::Doubt(doubt) = self.sentences.first()? { Some(*doubt) } else { None }
    }

    /// Whether all that is wrong with `text` is a count that is N, which may only be the input printed back.
    pub(crate) fn may_echo_disks(&self, text: &[u8], disks: u32) -> bool {
        let line = self.wrong_count_line().filter(|_| self.verdict == Verdict::Optimal);
        let count = line.and_then(|line| text.split(|&byte| byte == b'\n').nth(line as usize - 1));
        count.is_some_and(|count| count.trim_ascii() == disks.to_string().as_bytes())
    }

    /// Whether the pegs' names say where they stand, whatever the moves are.
    pub(crate) fn has_ordered_pegs(&self) -> bool {
        use Note::{NamedByMoves, NamedByRole};
        !self
            .sentences
            .iter()
            .any(|one| matches!(one, Sentence::Note(NamedByRole { .. } | NamedByMoves { .. })))
    }

    /// The sentence that says most of what is wrong, and then any that names the usual bug with that effect.
    pub(crate) fn gist(&self) -> (Option<Sentence>, Option<Sentence>) {
        use judging::Finding::{Explanation, OtherRules, WrongPeg};
        let wrong_peg = self.sentences.iter().find(|one| matches!(one, Sentence::Finding(WrongPeg { .. })));
        let first = self.sentences.iter().find(|one| !matches!(one, Sentence::Finding(OtherRules { .. })));
        let first = wrong_peg.filter(|_| self.solves.is_some()).or(first);
        let bug = self.sentences.iter().find(|one| matches!(one, Sentence::Finding(Explanation { .. })));
        (first.cloned(), bug.filter(|_| self.explanations.len() == 1).cloned())
    }

    /// Whether the text has nothing that looks like a move or a count.
    pub(crate) fn has_no_moves(&self) -> bool {
        matches!(self.doubt(), Some(Doubt::NoMoves | Doubt::SourceCode))
    }

    /// Takes out what it guessed of the program behind the list, once more is known.
    pub(crate) fn forget_slips(&mut self) {
        self.explanations.clear();
        self.sentences
            .retain(|sentence| !matches!(sentence, Sentence::Finding(finding) if finding.is_about_a_bug()));
    }

    /// Every place in the code that an explanation names.
    pub fn slips(&self) -> Vec<&'static str> {
        let is_named = |site: &Site| self.explanations.iter().any(|explanation| explanation.touches(*site));
        Site::ALL.into_iter().filter(is_named).map(Site::name).collect()
    }

    /// What was found, in English, the most important first.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.sentences.iter().map(|sentence| printable(&sentence.to_string()))
    }

    /// The same, as one paragraph.
    pub fn message(&self) -> String {
        self.sentences().collect::<Vec<_>>().join(" ")
    }

    /// How the list was read, in English.
    pub fn reading_in_words(&self) -> String {
        let without_moves = if self.count_ok.is_some() { "a count alone" } else { "nothing" };
        self.reading.as_ref().map_or_else(|| without_moves.into(), |reading| printable(&reading.to_string()))
    }

    /// Nothing is said of a text that the reader is not sure of.
    pub(super) fn not_sure(doubt: Doubt, puzzle: &Puzzle) -> Report {
        Report {
            verdict: Verdict::Unreadable,
            legal_moves: 0,
            line: None,
            first_detour: None,
            first_wrong_line: None,
            solves: None,
            explanations: Vec::new(),
            count_ok: None,
            judge_format: false,
            reading: None,
            suggested_disks: None,
            suggested_pegs: None,
            other_rules: None,
            attempted: None,
            moves: None,
            stated: Vec::new(),
            marks: Vec::new(),
            sentences: vec![Sentence::Doubt(doubt), Sentence::Finding(judging::used(puzzle, None))],
        }
    }

    pub(super) fn judged(
        Contents { ending, reading, layout, notes, doubts, marks }: Contents,
        judgement: Judgement,
        puzzle: &Puzzle,
        adviser: Option<Adviser>,
    ) -> Report {
        let passes = judgement.verdict == Verdict::Optimal && judgement.count_ok != Some(false);
        let matters = |doubt: &Doubt| if doubt.is_about_a_pass() { passes } else { !judgement.is_a_solution };
        if let Some(doubt) = doubts.into_iter().find(matters) {
            // The reading is shown only where the user might confirm or correct it.
            let (reading, marks) =
                if doubt.is_about_the_list() { (reading, marks) } else { Default::default() };
            return Report { reading, marks, ..Report::not_sure(doubt, puzzle) };
        }
        let used = judging::used(puzzle, ending.list.as_ref().map(|list| &list.peg_names[..]));
        let mut report = Report {
            verdict: judgement.verdict,
            legal_moves: judgement.legal_moves,
            line: judgement.line,
            first_detour: judgement.first_detour,
            first_wrong_line: judgement.first_wrong_line,
            solves: judgement.solves,
            explanations: judgement.explanations,
            count_ok: judgement.count_ok,
            judge_format: advice::suits_baekjoon(layout, puzzle.disks())
                && judgement.verdict != Verdict::Unreadable,
            reading,
            marks,
            suggested_disks: judgement.suggested_disks,
            suggested_pegs: judgement.suggested_pegs,
            other_rules: judgement.other_rules,
            attempted: judgement.attempted,
            moves: judgement.moves,
            stated: judgement.stated,
            sentences: judgement.findings.into_iter().map(Sentence::Finding).collect(),
        };
        let advice = adviser.and_then(|adviser| adviser.advice(layout, puzzle, &report));
        report.sentences.extend(advice.map(Sentence::Advice));
        report.sentences.extend(notes.into_iter().map(Sentence::Note));
        report.sentences.push(Sentence::Finding(used));
        report
    }
}
