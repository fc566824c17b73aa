//! Which function is the recursion, and what its parameters are for. Names mislead, so behaviour comes first.

use super::disks::names_disks;
use super::events::{Argument, RecordedCall, Recording};
use crate::AnyPeg;
use crate::calls::Task;

/// What the first so many calls do is taken to hold for the rest.
const TELLING_CALLS: usize = 2000;
const MOST_FUNCTIONS: usize = 32;

/// The function that calls itself.
#[derive(Clone, Copy)]
pub(super) struct Recursion {
    function: (u32, u32),
    /// The last call of it from outside, or if some of those print, the last that does.
    pub outermost: usize,
    /// The call of it from outside before that one, if any.
    pub earlier: Option<usize>,
    /// Which argument is the number of disks: the one that goes down. Where a bug keeps any from that, it is one so named,
    /// or else the largest that never goes up.
    pub size: Option<usize>,
    goes_down: bool,
}

impl Recursion {
    pub fn of(recording: &Recording) -> Option<Recursion> {
        let calls = &recording.calls;
        let is_nested =
            |call: &&RecordedCall| call.depth > 1 && calls[call.caller as usize].function == call.function;
        let nested = || calls.iter().filter(is_nested).take(TELLING_CALLS);
        let mut counts: Vec<(&RecordedCall, usize)> = Vec::new();
        for call in nested() {
            match counts.iter().position(|(first, _)| first.function == call.function) {
                Some(nth) => counts[nth].1 += 1,
                None if counts.len() < MOST_FUNCTIONS => counts.push((call, 1)),
                None => {}
            }
        }
        let printers = recording.prints.iter().take(TELLING_CALLS);
        let printers =
            printers.filter_map(|&(step, _)| calls.get(recording.steps.get(step as usize)?.call as usize));
        let prints = |call: &RecordedCall| printers.clone().any(|own| own.function == call.function);
        // A function that only counts the moves has no pegs to pass, or else prints nothing.
        let worth = |&(call, count): &(&RecordedCall, usize)| {
            (recording.arguments(call).len() > 2, prints(call), count)
        };
        let most = counts.into_iter().max_by_key(worth);
        let Some((first, _)) = most else { return Recursion::of_a_loop(recording) };
        let function = first.function;
        let step_down = |call: &RecordedCall, nth: usize| {
            Some((number(recording, &calls[call.caller as usize], nth)?, number(recording, call, nth)?))
        };
        let falls_by = |least: i64, nth: usize| {
            let mut steps =
                nested().filter(|call| call.function == function).map(|call| step_down(call, nth));
            steps.all(|step| step.is_some_and(|(outer, inner)| inner + least <= outer))
        };
        let is_outer = |call: &RecordedCall| call.function == function && !is_nested(&call);
        let printing =
            calls.iter().rposition(|call| is_outer(call) && !recording.printed_by(call).is_empty());
        let outermost = printing.or(calls.iter().rposition(is_outer))?;
        let (earlier, arguments) =
            (calls[..outermost].iter().rposition(is_outer), recording.arguments(first));
        let is_named = |&nth: &usize| names_disks(recording.text(arguments[nth].name));
        let all = || 0..arguments.len();
        let sizes = || all().filter(|&nth| falls_by(1, nth));
        let steady = all().filter(|&nth| arguments.len() > 2 && falls_by(0, nth));
        let largest = steady.rev().max_by_key(|&nth| number(recording, first, nth));
        let size = sizes().find(is_named).or(sizes().next()).or(all().find(is_named)).or(largest);
        Some(Recursion { function, outermost, earlier, size, goes_down: sizes().next().is_some() })
    }

    /// A function that does without calling itself counts where it is called for one number of disks after another.
    fn of_a_loop(recording: &Recording) -> Option<Recursion> {
        let calls = &recording.calls;
        let size_of = |call: &RecordedCall| {
            recording.arguments(call).iter().position(|one| names_disks(recording.text(one.name)))
        };
        let first = calls.iter().take(TELLING_CALLS).find(|call| size_of(call).is_some())?;
        let own = Vec::from_iter((0..calls.len()).filter(|&nth| calls[nth].function == first.function));
        let (&[.., earlier, outermost], size) = (&own[..], size_of(first)?) else { return None };
        let found = Recursion {
            function: first.function,
            outermost,
            earlier: Some(earlier),
            size: Some(size),
            goes_down: false,
        };
        let grows =
            own.iter().map(|&nth| number(recording, &calls[nth], size)).is_sorted_by(|one, next| one < next);
        (grows && found.is_repeated(recording)).then_some(found)
    }

    /// Whether it has the look of a solution: a number that goes down, and two or three things beside it.
    pub fn passes_pegs(&self, recording: &Recording) -> bool {
        self.goes_down && recording.arguments(&recording.calls[self.outermost]).len() > 2
    }

    /// Whether the program solves the puzzle several times over, between the same pegs.
    pub fn is_repeated(&self, recording: &Recording) -> bool {
        let pegs = |call: usize| {
            let arguments = recording.arguments(&recording.calls[call]).iter().enumerate();
            arguments.filter(|&(nth, _)| Some(nth) != self.size).map(|(_, argument)| argument.value)
        };
        self.earlier.is_some_and(|earlier| pegs(earlier).eq(pegs(self.outermost)))
    }

    /// How many disks the outermost call is given, unless it does only a part of the work.
    pub fn disks_of_all(&self, recording: &Recording) -> Option<u32> {
        let is_whole = self.earlier.is_none() || self.is_repeated(recording);
        self.disks(recording, &recording.calls[self.outermost]).filter(|_| is_whole)
    }

    pub fn is_called_again(&self) -> bool {
        self.earlier.is_some()
    }

    pub fn makes(&self, call: &RecordedCall) -> bool {
        call.function == self.function && call.depth > 0
    }

    /// How many disks a call is given.
    pub fn disks(&self, recording: &Recording, call: &RecordedCall) -> Option<u32> {
        number(recording, call, self.size.filter(|_| self.makes(call))?)?.try_into().ok()
    }

    /// For each call, the innermost call of this function that it is or is within. 0 stands for none.
    pub fn enclosing_calls(&self, recording: &Recording) -> Vec<u32> {
        let mut enclosing_calls = vec![0; recording.calls.len()];
        for (nth, call) in recording.calls.iter().enumerate() {
            enclosing_calls[nth] =
                if self.makes(call) { nth as u32 } else { enclosing_calls[call.caller as usize] };
        }
        enclosing_calls
    }
}

fn number(recording: &Recording, call: &RecordedCall, nth: usize) -> Option<i64> {
    recording.text(recording.arguments(call).get(nth)?.value).parse::<i32>().ok().map(i64::from)
}

/// The pegs among the arguments of the recursion.
#[derive(Clone)]
pub(super) struct Roles {
    pub recursion: Recursion,
    names: Vec<String>,
    /// The lists that stand for pegs.
    lists: Vec<(u32, AnyPeg)>,
    /// Which arguments are from and to.
    ends: Option<(usize, usize)>,
}

impl Roles {
    /// `printed` are the output's names for the pegs, and `ends` are where the outermost call is to take the tower.
    pub fn new(
        recording: &Recording,
        recursion: Recursion,
        printed: &[String],
        lists: Vec<(u32, AnyPeg)>,
        ends: Option<(AnyPeg, AnyPeg)>,
    ) -> Roles {
        let outermost = &recording.calls[recursion.outermost];
        let mut roles = Roles { recursion, names: printed.to_vec(), lists, ends: None };
        // A program may pass 0, 1, 2 or the codes of letters, and print A, B, C.
        let mut best = (roles.pegs(recording, outermost).flatten().count(), printed.to_vec());
        for usual in [["1", "2", "3"], ["0", "1", "2"], ["A", "B", "C"], ["65", "66", "67"]] {
            roles.names = usual.map(String::from).to_vec();
            let known = roles.pegs(recording, outermost).flatten().count();
            if known > best.0 {
                best = (known, roles.names.clone());
            }
        }
        roles.names = best.1;
        let place = |peg| roles.pegs(recording, outermost).position(|given| given == Some(peg));
        roles.ends = ends.and_then(|(from, to)| place(from).zip(place(to)));
        roles
    }

    /// The same, with from and to in the places where another run of the function has them.
    pub fn with_ends_of(&self, other: &Roles) -> Roles {
        Roles { ends: other.ends, ..self.clone() }
    }

    /// The peg that a value names.
    pub fn peg_named(&self, value: &str) -> Option<AnyPeg> {
        let name = value.trim_matches(['\'', '"']);
        AnyPeg::NINE
            .into_iter()
            .zip(&self.names)
            .find(|(_, own)| own.eq_ignore_ascii_case(name))
            .map(|(peg, _)| peg)
    }

    /// What the calls name a peg.
    pub fn name(&self, peg: AnyPeg) -> Option<&str> {
        self.names.get(peg.index()).map(String::as_str)
    }

    /// Where pegs are numbers, a program finds the third by taking two from this.
    pub fn sum_of_pegs(&self) -> u32 {
        self.names.iter().take(3).filter_map(|name| name.parse::<u8>().ok()).map(u32::from).sum()
    }

    /// The peg that each argument of any call may stand for.
    pub fn named_pegs(
        &self,
        recording: &Recording,
        call: &RecordedCall,
    ) -> impl Iterator<Item = Option<AnyPeg>> {
        recording.arguments(call).iter().map(|&Argument { value, holder, .. }| {
            let list = self.lists.iter().find(|&&(list, _)| list == holder);
            list.map(|&(_, peg)| peg).or_else(|| self.peg_named(recording.text(value)))
        })
    }

    /// The same for a call of the recursion, whose number of disks is none.
    pub fn pegs(&self, recording: &Recording, call: &RecordedCall) -> impl Iterator<Item = Option<AnyPeg>> {
        self.named_pegs(recording, call)
            .enumerate()
            .map(|(nth, peg)| peg.filter(|_| Some(nth) != self.recursion.size))
    }

    /// What a call is asked to do, where its arguments say so.
    pub fn task(&self, recording: &Recording, call: &RecordedCall) -> Option<Task> {
        let (disks, (from, to)) = (self.recursion.disks(recording, call)?, self.ends?);
        let (from, to) = (self.pegs(recording, call).nth(from)??, self.pegs(recording, call).nth(to)??);
        (from != to).then(|| Task::new(disks, from, to, 3))
    }
}
