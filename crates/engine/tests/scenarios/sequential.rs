use tankard_bot::prelude::*;
use tankard_bot::sequential::*;
use tankard_engine::scenario::{Arena, Played, Scenario};
use tankard_engine::{Battle, Detail, Entrant};
use tankard_sparring::{Duck, Patrol};

/// Plays these steps from (100, 100), facing north, with a duck 300 to the east.
macro_rules! play {
    (|$tank:ident| $steps:block) => {{
        struct Plan;
        impl Steps for Plan {
            fn new(_: &mut Setup) -> Self {
                Self
            }
            async fn run(&mut self, $tank: &Tank) $steps
        }
        play::<Sequential<Plan>>(200)
    }};
}

fn play<B: Bot>(ticks: u32) -> Played {
    let scenario = Scenario::new().bot::<B>((100.0, 100.0), Heading::NORTH);
    scenario.bot::<Duck>((400.0, 100.0), Heading::NORTH).run(ticks)
}

fn logs(played: &Played) -> Vec<(u32, &str)> {
    played.logs(0).collect()
}

#[track_caller]
fn assert_ends_at(played: &Played, x: f64, y: f64) {
    let position = played.tank(0).position;
    assert!(position.abs_diff_eq(Vec2::new(x, y), 1e-9), "it is at {position}");
}

#[test]
fn steps_follow_one_another_without_a_lost_tick() {
    let played = play!(|tank| {
        tank.turn_gun(Angle::degrees(50.0)).await;
        tank.log("gun");
        tank.turn_right(Angle::degrees(85.0)).await;
        tank.log("body");
        tank.wait(5).await;
        tank.log("waited");
    });
    assert_eq!(logs(&played), [(3, "gun"), (12, "body"), (17, "waited")]);
}

#[test]
fn a_route_ends_where_it_should() {
    let played = play!(|tank| {
        tank.ahead(100.0).await;
        tank.turn_left(Angle::degrees(90.0)).await;
        tank.back(50.0).await;
    });
    assert_ends_at(&played, 150.0, 200.0);
}

#[test]
fn go_to_arrives_even_from_full_speed() {
    let played = play!(|tank| {
        race(tank.ahead(400.0), tank.wait(10)).await;
        tank.go_to(Vec2::new(300.0, 250.0)).await;
    });
    assert_ends_at(&played, 300.0, 250.0);
}

#[test]
fn a_wall_ends_a_move() {
    let played = play!(|tank| {
        let (bearing, ()) = join(tank.wait_for(Observation::wall_hit), tank.back(1e9)).await;
        tank.log(bearing.abs().to_degrees());
    });
    assert_eq!(logs(&played), [(14, "180")]);
}

#[test]
fn steps_with_nothing_to_do_still_take_a_tick() {
    let played = play!(|tank| {
        tank.ahead(0.0).await;
        tank.wait(0).await;
        tank.wait_until(|_| true).await;
        tank.log(tank.fire(1.0).await);
    });
    assert_eq!(logs(&played), [(4, "false")]);
}

#[test]
fn a_join_lasts_as_long_as_its_slower_side() {
    let played = play!(|tank| {
        join(tank.wait(3), tank.wait(8)).await;
        join(tank.wait(8), tank.wait(3)).await;
        join(tank.wait(4), tank.wait(4)).await;
        tank.log("done");
    });
    assert_eq!(logs(&played), [(20, "done")]);
}

#[test]
fn the_loser_of_a_race_is_called_off() {
    let played = play!(|tank| {
        let winner = race(tank.ahead(400.0), tank.wait(10)).await;
        assert_eq!(winner, Winner::Second(()));
    });
    assert_ends_at(&played, 100.0, 164.0); // 1 + ... + 8 + 8 + 8, then 6 + 4 + 2
}

#[test]
fn calling_off_a_step_spares_a_later_order() {
    let played = play!(|tank| {
        let rival = async {
            tank.wait(1).await;
            tank.order(|_, cmd| _ = cmd.ahead(49.0));
        };
        race(tank.ahead(400.0), rival).await;
    });
    assert_ends_at(&played, 100.0, 150.0);
}

#[test]
fn the_gun_finds_its_aim_while_the_body_turns() {
    let played = play!(|tank| {
        let shoot = async {
            tank.aim_gun(Heading::EAST).await;
            tank.wait_until(|obs| obs.me.can_fire()).await;
            assert!(tank.fire(3.0).await);
        };
        race(tank.turn_left(Angle::INFINITY), shoot).await;
    });
    assert_eq!(played.tank(1).energy, 84.0);
}

#[test]
fn the_hook_hears_of_each_scan_once() {
    let played = play!(|tank| {
        let hook = tank.on_scan(async |enemy| {
            tank.log(enemy.distance);
            tank.wait(1).await;
        });
        join(hook, tank.turn_radar(Angle::INFINITY)).await;
    });
    let scans = played.events(0).filter(|(_, event)| matches!(event, Event::Scanned(_)));
    let expected: Vec<_> = scans.map(|(tick, _)| (tick, "300")).collect();
    assert!(expected.len() > 25);
    assert_eq!(logs(&played), expected);
}

/// Logs how many rounds it has begun, and breaks down in the second.
struct Counter(u32);

impl Steps for Counter {
    fn new(_: &mut Setup) -> Self {
        Self(0)
    }

    async fn run(&mut self, tank: &Tank) {
        self.0 += 1;
        tank.log(self.0);
        race(tank.turn_right(Angle::INFINITY), async {
            tank.wait_until(|_| self.0 == 2).await;
            panic!("worn out");
        })
        .await;
    }
}

#[test]
fn each_round_starts_at_the_top_and_memory_lasts_until_a_panic() {
    let counter = Entrant::linked::<Sequential<Counter>>("counter").unwrap();
    let sides = [counter, Entrant::linked::<Duck>("duck").unwrap()];
    let mut run = Battle::new(Arena::default(), sides).unwrap().rounds(3).start(Detail::ALL);
    let mut lines = Vec::new();
    while let Some(frame) = run.next_frame() {
        lines.extend(frame.logs.iter().map(|(_, line)| line.clone()));
    }
    assert_eq!(lines, ["1", "2", "1"]);
    assert_eq!(run.outcome().sides[0].faults[0].failure.message, "worn out");
}

#[test]
fn patrol_draws_its_goal_and_destroys_a_duck() {
    let played = play::<Patrol>(2000);
    assert_eq!(played.frames()[1].drawings[0].strokes().len(), 1);
    assert_eq!(played.winner(), Some(0));
    assert!(played.score(0).bullet_damage >= 100.0);
}
