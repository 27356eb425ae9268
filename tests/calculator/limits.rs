//! A computation that is to be stopped here is far out of reach, so it ends in no other way.

use crate::calculator::run;

#[test]
fn the_timeout_stops_each_expression_separately() {
    let endless = [
        "tiontobl(30)",
        "outcome(domineering(30,30))",
        "winning_moves(hex(15), left)",
        "tiling_number(rect(30,30))",
        "multiple({7|3||-3^|-19/8} + Tiny(5), 1000000000)",
    ];
    let run = run(&[&["eval", "--timeout", "0.1"], &endless[..], &["1"]].concat());
    assert_eq!(run.stdout, "error\n".repeat(endless.len()) + "1\n");
    assert_eq!(
        run.stderr.matches("time limit").count(),
        endless.len(),
        "{}",
        run.stderr
    );
}

#[test]
fn the_timeout_stops_printing() {
    let run = run(&[
        "eval",
        "--timeout",
        "0.05",
        "--full",
        "--explicit",
        "1 + *50",
        "1",
    ]);
    assert!(run.stdout.ends_with("… error\n1\n"));
}

#[test]
fn the_caches_of_threads_do_not_stop_a_search_that_keeps_to_its_memory() {
    let limits = ["eval", "--threads", "4", "--max-memory", "5M"];
    let run = run(&[&limits[..], &["outcome(domineering(6,11))"]].concat());
    assert_eq!(run.stdout, "N\n", "{}", run.stderr);
}

#[test]
fn the_memory_limit_stops_a_solver_and_a_single_sum() {
    let sum = "^1000000 + {*2,*3|0}";
    let run = run(&[
        "eval",
        "--max-memory",
        "4M",
        "snort(grid(9,9))",
        sum,
        "domineering(3,3)",
    ]);
    assert_eq!(run.lines(), ["error", "error", "+-1"], "{}", run.stderr);
    assert_eq!(
        run.stderr.matches("memory limit").count(),
        2,
        "{}",
        run.stderr
    );
}

#[test]
fn threads_change_no_output() {
    let [one, two] = ["1", "2"].map(|threads| {
        run(&[
            "eval",
            "--threads",
            threads,
            "domineering(4,6)",
            "tiontobl(9)",
            "best_line(domineering(6,7), left)",
            "best_line(tiling(rect(4,6)), left)",
        ])
    });
    assert_eq!((two.status, two.stdout), (Some(0), one.stdout));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_expression_and_the_program_dies_of_it() {
    use crate::calculator::{interrupt, spawn, wait_for_hint};

    let endless = "2*3 + tiontobl(30)";
    for (arguments, printed) in [
        (["eval", endless, "1+1"], "error\n"),
        (["info", endless, "1+1"], "error\n"),
        (["draw", endless, "--tree"], ""),
    ] {
        let mut child = spawn(&arguments);
        wait_for_hint(&mut child);
        let run = interrupt(child);
        assert_eq!(run.stdout, printed);
        assert!(run.stderr.contains("cancelled"), "{}", run.stderr);
    }
    let mut child = spawn(&["play", endless, "--first", "right"]);
    wait_for_hint(&mut child);
    assert!(!interrupt(child).stdout.contains("plays"));
}

#[cfg(unix)]
#[test]
fn reading_an_endless_file_ends() {
    let silent = crate::calculator::spawn(&["eval", "--timeout", "0.1", "read(\"/dev/stdin\")"]);
    let run = crate::calculator::finish_with_input_open(silent);
    assert!(run.stderr.contains("time limit"), "{}", run.stderr);
    let run = crate::calculator::run(&["eval", "read(\"/dev/zero\")"]);
    assert!(
        run.stderr.contains("the limit for a line"),
        "{}",
        run.stderr
    );
}
