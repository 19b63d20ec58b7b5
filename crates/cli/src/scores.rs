//! A battle's outcome, as a table or as JSON.

use serde_json::{Value, json};
use tankard_rules::{BattleInfo, Fault, Mode, Outcome, Score, SideOutcome, TankId};

use crate::{Global, output};

/// Later faults of a side are only counted on stderr. `--json` lists them.
const FAULTS_SHOWN: usize = 5;

pub(crate) fn report(info: &BattleInfo, outcome: &Outcome, global: &Global) -> anyhow::Result<()> {
    for side in &outcome.sides {
        note_trouble(info, side);
    }
    if global.json {
        return output::print_json(&as_json(info, outcome));
    }
    output::print(table(outcome, &info.arena.mode))?;
    if info.arena.mode == Mode::Range {
        let gun = &outcome.sides[0];
        let damage = gun.score.bullet_damage / f64::from(outcome.rounds.max(1));
        output::print(format_args!("\n{} did {damage:.1} damage a round.", gun.name))?;
    }
    for side in &outcome.sides {
        if let Some(usage) = side.usage {
            output::print(format_args!("\n{} used {usage}.", side.name))?;
        }
    }
    let Outcome { rounds, ticks, seed, hash, .. } = outcome;
    let (arena, rounds) = (&info.arena.name, output::counted((*rounds).into(), "round"));
    output::print(format_args!("\n{rounds} on {arena}, {ticks} ticks, seed {seed}, hash {hash}"))
}

fn note_trouble(info: &BattleInfo, side: &SideOutcome) {
    let place = |tank: TankId, round, tick| {
        let (name, seed) = (&info.tanks[tank.index()].name, info.seed);
        format!("bot `{name}` (tank {tank}), seed {seed}, round {round}, tick {tick}")
    };
    for warning in &side.warnings {
        let place = place(warning.tank, warning.round, warning.tick);
        output::note(format_args!("warning: {place}: {}", warning.message));
    }
    for Fault { tank, round, tick, failure } in side.faults.iter().take(FAULTS_SHOWN) {
        output::note(format_args!("fault: {}: {failure}", place(*tank, *round, *tick)));
    }
    if let more @ 1.. = side.fault_count.saturating_sub(FAULTS_SHOWN as u64) {
        output::note(format_args!("fault: `{}` had {more} more", side.name));
    }
}

type Column = (&'static str, fn(&SideOutcome) -> String);

fn table(outcome: &Outcome, mode: &Mode) -> String {
    fn points(points: f64) -> String {
        Score::shown(points).to_string()
    }
    let mut columns: Vec<Column> = vec![
        ("\nBot", |side| side.name.clone()),
        ("\nScore", |side| points(side.score.total())),
        ("\nShare", |side| percent(side.share)),
    ];
    let fighting: [Column; _] = [
        ("\nSurvival", |side| points(side.score.survival)),
        ("Surv.\nbonus", |side| points(side.score.last_survivor_bonus)),
        ("Bullet\ndamage", |side| points(side.score.bullet_damage)),
        ("Bullet\nbonus", |side| points(side.score.bullet_bonus)),
        ("Ram\ndamage", |side| points(side.score.ram_damage)),
        ("Ram\nbonus", |side| points(side.score.ram_bonus)),
    ];
    let fought = !matches!(mode, Mode::Defence(_));
    if fought {
        columns.extend(fighting);
    }
    if fought && outcome.sides.iter().any(|side| side.score.objective != 0.0) {
        columns.push(("\nObjective", |side| points(side.score.objective)));
    }
    columns.extend::<[Column; _]>([
        ("\n1sts", |side| side.score.firsts.to_string()),
        ("\n2nds", |side| side.score.seconds.to_string()),
        ("\n3rds", |side| side.score.thirds.to_string()),
        ("Hit\nrate", |side| side.score.hit_rate().map_or("-".to_owned(), percent)),
    ]);
    if outcome.sides.iter().any(|side| side.fault_count > 0) {
        columns.push(("\nFaults", |side| side.fault_count.to_string()));
    }
    let ranking = Score::ranking(outcome.sides.iter().map(|side| side.score));
    let row = |(index, rank): (usize, usize)| {
        let cells = columns.iter().map(|(_, cell)| cell(&outcome.sides[index]));
        std::iter::once(rank.to_string()).chain(cells).collect()
    };
    let header = std::iter::once("\n#").chain(columns.iter().map(|&(title, _)| title));
    output::table(header, ranking.into_iter().zip(1..).map(row))
}

fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

fn as_json(info: &BattleInfo, outcome: &Outcome) -> Value {
    let fault = |Fault { tank, round, tick, failure }: &Fault| {
        json!({
            "bot": info.tanks[tank.index()].name,
            "tank": tank,
            "seed": outcome.seed,
            "round": round,
            "tick": tick,
            "kind": failure.kind,
            "message": failure.message,
            "location": failure.location,
        })
    };
    let side = |side: &SideOutcome| {
        let mut object = json!({
            "name": side.name,
            "score": side.score.total(),
            "share": side.share,
            "hit_rate": side.score.hit_rate(),
            "damage_per_round": side.score.bullet_damage / f64::from(outcome.rounds.max(1)),
            "faults": side.faults.iter().map(fault).collect::<Vec<_>>(),
            "fault_count": side.fault_count,
            "warnings": side.warnings,
            "usage": side.usage,
        });
        if let (Value::Object(object), Value::Object(mut columns)) =
            (&mut object, json!(side.score))
        {
            object.append(&mut columns);
        }
        object
    };
    json!({
        "seed": outcome.seed,
        "arena": info.arena.name,
        "rounds": outcome.rounds,
        "ticks": outcome.ticks,
        "hash": outcome.hash.to_string(),
        "sides": outcome.sides.iter().map(side).collect::<Vec<_>>(),
    })
}
