use serde_json::{Value, json};

use crate::program::*;

const LISTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/move-lists");

fn check(arguments: &str, input: &str) -> (Value, i32) {
    let ran = run(&format!("check --json {arguments}"), input);
    (serde_json::from_str(&ran.stdout).unwrap(), ran.code)
}

#[test]
fn every_sample_list_gets_its_verdict() {
    let table = std::fs::read_to_string(format!("{LISTS}/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 36);
    for row in rows {
        let ran = finish(command(&format!("check --json {} {}", row[1], row[0])).current_dir(LISTS), b"");
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        let cell = |at: usize| serde_json::from_str(row[at]).unwrap_or(Value::Null);
        let found = ["verdict", "legal_moves", "line", "count_ok"].map(|field| report[field].clone());
        assert_eq!(found, [json!(row[2]), cell(3), cell(4), cell(5)], "{}", row[0]);
        let code = if row[2] == "unreadable" { 2 } else { i32::from(row[0].starts_with("fault")) };
        assert_eq!(ran.code, code, "{}", row[0]);
    }
}

#[test]
fn the_message_names_the_bug() {
    for (arguments, words) in [
        ("4 terminal.txt", "echoed input and the prompts were skipped"),
        ("4 fault-count-2n.txt", "subtract 1"),
        ("4 fault-count-float.txt", "floating-point"),
        ("4 fault-middle-peg.txt", "goal and spare"),
        ("4 fault-cut-off.txt", "6 to go"),
        ("3 fault-no-rotation.txt", "pegs never change"),
        ("4 fault-reversed.txt", "from and to are exchanged"),
        ("4 fault-same-peg.txt", "same peg"),
        ("4 fault-wrong-disk.txt", "disk 3 is not on top of peg C"),
        ("4 fault-detour.txt", "1 move too many"),
        ("4 fault-garbled.txt", "Line 6 is not a move"),
        ("4 fault-empty.txt", "No moves"),
        ("4 zero-based.txt", "pegs 1, 2 and 3"),
        ("4 count-last.txt", "count alone on the first line"),
    ] {
        let said = finish(command(&format!("check {arguments}")).current_dir(LISTS), b"").stdout;
        assert!(said.contains(words), "{arguments}: {said}");
    }
}

#[test]
fn json_has_exactly_the_documented_fields() {
    let expected = json!({
        "verdict": "optimal", "legal_moves": 3, "line": null, "first_detour": null, "count_ok": true,
        "judge_format": true, "reading": "from, to; pegs from 1",
        "message": "The moves are right: 3 in all, the least possible.",
    });
    assert_eq!(check("2", "3\n1 2\n1 3\n2 3\n"), (expected, 0));
}

#[test]
fn it_reads_back_every_format_between_any_positions() {
    for format in ["pairs", "triples", "json", "csv", "sentences"] {
        let puzzle = "7 --from 1321231 --to 3113222";
        let list = run(&format!("moves {puzzle} --format {format}"), "").answer();
        assert_eq!(check(puzzle, &list).1, 0, "{format}");
    }
}

#[test]
fn the_reading_can_be_overridden() {
    assert_eq!(check("2", "2 1\n3 1\n3 2\n").0["verdict"], "illegal");
    assert_eq!(check("2 --columns to,from", "2 1\n3 1\n3 2\n").1, 0);
    assert_eq!(check("1 --from 2 --first-peg 0", "1 2\n").1, 0);
}

#[test]
fn bad_arguments_are_refused() {
    run("check 3 --columns from,disk", "").assert_refused("must name from and to");
    run("check 3 --first-peg 2", "").assert_refused("--first-peg");
    run("check 3 no-such-file.txt", "").assert_refused("no-such-file.txt");
}
