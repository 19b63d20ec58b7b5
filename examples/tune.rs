//! Tunes the gunner's lead through the library, and prints the curve and the verdict.

use tankard_lab::{Comparison, Conditions, Runner, Survey, Tuning};
use tankard_roster::Roster;

fn main() -> anyhow::Result<()> {
    let roster = Roster::default();
    let conditions = Conditions { rounds: 10, seed: 1, ..Conditions::default() };
    let comparison = Comparison::new(conditions, vec![roster.side("walls")?]);
    let tuned = Tuning::new(comparison, &["lead"])
        .run(&roster.side("gunner:lead=0.3")?, &Runner::default())?;

    if let Survey::Sweep { samples, .. } = &tuned.survey {
        for sample in samples {
            println!("lead {:<6} share {:.1}", sample.point[0], sample.overall.value);
        }
    }
    let check = &tuned.confirmation;
    println!(
        "{}: {:?}, {:+.1} {:.1?}",
        tuned.bot.spec(),
        check.verdict,
        check.difference,
        check.interval
    );
    Ok(())
}
