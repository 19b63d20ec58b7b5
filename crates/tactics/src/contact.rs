use tankard_bot::prelude::*;

/// A tank as the radar last saw it, with what earlier scans add.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    /// The latest scan.
    pub scan: Scan,
    /// The tick of that scan.
    pub seen: u32,
    /// Its turn in a tick, between the last two scans.
    pub turn_rate: Angle,
    /// The speed that it gained in a tick, between the last two scans; negative for braking.
    pub acceleration: f64,
    /// Whether it was reversing when it last moved.
    pub in_reverse: bool,
    /// The tick in which it last changed between forward and reverse.
    pub reversed: u32,
    /// The tick in which it last slowed down.
    pub braked: u32,
}

impl Contact {
    /// A tank seen for the first time.
    pub fn new(scan: &Scan, tick: u32) -> Self {
        let in_reverse = scan.velocity < 0.0;
        Self {
            scan: *scan,
            seen: tick,
            in_reverse,
            reversed: tick,
            braked: tick,
            ..Self::default()
        }
    }

    /// Takes in a later scan of the same tank.
    #[inline]
    pub fn update(&mut self, scan: &Scan, tick: u32) {
        let ticks = f64::from(tick.saturating_sub(self.seen).max(1));
        self.turn_rate = (scan.heading - self.scan.heading) / ticks;
        self.acceleration = (scan.velocity.abs() - self.scan.velocity.abs()) / ticks;
        if scan.velocity != 0.0 && (scan.velocity < 0.0) != self.in_reverse {
            (self.in_reverse, self.reversed) = (!self.in_reverse, tick);
        }
        if self.acceleration < 0.0 {
            self.braked = tick;
        }
        (self.scan, self.seen) = (*scan, tick);
    }

    /// The unit vector along which it drives, or last drove.
    #[inline]
    pub fn travel(&self) -> Vec2 {
        self.scan.heading.direction() * if self.in_reverse { -1.0 } else { 1.0 }
    }

    /// Its motion if it holds its speed and turn rate. Step that to see where it will be.
    #[inline]
    pub fn motion(&self) -> Motion {
        let Scan { position, heading, velocity, .. } = self.scan;
        let mut motion = Motion::new(position, heading, velocity);
        motion.distance_remaining = f64::INFINITY.copysign(velocity);
        motion.max_velocity = velocity.abs();
        if self.turn_rate != Angle::ZERO {
            motion.turn_remaining = Angle::INFINITY * self.turn_rate.signum();
            motion.max_turn_rate = self.turn_rate.abs();
        }
        motion
    }
}

/// A tank as an enemy's radar shows it, but for the bearing and the distance.
pub(crate) fn as_scanned(
    &TankState { position, heading, velocity, energy, .. }: &TankState,
) -> Scan {
    Scan { position, heading, velocity, energy, ..Scan::default() }
}
