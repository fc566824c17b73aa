//! The library, through its public API, against slow and obvious versions of itself.

mod check;
mod listing;
mod map;
mod numbers;
mod positions;
mod recursion;
mod reference;
mod tower;
