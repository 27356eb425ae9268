//! A table with a right checksum and any content is refused, or can be used and saved again.
#![no_main]

use std::time::Duration;

use partizan::Budget;
use partizan::game::Storable;
use partizan::games::{Clobber, Cram, Domineering, Tiontobl};
use partizan::solve::ValueSolver;

fn check<G: Storable>(body: &[u8], game: partizan::Result<G>) {
    let mut bytes = [format!("partizan-table 1\nruleset {}\n", G::RULESET).as_bytes(), body, b"\n"].concat();
    let sum = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    bytes.extend(format!("end {sum:016x}\n").bytes());
    let path = std::env::temp_dir().join(format!("partizan-fuzz-{}", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    if let Ok(mut solver) = ValueSolver::load::<G>(&path, Budget::unlimited().with_timeout(Duration::from_millis(100))) {
        drop(solver.value(&game.unwrap()));
        solver.save::<G>(&path).unwrap();
    }
    std::fs::remove_file(path).unwrap();
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| match data {
    [b'D', body @ ..] => check(body, Domineering::rectangle(2, 3)),
    [b'T', body @ ..] => check(body, Tiontobl::new(5)),
    [b'C', body @ ..] => check(body, Cram::rectangle(3, 3)),
    [_, body @ ..] => check(body, Clobber::rectangle(1, 5)),
    [] => {}
});
