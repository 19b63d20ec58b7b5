//! Scores are exact, and only the columns that change are stored.

use tankard_rules::Score;

use super::bytes::{Input, Output};

/// The first columns are the bits of an `f64`; the rest are counts.
const POINT_COLUMNS: usize = 7;
const COLUMNS: usize = 12;

pub(super) fn encode(scores: &[Score], last: &mut [Score], out: &mut Output) {
    out.count(scores.iter().zip(&*last).filter(|(now, last)| now != last).count());
    for (tank, (now, last)) in scores.iter().zip(last).enumerate() {
        if now == last {
            continue;
        }
        let (row, old) = (row_of(now), row_of(last));
        let changed = (0..COLUMNS).filter(|&column| row[column] != old[column]);
        out.count(tank);
        out.unsigned(changed.clone().map(|column| 1 << column).sum());
        for column in changed {
            if column < POINT_COLUMNS {
                out.0.extend(row[column].to_le_bytes());
            } else {
                out.plain(&row[column].wrapping_sub(old[column]));
            }
        }
        *last = *now;
    }
}

pub(super) fn decode(scores: &mut [Score], input: &mut Input) -> Option<()> {
    for _ in 0..input.count(1)? {
        let score = &mut scores[input.tank()?.index()];
        let (mut row, changed) = (row_of(score), input.unsigned()?);
        for column in (0..COLUMNS).filter(|column| changed >> column & 1 == 1) {
            row[column] = if column < POINT_COLUMNS {
                u64::from_le_bytes(input.array()?)
            } else {
                row[column].wrapping_add(input.plain()?)
            };
        }
        *score = score_of(row);
    }
    Some(())
}

fn row_of(score: &Score) -> [u64; COLUMNS] {
    [
        score.survival.to_bits(),
        score.last_survivor_bonus.to_bits(),
        score.bullet_damage.to_bits(),
        score.bullet_bonus.to_bits(),
        score.ram_damage.to_bits(),
        score.ram_bonus.to_bits(),
        score.objective.to_bits(),
        score.firsts.into(),
        score.seconds.into(),
        score.thirds.into(),
        score.shots,
        score.hits,
    ]
}

fn score_of(row: [u64; COLUMNS]) -> Score {
    Score {
        survival: f64::from_bits(row[0]),
        last_survivor_bonus: f64::from_bits(row[1]),
        bullet_damage: f64::from_bits(row[2]),
        bullet_bonus: f64::from_bits(row[3]),
        ram_damage: f64::from_bits(row[4]),
        ram_bonus: f64::from_bits(row[5]),
        objective: f64::from_bits(row[6]),
        firsts: row[7] as u32,
        seconds: row[8] as u32,
        thirds: row[9] as u32,
        shots: row[10],
        hits: row[11],
    }
}
