use tankard_bot::prelude::*;

/// A tank as the radar last saw it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    /// The latest scan.
    pub scan: Scan,
    /// The tick of that scan.
    pub seen: u32,
    /// Its turn in a tick, between the last two scans.
    pub turn_rate: Angle,
}

impl Contact {
    /// A tank seen for the first time.
    pub fn new(scan: &Scan, tick: u32) -> Self {
        Self { scan: *scan, seen: tick, turn_rate: Angle::ZERO }
    }

    /// Takes in a later scan of the same tank.
    pub fn update(&mut self, scan: &Scan, tick: u32) {
        let ticks = f64::from(tick.saturating_sub(self.seen).max(1));
        let turn_rate = (scan.heading - self.scan.heading) / ticks;
        *self = Self { scan: *scan, seen: tick, turn_rate };
    }
}
