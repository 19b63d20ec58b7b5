use tankard_bot::prelude::*;
use tankard_tactics::{Neighbours, Situation};

#[test]
fn it_finds_what_sorting_the_latest_points_finds() {
    let mut random = Random::new(1);
    // Few distinct values, so that there are ties as in a battle.
    let mut situation = || Situation {
        flight: random.below(40) as f32,
        since_braking: random.below(40) as f32,
        ..Situation::default()
    };
    let mut memory = Neighbours::new([1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0], 300);
    let mut all = Vec::new();
    for count in (0..50).cycle().take(700) {
        let query = situation();
        let distance = |point: &Situation| {
            let (x, y) =
                (point.flight - query.flight, 2.0 * (point.since_braking - query.since_braking));
            (x * x + y * y).sqrt()
        };
        let mut expected: Vec<_> = all.iter().rev().take(300).map(distance).collect();
        expected.sort_by(f32::total_cmp);
        expected.truncate(count);
        let found: Vec<_> =
            memory.nearest(query, count).map(|(far, point)| (far, distance(point))).collect();
        assert_eq!(found, expected.iter().map(|&far| (far, far)).collect::<Vec<_>>());

        memory.add(query, query);
        all.push(query);
    }
}
