use tankard_bot::prelude::*;

use crate::Contact;

/// A tank unseen for this many ticks is given up.
const PATIENCE: u32 = 30;
/// The radar goes to the target once the gun is this cool.
const NEARLY_COOL: f64 = 0.35;

/// The melee radar: keeps every tank in range fresh by always turning to the one seen longest ago.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::MeleeRadar;
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// let mut radar = MeleeRadar::default();
/// obs.others = 2;
/// for (tick, x) in [(1, -300.0), (2, 300.0)] {
///     let scan = Scan { tank: TankId(tick), position: Vec2::new(x, 0.0), ..Scan::default() };
///     (obs.tick, obs.events) = (tick, vec![Event::Scanned(scan)]);
///     radar.update(&obs);
/// }
/// radar.sweep(&obs, &mut cmd, None);
/// assert_eq!(radar.contacts().len(), 2);
/// assert_eq!(cmd.turn_radar, Some(-Angle::INFINITY)); // back to the tank in the west
/// ```
#[derive(Clone, Debug, Default)]
pub struct MeleeRadar {
    /// In the order of their ids.
    contacts: Vec<Contact>,
}

impl MeleeRadar {
    /// Takes in the scans and deaths of a tick. Call it every tick.
    pub fn update(&mut self, obs: &Observation) {
        if obs.is_start() {
            self.contacts.clear();
        }
        for scan in obs.scans() {
            match self.contacts.binary_search_by_key(&scan.tank, |contact| contact.scan.tank) {
                Ok(place) => self.contacts[place].update(scan, obs.tick),
                Err(place) => self.contacts.insert(place, Contact::new(scan, obs.tick)),
            }
        }
        for dead in obs.deaths() {
            self.contacts.retain(|contact| contact.scan.tank != dead);
        }
        self.contacts.retain(|contact| obs.tick <= contact.seen + PATIENCE);
    }

    /// The living tanks that it knows of, teammates included.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The enemies among them.
    pub fn enemies(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| !contact.scan.teammate)
    }

    /// Turns the radar. Just before each shot, and in a duel, it stays on `target`.
    pub fn sweep(&self, obs: &Observation, cmd: &mut Commands, target: Option<&Contact>) {
        let target = target.filter(|_| obs.me.gun_heat < NEARLY_COOL || obs.others == 1);
        let knows_all = self.contacts.len() >= obs.others as usize;
        let stalest = self.contacts.iter().min_by_key(|contact| contact.seen).filter(|_| knows_all);
        // A tank that is not where it was is found sooner by going right round.
        match target.or(stalest).filter(|contact| obs.tick < contact.seen + PATIENCE / 2) {
            Some(contact) if contact.seen == obs.tick => cmd.lock_radar(obs, &contact.scan),
            Some(contact) => {
                let turn = Heading::between(obs.me.position, contact.scan.position) - obs.me.radar;
                cmd.turn_radar(Angle::INFINITY * turn.signum())
            }
            None => cmd.spin_radar(),
        };
    }

    /// Rings each tank where it was last seen.
    pub fn draw(&self, canvas: &mut Canvas) {
        for contact in &self.contacts {
            canvas.circle(contact.scan.position, tank::SIZE, Colour::GREY.faded(0.5));
        }
    }
}
