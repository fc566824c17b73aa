//! The output of programs, in the many styles that they print it.

use hanoi_explorer::check::{Checker, Options, Report, Verdict};
use hanoi_explorer::puzzle::Puzzle;
use hanoi_explorer::{Peg, Route};

use crate::reference::*;

fn check_in_chunks(disks: u32, text: &[u8], size: usize) -> Report {
    let route = Route::tower(disks, Peg::One, Peg::Three).unwrap();
    let mut checker = Checker::new(&Puzzle::of_classic_route(route), Options::default());
    text.chunks(size).for_each(|chunk| checker.feed(chunk));
    checker.finish()
}

fn check(disks: u32, text: impl AsRef<[u8]>) -> Report {
    check_in_chunks(disks, text.as_ref(), usize::MAX)
}

fn styles() -> impl Iterator<Item = &'static str> {
    include_str!("../data/outputs/styles.txt").lines().filter(|line| !line.starts_with('#'))
}

fn shows_stacks(style: &str) -> bool {
    ["%1", "%4", "%7"].iter().any(|stack| style.contains(stack))
}

/// What a program of this style prints for these moves. `styles.txt` explains the notation.
fn print(style: &str, disks: u32, steps: &[Step]) -> String {
    let [names, above, each, below] = style.split('¦').collect::<Vec<_>>()[..] else { panic!("{style}") };
    let names: Vec<&str> = names.split(',').collect();
    let mut stacks = [(1..=disks).rev().collect::<Vec<_>>(), Vec::new(), Vec::new()];
    let fill = |part: &str, stacks: &[Vec<u32>; 3]| {
        let mut text = part.replace("%n", &disks.to_string()).replace("%t", &steps.len().to_string());
        for (at, stack) in stacks.iter().enumerate().filter(|_| shows_stacks(part)) {
            let mut cells: Vec<String> = stack.iter().map(u32::to_string).collect();
            let top_first: Vec<String> = cells.iter().rev().cloned().collect();
            text = text.replace(&format!("%{}", at + 1), &cells.join(", "));
            text = text.replace(&format!("%{}", at + 4), &top_first.join(" "));
            cells.resize(disks as usize, "0".into());
            text = text.replace(&format!("%{}", at + 7), &cells.join(" "));
        }
        text.replace('¶', "\n")
    };
    let mut text = fill(above, &stacks);
    for (&(disk, from, to), k) in steps.iter().zip(1..) {
        let [from, to] = [from, to].map(|peg| usize::from(peg) - 1);
        let lifted = stacks[from].pop();
        stacks[to].extend(lifted);
        let line = each.replace("%k", &format!("{k}")).replace("%d", &disk.to_string());
        let third = names[(0..3).find(|&peg| peg != from && peg != to).unwrap()];
        text +=
            &fill(&line.replace("%f", names[from]).replace("%g", names[to]).replace("%v", third), &stacks);
    }
    text + &fill(below, &stacks)
}

#[track_caller]
fn assert_none(failures: Vec<String>) {
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn every_style_of_a_right_program_passes() {
    let mut failures = Vec::new();
    for style in styles() {
        for disks in [2, 3, 4, 5, 10] {
            let text = print(style, disks, &recursion(disks, 1, 3));
            let report = check(disks, &text);
            if !report.passes() || report.legal_moves != (1 << disks) - 1 {
                failures.push(format!("N={disks} {style}: {}", report.message()));
            }
            if disks == 3 {
                assert_eq!(check_in_chunks(disks, text.as_bytes(), 5).message(), report.message());
            }
        }
    }
    assert_none(failures);
}

/// A recursion whose two calls take these of its start, spare and goal.
fn slipped(disks: u32, pegs: [u8; 3], calls: [[usize; 3]; 2]) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let [first, second] = calls.map(|call| slipped(disks - 1, call.map(|role| pegs[role]), calls));
    [first, vec![(disks, pegs[0], pegs[2])], second].concat()
}

#[test]
fn a_slipped_recursion_is_read_as_the_moves_that_it_states() {
    let slips =
        [[[0, 1, 2], [0, 1, 2]], [[0, 1, 2], [1, 0, 2]], [[0, 2, 1], [0, 1, 2]], [[0, 2, 1], [2, 0, 2]]];
    let mut failures = Vec::new();
    // These names leave no choice of which peg is which.
    let has_order = |style: &&str| {
        ["A,B,C", "1,2,3", "P,Q,R", "left", "BEG"].iter().any(|names| style.starts_with(names))
    };
    for style in styles().filter(has_order).filter(|style| !shows_stacks(style)) {
        for steps in slips.map(|calls| slipped(4, [1, 2, 3], calls)) {
            let plain = if style.contains("%d") { "Move disk %d from %f to %g¶" } else { "%f %g¶" };
            let expected = check(4, print(&format!("1,2,3¦¦{plain}¦"), 4, &steps));
            let found = check(4, print(style, 4, &steps));
            let outcome = |report: &Report| (report.verdict, report.legal_moves, report.attempted);
            if outcome(&found) != outcome(&expected) || found.count_ok == Some(false) {
                failures.push(format!("{style} {:?}: {}", &steps[..3], found.message()));
            }
        }
    }
    assert_none(failures);
}

#[test]
fn a_wrong_move_far_down_a_list_of_sentences_is_found() {
    let mut steps = recursion(11, 1, 3);
    steps[2000].0 = 7;
    let report = check(11, print("left,mid,right¦¦Step %k: disk %d from %f to %g¶¦", 11, &steps));
    assert_eq!((report.verdict, report.line), (Verdict::Illegal, Some(2001)));
}

#[test]
fn names_keep_their_own_order_or_the_message_says_how_they_were_taken() {
    let to_the_middle = |names| check(3, print(&format!("{names}¦¦%f -> %g¶¦"), 3, &recursion(3, 1, 2)));
    for names in ["A,B,C", "P,Q,R", "left,middle,right", "BEG,AUX,END"] {
        assert_eq!(to_the_middle(names).verdict, Verdict::Unfinished, "{names}");
    }
    let report = to_the_middle("oak,elm,ash");
    assert!(
        report.passes() && report.message().contains("elm was taken as the goal"),
        "{}",
        report.message()
    );
}

#[test]
fn a_base_case_may_have_a_wording_of_its_own() {
    for base in ["Move top disk from A to B", "Move Disk 1 from source A to destination B"] {
        let last = base.replace('B', "C").replace('A', "B");
        assert!(check(2, format!("{base}\nMove disk 2 from A to C\n{last}")).passes(), "{base}");
    }
}

#[test]
fn a_remark_does_not_hide_the_first_move() {
    let text = "Move disk 1 from A to B, since two is even\nMove disk 2 from A to C\nMove disk 1 from B to C";
    assert!(check(2, text).passes(), "{}", check(2, text).message());
}

#[test]
fn states_show_an_illegal_move_and_a_jump() {
    let report = check(2, "[2, 1] [] []\n[2] [1] []\n[] [1, 2] []\n");
    assert_eq!((report.verdict, report.line), (Verdict::Illegal, Some(3)));
    let report = check(3, "[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2] [1]\n[] [2, 1] [3]\n");
    assert_eq!((report.verdict, report.line), (Verdict::Unreadable, Some(4)));
}

#[test]
fn what_cannot_be_read_is_refused_by_its_name() {
    let in_c = "void h(int n, int a, int b, int c) {\n  if (n == 0) return;\n  h(n-1, a, c, b);\n  h(n-1, b, a, c);\n}";
    let cases: [(&[u8], &str); 14] = [
        (&b"pop 1 1\npush 1 3\npop 2 1\npush 2 2\n".repeat(2), "two lines"),
        (&b"pop 1 from 1\npush 1 to 3\npop 2 from 1\npush 2 to 2\n".repeat(2), "two lines"),
        (&b"Lift from A\nPut on C\nLift from A\nPut on B\n".repeat(2), "two lines"),
        (include_bytes!("../data/outputs/source-code.txt"), "source code"),
        (in_c.as_bytes(), "source code"),
        (include_bytes!("../data/outputs/final-state-only.txt"), "the pegs once"),
        (b"[3, 2, 1] [] []\n[] [] [3, 2, 1]\n", "not one move apart"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02\0\0\x01\x03\x08\x06\0\0\0\n1 3\n", "binary file"),
        (
            b"  *    |    |\n ***   |    |\n*****  |    |\n\n  |    |    |\n ***   |    |\n*****  |    *\n",
            "drawing",
        ),
        (b"1 | |\n2 | |\n3 | |\n\n| | |\n2 | |\n3 | 1\n\n| | |\n| | |\n3 2 1\n", "drawing"),
        (b"index.html#n=3&k=last&from=1&to=3&line=0.1312", "saved game"),
        (b"1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left\n", "a direction"),
        (b"Move disk 1 clockwise\nMove disk 2 counterclockwise\nMove disk 1 clockwise\n", "a direction"),
        (b"Move disk 1 to peg 3\nMove disk 2 to peg 2\nMove disk 1 to peg 2\n", "a direction"),
    ];
    let misread = cases.into_iter().filter_map(|(text, name)| {
        let report = check(3, text);
        let is_refused = (report.verdict, report.legal_moves, report.line) == (Verdict::Unreadable, 0, None);
        (!is_refused || !report.message().contains(name)).then(|| format!("{name}: {}", report.message()))
    });
    assert_none(misread.collect());
}

#[test]
fn a_broken_first_move_is_blamed() {
    let report = check(3, include_str!("../data/outputs/java-char-sum.txt"));
    assert_eq!((report.verdict, report.line, report.count_ok), (Verdict::Unreadable, Some(2), Some(true)));
    assert!(report.message().contains("added up as integers"));
    let report = check(2, include_str!("../data/outputs/broken-first-row.txt"));
    assert_eq!((report.verdict, report.line), (Verdict::Unreadable, Some(2)));
}

#[test]
fn an_answer_to_a_menu_is_no_count() {
    for above in ["Enter choice: 1¶", "Enter your choice: 1¶Enter number of disks: %n¶"] {
        for disks in [3, 4] {
            let moves: String = recursion(disks, 1, 3)
                .iter()
                .map(|(disk, from, to)| format!("Move disk {disk} from {from} to {to}\n"))
                .collect();
            let report = check(disks, above.replace('¶', "\n").replace("%n", &disks.to_string()) + &moves);
            assert_eq!((report.verdict, report.count_ok), (Verdict::Optimal, None), "{}", report.message());
        }
    }
}

#[test]
fn a_rule_between_states_is_no_empty_peg() {
    for rule in ["---", "##############"] {
        let report = check(3, print(&format!("A,B,C¦¦[%1]¶[%2]¶[%3]¶{rule}¶¦"), 3, &recursion(3, 1, 3)));
        assert!(report.passes(), "{}", report.message());
    }
}

#[test]
fn a_broken_move_after_a_whole_solution_is_blamed() {
    let moves = print("A,B,C¦¦Move disk %d from %f to %g¶¦", 3, &recursion(3, 1, 3));
    for extra in ["Move disk 1 from C to D", "Move disk 0 from None to C"] {
        let report = check(3, format!("{moves}{extra}"));
        assert_eq!(
            (report.verdict, report.line, report.legal_moves),
            (Verdict::Unreadable, Some(8), 7),
            "{extra}"
        );
    }
}

#[test]
fn disks_may_be_numbered_from_the_largest_or_by_width() {
    for (disks, smallest, step) in [(1, 0, -1), (2, 2, -1), (3, 3, -1), (3, 2, -1), (10, 10, -1), (4, 1, 2)] {
        let mut steps = recursion(disks, 1, 3);
        steps.iter_mut().for_each(|one| one.0 = (smallest + step * (one.0 as i32 - 1)) as u32);
        for style in ["A,B,C¦¦Move disk %d from %f to %g¶¦", "1,2,3¦¦%d : %f -> %g¶¦"] {
            let report = check(disks, print(style, disks, &steps));
            assert!(report.passes(), "{}", report.message());
        }
    }
}

#[test]
fn the_two_prints_of_a_recursion_may_be_worded_quite_differently() {
    let styles = ["Move disk %d from %f to %g", "Moving disk %d: %f -> %g", "%d: %f -> %g", "%f => %g"];
    let slip = [[0, 2, 1], [1, 2, 0]];
    for (base, inner) in styles.iter().flat_map(|base| styles.iter().map(move |inner| (base, inner))) {
        for disks in [2, 3, 4, 10] {
            let text = |steps: &[Step]| -> String {
                let line = |step: &Step| {
                    print(&format!("A,B,C¦¦{}¶¦", if step.0 == 1 { base } else { inner }), disks, &[*step])
                };
                steps.iter().map(line).collect()
            };
            let right = check(disks, text(&recursion(disks, 1, 3)));
            assert!(right.passes(), "{base} / {inner} at {disks}: {}", right.message());
        }
        let steps = slipped(4, [1, 2, 3], slip);
        let line =
            |step: &Step| print(&format!("A,B,C¦¦{}¶¦", if step.0 == 1 { base } else { inner }), 4, &[*step]);
        assert_eq!(
            check(4, steps.iter().map(line).collect::<String>()).slips(),
            ["second-call"],
            "{base} / {inner}"
        );
    }
}

#[test]
fn a_closing_line_does_not_hide_a_slip() {
    assert_eq!(
        check(
            2,
            "1 2
1 3
2 1
Done!"
        )
        .verdict,
        Verdict::Unfinished
    );
}

#[test]
fn remarks_on_most_moves_do_not_hide_the_first() {
    let remarks = [" (tiny)", "", " (back)", " (big)", "", "", " (done)"];
    let moves = print("0,1,2¦¦%k. Move disk %d from peg %f to peg %g¶¦", 3, &recursion(3, 1, 3));
    let text: String = moves.lines().zip(remarks).map(|(line, remark)| format!("{line}{remark}\n")).collect();
    assert!(check(3, &text).passes(), "{}", check(3, &text).message());
}

#[test]
fn a_doubt_blames_no_line_and_says_what_was_seen() {
    let right = print("A,B,C¦¦%f -> %g¶¦", 3, &recursion(3, 1, 3));
    let echoed = print("A,B,C¦¦call %f -> %g¶%f -> %g¶¦", 3, &recursion(3, 1, 3));
    let cases = [
        (echoed, "which lines are the moves"),
        (format!("Goal: A -> C\n{right}"), "which lines are the moves"),
        (format!("{right}Liikkeitä yhteensä: 8"), "the number on line 8 is the total"),
        (
            right
                .replace("A -> C", "3. A -> C")
                .replace("A -> B", "3. A -> B")
                .replace("\nB", "\n3. B")
                .replace("\nC", "\n3. C"),
            "the other number",
        ),
        ("[3, 2, 1] [<built-in method pop at 0x7f1>] []\n[3, 2] [1] [<at 0x7f2>]".into(), "see line 1"),
        ("1 3\n1 2\n3 2\n5\n1 3\n2 1\n2 3\n1 3".into(), "whether line 4 is meant as a move"),
        (print("1,2,3¦¦%f %v %g¶¦", 3, &recursion(3, 1, 3)), "which values on line 1"),
        (print("A,B,C¦¦Move disk %f from %d to %g¶¦", 3, &recursion(3, 1, 3)), "changed places"),
        (print("A,B,C¦¦%d번 기둥의 %f번 원반을 %g번 기둥에¶¦", 3, &recursion(3, 1, 3)), "changed places"),
    ];
    for (text, seen) in cases {
        let report = check(3, &text);
        let blame = (report.verdict, report.line, report.first_wrong_line, report.slips().len());
        assert_eq!(blame, (Verdict::Unreadable, None, None, 0), "{text}{}", report.message());
        assert!(report.message().contains(seen), "{text}{}", report.message());
    }
}

#[test]
fn a_disk_may_come_before_the_word_for_it() {
    for style in
        ["A,B,C¦¦[%d] move disk %f to %g¶¦", "A,B,C¦¦%d번: 원판 %f -> %g¶¦", "A,B,C¦¦%d => %f to %g¶¦"]
    {
        assert!(check(4, print(style, 4, &recursion(4, 1, 3))).passes(), "{style}");
    }
}

#[test]
fn a_place_that_was_never_filled_in_is_no_peg() {
    let unfilled = "moving {n}th disk from {src} to {tar}\n";
    assert!(check(3, unfilled.repeat(7)).message().starts_with("No moves were found."));
    let right = print("A,B,C¦¦moving %dth disk from %f to %g¶¦", 3, &recursion(3, 1, 3));
    let lines = right.split_inclusive('\n').map(|line| if line.contains('1') { line } else { unfilled });
    let report = check(3, String::from_iter(lines));
    assert_eq!((report.verdict, report.line), (Verdict::Unreadable, Some(2)), "{}", report.message());
}

#[test]
fn the_disks_of_a_printed_list_are_no_pegs() {
    let sides =
        [("3, 2, 1", ""), ("3, 2", ""), ("1", "2"), ("3", ""), ("2, 1", ""), ("2", "3"), ("1", "3, 2")];
    for style in [
        "move disc from [f] to [g]\n",
        "[f] -> [g]\n",
        "từ tháp [f] đến tháp [g]\n",
        "Move from A to C: A=[f] C=[g]\n",
    ] {
        let line = |(from, to)| style.replace("[f]", &format!("[{from}]")).replace("[g]", &format!("[{to}]"));
        let report = check(3, sides.map(line).concat());
        assert_eq!((report.verdict, report.line), (Verdict::Unreadable, None), "{}", report.message());
    }
    for (disks, tower) in [(5, "[5, 4, 3, 2, 1]"), (3, "[3, 2, 1]"), (3, "[1, 2, 3]")] {
        assert_eq!(check(disks, tower).first_wrong_line, None, "{tower}");
    }
}

#[test]
fn a_small_number_that_is_all_that_follows_a_list_may_be_its_count() {
    let right = print("A,B,C¦¦%f -> %g¶¦", 4, &recursion(4, 1, 3));
    for (end, passes) in [("1", false), ("4", true), ("0", true), ("0.002", true), ("Again? 1", true)] {
        let report = check(4, format!("{right}{end}"));
        assert_eq!((report.passes(), report.count_ok), (passes, None), "{end}");
    }
}

#[test]
fn of_two_numbers_above_a_list_the_second_is_its_count_only_after_n() {
    let right = print("A,B,C¦¦%f -> %g¶¦", 4, &recursion(4, 1, 3));
    assert_eq!(check(4, format!("120\n5\n{right}")).count_ok, None);
    assert_eq!(check(4, format!("4\n5\n{right}")).count_ok, Some(false));
}

#[test]
fn a_second_solution_may_begin_after_a_prompt() {
    for style in ["A,B,C¦請輸入盤子數量：¦%f -> %g¶¦", "A,B,C¦Enter N: ¦%f %g¶¦"] {
        let report = check(3, print(style, 3, &recursion(3, 1, 3)).repeat(2));
        assert!(report.passes(), "{style}: {}", report.message());
    }
}

#[test]
fn stray_pegs_are_no_solution_for_more_pegs() {
    for text in ["0 2\n0 4\n2 4\n0 2\n4 0\n4 2\n0 2", "1 9\n1 8\n9 8\n1 3\n8 5"] {
        assert_eq!(check(3, text).other_rules, None, "{text}");
    }
    assert!(check(3, "1 2\n1 3\n1 4\n3 4\n2 4").message().contains("a solution with 4 pegs"));
}

#[test]
fn a_total_is_judged_in_other_languages() {
    let right = print("A,B,C¦¦%f -> %g¶¦", 3, &recursion(3, 1, 3));
    for total in [
        "# movimentos necessários.",
        "Total de movimientos: #",
        "Всего ходов: #",
        "移动的次数#",
        "이동 횟수: #",
        "옮긴 횟수는 #",
    ] {
        for count in ["7", "8"] {
            let report = check(3, format!("{right}{}", total.replace('#', count)));
            assert_eq!(report.count_ok, Some(count == "7"), "{total}");
        }
    }
}

#[test]
fn a_wrong_disk_number_never_passes() {
    let mut failures = Vec::new();
    for (style, at) in
        styles().filter(|style| style.contains("%d")).flat_map(|style| (0..15).map(move |at| (style, at)))
    {
        let mut steps = recursion(4, 1, 3);
        steps[at].0 = steps[at].0 % 4 + 1;
        failures.extend(check(4, print(style, 4, &steps)).passes().then(|| format!("{style}, move {at}")));
    }
    assert_none(failures);
}

#[test]
fn the_marks_point_at_the_words_that_were_read() {
    let text = "원판 수? 원판 1: A에서 B로\n원판 2: A에서 C로\n원판 1: B에서 C로\n끝";
    let puzzle = Puzzle::of_classic_route(Route::tower(2, Peg::One, Peg::Three).unwrap());
    let mut checker = Checker::new(&puzzle, Options { marked_moves: 2, ..Options::default() });
    checker.feed(text.as_bytes());
    let words = |mark: &hanoi_explorer::check::MarkedMove| {
        let line = text.lines().nth(mark.line as usize - 1).unwrap();
        mark.fields
            .iter()
            .map(|(bytes, role)| format!("{role:?} {}", &line[bytes.clone()]))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let marks: Vec<String> = checker.finish().marks.iter().map(words).collect();
    assert_eq!(marks, ["Disk 1, From A, To B", "Disk 2, From A, To C"]);
}

#[test]
fn a_list_on_one_long_line_is_read_in_parts() {
    for style in ["1,2,3¦[¦[%f,%g],¦]", "1,2,3¦%t ¦%f %g ¦", "A,B,C¦¦Move disk %d from %f to %g. ¦"]
    {
        let text = print(style, 13, &recursion(13, 1, 3));
        for size in [usize::MAX, 1000] {
            let report = check_in_chunks(13, text.as_bytes(), size);
            assert!(report.passes(), "{style}: {}", report.message());
        }
    }
}

#[test]
fn other_output_neither_hides_a_fault_nor_makes_one() {
    let list = |style: &str, disks| print(&format!("A,B,C¦{style}"), disks, &recursion(disks, 1, 3));
    let moves = list("¦Move disk %d from %f to %g¶¦", 3);
    let runs: String = (1..=3).map(|disks| list("N = %n¶¦%f -> %g¶¦Total moves: %t¶", disks)).collect();
    let with_states = list(
        "Enter the number of disks: ¦Move disk %d from %f to %g¶A: [%1]¶B: [%2]¶C: [%3]¶¦Minimum moves for %n disks = %t",
        3,
    );
    let two_wordings = list("¦%d: %f -> %g¶¦", 3)
        .replace("2: A -> B", "Mover disco 2 de A a B")
        .replace("3: A -> C", "Mover disco 3 de A a C")
        .replace("2: B -> C", "Mover disco 2 de B a C");
    let from_zero =
        list("[%1] [%2] [%3]¶¦[%1] [%2] [%3]¶¦", 3).replace('1', "0").replace('2', "1").replace('3', "2");
    for right in [
        format!("{moves}Moves: 7, disks: 3"),
        runs,
        with_states.clone(),
        two_wordings,
        from_zero,
        print("S,U,T¦¦%f -> %g¶¦", 3, &recursion(3, 1, 3)),
    ] {
        assert!(check(3, &right).passes(), "{right}{}", check(3, &right).message());
    }
    for wrong in [
        with_states.replacen("from A to C", "from C to A", 1),
        format!("{moves}Total moves for 3 disks: 8"),
        format!("{moves}It takes 8 moves to move 3 disks"),
        format!("{moves}Total moves: 8\nExpected moves: 7"),
        format!("{moves}All disks have been moved successfully\nMove disk 1 from C to A"),
        list("¦Move 1 from %f to %g¶¦", 3),
        list("¦把第1个盘子从%f移到%g¶¦", 3),
        list("¦%g %f¶DEBUG: from=%f to=%g¶¦", 3),
    ] {
        assert!(!check(3, &wrong).passes(), "{wrong}");
    }
    assert!(!check(1, "Torre de Hanoi: de A a C").passes());
}

#[test]
fn a_first_move_in_other_words_is_not_held_against_a_list() {
    let style =
        "0,1,2¦¦%k. Move disk %d from peg %f to peg %g.¶State: Peg 0: [%1], Peg 1: [%2], Peg 2: [%3]¶¦";
    let text = print(style, 3, &recursion(3, 1, 3))
        .replacen("disk 1 from", "disk 1 (smallest) from", 1)
        .replace("disk 3 from", "disk 3 (largest) from");
    assert!(check(3, &text).message().starts_with("I am not sure"), "{}", check(3, &text).message());
}
