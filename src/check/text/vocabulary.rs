//! The few words that say something about the values beside them. Every other word is passed over.

use crate::check::Column;

/// The letters that programs give to pegs 1, 2 and 3. Names such as `left` and `source` count as their initials.
pub const ALPHABETS: [[u8; 3]; 6] = [*b"ABC", *b"XYZ", *b"LMR", *b"SAD", *b"STD", *b"SHD"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sense {
    /// It can be the name of a peg.
    pub letter: Option<u8>,
    /// The role that it gives to the next value, as `from` does.
    pub next: Option<Column>,
    /// The role that it gives to the last value, as `에서` does.
    pub last: Option<Column>,
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// More than one disk, which no single move speaks of.
    Disks,
    Peg,
    Moves,
    Total,
}

/// `counted` says that the word before it was a Korean counter: `3번 원판`.
pub fn sense(word: &str, counted: bool) -> Sense {
    if word.is_ascii() { english(word) } else { east_asian(word, counted) }
}

fn english(word: &str) -> Sense {
    let mut lower = [0; 12];
    let Some(lower) = lower.get_mut(..word.len()) else { return Sense::default() };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let is = |words: &str| words.as_bytes().split(|&byte| byte == b' ').any(|known| known == lower);
    let peg = |letter, next| Sense { letter: Some(letter), next, ..Sense::default() };
    let cue = |column| Sense { next: Some(column), ..Sense::default() };
    let about = |topic| Sense { topic: Some(topic), ..Sense::default() };
    match *lower {
        [letter] if ALPHABETS.as_flattened().contains(&letter.to_ascii_uppercase()) => {
            peg(letter.to_ascii_uppercase(), None)
        }
        _ if is("from") => cue(Column::From),
        _ if is("to into onto") => cue(Column::To),
        _ if is("disk disc ring plate") => cue(Column::Disk),
        _ if is("move") => Sense::default(),
        _ if is("peg rod tower pole post pillar stack") => about(Topic::Peg),
        _ if is("step via using") => cue(Column::Step),
        _ if is("source src start origin") => peg(b'S', Some(Column::From)),
        _ if is("aux auxiliary spare helper temp tmp") => peg(b'A', Some(Column::Step)),
        _ if is("destination dest dst target goal end") => peg(b'D', Some(Column::To)),
        _ if is("left") => peg(b'L', None),
        _ if is("middle mid center centre") => peg(b'M', None),
        _ if is("right") => peg(b'R', None),
        _ if is("disks discs rings plates") => about(Topic::Disks),
        _ if is("moves steps") => about(Topic::Moves),
        _ if is("total count cnt") => about(Topic::Total),
        _ => Sense::default(),
    }
}

/// Chinese and Japanese have no spaces, and Korean joins its particles on, so one word can say several things.
fn east_asian(word: &str, counted: bool) -> Sense {
    let has = |parts: &str| parts.split(' ').any(|part| word.contains(part));
    let is_disk = has("원판 원반 디스크 盘 盤 碟 ディスク");
    let follows_number = counted || word.starts_with(['번', '号', '號', '番', '个', '個']);
    let last = match () {
        _ if has("에서 부터 から") => Some(Column::From),
        _ if is_disk && follows_number => Some(Column::Disk),
        _ if word.ends_with(['로', '에']) || has("까지 に へ") => Some(Column::To),
        _ => None,
    };
    let next = match () {
        _ if has("到 至 도착 목표") => Some(Column::To),
        _ if has("从 從 由 출발") => Some(Column::From),
        _ => (is_disk && !follows_number).then_some(Column::Disk),
    };
    let topic = match () {
        _ if has("총 횟수 共 总 次数 合計 回数") => Some(Topic::Total),
        _ => has("기둥 柱").then_some(Topic::Peg),
    };
    Sense { letter: None, next, last, topic }
}
