use tankard_bot::prelude::*;
use tankard_tactics::{Firepower, GuessFactorGun, RadarLock, Turret};

/// Dodges from side to side at a distance, and learns where to shoot.
pub struct MyBot {
    radar: RadarLock,
    turret: Turret,
    random: Random,
    range: f64,
    goal: Vec2,
}

impl Bot for MyBot {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            turret: Turret::new(setup, Firepower::default()).with(GuessFactorGun::new(setup)),
            random: setup.random(),
            range: setup.param("range", 450.0, 100.0..=600.0),
            goal: Vec2::ZERO,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let contact = self.radar.track(obs, cmd);
        if let Some(contact) = &contact {
            self.dodge(obs, cmd, &contact.scan);
        }
        self.turret.shoot(obs, cmd, contact.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(self.goal, 10.0, Colour::GREEN);
        self.turret.draw(canvas);
    }
}

impl MyBot {
    fn dodge(&mut self, obs: &Observation, cmd: &mut Commands, enemy: &Scan) {
        let me = obs.me.position;
        if obs.me.distance_remaining.abs() < 20.0 {
            let swing = Angle::degrees(self.random.range(10.0..35.0) * self.random.sign());
            let from_enemy = Heading::between(enemy.position, me) + swing;
            let wish = enemy.position + from_enemy.direction() * self.range;
            self.goal = obs.field.room().grown(-40.0).nearest_to(wish);
        }
        let way = Heading::between(me, self.goal);
        cmd.drive_along(obs, way, me.distance(self.goal));
        // A slow tank turns more tightly.
        let turning = obs.me.turn_remaining.abs() > Angle::degrees(25.0);
        cmd.max_velocity(if turning { 3.0 } else { tank::MAX_SPEED });
    }
}
