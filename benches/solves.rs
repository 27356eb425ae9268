//! The whole solves of `docs/performance.md`, each run once from empty tables.
//!
//! `cargo bench --features eval --bench solves` runs those that take seconds. After `--`, `long` adds
//! those that take minutes, `threads` runs each on two threads too, and any other word keeps only
//! the expressions that contain it.

use std::time::Instant;

use partizan::Budget;
use partizan::eval::Calculator;

const SHORT: &[&str] = &[
    "domineering(5,6)",
    "domineering(2,22)",
    "domineering(6,6)",
    "domineering(6,7)",
    "snort(path(24))",
    "tiontobl(11)",
    "tiontobl(12)",
    "col(grid(5,5))",
    r#"clobber("xoxo|oxox|xoxo|oxox")"#,
    r#"amazons("x......|o......")"#,
    "cram(4,9)",
    "cram(5,8)",
    "cram(3,15)",
    "chomp(10,10)",
    "impartial(clobber(1,400))",
    r#"period(octal("0.56"),660000)"#,
    "outcome(domineering(7,7))",
    "outcome(domineering(8,8))",
    "outcome(domineering(6,11))",
    "outcome(domineering(7,9))",
    "outcome(domineering(4,15))",
    "outcome(domineering(6,6) + domineering(6,7))",
    "outcome(tiontobl(17))",
    "outcome(tiontobl(21))",
    "outcome(tiontobl(23))",
    "outcome(clobber(1,42))",
    "outcome(clobber(1,100))",
    "outcome(clobber(3,8))",
    "outcome(nogo(1,25))",
    "outcome(nogo(1,33))",
    "outcome(nogo(3,6))",
    "outcome(snort(grid(7,7)))",
    "outcome(col(grid(6,6)))",
    "tiling_number(annulus(2,3))",
    "tiling_number(rect(1,65000))",
    "tiling_number(rect(6,6))",
    "tiling_number(rect(6,7))",
    "margin(dots_and_boxes(3,3))",
    "margin(dots_and_boxes(3,4))",
    "margin(dots_and_boxes(2,6))",
    "winning_moves(hex(6), left)",
    "outcome(hex(7))",
    "outcome(tic_tac_toe(4,3))",
    "fox_and_geese()",
    "outcome(fox_and_geese())",
    r#"backsliding_toads_and_frogs("tttttt..ffffff")"#,
    "[genus(kayles(n)) for n in 1..60]",
    "[genus(dawsons_kayles(n)) for n in 1..105]",
    "count(misere_born_by_day(5, impartial))",
    "count(misere_born_by_day(3, dicot))",
    "misere_quotient(kayles())",
    r#"misere_quotient(octal("0.44"))"#,
    "misere_quotient(dawsons_kayles(), 32)",
    r#"misere_quotient(octal("0.157"), 60)"#,
    r#"misere_quotient(octal("0.56"), 600)"#,
];

const LONG: &[&str] = &[
    "tiontobl(13)",
    "tiontobl(14)",
    "outcome(tiontobl(25))",
    "outcome(domineering(9,9))",
    "tiling_number(rect(6,8))",
    "tiling_number(rect(7,7))",
    "margin(dots_and_boxes(3,5))",
    "winning_moves(hex(7), left)",
];

/// A caterpillar with three vertices in its spine, and 40 leaves on each.
fn caterpillar() -> String {
    let legs: String = (3..123)
        .map(|leaf| format!(",{}-{leaf}", leaf % 3))
        .collect();
    format!("snort(\"0-1,1-2{legs}\")")
}

/// The answer and the seconds that it took.
fn solve(expression: &str, _threads: usize) -> partizan::Result<(String, f64)> {
    partizan::collect();
    let mut calculator = Calculator::new();
    #[cfg(feature = "rayon")]
    calculator.set_threads(_threads);
    let start = Instant::now();
    let answer = calculator.execute(expression, &Budget::unlimited())?;
    let seconds = start.elapsed().as_secs_f64();
    Ok((answer.to_string(), seconds))
}

fn main() -> partizan::Result<()> {
    let mut words: Vec<String> = std::env::args()
        .filter(|word| !word.starts_with("--"))
        .skip(1)
        .collect();
    let [is_long, has_threads] = ["long", "threads"].map(|flag| {
        let is_given = words.iter().any(|word| word == flag);
        words.retain(|word| word != flag);
        is_given
    });
    if has_threads && !cfg!(feature = "rayon") {
        eprintln!("`threads` needs the feature rayon");
        std::process::exit(2);
    }
    let caterpillar = caterpillar();
    let all = [SHORT, &[&caterpillar], if is_long { LONG } else { &[] }].concat();
    let is_chosen = |text: &&str| words.is_empty() || words.iter().any(|word| text.contains(word));
    for expression in all.into_iter().filter(is_chosen) {
        let (answer, seconds) = solve(expression, 1)?;
        print!("{expression:46.46} {answer:14.14} {seconds:8.3} s");
        if has_threads {
            print!(" {:8.3} s", solve(expression, 2)?.1);
        }
        println!();
    }
    Ok(())
}
