/// Losses of this much energy, added up, restart the clock.
const ACTIVITY: f64 = 10.0;

/// The clock that ends a round in which nothing happens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Inactivity {
    /// Ticks since the clock was last restarted.
    pub quiet_ticks: u32,
    /// Energy lost since then.
    pub loss_pool: f64,
}

impl Inactivity {
    pub(crate) fn report_loss(&mut self, energy: f64) {
        self.loss_pool += energy;
        while self.loss_pool >= ACTIVITY {
            self.loss_pool -= ACTIVITY;
            self.quiet_ticks = 0;
        }
    }

    pub(crate) fn report_death(&mut self) {
        self.report_loss(ACTIVITY);
    }
}
