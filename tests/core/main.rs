//! The library, through its public API, against slow and obvious versions of itself.

mod listing;
mod numbers;
mod recursion;
mod reference;
mod tower;
