//! `hanoi judge`: runs a solution on small cases first, and reports the first that fails.

use std::process::ExitCode;
use std::time::Duration;

use hanoi_explorer::internal::{Case, Difference, Flaw};

use crate::arguments::Judge;
use crate::child::{Ending, Program, Run};
use crate::failure::{About, Failure};
use crate::output;

/// The output limit is twice the right answer, and this much more.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
const LONGEST_SHOWN_LINE: usize = 120;

/// A program's text must not be able to steer the terminal.
fn printable(line: &str) -> String {
    let is_unsafe = |next: char| next.is_control() && next != '\t' || next == '\u{feff}';
    line.chars()
        .map(|next| if is_unsafe(next) { next.escape_default().to_string() } else { next.into() })
        .collect()
}

fn shown(line: Option<&[u8]>) -> String {
    match line {
        None => "(the end of the output)".into(),
        Some([]) => "(an empty line)".into(),
        Some(line) => {
            let start = &line[..line.len().min(LONGEST_SHOWN_LINE)];
            printable(&String::from_utf8_lossy(start)) + if start.len() < line.len() { "..." } else { "" }
        }
    }
}

/// The lines of a report, if the run failed.
fn failure(case: &Case, expected: &[u8], run: &Run, time_limit: Duration) -> Option<Vec<String>> {
    let difference = Difference::between(expected, &run.stdout);
    let (flaw, headline) = match run.ending {
        Ending::TimeLimit => {
            (Flaw::TimeLimit, format!("Time limit exceeded: it was ended after {time_limit:?}."))
        }
        Ending::OutputLimit => {
            (Flaw::OutputLimit, "Output limit exceeded: it was ended for printing far too much.".into())
        }
        Ending::Exited(status) if !status.success() => (Flaw::Crash, format!("It crashed ({status}).")),
        Ending::Exited(_) => {
            (Flaw::WrongAnswer, format!("Wrong answer on line {}.", difference.as_ref()?.line))
        }
    };
    let mut lines = vec![headline, format!("Input:     {case}")];
    // A program that was ended had not finished its last line.
    let difference = difference.filter(|difference| {
        let is_cut_short = || expected.starts_with(&run.stdout) && difference.line > 1;
        flaw == Flaw::WrongAnswer || !is_cut_short()
    });
    if let Some(Difference { line, expected, actual }) = difference {
        let place = if flaw == Flaw::WrongAnswer { String::new() } else { format!("   (line {line})") };
        lines.extend([
            format!("Expected:  {}{place}", shown(expected)),
            format!("Actual:    {}", shown(actual)),
        ]);
    }
    let mut add = |label: &str, texts: Vec<String>| {
        let labels = std::iter::once(label).chain(std::iter::repeat(""));
        lines.extend(labels.zip(texts).map(|(label, text)| format!("{label:11}{}", printable(&text))));
    };
    add("Stderr:", run.stderr.trim_end().lines().map(String::from).collect());
    add("Diagnosis:", case.diagnosis(flaw, expected, &run.stdout));
    add("Link:", vec![case.link(difference.map_or(0, |difference| difference.line))]);
    Some(lines)
}

pub fn run(Judge { problem, time_limit, command }: Judge) -> Result<ExitCode, Failure> {
    let (program, arguments) = command.split_first().ok_or("it is missing").about("COMMAND")?;
    let cannot_run = format!("cannot run {program:?}");
    let mut solution = Program::new(program, arguments).about(&cannot_run)?;
    let cases = problem.trial_cases().about("PROBLEM")?;
    let bar = output::progress_bar(cases.len() as u64, "{wide_bar} case {pos} of {len}: {msg:22}");
    let mut slowest = (Duration::ZERO, String::new());
    for (passed, case) in cases.iter().enumerate() {
        bar.set_message(case.to_string());
        bar.inc(1);
        let (mut answer, mut expected) = (case.answer().about("PROBLEM")?, Vec::new());
        while let Some(chunk) = answer.next_chunk() {
            expected.extend_from_slice(chunk);
        }
        let output_limit = 2 * expected.len() + SPARE_OUTPUT_BYTES;
        let run = solution.run(&format!("{case}\n"), time_limit, output_limit).about(&cannot_run)?;
        if let Some(report) = failure(case, &expected, &run, time_limit) {
            drop(bar);
            output::verdict(format!("Case {} of {} failed. {}", passed + 1, cases.len(), report.join("\n")))?;
            return Ok(crate::verdict(false));
        }
        slowest = slowest.max((run.time, case.to_string()));
    }
    drop(bar);
    let (seconds, input) = (slowest.0.as_secs_f64(), slowest.1);
    output::verdict(format!(
        "All {} cases passed. The slowest took {seconds:.2} s, on input {input}.",
        cases.len()
    ))?;
    Ok(crate::verdict(true))
}
