//! Tells a program's moves from what else it prints, such as a line for debugging, by the line of code that printed each.
//!
//! Lines of code that print alike are kept or left out together, so a move too many is never taken for other output.

use super::events::Recording;
use super::move_steps::Printers;
use crate::check::{Checker, Options, Report};
use crate::puzzle::Puzzle;

/// The choice is made on so many lines of the output.
const TELLING_LINES: usize = 300;
const MOST_PRINTERS: usize = 16;

/// A line of code that prints.
struct Printer {
    line: u32,
    /// How many lines of the output it ended.
    lines: u64,
    /// Of the last line that it printed, as the first may begin with a prompt.
    shape: Vec<u8>,
    first_word: Vec<u8>,
    /// Whether that was all, and had one number in it.
    may_be_the_count: bool,
    /// Whether no earlier one has its shape.
    is_new: bool,
}

/// An output with only the line breaks left of what some lines of code printed.
pub(super) struct Sifted {
    pub text: Vec<u8>,
    pub left_out: Vec<u32>,
    /// Whether some of that reads as a list of moves that is shorter or begins alike, and so may be moves too many.
    pub is_doubtful: bool,
}

/// Each line of the output, with the line of code that ended it where that was recorded.
fn lines(recording: &Recording) -> impl Iterator<Item = (&[u8], Option<u32>)> {
    let mut printers = Printers::new(recording);
    recording.output.split_inclusive(|&byte| byte == b'\n').zip(1..).map(move |(text, number)| {
        (text, printers.of(number).last().map(|&(step, _)| recording.steps[step as usize].line))
    })
}

/// The marks of a line, with a `w` for each word or number.
fn shape(text: &[u8]) -> Vec<u8> {
    let mut shape = Vec::from_iter(text.iter().map(|&byte| match byte {
        _ if byte.is_ascii_alphanumeric() || !byte.is_ascii() => b'w',
        _ => byte,
    }));
    shape.dedup();
    shape.retain(|byte| !byte.is_ascii_whitespace());
    shape
}

/// It is empty where the line begins with a value.
fn first_word(text: &[u8]) -> Vec<u8> {
    let word = text.trim_ascii().split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).next();
    word.filter(|word| word.len() > 1).unwrap_or_default().to_ascii_lowercase()
}

fn printers(recording: &Recording) -> Vec<Printer> {
    let mut printers: Vec<Printer> = Vec::new();
    let said = lines(recording).filter(|(text, _)| !text.trim_ascii().is_empty());
    for (text, line) in said.filter_map(|(text, line)| Some((text, line?))) {
        if let Some(known) = printers.iter_mut().find(|known| known.line == line) {
            (known.shape, known.first_word, known.may_be_the_count) = (shape(text), first_word(text), false);
            known.lines += 1;
        } else if printers.len() < MOST_PRINTERS {
            let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
            printers.push(Printer {
                line,
                lines: 1,
                shape: shape(text),
                first_word: first_word(text),
                may_be_the_count: numbers.count() == 1,
                is_new: true,
            });
        }
    }
    for nth in 0..printers.len() {
        printers[nth].is_new = printers[..nth].iter().all(|other| other.shape != printers[nth].shape);
    }
    printers
}

/// How many lines of code print, and how many kinds of line they print.
pub(super) fn counts(recording: &Recording) -> (usize, usize) {
    let printers = printers(recording);
    (printers.len(), printers.iter().filter(|one| one.may_be_the_count || one.is_new).count())
}

/// Whether several lines of code print what begins with the same word as this.
pub(super) fn begins_as_others(recording: &Recording, text: &[u8]) -> bool {
    let word = first_word(text);
    !word.is_empty() && printers(recording).iter().filter(|one| one.first_word == word).count() > 1
}

fn without(recording: &Recording, left_out: &[&Printer], most_lines: usize) -> Vec<u8> {
    let mut kept = Vec::new();
    for (text, line) in lines(recording).take(most_lines) {
        let own_shape = if line.is_none() { shape(text) } else { Vec::new() };
        let is_left_out = left_out.iter().any(|one| Some(one.line) == line || one.shape == own_shape);
        kept.extend_from_slice(if is_left_out { b"\n" } else { text });
    }
    kept
}

/// `None` where no list was read. A solution between other pegs is right all through.
fn right_moves(report: &Report) -> Option<u64> {
    let right = if report.solves.is_some() { report.legal_moves } else { report.right_moves() };
    (!report.stated.is_empty()).then_some(right)
}

/// Each kind of line may be the moves. So may two that are as many as the moves, as a base case may have its own words.
fn choices<'a>(printers: &'a [Printer], puzzle: &Puzzle) -> Vec<[&'a Printer; 2]> {
    let kinds = Vec::from_iter(printers.iter().filter(|one| one.is_new));
    let lines = |kind: &Printer| {
        printers.iter().filter(|one| one.shape == kind.shape).map(|one| one.lines).sum::<u64>()
    };
    let pairs = (0..kinds.len()).flat_map(|nth| kinds[..=nth].iter().map(move |&other| (nth, other)));
    let fits = |[one, other]: &[&Printer; 2]| {
        one.line == other.line || *puzzle.solution().length() == (lines(one) + lines(other)).into()
    };
    pairs.map(|(nth, other)| [kinds[nth], other]).filter(fits).collect()
}

/// For an output that failed as `whole` says: the part of it that is a better list than the whole, and is a solution or
/// better than any other part.
pub(super) fn sift(
    recording: &Recording,
    whole: &Report,
    puzzle: &Puzzle,
    options: &Options,
) -> Option<Sifted> {
    let (printers, mut parts) = (printers(recording), Vec::new());
    for kept in choices(&printers, puzzle) {
        let is_kept = |one: &Printer| one.may_be_the_count || kept.iter().any(|own| own.shape == one.shape);
        let left_out = Vec::from_iter(printers.iter().filter(|one| !is_kept(one)));
        if !left_out.is_empty() {
            let options = Options { skips_slips: true, ..options.clone() };
            let report = Checker::check(puzzle, options, &without(recording, &left_out, TELLING_LINES));
            // Pegs that are printed rightly do not excuse moves that are printed wrongly.
            let has_moves = report.reading.as_ref().is_some_and(|reading| !reading.is_of_states());
            parts.extend(
                right_moves(&report)
                    .map(|right| ((has_moves, right), report.stated.len(), &kept[0].first_word, left_out)),
            );
        }
    }
    crate::order::sort_by(&mut parts, |&(worth, ..)| worth);
    let (worth, moves, word, left_out) = parts.pop()?;
    let has_rival = parts.last().is_some_and(|(next, ..)| *next == worth);
    let is_solution = moves as u64 == worth.1 && *puzzle.solution().length() == moves.into();
    (Some(worth.1) > right_moves(whole).max(Some(0)) && (is_solution || !has_rival)).then(|| Sifted {
        text: without(recording, &left_out, usize::MAX),
        left_out: crate::order::distinct(left_out.iter().map(|one| one.line)),
        is_doubtful: parts.iter().any(|&((has_moves, _), own, own_word, _)| {
            has_moves && (own < moves || own_word == word && !word.is_empty())
        }),
    })
}

/// The last line of the output, unless another line is like it.
pub(super) fn closing_line(output: &[u8]) -> Option<&[u8]> {
    let mut lines = output.trim_ascii().rsplit(|&byte| byte == b'\n');
    let last = lines.next()?;
    let own = shape(last);
    lines.all(|line| shape(line) != own).then_some(last)
}
