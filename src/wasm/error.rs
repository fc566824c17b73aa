//! The core's errors as thrown `Error`s that carry a code and fields.

use std::fmt::Display;

use js_sys::Error;
use wasm_bindgen::prelude::*;

use super::convert::merged;
use crate::baekjoon::CaseError;
use crate::check::ColumnsError;
use crate::side_line::LineError;
use crate::{IllegalMove, NumberError, NumberFault, PegError, PositionError};

pub struct Thrown(Error);

impl Thrown {
    fn new(code: &str, message: &dyn Display) -> Thrown {
        Thrown(Error::new(&message.to_string())).with(record! { name: "HanoiError", code: code })
    }

    fn with(self, fields: JsValue) -> Thrown {
        merged(&self.0, &fields);
        self
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> JsValue {
        thrown.0.into()
    }
}

pub fn wrong_type(expected: &str) -> Thrown {
    Thrown::new("wrong-type", &format_args!("expected {expected}"))
}

impl From<NumberError> for Thrown {
    fn from(error: NumberError) -> Thrown {
        let (code, fields) = match error.fault() {
            NumberFault::Empty => ("empty", record! {}),
            NumberFault::Unexpected { found } => ("unexpected", record! { found: found }),
            NumberFault::Incomplete => ("incomplete", record! {}),
            NumberFault::Ambiguous { found } => ("ambiguous", record! { found: found }),
            NumberFault::NotWhole => ("not-whole", record! {}),
            NumberFault::Negative => ("negative", record! {}),
            NumberFault::Zero => ("zero", record! {}),
            NumberFault::TooLarge => ("too-large", record! {}),
            NumberFault::DivisionByZero => ("division-by-zero", record! {}),
            NumberFault::NoTotal => ("no-total", record! {}),
            NumberFault::TooLong { limit } => ("too-long", record! { limit: limit }),
            NumberFault::TooDeep { limit } => ("too-deep", record! { limit: limit }),
            NumberFault::TooManyOperators { limit } => ("too-many-operators", record! { limit: limit }),
            NumberFault::Overflow { bits } => ("overflow", record! { limit: bits }),
        };
        Thrown::new(code, &error).with(fields).with(record! { least: error.least(), most: error.most() })
    }
}

impl From<CaseError> for Thrown {
    fn from(error: CaseError) -> Thrown {
        match error {
            CaseError::Disks(error) | CaseError::Move(error) => error.into(),
            CaseError::TooManyToList | CaseError::Shape { .. } => Thrown::new("wrong-type", &error),
        }
    }
}

impl From<ColumnsError> for Thrown {
    fn from(error: ColumnsError) -> Thrown {
        Thrown::new("not-columns", &error).with(record! { found: error.found })
    }
}

impl From<PegError> for Thrown {
    fn from(error: PegError) -> Thrown {
        Thrown::new("not-a-peg", &error).with(record! { found: error.found })
    }
}

impl From<PositionError> for Thrown {
    fn from(error: PositionError) -> Thrown {
        let (code, fields) = match &error {
            PositionError::Empty => ("no-position", record! {}),
            PositionError::NotAPeg { disk, found } => ("disk-off-pegs", record! { disk: disk, found: found }),
            PositionError::NotADisk { found, disks } => {
                ("not-a-disk", record! { found: found, disks: disks })
            }
            PositionError::StackCount { found } => ("stack-count", record! { stacks: found }),
            PositionError::Missing { disk } => ("missing-disk", record! { disk: disk }),
            PositionError::Repeated { disk } => ("repeated-disk", record! { disk: disk }),
            PositionError::OnSmaller { disk, below } => ("on-smaller", record! { disk: disk, below: below }),
            PositionError::TooFew { found, disks } => {
                ("too-few-disks", record! { disk: found + 1, disks: disks })
            }
            PositionError::TooMany { disks } => ("too-many-disks", record! { disk: disks + 1, disks: disks }),
        };
        Thrown::new(code, &error).with(fields)
    }
}

impl From<IllegalMove> for Thrown {
    fn from(error: IllegalMove) -> Thrown {
        let (code, fields) = match error {
            IllegalMove::SamePeg { peg } => ("same-peg", record! { peg: peg }),
            IllegalMove::EmptyPeg { peg } => ("empty-peg", record! { peg: peg }),
            IllegalMove::OntoSmaller { disk, top } => ("onto-smaller", record! { disk: disk, top: top }),
        };
        Thrown::new(code, &error).with(fields)
    }
}

impl From<LineError> for Thrown {
    fn from(error: LineError) -> Thrown {
        match error {
            LineError::Branch(error) => error.into(),
            LineError::Position(error) => error.into(),
            LineError::Illegal(error) => error.into(),
            LineError::NotMoves { ref found } => {
                Thrown::new("not-moves", &error).with(record! { found: found })
            }
            LineError::TooManySegments { limit } => {
                Thrown::new("too-many-segments", &error).with(record! { limit: limit })
            }
        }
    }
}
