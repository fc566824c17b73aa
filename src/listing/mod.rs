//! Moves as text, at about the speed of a copy.
//!
//! Between two moves of larger disks, the smallest ten make a whole transfer of their own. There are only six
//! such transfers, one for each pair of pegs, so each is printed once and copied from then on.

mod format;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::tower::Tower;
use crate::{Moves, NumberError, Route};

pub use format::Format;

const BLOCK_DISKS: u32 = 10;
const BLOCK_MOVES: u64 = (1 << BLOCK_DISKS) - 1;
/// Large enough to make few writes, and small enough to stay in the processor's cache.
const CHUNK_BYTES: usize = 128 << 10;

/// A stretch of a route, printed chunk by chunk in constant memory.
#[derive(Clone, Debug)]
pub struct Listing {
    moves: Moves,
    format: Format,
    left: u64,
    /// What goes before the first move. `None` once the first chunk is out.
    heading: Option<Vec<u8>>,
    /// The text of each transfer, by its two pegs. Empty until it is needed.
    blocks: [[Vec<u8>; 3]; 3],
    chunk: Vec<u8>,
}

impl Listing {
    /// The moves after the first `skip`, and at most `limit` of them.
    pub fn new(
        route: &Route,
        format: Format,
        skip: &BigUint,
        limit: Option<&BigUint>,
    ) -> Result<Listing, NumberError> {
        let moves = route.moves(skip)?;
        let rest = route.length() - skip;
        // Nothing will ever be read to the end of 2^64 moves.
        let left = limit.map_or(&rest, |limit| limit.min(&rest)).to_u64().unwrap_or(u64::MAX);
        let mut heading = Vec::new();
        format.open(&mut heading);
        Ok(Listing {
            moves,
            format,
            left,
            heading: Some(heading),
            blocks: Default::default(),
            chunk: Vec::new(),
        })
    }

    /// Puts `count` on a line of its own at the top, in place of the format's heading.
    pub(crate) fn under_count(self, count: &BigUint) -> Listing {
        Listing { heading: Some(format!("{count}\n").into_bytes()), ..self }
    }

    /// The moves not yet printed, up to `u64::MAX`.
    pub fn moves_left(&self) -> u64 {
        self.left
    }

    /// The next part of the text, which ends between two moves.
    pub fn next_chunk(&mut self) -> Option<&[u8]> {
        match self.heading.take() {
            Some(heading) => self.chunk = heading,
            None if self.left == 0 => return None,
            None => self.chunk.clear(),
        }
        self.chunk.reserve(2 * CHUNK_BYTES);
        while self.left > 0 && self.chunk.len() < CHUNK_BYTES {
            self.left -= self.push_some()?;
        }
        if self.left == 0 {
            self.format.close(&mut self.chunk);
        }
        Some(&self.chunk)
    }

    /// Prints a whole block if one comes next, and otherwise one move. Returns the number of moves.
    fn push_some(&mut self) -> Option<u64> {
        if self.left >= BLOCK_MOVES
            && let Some(transfer) = self.moves.next_transfer(BLOCK_DISKS)
        {
            let block = &mut self.blocks[transfer.from.index()][transfer.to.index()];
            if block.is_empty() {
                print_transfer(transfer, self.format, block);
            }
            self.chunk.extend_from_slice(block);
            return Some(BLOCK_MOVES);
        }
        self.format.push(self.moves.next()?, &mut self.chunk);
        Some(1)
    }
}

fn print_transfer(transfer: Tower, format: Format, text: &mut Vec<u8>) {
    for step in Route::of_tower(transfer).moves(&BigUint::ZERO).into_iter().flatten() {
        format.push(step, text);
    }
}
