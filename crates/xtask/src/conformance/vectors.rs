//! Checks the intercept solvers against answers computed to 90 digits.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use tankard_targeting::{Angle, Heading, Intercept, Rect, Target, Vec2, circular, linear};

const RELATIVE_TOLERANCE: f64 = 1e-9;
const ANGLE_TOLERANCE: Angle = Angle::degrees(1e-7);

#[derive(Deserialize)]
struct Case {
    id: u64,
    shooter: Vec2,
    target: Vec2,
    target_heading_deg: f64,
    target_speed: f64,
    turn_rate_deg: f64,
    projectile_speed: f64,
    target_radius: f64,
    field: Option<Vec2>,
    expected: Option<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    time: f64,
    point: Vec2,
    heading_deg: Option<f64>,
    angle_threshold_deg: f64,
    in_field: Option<bool>,
}

/// Checks one line of a vector file.
pub(super) fn check(line: &str) -> Result<()> {
    let case: Case = serde_json::from_str(line).context("not an intercept vector")?;
    let target = Target {
        position: case.target,
        heading: Heading::degrees(case.target_heading_deg),
        speed: case.target_speed,
        turn_rate: Angle::degrees(case.turn_rate_deg),
        radius: case.target_radius,
    };
    let solve = if case.turn_rate_deg == 0.0 { linear } else { circular };
    let id = case.id;
    match (&case.expected, solve(case.shooter, case.projectile_speed, target)) {
        (Some(expected), Some(actual)) => compare(&case, expected, actual),
        (Some(Answer { time, .. }), None) => bail!("case {id}: time: expected {time}, got none"),
        (None, Some(Intercept { time, .. })) => bail!("case {id}: time: expected none, got {time}"),
        (None, None) => Ok(()),
    }
}

fn compare(case: &Case, expected: &Answer, actual: Intercept) -> Result<()> {
    macro_rules! agree {
        ($field:literal, $expected:expr, $actual:expr, $close:expr) => {
            ensure!($close, "case {}: {}: expected {}, got {}", case.id, $field, $expected, $actual)
        };
    }
    let close = (actual.time - expected.time).abs() <= RELATIVE_TOLERANCE * expected.time;
    agree!("time", expected.time, actual.time, close);

    let flight = expected.point.distance(case.shooter);
    let close = actual.point.distance(expected.point) <= RELATIVE_TOLERANCE * flight;
    agree!("point", expected.point, actual.point, close);

    if let Some(degrees) = expected.heading_deg {
        let close = (actual.heading - Heading::degrees(degrees)).abs() <= ANGLE_TOLERANCE;
        agree!("heading_deg", degrees, actual.heading.to_degrees(), close);
    }
    let degrees = expected.angle_threshold_deg;
    let close = (actual.threshold - Angle::degrees(degrees)).abs() <= ANGLE_TOLERANCE;
    agree!("angle_threshold_deg", degrees, actual.threshold.to_degrees(), close);

    if let Some((size, in_field)) = case.field.zip(expected.in_field) {
        let fires = actual.should_fire(actual.heading, Rect::spanning(Vec2::ZERO, size));
        agree!("in_field", in_field, fires, fires == in_field);
    }
    Ok(())
}
