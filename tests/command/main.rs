//! The `hanoi` program, run as a user runs it.

mod answers;
mod listings;
mod program;
mod streams;
