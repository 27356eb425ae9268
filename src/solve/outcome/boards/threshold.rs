/// What is known of the least integer that must be added to a position for the mover to win.
#[derive(Clone, Copy)]
pub(super) struct Threshold {
    loses_with: i16,
    wins_with: i16,
}

impl Default for Threshold {
    fn default() -> Threshold {
        Threshold {
            loses_with: i16::MIN,
            wins_with: i16::MAX,
        }
    }
}

impl Threshold {
    #[inline]
    pub(super) fn wins(self, lead: i32) -> Option<bool> {
        let wins = lead >= self.wins_with.into();
        (wins || lead <= self.loses_with.into()).then_some(wins)
    }

    #[must_use]
    pub(super) fn with(mut self, lead: i32, wins: bool) -> Threshold {
        match wins {
            true => self.wins_with = lead as i16,
            false => self.loses_with = lead as i16,
        }
        self
    }
}
