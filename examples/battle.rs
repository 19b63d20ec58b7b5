//! Runs a battle between two built-in bots, and then looks at the same battle tick by tick.

use tankard_engine::{Battle, Detail};
use tankard_roster::{Roster, arena};

fn main() -> anyhow::Result<()> {
    let roster = Roster::default();
    let sides = [roster.entrant("gunner")?.with("power", 3.0)?, roster.entrant("walls")?];
    let battle = Battle::new(arena("classic")?, sides)?.seed(7);

    for side in battle.play().sides {
        println!("{}: {:.1}% of the score", side.name, 100.0 * side.share);
    }

    let mut run = battle.start(Detail::default());
    let mut most_bullets = 0;
    while let Some(frame) = run.next_frame() {
        most_bullets = most_bullets.max(frame.bullets.len());
    }
    println!("At most {most_bullets} bullets were in the air at once.");
    Ok(())
}
