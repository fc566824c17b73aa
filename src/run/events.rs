//! What a runner reports of a program, in terms that any language could report, and the record that is made of it.
//!
//! An event is four little-endian 32-bit numbers: its kind, and three fields.
//!
//! | Kind | Name     | Fields                    | Meaning                                                      |
//! |------|----------|---------------------------|--------------------------------------------------------------|
//! | 0    | Call     | caller, name, line        | A step. Calls count from 0, and call 0 is the program itself |
//! | 1    | Argument | name, value, holder       | Of the latest call. A holder is given where it is a list     |
//! | 2    | Line     | call, line                | A step: the line is about to run                             |
//! | 3    | Return   | call, line, value         | A step, and one more in which the caller goes on             |
//! | 4    | Set      | call, name, value         | The latest step changed a variable                           |
//! | 5    | Output   | length                    | The latest step printed so many bytes, which came beforehand |
//! | 6    | Add      | holder, value or 0        | The latest step added to a list or a string, or yielded      |
//! | 7    | Take     | holder                    | The latest step took from a list                             |
//!
//! Names, values and holders are the numbers of texts. Those come beforehand too, each ended by a zero byte, and count
//! from 1. The program could forge any of this, so an event that makes no sense is dropped.

use std::ops::Range;

/// A little more than a runner sends.
const MOST_STEPS: usize = 1_100_000;
const MOST_EVENTS: usize = 5_000_000;
const MOST_BYTES: usize = 64 << 20;
const LONG_OUTPUT: usize = 4 << 20;
const READ_OF_A_FLOOD: usize = 1 << 20;
const MOST_VARIABLES: usize = 64;

/// What happens in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum StepKind {
    /// A call begins, or the program does.
    Call,
    /// A line is about to run.
    Line,
    /// A call ends, or the program does.
    Return,
    /// The line that made a call goes on after it.
    Resume,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub kind: StepKind,
    pub call: u32,
    pub line: u32,
    /// What is returned.
    pub value: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub name: u32,
    pub value: u32,
    pub holder: u32,
}

pub(super) struct Variable {
    pub name: u32,
    /// Each step that changed it, with the new value.
    pub changes: Vec<(u32, u32)>,
}

pub(super) struct RecordedCall {
    pub caller: u32,
    pub depth: u32,
    /// Its name, and the line that defines it.
    pub function: (u32, u32),
    /// The caller's line that made it.
    pub called_from: u32,
    /// The latest line of its own.
    line: u32,
    pub first_step: u32,
    pub last_step: u32,
    pub has_returned: bool,
    arguments: Range<u32>,
    pub variables: Vec<Variable>,
}

/// A step that changed the length of a holder.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub step: u32,
    pub holder: u32,
    pub adds: bool,
    /// The text of what was added, or 0 where that is not known.
    pub item: u32,
}

/// All that is known of one run of a program.
#[derive(Default)]
pub struct Recording {
    texts: String,
    text_ends: Vec<u32>,
    events: usize,
    pub(super) steps: Vec<Step>,
    pub(super) calls: Vec<RecordedCall>,
    arguments: Vec<Argument>,
    pub(super) effects: Vec<Effect>,
    pub(super) output: Vec<u8>,
    /// Each step that printed, with the length of the output after it.
    pub(super) prints: Vec<(u32, u32)>,
    pub(super) is_cut: bool,
}

impl Recording {
    /// Whole texts, each with its zero byte.
    pub fn add_texts(&mut self, bytes: &[u8]) {
        if self.texts.len() + self.text_ends.len() + bytes.len() > MOST_BYTES {
            return;
        }
        for text in String::from_utf8_lossy(bytes).split_terminator('\0') {
            self.texts.push_str(text);
            self.text_ends.push(self.texts.len() as u32);
        }
    }

    /// What the program printed, whether or not its steps are still recorded.
    pub fn add_output(&mut self, bytes: &[u8]) {
        // Each doubling would copy it all, and hold up the page.
        if self.output.len() > LONG_OUTPUT {
            self.output.reserve_exact(MOST_BYTES - self.output.len());
        }
        self.output.extend_from_slice(&bytes[..bytes.len().min(MOST_BYTES - self.output.len())]);
    }

    /// Whole events.
    pub fn add_events(&mut self, bytes: &[u8]) {
        for event in bytes.as_chunks::<16>().0 {
            self.events += 1;
            if self.events > MOST_EVENTS || self.steps.len() > MOST_STEPS {
                return self.cut();
            }
            let word =
                |at: usize| u32::from_le_bytes([event[at], event[at + 1], event[at + 2], event[at + 3]]);
            self.add_event(word(0), [word(4), word(8), word(12)]);
        }
    }

    /// The program runs on, but no more of its steps will come.
    pub fn cut(&mut self) {
        self.is_cut = true;
    }

    /// The program was ended from outside. Of a flood of output, only the start is worth reading.
    pub fn halt(&mut self) {
        self.cut();
        self.output.truncate(READ_OF_A_FLOOD);
        self.prints.iter_mut().for_each(|(_, end)| *end = (*end).min(READ_OF_A_FLOOD as u32));
    }

    fn add_event(&mut self, kind: u32, [one, two, three]: [u32; 3]) -> Option<()> {
        if kind == 0 {
            return self.call(one, (two, three));
        }
        let step = self.steps.len().checked_sub(1)? as u32;
        match kind {
            1 => {
                self.calls.last_mut()?.arguments.end += 1;
                self.arguments.push(Argument { name: one, value: two, holder: three });
            }
            2 => self.step(StepKind::Line, one, two, 0)?,
            3 => {
                self.step(StepKind::Return, one, two, three)?;
                let call = &mut self.calls[one as usize];
                call.has_returned = true;
                let caller = Some(call.caller).filter(|_| one > 0)?;
                self.step(StepKind::Resume, caller, self.calls[caller as usize].line, three)?;
            }
            4 => {
                let variables = &mut self.calls.get_mut(one as usize)?.variables;
                match variables.iter().position(|variable| variable.name == two) {
                    Some(nth) => variables[nth].changes.push((step, three)),
                    None if variables.len() == MOST_VARIABLES => {}
                    None => variables.push(Variable { name: two, changes: vec![(step, three)] }),
                }
            }
            5 => {
                let end = self.prints.last().map_or(0, |&(_, end)| end).saturating_add(one);
                self.prints.pop_if(|(last, _)| *last == step);
                self.prints.push((step, end.min(self.output.len() as u32)));
            }
            6 | 7 => self.effects.push(Effect { step, holder: one, adds: kind == 6, item: two }),
            _ => {}
        }
        Some(())
    }

    fn call(&mut self, caller: u32, function: (u32, u32)) -> Option<()> {
        let (caller, depth, called_from) = match self.calls.get(caller as usize) {
            Some(call) => (caller, call.depth + 1, call.line),
            None => self.calls.is_empty().then_some((0, 0, 0))?,
        };
        let (step, arguments) = (self.steps.len() as u32, self.arguments.len() as u32);
        self.calls.push(RecordedCall {
            caller,
            depth,
            function,
            called_from,
            line: 0,
            first_step: step,
            last_step: step,
            has_returned: false,
            arguments: arguments..arguments,
            variables: Vec::new(),
        });
        self.step(StepKind::Call, self.calls.len() as u32 - 1, function.1, 0)
    }

    fn step(&mut self, kind: StepKind, call: u32, line: u32, value: u32) -> Option<()> {
        let running = self.calls.get_mut(call as usize)?;
        (running.line, running.last_step) = (line, self.steps.len() as u32);
        self.steps.push(Step { kind, call, line, value });
        Some(())
    }

    /// No more will come. Afterwards there is at least one step, and a call lasts as long as any that it made.
    pub(super) fn close(&mut self) {
        if self.steps.is_empty() {
            self.call(0, (0, 0));
        }
        for nth in (1..self.calls.len()).rev() {
            let RecordedCall { caller, last_step, .. } = self.calls[nth];
            let outer = &mut self.calls[caller as usize].last_step;
            *outer = last_step.max(*outer);
        }
    }

    pub(super) fn last_step(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    /// It is empty where there is no such text.
    pub(super) fn text(&self, number: u32) -> &str {
        let end = |number: u32| self.text_ends.get(number.wrapping_sub(1) as usize).map(|&end| end as usize);
        end(number).map_or("", |last| &self.texts[end(number - 1).unwrap_or(0)..last])
    }

    pub(super) fn arguments(&self, call: &RecordedCall) -> &[Argument] {
        &self.arguments[call.arguments.start as usize..call.arguments.end as usize]
    }

    /// The call that a step is in.
    pub(super) fn call_at(&self, step: u32) -> &RecordedCall {
        &self.calls[self.steps[step as usize].call as usize]
    }

    /// A call as it was written, with its real arguments. The program itself has an empty label.
    pub(super) fn label(&self, call: &RecordedCall) -> String {
        let values: Vec<&str> = self
            .arguments(call)
            .iter()
            .filter(|argument| self.text(argument.name) != "self")
            .map(|argument| self.text(argument.value))
            .collect();
        if call.depth == 0 {
            String::new()
        } else {
            format!("{}({})", self.text(call.function.0), values.join(", "))
        }
    }

    /// The bytes of the output that a call printed, with the calls that it made.
    pub(super) fn printed_by(&self, call: &RecordedCall) -> std::ops::Range<usize> {
        self.printed_before(call.first_step)..self.printed_before(call.last_step + 1)
    }

    /// The length of the output before a step.
    pub(super) fn printed_before(&self, step: u32) -> usize {
        let prints = self.prints.partition_point(|&(at, _)| at < step);
        prints.checked_sub(1).map_or(0, |last| self.prints[last].1 as usize)
    }
}
