use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Frame, Shape};
use tankard_tactics::{Aim, Firepower, RadarLock, Surf, Turret};

use crate::duel;

struct Surfer(RadarLock, Surf, Turret);

impl Bot for Surfer {
    fn new(setup: &mut Setup) -> Self {
        Self(
            RadarLock::default(),
            Surf::new(setup),
            Turret::new(setup, Firepower::default()).with(Aim::HeadOn),
        )
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.0.track(obs, cmd);
        self.1.drive(obs, cmd, enemy.as_ref());
        self.2.shoot(obs, cmd, enemy.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.1.draw(canvas);
    }
}

/// The opacity of each shadow that the first tank draws over `point`, on the wave through it.
fn shadows_over(frame: &Frame, point: Vec2) -> impl Iterator<Item = u8> {
    frame.drawings[0].strokes().iter().filter_map(move |stroke| {
        let Shape::Arc { centre, radius, start, sweep } = stroke.shape else { return None };
        let covers = (centre.distance(point) - radius).abs() < 1e-3
            && (Angle::ZERO..=sweep).contains(&(Heading::between(centre, point) - start));
        (covers && stroke.colour.0[..3] == Colour::BLUE.0[..3]).then_some(stroke.colour.0[3])
    })
}

#[test]
fn bullets_are_shot_down_only_in_shadows_and_none_leaves_a_full_shadow() {
    let frames: Vec<_> = duel::<Surfer, Surfer>(Arena::default(), 30).collect();
    let (mut foreseen, mut surprises) = (0, 0);
    for [before, frame] in frames.array_windows() {
        for (_, event) in frame.events.iter().filter(|(tank, _)| tank.0 == 0) {
            let flying = |id| before.bullets.iter().find(|bullet| bullet.id == id);
            match event {
                Event::BulletHitBullet { other, bullet } => {
                    let Some((other, _)) = flying(other.id).zip(flying(bullet.id)) else {
                        continue;
                    };
                    let shaded = shadows_over(before, other.position).next().is_some();
                    *if shaded { &mut foreseen } else { &mut surprises } += 1;
                }
                Event::HitByBullet { bullet, .. } => {
                    let Some(bullet) = flying(bullet.id) else { continue };
                    assert!(shadows_over(before, bullet.position).all(|opacity| opacity < 255));
                }
                _ => {}
            }
        }
    }
    assert!(foreseen > 50 && surprises == 0, "{foreseen} foreseen, {surprises} not");
}
