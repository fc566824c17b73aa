//! The `hanoi` program, run as a user runs it.

mod answers;
mod program;
mod streams;
