use tankard_bot::prelude::*;

use crate::{Contact, Terrain};

/// How many straight pieces the predicted path is drawn in.
const PATH_PIECES: u32 = 12;

/// What a simple gun expects its target to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Stand still.
    HeadOn,
    /// Hold its speed and heading.
    Linear,
    /// Hold its speed and go on turning.
    Circular,
}

impl Aim {
    /// Each aim, with its name as a parameter.
    pub const ALL: [(&str, Self); 3] =
        [("head-on", Self::HeadOn), ("linear", Self::Linear), ("circular", Self::Circular)];

    /// `enemy` as this aim sees it.
    pub fn target(self, enemy: &Contact) -> Target {
        let Scan { position, heading, velocity, .. } = enemy.scan;
        let speed = if self == Self::HeadOn { 0.0 } else { velocity };
        let turn_rate = if self == Self::Circular { enemy.turn_rate } else { Angle::ZERO };
        Target { position, heading, speed, turn_rate, radius: tank::HALF_SIZE }
    }

    /// Where a bullet of this power from `shooter` meets `enemy`, which stops at a wall.
    pub fn solve(
        self,
        shooter: Vec2,
        power: f64,
        enemy: &Contact,
        field: Field,
    ) -> Option<Intercept> {
        let (speed, target) = (bullet::speed(power), self.target(enemy));
        tankard_bot::targeting::stopping_at_walls(shooter, speed, target, field.room())
    }
}

/// A gun that leads its target, and fires once it is within the angle threshold.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Contact, LeadGun};
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # let briefing = Briefing::default();
/// # let mut setup = Setup::new(&briefing);
/// let mut gun = LeadGun::new(&mut setup);
/// obs.me.position = Vec2::new(100.0, 100.0);
/// let north = Vec2::new(100.0, 400.0);
/// let crossing = Scan { position: north, heading: Heading::EAST, velocity: 7.0, ..Scan::default() };
/// gun.shoot(&obs, &mut cmd, Some(&Contact::new(&crossing, 0)));
/// // The bullet is twice as fast as the tank, and the sine of 30 degrees is a half.
/// assert!((cmd.turn_gun.unwrap().to_degrees() - 30.0).abs() < 1e-6);
/// ```
#[derive(Clone, Debug)]
pub struct LeadGun {
    aim: Aim,
    lead: f64,
    power: f64,
    terrain: Terrain,
    plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    muzzle: Vec2,
    target: Target,
    shot: Intercept,
}

impl LeadGun {
    /// Declares the parameters `aim`, `lead` (a multiplier on the lead angle) and `power`.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            aim: setup.choice("aim", "circular", &Aim::ALL),
            lead: setup.param("lead", 1.0, 0.0..=1.5),
            power: setup.param("power", 2.0, bullet::MIN_POWER..=bullet::MAX_POWER),
            terrain: Terrain::new(setup.arena()),
            plan: None,
        }
    }

    /// Turns the gun, and fires if it is on target and the scan is fresh. Call it every tick.
    pub fn shoot(&mut self, obs: &Observation, cmd: &mut Commands, enemy: Option<&Contact>) {
        self.plan = enemy.and_then(|enemy| self.plan(obs, enemy));
        let (Some(Plan { shot, .. }), Some(enemy)) = (self.plan, enemy) else { return };
        if enemy.seen == obs.tick && has_clear_shot(obs, &self.terrain, shot.distance) {
            cmd.fire_when_aimed(obs, &shot, self.power);
        } else {
            cmd.aim_gun(obs, shot.heading);
        }
    }

    fn plan(&self, obs: &Observation, enemy: &Contact) -> Option<Plan> {
        let muzzle = obs.me.position;
        let mut shot = self.aim.solve(muzzle, self.power, enemy, obs.field)?;
        let direct = Heading::between(muzzle, enemy.scan.position);
        shot.heading = direct + (shot.heading - direct) * self.lead;
        Some(Plan { muzzle, target: self.aim.target(enemy), shot })
    }

    /// Draws the predicted path, the impact point, and the cone within which the gun fires.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(Plan { muzzle, target, shot }) = self.plan else { return };
        let room = self.terrain.field().room();
        let at = |piece| target.position_at(shot.time * f64::from(piece) / f64::from(PATH_PIECES));
        let path = (0..PATH_PIECES).map(at).take_while(|&point| room.contains(point));
        canvas.path(path.chain([shot.point]), Colour::YELLOW);
        canvas.circle(shot.point, 5.0, Colour::RED);

        let colour = Colour::ORANGE.faded(0.6);
        let edges = [shot.heading - shot.threshold, shot.heading + shot.threshold];
        for edge in edges {
            canvas.line(muzzle, muzzle + edge.direction() * shot.distance, colour);
        }
        canvas.arc(muzzle, shot.distance, edges[0], shot.threshold * 2.0, colour);
    }
}

/// Whether a bullet fired now would fly `distance` past all obstacles and the teammates in sight.
pub(crate) fn has_clear_shot(obs: &Observation, terrain: &Terrain, distance: f64) -> bool {
    if !obs.me.can_fire() {
        return false;
    }
    let muzzle = obs.me.position;
    let flight =
        tankard_bot::geometry::Segment::new(muzzle, muzzle + obs.me.gun.direction() * distance);
    let in_the_way = |scan: &Scan| flight.touches(Rect::around(scan.position, tank::SIZE));
    terrain.is_open(flight.start, flight.end)
        && !obs.scans().any(|scan| scan.teammate && in_the_way(scan))
}
