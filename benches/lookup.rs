//! Move K of 60 disks: the library against the recursion that most solutions of Baekjoon 23250 use.

use std::cmp::Ordering;
use std::hint::black_box;

use criterion::Criterion;
use hanoi_explorer::{BigUint, Peg, Route};

const DISKS: u32 = 60;

fn descend(disks: u32, from: u8, to: u8, k: u64) -> (u32, u8, u8) {
    let (middle, spare) = (1 << (disks - 1), 6 - from - to);
    match k.cmp(&middle) {
        Ordering::Less => descend(disks - 1, from, spare, k),
        Ordering::Equal => (disks, from, to),
        Ordering::Greater => descend(disks - 1, spare, to, k - middle),
    }
}

fn main() {
    let scatter = |nth: u64| (nth.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - DISKS)).max(1);
    let small: Vec<u64> = (1..=4096).map(scatter).collect();
    let big: Vec<BigUint> = small.iter().map(|&k| k.into()).collect();
    let route = Route::tower(DISKS, Peg::One, Peg::Three).expect("60 disks are within the limit");

    let mut criterion = Criterion::default().configure_from_args();
    let (mut small, mut big) = (small.iter().cycle(), big.iter().cycle());
    criterion.bench_function("descent", |bencher| {
        bencher.iter(|| small.next().map(|&k| descend(black_box(DISKS), 1, 3, k)));
    });
    criterion.bench_function("move_at", |bencher| {
        bencher.iter(|| big.next().map(|k| black_box(&route).move_at(k)));
    });
}
