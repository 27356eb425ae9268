use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use partizan::ErrorKind;
use partizan::board::Graph;
use partizan::game::Storable;
use partizan::games::{Clobber, Cram, Domineering, Snort, Tiontobl, ToadsAndFrogs};
use partizan::prelude::*;
use partizan::solve::ValueSolver;

use crate::storage::fixture;

fn load<G: Storable>(path: impl AsRef<std::path::Path>) -> partizan::Result<ValueSolver> {
    ValueSolver::load::<G>(path, Budget::unlimited())
}

/// The table answers for the position as it is, with nothing new to learn.
fn check_knows<G: Storable>(mut solver: ValueSolver, game: &G) {
    let known = solver.len();
    assert_eq!(solver.value(game), game.value(), "{game}");
    assert_eq!(solver.len(), known, "{game}");
}

/// Stops a solver part way, saves it, and has another finish and save again.
fn check_restart<G: Storable>(game: G) -> partizan::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("table");
    let cancel = Arc::new(AtomicBool::new(false));
    let budget = Budget::unlimited()
        .with_cancel(Arc::clone(&cancel))
        .with_progress(move |_| cancel.store(true, Ordering::Relaxed));
    let mut first = ValueSolver::with_budget(budget);
    assert!(
        first
            .value(&game)
            .err()
            .is_none_or(|error| error.kind() == ErrorKind::Cancelled)
    );
    first.save::<G>(&path)?;

    let mut second = load::<G>(&path)?;
    assert_eq!(second.len(), first.len());
    second.value(&game)?;
    second.save::<G>(&path)?;
    check_knows(load::<G>(&path)?, &game);
    assert_eq!(fs::read_dir(folder.path())?.count(), 1);
    Ok(())
}

#[test]
fn a_computation_survives_a_restart() -> partizan::Result<()> {
    check_restart(Domineering::rectangle(2, 11)?)?;
    check_restart(Snort::new(Graph::star(70)?))?;
    check_restart(Tiontobl::new(9)?)?;
    check_restart(Cram::rectangle(3, 9)?)?;
    check_restart("xoxoxoxox".parse::<Clobber>()?)?;
    check_restart("TTT..FFF".parse::<ToadsAndFrogs>()?)
}

/// Most of the work is in comparisons, so no run would get further than the last without them.
#[test]
fn short_runs_finish_a_lazy_search() -> partizan::Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, board) = (folder.path().join("table"), Domineering::rectangle(5, 6)?);
    ValueSolver::new().save::<Domineering>(&path)?;
    for _ in 0..20 {
        let (mut solver, cancel) = (load::<Domineering>(&path)?, Arc::<AtomicBool>::default());
        let budget = Budget::unlimited().with_cancel(Arc::clone(&cancel));
        solver.set_budget(budget.with_progress(move |progress| {
            cancel.store(progress.positions > 10_000, Ordering::Relaxed);
        }));
        if let Ok(value) = solver.value(&board) {
            assert_eq!(value.to_string(), "-3/2");
            return Ok(());
        }
        solver.save::<Domineering>(&path)?;
    }
    panic!("twenty runs were not enough");
}

#[test]
fn a_version_1_1_table_opens_whole() -> partizan::Result<()> {
    let relations = |text: &str| {
        [">= ", "<= ", "<| ", "|> "]
            .map(|start| text.lines().filter(|it| it.starts_with(start)).count())
    };
    let (folder, old) = (tempfile::tempdir()?, fixture("domineering-v1.1.table"));
    let (path, mut solver) = (folder.path().join("table"), load::<Domineering>(&old)?);
    solver.save::<Domineering>(&path)?;
    let counts = relations(&fs::read_to_string(old)?);
    assert!(!counts.contains(&0));
    assert_eq!(relations(&fs::read_to_string(path)?), counts);
    // Its followers are found from those comparisons.
    let board = Domineering::rectangle(4, 5)?;
    for player in Player::BOTH {
        for option in board.moves(player).map(|mv| board.play(player, &mv)) {
            assert_eq!(solver.value(&option), option.value());
        }
    }
    Ok(())
}

#[test]
fn version_1_tables_open_whole() -> partizan::Result<()> {
    fn check<G: Storable>(name: &str, game: G) -> partizan::Result<()> {
        let path = fixture(&format!("{name}-v1.table"));
        let text = fs::read_to_string(&path)?;
        let solver = load::<G>(&path)?;
        assert_eq!(
            solver.len(),
            text.lines()
                .filter(|line| line.starts_with("is ") || line.starts_with("nim "))
                .count()
        );
        check_knows(solver, &game);
        Ok(())
    }
    check("domineering", Domineering::rectangle(2, 9)?)?;
    check("snort", Snort::new(Graph::path(8)?))?;
    check("tiontobl", Tiontobl::new(7)?)?;
    check("cram", Cram::rectangle(3, 5)?)?;
    check("chomp", partizan::games::Chomp::rectangle(4, 4)?)?;
    check("clobber-wide", "xxxoxxooox".parse::<Clobber>()?)?;
    check("clobber-wide", "xxxxxxxxo|x#######o".parse::<Clobber>()?)?;
    check("clobber", "xoxoxoxox".parse::<Clobber>()?)
}

#[test]
fn a_truncated_or_damaged_file_is_refused() -> partizan::Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, good) = (
        folder.path().join("table"),
        fs::read(fixture("snort-v1.table"))?,
    );
    for at in 0..good.len() {
        let mut damaged = good.clone();
        damaged[at] ^= 1 << (at % 8);
        for bad in [&good[..at], &damaged] {
            fs::write(&path, bad)?;
            assert_eq!(
                load::<Snort>(&path).unwrap_err().kind(),
                ErrorKind::InvalidData,
                "at byte {at}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_foreign_file_is_neither_loaded_nor_overwritten() -> partizan::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("table");
    let snort = fs::read_to_string(fixture("snort-v1.table"))?;
    for (content, cause) in [
        ("my thesis", "not a solver's table"),
        (&snort, "a table of `Snort`"),
        ("partizan-table 2\n", "version `2`"),
    ] {
        fs::write(&path, content)?;
        for error in [
            load::<Domineering>(&path).unwrap_err(),
            ValueSolver::new().save::<Domineering>(&path).unwrap_err(),
        ] {
            assert!(error.message().contains(cause), "{error}");
        }
        assert_eq!(fs::read_to_string(&path)?, content);
    }
    assert_eq!(
        load::<Snort>(folder.path().join("missing"))
            .unwrap_err()
            .kind(),
        ErrorKind::Io
    );
    Ok(())
}

#[test]
fn positions_of_another_ruleset_are_not_dropped_silently() -> partizan::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut solver = ValueSolver::new();
    solver.value(&Domineering::rectangle(2, 3)?.plus(Tiontobl::new(5)?))?;
    assert_eq!(
        solver
            .save::<Domineering>(folder.path().join("table"))
            .unwrap_err()
            .kind(),
        ErrorKind::InvalidInput
    );
    assert_eq!(fs::read_dir(folder.path())?.count(), 0);
    Ok(())
}
