use tankard_bot::prelude::*;

/// Dodges from side to side at a distance, clear of the walls, and leads its shots.
pub struct MyBot {
    lead: f64,
    power: f64,
    random: Random,
    range: f64,
    goal: Vec2,
}

impl Bot for MyBot {
    fn new(setup: &mut Setup) -> Self {
        Self {
            lead: setup.param("lead", 1.0, 0.0..=1.5), // name, default, range to tune over
            power: setup.param("power", 2.0, 0.1..=3.0),
            random: setup.random(),
            range: setup.param("range", 450.0, 100.0..=600.0),
            goal: Vec2::ZERO,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.spin_radar();
        let Some(enemy) = obs.nearest_enemy() else {
            return;
        };
        cmd.lock_radar(obs, enemy);
        self.dodge(obs, cmd, enemy);

        if let Some(mut aim) = obs.lead_linear(enemy, self.power) {
            let head_on = obs.me.heading + enemy.bearing;
            aim.heading = head_on + (aim.heading - head_on) * self.lead;
            cmd.fire_when_aimed(obs, &aim, self.power);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(self.goal, 10.0, Colour::GREEN);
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
