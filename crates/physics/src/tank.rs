use std::f64::consts::TAU;

use tankard_geometry::{Angle, Heading, Rect, Vec2};
use tankard_rules::tank::{GUN_TURN_RATE, RADAR_TURN_RATE, hit_box};
use tankard_rules::{CommandExtras, Docking, Event, Field, Motion, Observation, Score, TankState};

use crate::radar::Beam;
use crate::scoring::Ledger;
use crate::{Member, Start};

/// Less energy than this is none.
const LEAST_ENERGY: f64 = 0.01;

/// A tank in a round: its body, and its books.
#[derive(Clone, Debug)]
pub(crate) struct Tank {
    pub(crate) member: Member,
    pub(crate) life: Life,
    pub(crate) motion: Motion,
    pub(crate) turret: Turret,
    /// Where its move ended before a ram took it back. Its hit box stays there until all have moved.
    pub(crate) overhang: Option<Vec2>,
    pub(crate) energy: f64,
    pub(crate) gun_heat: f64,
    /// Its latest move ended in a ram that was its own fault.
    pub(crate) blocked: bool,
    /// It may be near enough to another tank for the turn order to matter.
    pub(crate) crowded: bool,
    /// How it stood before its latest move.
    pub(crate) before: Pose,
    pub(crate) docking: Docking,
    /// The tick in which its docking or undocking is done.
    pub(crate) docking_done: u32,
    pub(crate) missiles: u8,
    /// Its events and mail are gathered here. The rest is filled in when its bot is asked.
    pub(crate) observation: Observation,
    /// Its bot asked for a scan.
    pub(crate) scan: bool,
    /// Its bot's latest orders of this kind, in an arena that has a use for them.
    pub(crate) extras: CommandExtras,
    pub(crate) score: Score,
    pub(crate) ledger: Ledger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    Alive,
    /// Destroyed in this tick. It still hears events and collects rewards.
    Dying,
    Dead,
}

/// Where a tank is, and where its parts point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub(crate) position: Vec2,
    heading: Heading,
    gun: Heading,
    radar: Heading,
}

/// The gun and the radar on top of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Turret {
    pub(crate) gun: Heading,
    pub(crate) radar: Heading,
    pub(crate) gun_remaining: Angle,
    pub(crate) radar_remaining: Angle,
    pub(crate) gun_for_body: bool,
    pub(crate) radar_for_gun: bool,
    pub(crate) radar_for_body: bool,
    /// Until the bot has chosen `radar_for_body`, it follows `radar_for_gun`.
    pub(crate) radar_for_body_chosen: bool,
}

impl Turret {
    /// Whether only the body's turn could move either part.
    #[inline]
    pub(crate) fn is_at_rest(&self) -> bool {
        // Rounding can leave a heading at exactly a full turn, which the next tick wraps to 0.
        let wrapped = |heading: Heading| heading.to_radians() < TAU;
        self.gun_remaining.is_zero()
            && self.radar_remaining.is_zero()
            && wrapped(self.gun)
            && wrapped(self.radar)
    }

    /// Carries both parts round with the body, and turns each by itself.
    #[inline(always)]
    pub(crate) fn turn(&mut self, body: Angle) {
        let (mut gun, mut radar) = (Angle::ZERO, Angle::ZERO);
        if self.gun_for_body {
            self.gun_remaining -= body;
        }
        if self.radar_for_body {
            self.radar_remaining -= body;
        }
        if !self.gun_remaining.is_zero() {
            gun = self.gun_remaining.limit(GUN_TURN_RATE);
            self.gun_remaining -= gun;
            if self.radar_for_gun {
                self.radar_remaining -= gun;
            }
        }
        if !self.radar_remaining.is_zero() {
            radar = self.radar_remaining.limit(RADAR_TURN_RATE);
            self.radar_remaining -= radar;
        }

        // Each heading wraps once, after all its additions.
        let [body, gun, radar] = [body, gun, radar].map(Angle::to_radians);
        self.gun = Heading::radians(self.gun.to_radians() + body + gun);
        self.radar = Heading::radians(self.radar.to_radians() + body + gun + radar);
    }
}

impl Tank {
    pub(crate) fn new(member: Member, field: Field) -> Self {
        Self {
            member,
            life: Life::Dead,
            motion: Motion::new(Vec2::ZERO, Heading::NORTH, 0.0),
            turret: Turret::default(),
            overhang: None,
            energy: 0.0,
            gun_heat: 0.0,
            blocked: false,
            crowded: true,
            before: Pose::default(),
            docking: Docking::Free,
            docking_done: 0,
            missiles: 0,
            observation: Observation { field, ..Observation::default() },
            scan: false,
            extras: CommandExtras::default(),
            score: Score::default(),
            ledger: Ledger::default(),
        }
    }

    /// Puts a new body on the field. The score stays.
    pub(crate) fn enter(&mut self, start: &Start) {
        let state = &start.state;
        self.life = Life::Alive;
        self.motion = Motion::from(state);
        self.motion.overshooting = start.overshooting;
        self.turret = Turret {
            gun: state.gun,
            radar: state.radar,
            gun_remaining: state.gun_turn_remaining,
            radar_remaining: state.radar_turn_remaining,
            ..Turret::default()
        };
        self.energy = state.energy;
        self.gun_heat = state.gun_heat;
        self.blocked = false;
        self.before = self.pose();
        self.docking = Docking::Free;
        self.missiles = state.missiles;
        self.observation.events.clear();
        self.observation.extras.mail.clear();
        self.ledger.clear();
    }

    #[inline]
    pub(crate) fn state(&self) -> TankState {
        TankState {
            position: self.motion.position,
            heading: self.motion.heading,
            velocity: self.motion.velocity,
            gun: self.turret.gun,
            radar: self.turret.radar,
            gun_heat: self.gun_heat,
            energy: self.energy,
            distance_remaining: self.motion.distance_remaining,
            turn_remaining: self.motion.turn_remaining,
            gun_turn_remaining: self.turret.gun_remaining,
            radar_turn_remaining: self.turret.radar_remaining,
            alive: self.is_alive(),
            docking: self.docking,
            missiles: self.missiles,
        }
    }

    /// A radar scans when it is told to, and whenever anything on its tank has moved.
    #[inline(always)]
    pub(crate) fn is_scanning(&self) -> bool {
        // The radar alone nearly always tells.
        let moved = self.turret.radar != self.before.radar || self.pose() != self.before;
        self.is_alive() && !self.member.droid && (moved || self.scan)
    }

    #[inline]
    pub(crate) fn pose(&self) -> Pose {
        let (Motion { position, heading, .. }, Turret { gun, radar, .. }) =
            (self.motion, self.turret);
        Pose { position, heading, gun, radar }
    }

    /// What its radar swept in its latest move.
    #[inline]
    pub(crate) fn beam(&self) -> Beam {
        Beam { origin: self.motion.position, start: self.before.radar, end: self.turret.radar }
    }

    #[inline]
    pub(crate) fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    #[inline]
    pub(crate) fn hit_box(&self) -> Rect {
        hit_box(self.overhang.unwrap_or(self.motion.position))
    }

    /// Files an event after all that have the same priority or a higher one.
    #[inline(always)]
    pub(crate) fn hear(&mut self, event: Event) {
        let events = &mut self.observation.events;
        let in_order = events.last().is_none_or(|last| last.priority() >= event.priority());
        events.push(event);
        if !in_order {
            move_last_up(events);
        }
    }

    /// Changes the energy, and returns the loss before any clamping.
    pub(crate) fn add_energy(&mut self, change: f64) -> f64 {
        let before = self.energy;
        self.energy += change;
        let loss = before - self.energy;
        if self.energy < LEAST_ENERGY {
            self.disable();
        }
        loss
    }

    pub(crate) fn disable(&mut self) {
        self.energy = 0.0;
        self.forget_move();
    }

    pub(crate) fn forget_move(&mut self) {
        self.motion.distance_remaining = 0.0;
        self.motion.turn_remaining = Angle::ZERO;
    }

    /// Where `direction`, in radians from north and not wrapped, lies as seen from the body.
    #[inline]
    pub(crate) fn bearing(&self, direction: f64) -> Angle {
        Angle::radians(direction - self.motion.heading.to_radians()).shortest()
    }
}

/// Moves the last event ahead of those with a lower priority.
#[cold]
fn move_last_up(events: &mut [Event]) {
    if let [earlier @ .., last] = &*events {
        let place = earlier.partition_point(|heard| heard.priority() >= last.priority());
        events[place..].rotate_right(1);
    }
}
