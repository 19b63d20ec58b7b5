use tankard_bot::prelude::*;
use tankard_bot::sequential::{Sequential, Steps, Tank, join};

/// How far its corners are from the walls.
const MARGIN: f64 = 120.0;

/// Patrols four corners, and turns its gun on any enemy that it sees. It is written as steps.
pub type Patrol = Sequential<Beat>;

/// The steps of [`Patrol`].
pub struct Beat {
    power: f64,
}

impl Steps for Beat {
    fn new(setup: &mut Setup) -> Self {
        Self { power: setup.param("power", 2.0, 0.1..=3.0) }
    }

    async fn run(&mut self, tank: &Tank) {
        let drive = async {
            for corner in tank.obs().field.bounds().grown(-MARGIN).corners().into_iter().cycle() {
                tank.draw(move |canvas| canvas.circle(corner, 10.0, Colour::GREEN));
                tank.go_to(corner).await;
            }
        };
        let shoot = tank.on_scan(async |enemy| {
            tank.aim_gun(Heading::between(tank.me().position, enemy.position)).await;
            tank.fire(self.power).await;
        });
        tank.order(|_, cmd| {
            cmd.spin_radar();
        });
        join(drive, shoot).await;
    }
}
