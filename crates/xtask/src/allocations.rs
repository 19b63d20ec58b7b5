//! Checks that a steady tick allocates nothing, and that memory stays flat.

use allocation_counter::measure;

use crate::scene;

#[test]
fn only_the_start_of_a_round_allocates() -> anyhow::Result<()> {
    // Placing the tanks takes a few short lists. A round has hundreds of ticks, and dozens of shots.
    const PER_ROUND: u64 = 8;
    for (bots, arena) in [("circle-strafer square-strafer", "classic"), (scene::MELEE, "melee")] {
        let [short, long] = [20, 60].map(|rounds| {
            let battle = scene::battle(bots, tankard_roster::arena(arena)?, rounds)?;
            anyhow::Ok(measure(|| drop(battle.play())))
        });
        let (short, long) = (short?, long?);
        assert!(long.count_total - short.count_total <= 40 * PER_ROUND, "{short:?} then {long:?}");
        assert!(long.bytes_max < short.bytes_max + short.bytes_max / 4, "{short:?} then {long:?}");
    }
    Ok(())
}
