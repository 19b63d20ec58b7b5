//! The `[missiles]` table.

use serde::Deserialize;
use tankard_rules::MissileRules;

use super::file::MAX_TICKS;
use crate::values::Number;
use crate::{Document, Error};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MissileTable {
    pickup_ticks: Option<Number>,
    max_pickups: Option<Number>,
    capacity: Option<Number>,
    speed: Option<Number>,
    turn_rate: Option<Number>,
    fuel_ticks: Option<Number>,
    damage: Option<Number>,
}

impl MissileTable {
    pub(super) fn read(&self, doc: &Document) -> Result<MissileRules, Error> {
        let usual = MissileRules::default();
        Ok(MissileRules {
            pickup_ticks: doc.whole_or(
                "pickup_ticks",
                &self.pickup_ticks,
                1..=MAX_TICKS,
                usual.pickup_ticks,
            )?,
            max_pickups: doc.whole_or(
                "max_pickups",
                &self.max_pickups,
                1..=100,
                usual.max_pickups,
            )?,
            capacity: doc.whole_or("capacity", &self.capacity, 1..=100, usual.capacity.into())?
                as u8,
            speed: doc.number_or("speed", &self.speed, 1.0..=20.0, usual.speed)?,
            turn_rate: doc.degrees_or(
                "turn_rate",
                &self.turn_rate,
                0.0..=180.0,
                usual.turn_rate,
            )?,
            fuel_ticks: doc.whole_or(
                "fuel_ticks",
                &self.fuel_ticks,
                1..=10_000,
                usual.fuel_ticks,
            )?,
            damage: doc.number_or("damage", &self.damage, 0.1..=1000.0, usual.damage)?,
        })
    }
}
