use tankard_bot::prelude::*;

use crate::{Leg, Sense, Span, Terrain, Wave};

/// An escaping tank is given a new course this often, in ticks.
const STEERING_TICKS: u32 = 6;

impl Wave {
    /// The precise escape angles: how far to each side the target's centre gets before the wave
    /// arrives, if it runs square to the line of fire and slides along what is in its way.
    ///
    /// ```
    /// # use tankard_bot::{prelude::*, rules::Arena};
    /// # use tankard_tactics::{Contact, Terrain, Wave};
    /// let (gun, north) = (Vec2::new(400.0, 100.0), Vec2::new(400.0, 400.0));
    /// let eastbound = Scan { position: north, heading: Heading::EAST, velocity: 8.0, ..Scan::default() };
    /// let wave = Wave::new(gun, 0, 2.0, &Contact::new(&eastbound, 0), Field::CLASSIC);
    /// let escape = wave.escape_angles(&Terrain::new(&Arena::default()));
    /// assert!(wave.factor(escape.right) > 0.95); // it is already at full speed
    /// assert!(wave.factor(escape.left) > -0.7); // it must brake and speed up again
    /// ```
    pub fn escape_angles(&self, terrain: &Terrain) -> Span {
        let [left, right] = [Sense::Anticlockwise, Sense::Clockwise].map(|sense| {
            let square = -self.axis.perp() * sense.sign();
            // Beside a wall, driving straight up to it can get farther than sliding along it.
            let sliding = self.run(terrain, |position| terrain.smooth(position, square, sense));
            let straight = self.run(terrain, |_| square);
            (sliding * sense.sign()).max(straight * sense.sign()) * sense.sign()
        });
        Span::between(left, right)
    }

    fn run(&self, terrain: &Terrain, way: impl Fn(Vec2) -> Vec2) -> Angle {
        let Scan { position, heading, velocity, .. } = self.target.scan;
        let (mut motion, mut tick) = (Motion::new(position, heading, velocity), self.target.seen);
        loop {
            let leg = Leg::along(way(motion.position), motion.heading, tick + STEERING_TICKS);
            while tick < leg.until {
                tick += 1;
                let crashed = !leg.step(&mut motion, terrain);
                if crashed || self.ticks_to(motion.position, tick) <= 0.0 {
                    return self.offset_of(motion.position);
                }
            }
        }
    }
}
