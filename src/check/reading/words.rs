//! The few words that say something about the values beside them. Every other word is passed over.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smol_str::StrExt;

use super::Column;
use super::tokens::{Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It gives a role to the next value, as `from` does.
    Next(Column),
    /// It gives a role to the last value, as `에서` does.
    Last(Column),
    /// It follows a number, as in `3번 원판` (disk 3) and `7번` (seven times).
    Counter,
    Disks,
    Moves,
    Total,
    /// What a program says as it begins or ends.
    Heading,
    /// What a program says when it asks for N.
    Input,
    /// What a number may measure, if it is not the moves.
    OtherMeasure,
    Filler,
}

use Meaning::*;

const WORDS: [(Meaning, &str); 20] = [
    (Next(Column::From), "from source src start origin von desde depuis 从 從 由 출발"),
    (Next(Column::To), "to into onto destination dest dst target goal end 到 至 도착 목표"),
    (Next(Column::Disk), "disk disc ring plate disco disque scheibe schijf dysk диск đĩa"),
    (Next(Column::Disk), "원판 원반 디스크 盘 盤 碟 ディスク"),
    (Next(Column::Step), "step using via aux auxiliary spare helper temp tmp"),
    (Last(Column::From), "에서 から"),
    (Last(Column::To), "로 に へ まで"),
    (Last(Column::Step), "개"),
    (Counter, "번 번째 회 号 號 番 次 回 步 手"),
    (Disks, "disks discs rings plates discos disques scheiben дисков диска"),
    (Input, "enter input many choice 입력 개수 갯수 输 輸 入"),
    (OtherMeasure, "time ms sec second seconds days years elapsed calls left remaining exit code returned"),
    (OtherMeasure, "시간 호출 초 时 時 秒"),
    (Total, "total count cnt answer result totale gesamt anzahl всего итого tổng"),
    (Total, "총 횟수 정답 결과 共 总 計 数"),
    (Moves, "moves steps movements movimentos movimientos mouvements déplacements coups passos pasos mosse"),
    (Moves, "schritte züge bewegungen zetten ruchów hamle bước ходов шагов перемещений действий 移"),
    (Moves, "이동 옮긴 움직인"),
    (Heading, "hanoi solving solution solved done took finished completed 하노이 완료"),
    (Filler, "the a is was of no nr number id size move final 子 수 는 은 입니다"),
];

static MEANINGS: LazyLock<FxHashMap<&str, Meaning>> = LazyLock::new(|| entries().collect());

fn entries() -> impl Iterator<Item = (&'static str, Meaning)> {
    WORDS.into_iter().flat_map(|(meaning, words)| words.split(' ').map(move |word| (word, meaning)))
}

pub fn meaning(token: &Token) -> Option<Meaning> {
    let word = (token.kind == Kind::Word).then(|| token.text.to_lowercase_smolstr())?;
    // Korean runs its words together, as in 이동횟수 and 입력하세요.
    let is_compound = word.starts_with(|first| ('가'..='힣').contains(&first)) && word.chars().count() > 2;
    let is_part = |(known, _): &(&str, Meaning)| known.len() >= 6 && word.contains(known);
    MEANINGS.get(&*word).copied().or_else(|| Some(is_compound.then(|| entries().find(is_part))??.1))
}

pub fn mentions(tokens: &[Token], wanted: &[Meaning]) -> bool {
    tokens.iter().filter_map(meaning).any(|meaning| wanted.contains(&meaning))
}

pub fn speaks_of_a_disk(tokens: &[Token]) -> bool {
    mentions(tokens, &[Next(Column::Disk)])
}

/// As in `3번 원판`.
pub fn numbers_a_disk(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| meaning(&pair[0]) == Some(Counter) && speaks_of_a_disk(&pair[1..]))
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn is_prompt(tokens: &[Token]) -> bool {
    mentions(tokens, &[Input]) || tokens.iter().any(|token| token.is_mark("?$"))
}

/// Whether it can stand before a first move that has no words to show where it begins.
pub fn may_be_prompt(tokens: &[Token], is_move_bare: bool) -> bool {
    let is_closed = tokens.last().is_some_and(|last| last.kind == Kind::Mark);
    let may_run_on = !mentions(tokens, &[Next(Column::From)]) && (!is_move_bare || is_prompt(tokens));
    let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
    (is_closed || may_run_on) && has_words && !is_heading(tokens, false)
}

/// `Move 3 disks from A to C`, or where it is the only one of its shape, `Solving from A to C`.
pub fn is_heading(tokens: &[Token], is_alone: bool) -> bool {
    let lead = &tokens[..tokens.iter().take_while(|token| !token.is_value()).count()];
    let own = &tokens[lead.iter().rposition(|token| token.is_mark(":?")).unwrap_or(0)..];
    let is_titled = mentions(if is_prompt(tokens) { own } else { tokens }, &[Heading])
        || own.last().is_some_and(|last| last.is_mark(":?"));
    is_alone && is_titled || own.windows(2).any(|pair| pair[0].is_value() && meaning(&pair[1]) == Some(Disks))
}

/// For each value, the role that the words and arrows round it give it.
pub fn cues(tokens: &[Token]) -> Vec<Option<Column>> {
    let (mut cues, mut next) = (Vec::new(), None::<Column>);
    for (at, token) in tokens.iter().enumerate() {
        cues.extend(token.is_value().then_some(next));
        let follows_counter = at > 0 && meaning(&tokens[at - 1]) == Some(Counter);
        // A cue for the last value gives way to an earlier one, unless that is of the kind named beside it.
        let for_last;
        (for_last, next) = match meaning(token) {
            _ if token.is_value() => (None, None),
            _ if token.is_mark("→") => (Some((Column::From, Column::To)), Some(Column::To)),
            _ if token.is_mark("←") => (Some((Column::To, Column::From)), Some(Column::From)),
            Some(Next(Column::Disk)) if follows_counter => (Some((Column::Disk, Column::Disk)), None),
            Some(Next(role)) => (None, Some(role)),
            Some(Last(role)) => (Some((role, Column::Disk)), None),
            // In `disco de 1`, the number is not the disk's.
            None if token.kind == Kind::Word => (None, next.filter(|role| role.is_peg())),
            _ => (None, next),
        };
        if let Some(((role, weaker), last)) = for_last.zip(cues.last_mut()) {
            *last = last.filter(|&own| own != weaker).or(Some(role));
        }
    }
    cues
}
