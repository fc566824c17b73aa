//! How many disks a program was working with, and where it had that number from.

use super::events::{RecordedCall, Recording};
use super::roles::Recursion;
use crate::NumberReader;

/// N is chosen near the start of a program.
const TELLING_CALLS: usize = 8;

/// Where N was taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum DisksFrom {
    /// The program read it.
    Input,
    /// It is written in the source.
    Code,
    /// The program does not show it, so it is that of the puzzle on the board.
    Board,
    /// The program read a number of disks that the board cannot have, such as 0.
    OutOfRange,
}

/// N, where the input or the record shows it.
pub(super) fn find(
    recording: &Recording,
    recursion: Option<Recursion>,
    source: &str,
    input: &str,
) -> Option<(u32, DisksFrom)> {
    let number = |word: &str| word.parse::<i128>().map(|number| number.try_into().unwrap_or(0)).ok();
    let mut numbers =
        input.split_whitespace().map(|word| NumberReader::default().disks(word).ok().or(number(word)));
    let passed = recursion.and_then(|one| Some((one.disks_of_all(recording)?, one.outermost)));
    match (numbers.next().flatten(), passed) {
        // An input may begin with the number of its cases, with K, or with a choice from a menu.
        (Some(read), Some((given, call)))
            if read != given && !is_passed_on(recording, call, source, [read, given]) =>
        {
            match numbers.any(|number| number == Some(given)) {
                true => Some((given, DisksFrom::Input)),
                false if (1..given).contains(&read) => Some((given, DisksFrom::Code)),
                false => Some((read, DisksFrom::Input)),
            }
        }
        (Some(read), _) => Some((read, DisksFrom::Input)),
        (None, _) => passed
            .map(|(disks, call)| (disks, &recording.calls[call]))
            .map(|(disks, call)| {
                before_arithmetic(recording, call, source, disks).max(tower_given(recording, call))
            })
            .or_else(|| by_name(recording))
            .map(|disks| (disks, DisksFrom::Code)),
    }
}

/// The names and first values of a call's arguments and variables, where those are whole numbers.
fn numbers_of<'a>(recording: &'a Recording, call: &'a RecordedCall) -> impl Iterator<Item = (&'a str, u32)> {
    let arguments = recording.arguments(call).iter().map(|one| (one.name, one.value));
    let variables = call.variables.iter().map(|one| (one.name, one.changes[0].1));
    let number =
        |(name, value)| Some((recording.text(name), recording.text(value).trim_matches('\'').parse().ok()?));
    arguments.chain(variables).filter_map(number)
}

/// Counted from 1.
pub(super) fn line_of(source: &str, line: u32) -> Option<&str> {
    source.lines().nth((line as usize).checked_sub(1)?)
}

/// The numbers that the line which made a call names.
fn named_by_line<'a>(
    recording: &'a Recording,
    call: &'a RecordedCall,
    source: &'a str,
) -> impl Iterator<Item = (&'a str, u32)> {
    let line = line_of(source, call.called_from).unwrap_or("");
    let around = [call.caller as usize, 0].map(|nth| numbers_of(recording, &recording.calls[nth]));
    around.into_iter().flatten().filter(move |(name, _)| has_word(line, name))
}

/// Whether a call's number of disks comes from the number that was read. In `hanoi(5, start, …)` it does not.
fn is_passed_on(recording: &Recording, call: usize, source: &str, [read, given]: [u32; 2]) -> bool {
    let call = &recording.calls[call];
    let is_spelt =
        given > 3 && line_of(source, call.called_from).is_some_and(|line| has_word(line, &given.to_string()));
    !is_spelt
        && named_by_line(recording, call, source)
            .any(|(name, own)| own == read && !name.eq_ignore_ascii_case("k"))
}

/// After `n = 3`, the call `hanoi(n - 1, …)` is meant for 3 disks, rightly or not.
fn before_arithmetic(recording: &Recording, call: &RecordedCall, source: &str, passed: u32) -> u32 {
    named_by_line(recording, call, source)
        .find(|&(name, disks)| names_disks(name) && disks.abs_diff(passed) == 1)
        .map_or(passed, |(_, disks)| disks)
}

/// The tallest tower, such as `[3, 2, 1]`, in a call's arguments. It is to be moved whole, whatever N is passed with it.
fn tower_given(recording: &Recording, call: &RecordedCall) -> u32 {
    let values = recording.arguments(call).iter().map(|one| recording.text(one.value));
    let lists =
        values.flat_map(|value| value.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)));
    let height = |list: &str| {
        list.rsplit(", ").try_fold(0, |below, disk| disk.parse().ok().filter(|&disk: &u32| disk == below + 1))
    };
    lists.filter_map(height).max().unwrap_or(0)
}

/// For a loop, or a recursion that ended before it showed which argument goes down.
fn by_name<'a>(recording: &'a Recording) -> Option<u32> {
    // Within a function, `disk` or `top_disk` is one of them.
    let is_one =
        |name: &str| ["disk", "disc"].iter().any(|one| name.ends_with(one)) && !name.starts_with('n');
    let own = |call: &'a RecordedCall| {
        numbers_of(recording, call).filter(move |(name, _)| call.depth == 0 || !is_one(name))
    };
    let numbers = recording.calls.iter().take(TELLING_CALLS).flat_map(own);
    numbers.filter(|&(name, disks)| names_disks(name) && disks > 0).map(|(_, disks)| disks).next()
}

/// Whether this is what people call the number of disks.
pub(super) fn names_disks(name: &str) -> bool {
    let name = name.to_lowercase();
    ["n", "num", "number", "size", "height"].contains(&&*name)
        || ["disk", "disc"].iter().any(|one| name.contains(one))
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    text.split(|mark: char| !mark.is_alphanumeric() && mark != '_').any(|own| own == word)
}
