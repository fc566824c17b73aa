//! The count that a list states, judged apart from its moves.

use num_bigint::BigUint;

use super::finding::{Finding, abridged};
use super::gap::Gap;
use super::list::List;
use super::suspect;
use super::text::{Kind, Record};
use crate::Route;

pub(super) struct Count {
    pub record: Record<'static>,
    /// Where it is a whole number.
    pub value: Option<BigUint>,
    pub is_right: bool,
}

impl Count {
    /// The count before a list's moves, or failing that the one after them.
    pub fn stated(list: &List, after: &Gap, solution: &Route) -> Option<Count> {
        let (before, last) = (&list.preamble, after.count.as_ref());
        let inputs = [Some(solution.disks()), suspect::disks_for(&list.length.into())];
        let is_echo = |count: &Count| {
            let may_be_echo = before.numbers == 1 && (before.has_prompt || last.is_some());
            may_be_echo
                && !count.is_right
                && inputs.into_iter().flatten().any(|disks| count.value == Some(disks.into()))
        };
        let first =
            before.count.as_ref().map(|record| Count::of(record, solution)).filter(|count| !is_echo(count));
        first.or_else(|| last.map(|record| Count::of(record, solution)))
    }

    pub fn of(record: &Record, solution: &Route) -> Count {
        // Reading decimal takes quadratic time, so a number far longer than the right one is left unread.
        let is_in_reach = record.text.len() as u64 <= solution.length().bits() / 2 + 400;
        let digits: Vec<u8> = record.text.bytes().filter(|byte| !b",n".contains(byte)).collect();
        let value = is_in_reach.then(|| BigUint::parse_bytes(&digits, 10)).flatten();
        Count { record: record.to_owned(), is_right: value.as_ref() == Some(solution.length()), value }
    }

    /// Whether it is the first line, in plain digits.
    pub fn is_in_place(&self) -> bool {
        self.record.line == 1 && self.record.kind == Kind::Number && self.record.is_tidy
    }

    pub fn findings(&self, solution: &Route) -> Vec<Finding> {
        if self.is_right {
            return Vec::new();
        }
        let (Record { line, text, .. }, least) = (&self.record, solution.length());
        let suspect = suspect::of_count(text, self.value.as_ref(), least, solution.disks());
        let wrong =
            Finding::WrongCount { line: *line, stated: abridged(text.to_string()), least: least.clone() };
        std::iter::once(wrong).chain(suspect.map(Finding::Suspect)).collect()
    }
}
