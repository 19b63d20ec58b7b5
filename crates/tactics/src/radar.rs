use tankard_bot::prelude::*;

use crate::Contact;

/// A tank unseen for this many ticks is given up. A full sweep takes 8.
const PATIENCE: u32 = 16;
/// With several enemies about, the radar looks around while the gun is hotter than this.
const LOOK_AROUND_HEAT: f64 = 0.6;
/// Another enemy takes over once its distance is below this share of the present one's.
const NEARER: f64 = 0.8;

/// The duel radar: finds an enemy and keeps the beam on it.
///
/// With more tanks about it looks around between shots, and changes to a nearer enemy.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::RadarLock;
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # (obs.tick, obs.others) = (1, 1);
/// let mut radar = RadarLock::default();
/// assert!(radar.track(&obs, &mut cmd).is_none());
/// assert_eq!(cmd.turn_radar, Some(Angle::INFINITY)); // searching
///
/// obs.events.push(Event::Scanned(Scan { distance: 360.0, ..Scan::default() }));
/// assert!(radar.track(&obs, &mut cmd).is_some());
/// assert_eq!(cmd.turn_radar, Some(Angle::radians(0.1))); // just across a tank 36 wide
/// ```
#[derive(Clone, Debug, Default)]
pub struct RadarLock {
    quarry: Option<Contact>,
}

impl RadarLock {
    /// Turns the radar, and returns the enemy that it follows. Call it every tick.
    pub fn track(&mut self, obs: &Observation, cmd: &mut Commands) -> Option<Contact> {
        self.choose(obs);
        let looking_around = obs.others > 1 && obs.me.gun_heat > LOOK_AROUND_HEAT;
        match &self.quarry {
            Some(quarry) if quarry.seen == obs.tick && !looking_around => {
                cmd.lock_radar(obs, &quarry.scan)
            }
            None if obs.is_start() => {
                // Most of the field lies toward its centre.
                let inward = Heading::between(obs.me.position, obs.field.centre()) - obs.me.radar;
                cmd.turn_radar(Angle::INFINITY * inward.signum())
            }
            _ if obs.me.radar_turn_remaining.to_radians().is_infinite() => cmd,
            _ => cmd.spin_radar(),
        };
        self.quarry
    }

    fn choose(&mut self, obs: &Observation) {
        self.quarry.take_if(|quarry| {
            obs.is_start()
                || obs.tick > quarry.seen + PATIENCE
                || obs.deaths().any(|dead| dead == quarry.scan.tank)
        });
        for scan in obs.enemies() {
            match &mut self.quarry {
                Some(quarry) if quarry.scan.tank == scan.tank => quarry.update(scan, obs.tick),
                Some(quarry) if scan.distance >= quarry.scan.distance * NEARER => {}
                _ => self.quarry = Some(Contact::new(scan, obs.tick)),
            }
        }
    }

    /// Rings the enemy that it follows.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(quarry) = &self.quarry {
            canvas.circle(quarry.scan.position, tank::SIZE, Colour::GREY);
        }
    }
}
