//! Finds the first difference between two JSON values.

use anyhow::{Result, bail};
use serde_json::Value;
use tankard_rules::geometry::Angle;

const TOLERANCE: f64 = 1e-9;

/// Checks each field of `ours` against that of `recorded`, and everything below them both ways.
pub(super) fn fields(recorded: &Value, ours: &Value) -> Result<()> {
    for (key, value) in ours.as_object().into_iter().flatten() {
        if let Some((path, recorded, ours)) = difference(key, &recorded[key], value) {
            bail!("{key}{path}: recorded {recorded}, ours {ours}");
        }
    }
    Ok(())
}

fn difference<'a>(
    key: &str,
    recorded: &'a Value,
    ours: &'a Value,
) -> Option<(String, &'a Value, &'a Value)> {
    let below =
        |step: String, (path, recorded, ours): (String, _, _)| (step + &path, recorded, ours);
    let same = match (recorded, ours) {
        (Value::Object(a), Value::Object(b))
            if a.len() == b.len() && a.keys().all(|key| b.contains_key(key)) =>
        {
            return a.iter().find_map(|(key, value)| {
                difference(key, value, &b[key]).map(|found| below(format!(".{key}"), found))
            });
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            return a.iter().zip(b).enumerate().find_map(|(index, (a, b))| {
                difference(key, a, b).map(|found| below(format!("[{index}]"), found))
            });
        }
        (Value::Number(a), Value::Number(b)) => a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| {
            let gap = if key == "bearing" {
                Angle::radians(a - b).shortest().to_radians()
            } else {
                a - b
            };
            gap.abs() <= TOLERANCE
        }),
        _ => recorded == ours,
    };
    (!same).then(|| (String::new(), recorded, ours))
}
