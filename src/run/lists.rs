//! The moves of a program that keeps its pegs as lists.
//!
//! The record shows when a list grows or shrinks. The pegs are the lists that trade with each other: whatever one
//! of them loses, another gains. A log of moves or a stack of tasks does not, and so is left out.

use std::cell::Cell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::events::{Effect, Recording};
use crate::AnyPeg;
use crate::puzzle::Puzzle;

/// The pegs are looked for among so many of the busiest lists.
const MOST_LISTS: usize = 12;
/// A program may take the top disks of two pegs to compare them, and then put both on one.
const MOST_EFFECTS_IN_A_MOVE: usize = 4;
/// The search is given up once it has read the record so many times over.
const MOST_READINGS: usize = 8;
const SHORT_RECORD: usize = 1 << 17;

/// A disk taken from one list and added to another, in either order.
#[derive(Clone, Copy)]
pub(super) struct ListMove {
    /// The one that added it.
    pub step: u32,
    pub from: u32,
    pub to: u32,
    item: u32,
}

/// There are none unless moves are all that happens to the pegs, between filling them and emptying them.
pub(super) fn list_moves(recording: &Recording) -> Vec<ListMove> {
    let effects = &recording.effects;
    // For each list, how many effects it has, and where it is first taken from.
    let mut lists: FxHashMap<u32, (usize, usize)> = FxHashMap::default();
    for (at, effect) in effects.iter().enumerate() {
        let (count, first_take) = lists.entry(effect.holder).or_insert((0, usize::MAX));
        (*count, *first_take) = (*count + 1, if effect.adds { *first_take } else { at.min(*first_take) });
    }
    let busiest = |_| {
        let (&holder, _) = lists.iter().min_by_key(|&(&holder, &(count, _))| (Reverse(count), holder))?;
        lists.remove_entry(&holder)
    };
    let lists = Vec::from_iter((0..MOST_LISTS).map_while(busiest));
    let members =
        |set: u32| (0..).zip(&lists).filter(move |(bit, _)| set >> bit & 1 == 1).map(|(_, list)| *list);
    let mut sets: Vec<u32> = (1..1 << lists.len()).collect();
    crate::order::sort_by(&mut sets, |&set| {
        Reverse(members(set).map(|(_, (count, _))| count).sum::<usize>())
    });

    let read = Cell::new(0);
    let moves_within = |set: u32| {
        let first_take = members(set).map(|(_, (_, first))| first).min().filter(|&at| at < effects.len())?;
        let pegs: Vec<u32> = members(set).map(|(holder, _)| holder).collect();
        let is_of_peg = |effect: &&Effect| {
            read.set(read.get() + 1);
            pegs.contains(&effect.holder)
        };
        // The add before the first take is either the last of the filling, or the start of the first move.
        let add_before = effects[..first_take].iter().rfind(is_of_peg);
        let readings = [add_before, None]
            .map(|first| trades(first.into_iter().chain(effects[first_take..].iter().filter(is_of_peg))));
        let (moves, left) =
            readings.into_iter().flatten().max_by_key(|(moves, left)| (moves.len(), Reverse(*left)))?;
        let moves = last_game(moves);
        // Much that is not Hanoi passes items between two lists.
        (in_order_of_use(&moves).len() > 2 || moves.len() == 1 && left == 0).then_some((moves, left))
    };
    let may_go_on = |_: &u32| read.get() < MOST_READINGS * effects.len().max(SHORT_RECORD);
    let mut found = sets.into_iter().take_while(may_go_on).filter_map(moves_within);
    let Some((moves, left)) = found.next() else { return Vec::new() };
    // One stray add, as of a text that grows, pairs each later take with the wrong add, and leaves the last over.
    let is_as_long = |(own, _): &(Vec<ListMove>, usize)| own.len() >= moves.len();
    let whole = found.take_while(|own| left == 1 && is_as_long(own)).find(|(_, left)| *left == 0);
    whole.map_or(moves, |(moves, _)| moves)
}

/// Each time that as much has been added as taken, one disk has moved, or all are back where they were. Gives the
/// moves, and how many effects are left after them: half a move, or the emptying of the pegs.
fn trades<'a>(mut effects: impl Iterator<Item = &'a Effect>) -> Option<(Vec<ListMove>, usize)> {
    let (mut moves, mut open, mut count) = (Vec::new(), Vec::<&Effect>::new(), 0);
    while count < MOST_EFFECTS_IN_A_MOVE
        && let Some(effect) = effects.next()
    {
        count += 1;
        match open.iter().position(|other| other.holder == effect.holder && other.adds != effect.adds) {
            Some(undone) => drop(open.remove(undone)),
            None => open.push(effect),
        }
        match open[..] {
            [] if moves.is_empty() => return None,
            [] => {}
            [one, other] if one.adds != other.adds => {
                let (take, add) = if one.adds { (other, one) } else { (one, other) };
                moves.push(ListMove { step: add.step, from: take.holder, to: add.holder, item: add.item });
            }
            _ => continue,
        }
        open.clear();
        count = 0;
    }
    (count <= 1 || open.into_iter().chain(effects).all(|effect| !effect.adds)).then_some((moves, count))
}

/// A program may solve the puzzle several times, each on new lists.
fn last_game(mut moves: Vec<ListMove>) -> Vec<ListMove> {
    let mut pegs = Vec::from_iter(moves.last().map(|last| last.to));
    while let Some(step) = moves.iter().rfind(|step| pegs.contains(&step.from) != pegs.contains(&step.to)) {
        pegs.push(if pegs.contains(&step.from) { step.to } else { step.from });
    }
    moves.retain(|step| pegs.contains(&step.to));
    moves
}

fn in_order_of_use(moves: &[ListMove]) -> Vec<u32> {
    let mut lists = Vec::new();
    for list in moves.iter().flat_map(|step| [step.from, step.to]) {
        lists.extend((!lists.contains(&list)).then_some(list));
    }
    lists
}

/// Whether each item that arrives is the one that came last to the list that it left, where any did.
fn moves_top_items(moves: &[ListMove]) -> bool {
    let mut arrived: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
    moves.iter().take_while(|step| step.item != 0).all(|step| {
        let top = arrived.entry(step.from).or_default().pop();
        arrived.entry(step.to).or_default().push(step.item);
        top.is_none_or(|top| top == step.item)
    })
}

/// The moves as text for the checker. There is none where the record lacks some of them, or they are of another puzzle.
pub(super) fn transcript(recording: &Recording, moves: &[ListMove], puzzle: &Puzzle) -> Option<Vec<u8>> {
    let lists = in_order_of_use(moves);
    if recording.is_cut || !(2..=AnyPeg::NINE.len()).contains(&lists.len()) || !moves_top_items(moves) {
        return None;
    }
    let nth = |list| lists.iter().position(|&other| other == list).unwrap_or(0);
    let mut gains = vec![0; lists.len()];
    for step in moves {
        gains[nth(step.from)] -= 1;
        gains[nth(step.to)] += 1;
        // A second list had items from the start.
        if puzzle.start().tower_peg().is_some() && gains[1..].iter().any(|&gain| gain < 0) {
            return None;
        }
    }
    let mut gainers = (1..lists.len()).filter(|&nth| gains[nth] != 0);
    let goal = gainers.next().filter(|_| gainers.next().is_none());

    let own: Vec<&str> = lists.iter().map(|&list| recording.text(list)).collect();
    // Where the disks end up apart, only words such as `target` can show the goal, and the checker knows those.
    let is_word = |name: &&str| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let words = || {
        let are_needed = goal.is_none() && own.iter().all(is_word) && are_distinct(&own);
        are_needed.then(|| own.iter().map(|name| name.to_string()).collect())
    };
    let names = labels(&own, puzzle).or_else(words).unwrap_or_else(|| placed(lists.len(), goal, puzzle));
    let lines = moves.iter().flat_map(|step| [&names[nth(step.from)], " -> ", &names[nth(step.to)], "\n"]);
    Some(lines.flat_map(str::bytes).collect())
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|nth| !items[..nth].contains(&items[nth]))
}

/// Names such as `a`, `peg_b` or `p3` say which peg each list is, if the first to be used then has disks.
fn labels(names: &[&str], puzzle: &Puzzle) -> Option<Vec<String>> {
    let stem = names[0].get(..names[0].len().checked_sub(1)?)?;
    let label = |name: &&str| name.strip_prefix(stem)?.parse().ok().map(|own: char| own.to_ascii_uppercase());
    let labels: Vec<char> = names.iter().map(label).collect::<Option<_>>()?;
    let first = ['0', '1'].into_iter().find(|digit| labels.contains(digit)).unwrap_or('A');
    let pegs = &AnyPeg::NINE[..names.len().max(puzzle.rules().pegs().into())];
    let peg = |&label: &char| pegs.get((label as usize).checked_sub(first as usize)?);
    let pegs: Vec<&AnyPeg> = labels.iter().map(peg).collect::<Option<_>>()?;
    (are_distinct(&pegs) && puzzle.start().pegs.contains(pegs[0]))
        .then(|| labels.iter().map(char::to_string).collect())
}

/// Lists whose names say nothing are placed as best suits the program. The one that ends with the disks is the goal,
/// and the others take the pegs in the order in which the solution first uses them.
fn placed(lists: usize, goal: Option<usize>, puzzle: &Puzzle) -> Vec<String> {
    const OPENING: u32 = 64;
    let goal = goal.zip(puzzle.tower_pegs().map(|(_, to)| to));
    let opening = (1..=OPENING).map_while(|k| puzzle.solution().move_at(&k.into()).ok());
    let mut pegs = Vec::new();
    for peg in opening.flat_map(|step| [step.from, step.to]).chain(AnyPeg::NINE) {
        pegs.extend((!pegs.contains(&peg) && goal.is_none_or(|(_, to)| to != peg)).then_some(peg));
    }
    if let Some((nth, to)) = goal {
        pegs.insert(nth, to);
    }
    pegs[..lists].iter().map(AnyPeg::to_string).collect()
}
