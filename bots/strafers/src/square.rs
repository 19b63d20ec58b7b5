use tankard_bot::prelude::*;
use tankard_tactics::{Driver, LeadGun, RadarLock, Sense};

/// Nearer than this, it skips the forward leg.
const TOO_NEAR: f64 = 250.0;

/// A side of the square, for a tank that looks at its enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Leg {
    Right,
    Back,
    Left,
    Forward,
}

/// Drives four legs relative to its enemy, by a counter: right, back, left, forward.
pub struct SquareStrafer {
    radar: RadarLock,
    gun: LeadGun,
    driver: Driver,
    /// In ticks.
    leg_length: i32,
    leg: Leg,
    counter: i32,
    position: Vec2,
}

impl Bot for SquareStrafer {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            gun: LeadGun::new(setup),
            driver: Driver::new(setup),
            leg_length: setup.whole("leg", 30, 5..=100),
            leg: Leg::Right,
            counter: 0,
            position: Vec2::ZERO,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.position = obs.me.position;
        if obs.is_start() {
            (self.leg, self.counter) = (Leg::Right, 0);
        }
        let enemy = self.radar.track(obs, cmd);
        self.gun.shoot(obs, cmd, enemy.as_ref());
        let Some(enemy) = enemy else { return self.driver.roam(obs, cmd) };

        let (forward, distance) = (enemy.scan.position - self.position).normalize_and_length();
        if self.counter == self.leg_length {
            (self.leg, self.counter) = (self.leg.next(), 0);
        }
        if self.leg == Leg::Forward && distance < TOO_NEAR {
            (self.leg, self.counter) = (Leg::Right, 0);
        }
        self.counter += 1;
        let (way, sense) = match self.leg {
            Leg::Right => (-forward.perp(), Sense::Anticlockwise),
            Leg::Back => (-forward, Sense::Clockwise),
            Leg::Left => (forward.perp(), Sense::Clockwise),
            Leg::Forward => (forward, Sense::Clockwise),
        };
        self.driver.steer(obs, cmd, way, sense);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let below = self.position - Vec2::Y * tank::SIZE;
        canvas.text(below, format_args!("{:?}", self.leg), Colour::GREEN);
        self.driver.draw(canvas);
        self.gun.draw(canvas);
    }
}

impl Leg {
    fn next(self) -> Self {
        match self {
            Self::Right => Self::Back,
            Self::Back => Self::Left,
            Self::Left => Self::Forward,
            Self::Forward => Self::Right,
        }
    }
}
