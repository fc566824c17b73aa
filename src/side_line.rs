//! Side lines: what a player does after leaving the solution, as on a chess analysis board.
//!
//! As text, a side line is the K at which it branches, then its segments, with `-` between: `4-1213-to3`.
//! A run of digits is moves made by hand, two pegs each. `to` and a position is the shortest way there.

use std::fmt;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::number::excerpt;
use crate::position::Stacks;
use crate::route::{Listed, Way};
use crate::{IllegalMove, Move, NumberError, NumberReader, Peg, Position, PositionError, Route};

/// Each segment holds a few positions, so their number bounds the memory that a link can ask for.
const MAX_SEGMENTS: usize = 500;

/// Why a side line was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum LineError {
    #[error(transparent)]
    Branch(#[from] NumberError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{found:?} is not a list of moves")]
    NotMoves { found: String },
    #[error("a side line can have at most {limit} segments")]
    TooManySegments { limit: usize },
}

#[derive(Clone, Debug)]
enum Segment {
    ByHand(Listed),
    Shortest(Route),
}

impl Segment {
    fn ways(&self) -> Vec<Way> {
        match self {
            Segment::ByHand(listed) => vec![Way::Listed(listed.clone())],
            Segment::Shortest(route) => route.stretches().iter().map(|stretch| stretch.way.clone()).collect(),
        }
    }

    fn length(&self) -> BigUint {
        match self {
            Segment::ByHand(listed) => listed.moves.len().into(),
            Segment::Shortest(route) => route.length().clone(),
        }
    }

    fn end(&self) -> Position {
        match self {
            Segment::ByHand(listed) => listed.position_at(&self.length()),
            Segment::Shortest(route) => route.end(),
        }
    }

    /// Its first `k` moves. The start of a shortest route is itself the shortest route to where it stops.
    fn cut(&self, k: &BigUint) -> Result<Segment, NumberError> {
        Ok(match self {
            Segment::ByHand(listed) => {
                let kept = listed.moves.iter().take(k.to_usize().unwrap_or(usize::MAX)).copied();
                Segment::ByHand(Listed::new(listed.position_at(&BigUint::ZERO), kept.collect()))
            }
            Segment::Shortest(route) => {
                Segment::Shortest(Route::shortest(&route.start(), &route.position_at(k)?))
            }
        })
    }
}

/// A start of the solution, and the moves that follow it.
#[derive(Clone, Debug)]
pub struct SideLine {
    trunk: Segment,
    segments: Vec<Segment>,
}

impl SideLine {
    /// A line that leaves the solution after `k` moves, and has no moves of its own yet.
    pub fn branching(solution: &Route, k: &BigUint) -> Result<SideLine, NumberError> {
        Ok(SideLine { trunk: Segment::Shortest(solution.clone()).cut(k)?, segments: Vec::new() })
    }

    /// The same, followed by moves that are known to be legal.
    pub(crate) fn of_moves(solution: &Route, k: &BigUint, moves: Vec<Move>) -> Result<SideLine, LineError> {
        let mut line = SideLine::branching(solution, k)?;
        line.push(Segment::ByHand(Listed::new(line.end(), moves)))?;
        Ok(line)
    }

    /// Reads what `to_string` wrote, and checks every move.
    pub fn parse(solution: &Route, text: &str) -> Result<SideLine, LineError> {
        let mut parts = text.split('-');
        let reader = NumberReader::with_disk_limit(solution.disks().max(u32::BITS));
        let mut line =
            SideLine::branching(solution, &reader.index(parts.next().unwrap_or(""), solution.length())?)?;
        for part in parts.take(MAX_SEGMENTS + 1) {
            match part.strip_prefix("to") {
                Some(position) => line.travel(&Position::parse(position, solution.disks())?)?,
                None => line.play(read_pairs(part)?)?,
            }
        }
        if text.split('-').count() > MAX_SEGMENTS + 1 {
            return Err(LineError::TooManySegments { limit: MAX_SEGMENTS });
        }
        Ok(line)
    }

    /// The K at which it leaves the solution.
    pub fn branch(&self) -> BigUint {
        self.trunk.length()
    }

    /// All of its moves, from the puzzle's start.
    pub fn route(&self) -> Route {
        let segments = std::iter::once(&self.trunk).chain(&self.segments);
        Route::of_ways(self.trunk.end().disks(), segments.flat_map(Segment::ways))
    }

    /// The line up to move `k`.
    pub fn cut(&self, k: &BigUint) -> Result<SideLine, NumberError> {
        let mut line = SideLine { trunk: self.trunk.cut(k.min(&self.branch()))?, segments: Vec::new() };
        let mut left = k - line.branch();
        for segment in &self.segments {
            let taken = segment.length().min(left.clone());
            if !taken.is_zero() {
                line.segments.push(segment.cut(&taken)?);
            }
            left -= taken;
        }
        Ok(line)
    }

    /// Adds moves by their pegs. If one is illegal, none is added.
    pub fn play(&mut self, pairs: impl IntoIterator<Item = (Peg, Peg)>) -> Result<(), LineError> {
        let end = self.end();
        let mut stacks = Stacks::new(&end);
        let moves: Vec<Move> =
            pairs.into_iter().map(|(from, to)| stacks.play(from, to)).collect::<Result<_, _>>()?;
        match self.segments.last_mut() {
            Some(Segment::ByHand(listed)) => {
                *listed =
                    Listed::new(listed.position_at(&BigUint::ZERO), [&listed.moves[..], &moves].concat());
                Ok(())
            }
            _ => self.push(Segment::ByHand(Listed::new(end, moves))),
        }
    }

    /// Adds the shortest way to a position.
    pub fn travel(&mut self, to: &Position) -> Result<(), LineError> {
        self.push(Segment::Shortest(Route::between(&self.end(), to)?))
    }

    fn push(&mut self, segment: Segment) -> Result<(), LineError> {
        if self.segments.len() == MAX_SEGMENTS {
            return Err(LineError::TooManySegments { limit: MAX_SEGMENTS });
        }
        self.segments.extend(Some(segment).filter(|segment| !segment.length().is_zero()));
        Ok(())
    }

    fn end(&self) -> Position {
        self.segments.last().unwrap_or(&self.trunk).end()
    }
}

fn read_pairs(text: &str) -> Result<Vec<(Peg, Peg)>, LineError> {
    let peg = |digit: u8| Peg::from_char(digit.into());
    let pairs = text.as_bytes().chunks(2).map(|pair| Some((peg(pair[0])?, peg(*pair.get(1)?)?)));
    pairs.collect::<Option<_>>().ok_or_else(|| LineError::NotMoves { found: excerpt(text) })
}

impl fmt::Display for SideLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.branch().fmt(f)?;
        for segment in &self.segments {
            f.write_str("-")?;
            match segment {
                Segment::ByHand(listed) => {
                    let digits = listed.moves.iter().flat_map(|step| [step.from.digit(), step.to.digit()]);
                    f.write_str(str::from_utf8(&digits.collect::<Vec<u8>>()).map_err(|_| fmt::Error)?)?
                }
                Segment::Shortest(route) => write!(f, "to{}", route.end().abbreviated())?,
            }
        }
        Ok(())
    }
}
