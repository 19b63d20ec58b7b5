use tankard_geometry::{Angle, Vec2};
use tankard_rules::defence::{InterceptorId, Report, ThreatId, ThreatKind};

use super::*;

/// Two contestants, of whom the first takes orders.
struct Scene {
    world: Defence,
    orders: [Commands; 2],
}

impl Scene {
    /// At the tick in which the first warhead appears.
    fn new() -> Self {
        let mut world = Defence::new(DefenceRules::default(), Field::CLASSIC, 2);
        world.start_round(1);
        let mut scene = Self { world, orders: Default::default() };
        scene.run_until(|report| !report.threats.is_empty());
        scene
    }

    fn step(&mut self) -> Report {
        self.world.step_with(&self.orders, TurnOrder::Shuffled(0));
        self.orders[0].clear();
        let mut report = None;
        self.world
            .clone()
            .ask(|_, observation, _| report = report.take().or(observation.defence().cloned()));
        report.unwrap()
    }

    fn run_until(&mut self, done: impl Fn(&Report) -> bool) -> Report {
        (0..2000).map(|_| self.step()).find(done).expect("it never happened")
    }

    fn skies(&self) -> Vec<Sky> {
        let mut frame = Frame::default();
        self.world.describe(&mut frame);
        frame.skies
    }
}

fn wave(number: u32) -> Wave {
    Wave::plan(&DefenceRules::default(), Field::CLASSIC, number, 100, 3)
}

fn has(sky: &Sky, id: ThreatId) -> bool {
    sky.threats.iter().any(|threat| threat.id == id)
}

#[test]
fn later_waves_are_bigger_and_faster_and_bring_splinters_and_bombs() {
    let carried = |wave: &Wave, kind| {
        wave.courses.iter().filter(|one| one.kind == kind && one.carrier.is_some()).count()
    };
    let (first, last) = (wave(1), wave(8));
    assert_eq!(first.courses.len(), 6);
    assert_eq!(carried(&last, ThreatKind::Bomb), 12);
    assert_eq!(last.courses.len(), 20 + carried(&last, ThreatKind::Warhead) + 4 + 12);
    assert!(carried(&last, ThreatKind::Warhead) > 0);
    assert!(last.courses[0].velocity.length() > 1.9 * first.courses[0].velocity.length());
}

#[test]
fn a_threat_leaves_its_carrier_and_lands_on_its_base() {
    let courses = wave(8).courses;
    for (course, id) in courses.iter().zip(100..) {
        assert_eq!(course.id, ThreatId(id));
        if let Some(carrier) = course.carrier {
            assert_eq!(courses[carrier.index() - 100].at(course.starts), course.origin);
        }
        if let Some(base) = course.base {
            let base = DefenceRules::default().base(base, Field::CLASSIC);
            assert!(course.at(course.ends).distance(base) < 1e-9);
        }
    }
}

#[test]
fn a_carrier_that_is_shot_down_releases_nothing() {
    let (rules, courses) = (DefenceRules::default(), wave(8).courses);
    let bomb = *courses.iter().find(|course| course.kind == ThreatKind::Bomb).unwrap();
    let bomber = courses[bomb.carrier.unwrap().index() - 100];
    for (arrivals, dropped) in [(&[bomber, bomb][..], true), (&[bomb], false)] {
        let (mut battery, mut sky) = (Battery::new(&rules), Sky::default());
        battery.advance(bomb.starts, arrivals, &rules);
        battery.describe(bomb.starts, &mut sky);
        assert_eq!(has(&sky, bomb.id), dropped);
    }
}

#[test]
fn an_interceptor_speeds_up_and_turns_no_faster_than_its_limit() {
    let mut scene = Scene::new();
    scene.orders[0].intercept(1, ThreatId(0));
    let report = scene.step();
    assert_eq!(report.stock, [10, 9, 10]);
    assert_eq!(report.interceptors[0].heat.unwrap().sector, 8);

    let before = scene.skies()[0].interceptors[0];
    scene.orders[0].steer(InterceptorId(0), Angle::INFINITY);
    scene.step();
    let after = scene.skies()[0].interceptors[0];
    assert!(((after.heading - before.heading).to_degrees() - 3.0).abs() < 1e-9);
    assert!((after.position.distance(before.position) - 2.15).abs() < 1e-9);
}

#[test]
fn an_interceptor_is_lost_after_eight_ticks_in_the_dark() {
    let mut scene = Scene::new();
    scene.orders[0].intercept(1, ThreatId(0));
    let mut readings = Vec::new();
    while let [flying] = scene.step().interceptors[..] {
        readings.push(flying.heat.map(|heat| heat.sector));
        scene.orders[0].steer(flying.id, Angle::INFINITY);
    }
    let (lit, dark) = readings.split_at(readings.len() - 7);
    assert_eq!((lit.last(), dark), (Some(&Some(0)), &[None; 7][..]));
    assert!(has(&scene.skies()[0], ThreatId(0)));
}

#[test]
fn a_burst_destroys_a_threat_in_its_own_world_alone() {
    let mut scene = Scene::new();
    let course = scene.world.wave.courses[0];
    scene.orders[0].burst_at(course.at(course.starts + 50));
    scene.run_until(|report| report.threats.iter().all(|plot| plot.id != course.id));
    let Score { shots, hits, .. } = scene.world.score(TankId(0));
    assert_eq!((shots, hits), (1, 1));
    assert!(has(&scene.skies()[1], course.id));
}

#[test]
fn orders_that_cannot_be_carried_out_cost_nothing() {
    let mut scene = Scene::new();
    scene.orders[0]
        .intercept(3, ThreatId(0))
        .intercept(256, ThreatId(0))
        .intercept(0, ThreatId(99));
    scene.orders[0].steer(InterceptorId(4), Angle::ZERO).burst_at(Vec2::NAN);
    assert_eq!(scene.step().stock, [10; 3]);
    assert_eq!(scene.world.dropped_orders(), [DroppedOrder { tank: TankId(0), order: "burst_at" }]);
}

#[test]
fn a_wave_ends_with_points_for_each_base_and_full_silos() {
    let mut scene = Scene::new();
    for _ in 0..40 {
        scene.orders[0].burst_at(Vec2::INFINITY);
    }
    assert_eq!(scene.step().stock, [0; 3]);
    assert_eq!(scene.world.score(TankId(0)).shots, 30);
    let report = scene.run_until(|report| report.wave == 2);
    let standing = report.bases.iter().filter(|&&stands| stands).count();
    assert!((1..6).contains(&standing));
    assert_eq!(scene.world.score(TankId(0)).total(), 100.0 * standing as f64);
    assert_eq!(report.stock, [10; 3]);
}

#[test]
fn a_retired_contestant_is_out_and_the_other_plays_on() {
    let mut scene = Scene::new();
    scene.world.retire(TankId(0));
    assert_eq!(scene.step().bases, [false; 6]);
    scene.step();
    assert_eq!(scene.world.present(), [TankId(1)]);
    assert!(!scene.world.is_decided());
}
