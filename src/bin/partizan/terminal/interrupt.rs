//! Ctrl-C, which stops the current computation and not the program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// What shells report for a program that Ctrl-C ended.
const STATUS: i32 = 130;

/// Two presses this close together end a program that has no prompt.
const DOUBLE_PRESS: Duration = Duration::from_secs(1);

static CANCEL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static COMPUTING: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C cancels the computation under way. It still ends the program if the last
/// press has had no effect yet or, without a prompt, if there is nothing to cancel.
pub fn cancel_on_ctrl_c(has_prompt: bool) {
    let mut last_press: Option<Instant> = None;
    // If no handler can be set, Ctrl-C keeps its usual meaning.
    let _ = ctrlc::set_handler(move || {
        let is_double = last_press
            .replace(Instant::now())
            .is_some_and(|last| last.elapsed() < DOUBLE_PRESS);
        let (computing, pending) = (COMPUTING.load(SeqCst), CANCEL.swap(true, SeqCst));
        if (computing && pending && !(has_prompt && is_double))
            || (!has_prompt && (is_double || !computing))
        {
            quit();
        }
    });
}

/// Ends the program as Ctrl-C would.
pub fn quit() -> ! {
    std::process::exit(STATUS)
}

/// Whether Ctrl-C was pressed since the last computation began.
pub fn was_pressed() -> bool {
    CANCEL.load(SeqCst)
}

/// Marks the start of a computation, and gives the flag that cancels it.
pub(super) fn begin() -> Arc<AtomicBool> {
    CANCEL.store(false, SeqCst);
    COMPUTING.store(true, SeqCst);
    Arc::clone(&CANCEL)
}

pub(super) fn end() {
    COMPUTING.store(false, SeqCst);
}
