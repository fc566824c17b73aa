use hanoi_explorer::{BigUint, MAX_DISKS, NumberFault, Peg, Route};
use proptest::prelude::*;

use crate::reference::*;

fn tower(disks: u32, from: u8, to: u8) -> Route {
    Route::tower(disks, peg(from), peg(to)).unwrap()
}

#[test]
fn every_move_and_position_of_small_towers_matches_the_recursion() {
    for disks in 1..=12 {
        for (from, to) in PEG_PAIRS {
            let (route, expected) = (tower(disks, from, to), recursion(disks, from, to));
            assert_eq!(*route.length(), expected.len().into());
            let mut position = from.to_string().repeat(disks as usize);
            for made in 0..=expected.len() {
                let k = BigUint::from(made);
                let last = made.checked_sub(1).map(|at| expected[at]);
                position = last.map_or(position.clone(), |last| play(&position, last));
                assert_eq!(route.move_at(&k).ok().map(step), last);
                assert_eq!(route.position_at(&k).unwrap().to_string(), position);
                assert_eq!(route.moves(&k).unwrap().previous().map(step), last);
                assert_eq!(route.moves(&k).unwrap().next().map(step), expected.get(made).copied());
            }
        }
    }
}

#[test]
fn the_iterator_runs_to_the_end_and_back() {
    let expected = recursion(9, 3, 1);
    let mut moves = tower(9, 3, 1).moves(&BigUint::ZERO).unwrap();
    assert_eq!(moves.by_ref().map(step).collect::<Vec<_>>(), expected);
    assert_eq!(moves.next(), None);
    assert!(std::iter::from_fn(|| moves.previous()).map(step).eq(expected.iter().copied().rev()));
    assert_eq!(moves.next().map(step), Some(expected[0]));
}

#[test]
fn lookups_match_the_known_answers() {
    for known in known_answers("lookups") {
        let route = tower(known["n"].as_u64().unwrap() as u32, 1, 3);
        let k = known["k"].as_str().unwrap().parse().unwrap();
        assert_eq!(serde_json::json!(step(route.move_at(&k).unwrap())), known["move"]);
        assert_eq!(route.position_at(&k).unwrap().to_string(), known["position"]);
    }
}

#[test]
fn arguments_out_of_range_are_errors() {
    let refused = |disks| Route::tower(disks, Peg::One, Peg::Three).unwrap_err().to_string();
    assert_eq!(refused(0), "that is zero; the range is 1 to 1000000");
    assert_eq!(refused(MAX_DISKS + 1), "that is too large; the range is 1 to 1000000");
    assert_eq!(tower(MAX_DISKS, 1, 3).length().bits(), 1_000_000);

    let route = tower(3, 1, 3);
    assert_eq!(*route.move_at(&BigUint::ZERO).unwrap_err().fault(), NumberFault::Zero);
    assert_eq!(*route.move_at(&power(3)).unwrap_err().fault(), NumberFault::TooLarge);
    assert!(route.position_at(&power(3)).is_err());
    assert!(route.moves(&power(3)).is_err());
}

#[test]
fn a_tower_already_at_its_goal_has_no_moves() {
    let route = tower(4, 2, 2);
    assert_eq!(*route.length(), BigUint::ZERO);
    assert_eq!(route.position_at(&BigUint::ZERO).unwrap().to_string(), "2222");
    assert_eq!(route.moves(&BigUint::ZERO).unwrap().next(), None);
    assert!(route.move_at(&power(0)).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn walks_across_word_boundaries_match_the_descent(
        boundary in prop::sample::select(vec![32u32, 53, 64, 128]),
        extra_disks in 1u32..20,
        multiple in any::<u32>(),
        (from, to) in prop::sample::select(PEG_PAIRS.to_vec()),
    ) {
        let disks = boundary + extra_disks;
        let route = tower(disks, from, to);
        let mut k = power(boundary) * (multiple % (1 << extra_disks)).max(1) - 4u32;
        let mut moves = route.moves(&k).unwrap();
        let mut position = route.position_at(&k).unwrap().to_string();
        for _ in 0..8 {
            k += 1u32;
            let expected = descent(disks, from, to, &k);
            position = play(&position, expected);
            prop_assert_eq!(step(route.move_at(&k).unwrap()), expected);
            prop_assert_eq!(moves.next().map(step), Some(expected));
            prop_assert_eq!(&route.position_at(&k).unwrap().to_string(), &position);
        }
        for _ in 0..8 {
            prop_assert_eq!(moves.previous().map(step), Some(descent(disks, from, to, &k)));
            k -= 1u32;
        }
    }
}
