use hanoi_explorer::internal::{Line, Progress, Stride, Trace, last_doubling, times_moved};
use hanoi_explorer::{BigUint, Route};
use proptest::prelude::*;

use crate::reference::*;

/// Disks; from, spare and to; and the line.
type Frame = (u32, [u8; 3], Line);

#[derive(Clone, Debug, Default, PartialEq)]
struct Snapshot {
    k: u32,
    step: u32,
    stack: Vec<Frame>,
}

/// A real recursion that notes its stack at every line.
#[derive(Default)]
struct Recorder {
    now: Snapshot,
    seen: Vec<Snapshot>,
}

impl Recorder {
    fn note(&mut self, line: Line) {
        self.now.stack.last_mut().unwrap().2 = line;
        (self.now.k, self.now.step) =
            if line == Line::Move { (self.now.k + 1, 0) } else { (self.now.k, self.now.step + 1) };
        self.seen.push(self.now.clone());
    }

    fn hanoi(&mut self, disks: u32, [from, spare, to]: [u8; 3]) {
        self.now.stack.push((disks, [from, spare, to], Line::Enter));
        self.note(Line::Enter);
        if disks == 1 {
            self.note(Line::Move);
        } else {
            self.note(Line::Clear);
            self.hanoi(disks - 1, [from, to, spare]);
            self.note(Line::Cleared);
            self.note(Line::Move);
            self.note(Line::Restack);
            self.hanoi(disks - 1, [spare, from, to]);
            self.note(Line::Restacked);
        }
        self.note(Line::Return);
        self.now.stack.pop();
    }
}

fn record(disks: u32, from: u8, to: u8) -> Vec<Snapshot> {
    let pegs = [from, 6 - from - to, to];
    let mut recorder = Recorder::default();
    recorder.seen.push(Snapshot { k: 0, step: 0, stack: vec![(disks, pegs, Line::Before)] });
    recorder.hanoi(disks, pegs);
    recorder.seen
}

fn trace(route: &Route, at: &Snapshot) -> Trace {
    Trace::at(route, &at.k.into(), at.step).unwrap().unwrap()
}

#[test]
fn every_step_has_the_stack_of_a_real_recursion() {
    for (disks, (from, to)) in (1..=8).flat_map(|disks| PEG_PAIRS.map(|pegs| (disks, pegs))) {
        let route = Route::tower(disks, peg(from), peg(to)).unwrap();
        let seen = record(disks, from, to);
        for (at, snapshot) in seen.iter().enumerate() {
            let trace = trace(&route, snapshot);
            let frames = (0..=disks + 1).rev().filter_map(|size| trace.frame(size));
            let stack = frames.map(|(call, line)| (call.disks(), call.pegs().map(|peg| peg.number()), line));
            assert_eq!(stack.collect::<Vec<_>>(), snapshot.stack);
            assert_eq!(trace.place(), (snapshot.k.into(), snapshot.step));
            if seen.get(at + 1).is_none_or(|next| next.step == 0) {
                assert!(Trace::at(&route, &snapshot.k.into(), snapshot.step + 1).is_err());
            }
        }
    }
}

#[test]
fn strides_stop_where_a_debugger_would() {
    for disks in 1..=8 {
        let (route, seen) = (Route::tower(disks, peg(1), peg(3)).unwrap(), record(disks, 1, 3));
        let depth = |at: usize| if at == 0 { 0 } else { seen[at].stack.len() };
        for (at, snapshot) in seen.iter().enumerate() {
            let strides = [
                (Stride::Line, 99),
                (Stride::Over, depth(at).max(1)),
                (Stride::Out, depth(at).saturating_sub(1)),
            ];
            for (stride, deepest) in strides {
                let stops = |&other: &usize| depth(other) <= deepest;
                let next = (at + 1..seen.len()).find(stops).unwrap_or(seen.len() - 1);
                let previous = (0..at).rfind(stops).unwrap_or(0);
                assert_eq!(trace(&route, snapshot).stride(stride, true), trace(&route, &seen[next]));
                assert_eq!(trace(&route, snapshot).stride(stride, false), trace(&route, &seen[previous]));
            }
        }
    }
}

#[test]
fn the_tree_knows_which_calls_have_begun_and_ended() {
    let (route, seen) = (Route::tower(5, peg(1), peg(3)).unwrap(), record(5, 1, 3));
    for (at, snapshot) in seen.iter().enumerate().skip(1) {
        for disks in 1..=5 {
            let count = |line, upto: &[Snapshot]| {
                upto.iter()
                    .filter_map(|seen| seen.stack.last())
                    .filter(|top| (top.0, top.2) == (disks, line))
                    .count()
            };
            let (begun, ended) = (count(Line::Enter, &seen[..=at]), count(Line::Return, &seen[..at]));
            let expected = (0..1 << (5 - disks)).map(|nth| match nth {
                _ if nth < ended => Progress::Done,
                _ if nth < begun => Progress::Open,
                _ => Progress::Pending,
            });
            assert!(
                trace(&route, snapshot).calls_from(disks, &BigUint::ZERO).map(|call| call.1).eq(expected)
            );
        }
    }
}

#[test]
fn the_descent_subtracts_its_way_to_the_move() {
    let route = Route::tower(7, peg(1), peg(3)).unwrap();
    for k in 1..128u32 {
        let (trace, mut left) = (Trace::at(&route, &k.into(), 0).unwrap().unwrap(), k);
        for disks in (trace.active().disks()..=7).rev() {
            let (turn, middle) =
                (trace.frame(disks).unwrap().0.turn(&k.into()).unwrap(), 1u32 << (disks - 1));
            assert_eq!((turn.k, turn.middle, turn.side), (left.into(), middle.into(), left.cmp(&middle)));
            left %= middle;
        }
        assert_eq!(left, 0);
    }
}

#[test]
fn each_disk_moves_as_often_as_is_said() {
    for disk in 1..=7 {
        assert_eq!(
            times_moved(6, disk),
            recursion(6, 1, 3).iter().filter(|made| made.0 == disk).count().into()
        );
    }
}

#[test]
fn doubling_digits_gives_powers_of_two() {
    for disks in 1..200 {
        let lowest = |value: BigUint| value.to_radix_le(10).into_iter().take(12).collect::<Vec<_>>();
        let doubling = last_doubling(disks, 12);
        assert_eq!((doubling.before, doubling.after), (lowest(power(disks - 1)), lowest(power(disks))));
    }
    assert_eq!(last_doubling(10, 12).carries, [0, 0, 0, 1]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_step_forward_and_back_is_the_identity_at_huge_k(k in any::<u128>(), zeros in 0u32..9000, odd in any::<bool>()) {
        let route = Route::tower(10_000, peg(1), peg(3)).unwrap();
        let k = (BigUint::from(k | 1) << zeros) - u32::from(odd);
        let mut trace = Trace::at(&route, &k, 0).unwrap().unwrap();
        for _ in 0..12 {
            let next = trace.stride(Stride::Line, true);
            let (k, step) = next.place();
            prop_assert_ne!(&next, &trace);
            prop_assert_eq!(Trace::at(&route, &k, step).unwrap().unwrap().stride(Stride::Line, false), trace);
            trace = next;
        }
    }
}
