//! Slow, obvious models, and the known answers.

use hanoi_explorer::{BigUint, Move, Peg, Route};
use proptest::test_runner::{Config, RngSeed};

/// `(disk, from, to)`, with pegs from 1.
pub type Step = (u32, u8, u8);

pub const PEG_PAIRS: [(u8, u8); 6] = [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)];

pub fn seeded() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn peg(number: u8) -> Peg {
    Peg::ALL[usize::from(number) - 1]
}

pub fn step(made: Move) -> Step {
    (made.disk(), made.from().number(), made.to().number())
}

pub fn power(exponent: u32) -> BigUint {
    BigUint::from(1u32) << exponent
}

pub fn recursion(disks: u32, from: u8, to: u8) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [recursion(disks - 1, from, spare), vec![(disks, from, to)], recursion(disks - 1, spare, to)].concat()
}

/// Move `k` by the three-case descent.
pub fn descent(disks: u32, from: u8, to: u8, k: &BigUint) -> Step {
    let (middle, spare) = (power(disks - 1), 6 - from - to);
    match k.cmp(&middle) {
        std::cmp::Ordering::Less => descent(disks - 1, from, spare, k),
        std::cmp::Ordering::Equal => (disks, from, to),
        std::cmp::Ordering::Greater => descent(disks - 1, spare, to, &(k - middle)),
    }
}

/// Plays a move on a position's digits, and fails the test if it is illegal.
pub fn play(position: &str, (disk, from, to): Step) -> String {
    let mut digits = position.as_bytes().to_vec();
    let at = digits.len() - disk as usize;
    assert_eq!(digits[at], b'0' + from, "disk {disk} is not on peg {from} in {position}");
    assert_ne!(from, to);
    assert!(digits[at + 1..].iter().all(|&peg| peg == b'0' + 6 - from - to), "disk {disk} is blocked");
    digits[at] = b'0' + to;
    String::from_utf8(digits).unwrap()
}

pub fn known_answers(kind: &str) -> Vec<serde_json::Value> {
    let all: serde_json::Value = serde_json::from_str(include_str!("../data/known-answers.json")).unwrap();
    let answers = all[kind].as_array().unwrap().clone();
    assert!(!answers.is_empty());
    answers
}

pub fn all_positions(disks: u32) -> Vec<String> {
    let longer = |positions: Vec<String>, _| {
        positions.iter().flat_map(|start| [1, 2, 3].map(|peg| format!("{start}{peg}"))).collect()
    };
    (0..disks).fold(vec![String::new()], longer)
}

pub fn legal_moves(position: &str) -> Vec<Step> {
    let top = |peg: u8| position.bytes().rev().position(|digit| digit == b'0' + peg).map(|at| at as u32 + 1);
    let legal = |(from, to)| {
        top(from).filter(|&disk| top(to).is_none_or(|other| other > disk)).map(|disk| (disk, from, to))
    };
    PEG_PAIRS.into_iter().filter_map(legal).collect()
}

pub fn between(start: &str, goal: &str) -> Route {
    Route::between(&start.parse().unwrap(), &goal.parse().unwrap()).unwrap()
}
