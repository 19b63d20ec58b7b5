//! The `[defence]` table and those under it.

use serde::Deserialize;
use tankard_rules::defence::{DefenceRules, InterceptorRules, Seeker, WaveRules};

use crate::values::Number;
use crate::{Document, Error};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DefenceTable {
    bases: Option<Number>,
    stock: Option<Number>,
    #[serde(default)]
    waves: WaveTable,
    #[serde(default)]
    interceptor: InterceptorTable,
    #[serde(default)]
    seeker: SeekerTable,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveTable {
    count: Option<Number>,
    warheads: Option<Number>,
    more_warheads: Option<Number>,
    speed: Option<Number>,
    more_speed: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct InterceptorTable {
    launch_speed: Option<Number>,
    acceleration: Option<Number>,
    top_speed: Option<Number>,
    turn_rate: Option<Number>,
    hit_radius: Option<Number>,
    fuel_ticks: Option<Number>,
    lost_ticks: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeekerTable {
    sectors: Option<Number>,
    field_of_view: Option<Number>,
    range: Option<Number>,
}

impl DefenceTable {
    pub(super) fn read(&self, doc: &Document) -> Result<DefenceRules, Error> {
        let usual = DefenceRules::default();
        Ok(DefenceRules {
            bases: doc.whole_or("bases", &self.bases, 1..=40, usual.bases)?,
            stock: doc.whole_or("stock", &self.stock, 1..=200, usual.stock)?,
            waves: self.waves.read(doc, usual.waves)?,
            interceptor: self.interceptor.read(doc, usual.interceptor)?,
            seeker: self.seeker.read(doc, usual.seeker)?,
        })
    }
}

impl WaveTable {
    fn read(&self, doc: &Document, usual: WaveRules) -> Result<WaveRules, Error> {
        let Self { count, warheads, more_warheads, speed, more_speed } = self;
        Ok(WaveRules {
            count: doc.whole_or("count", count, 1..=30, usual.count)?,
            warheads: doc.whole_or("warheads", warheads, 1..=200, usual.warheads)?,
            more_warheads: doc.whole_or(
                "more_warheads",
                more_warheads,
                0..=20,
                usual.more_warheads,
            )?,
            speed: doc.number_or("speed", speed, 0.5..=20.0, usual.speed)?,
            more_speed: doc.number_or("more_speed", more_speed, 0.0..=2.0, usual.more_speed)?,
        })
    }
}

impl InterceptorTable {
    fn read(&self, doc: &Document, usual: InterceptorRules) -> Result<InterceptorRules, Error> {
        let number = |key, number, least, usual| doc.number_or(key, number, least..=100.0, usual);
        let ticks = |key, number, usual| doc.whole_or(key, number, 1..=1000, usual);
        let rules = InterceptorRules {
            launch_speed: number("launch_speed", &self.launch_speed, 0.0, usual.launch_speed)?,
            acceleration: number("acceleration", &self.acceleration, 0.0, usual.acceleration)?,
            top_speed: number("top_speed", &self.top_speed, 1.0, usual.top_speed)?,
            turn_rate: doc.degrees_or("turn_rate", &self.turn_rate, 0.0..=90.0, usual.turn_rate)?,
            hit_radius: number("hit_radius", &self.hit_radius, 1.0, usual.hit_radius)?,
            fuel_ticks: ticks("fuel_ticks", &self.fuel_ticks, usual.fuel_ticks)?,
            lost_ticks: ticks("lost_ticks", &self.lost_ticks, usual.lost_ticks)?,
        };
        let InterceptorRules { launch_speed, top_speed, .. } = rules;
        match self.launch_speed.as_ref().or(self.top_speed.as_ref()) {
            Some(given) if launch_speed > top_speed => Err(doc.error(
                given.span(),
                format!("`launch_speed` ({launch_speed}) is above `top_speed` ({top_speed})"),
            )),
            _ => Ok(rules),
        }
    }
}

impl SeekerTable {
    fn read(&self, doc: &Document, usual: Seeker) -> Result<Seeker, Error> {
        let Self { sectors, field_of_view: view, range } = self;
        Ok(Seeker {
            sectors: doc.whole_or("sectors", sectors, 1..=255, usual.sectors.into())? as u8,
            field_of_view: doc.degrees_or(
                "field_of_view",
                view,
                1.0..=360.0,
                usual.field_of_view,
            )?,
            range: doc.number_or("range", range, 50.0..=30_000.0, usual.range)?,
        })
    }
}
