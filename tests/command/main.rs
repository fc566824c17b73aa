//! The `hanoi` program, run as a user runs it.

mod answers;
mod check;
#[cfg(unix)]
mod judge;
mod listings;
mod program;
mod streams;
