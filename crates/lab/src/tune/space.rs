//! The parameters being tuned, as numbers along axes.

use std::ops::RangeInclusive;

use tankard_bot::{ParamKind, Value};
use tankard_engine::{Entrant, Side};
use tankard_geometry::math::{log10, pow};

use crate::Error;

/// A parameter, as a range of numbers. The options of a choice count from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// The parameter's name.
    pub name: String,
    /// Its value before tuning.
    pub start: f64,
    /// The least value tried.
    pub min: f64,
    /// The greatest value tried.
    pub max: f64,
    /// The words of a choice, or none.
    pub options: Vec<String>,
    /// Whether only whole numbers are places on it.
    pub whole: bool,
}

impl Axis {
    fn new(bot: &Entrant, name: &str, range: Option<&RangeInclusive<f64>>) -> Result<Self, Error> {
        let bad = |problem: String| Error::BadAxis { name: name.to_owned(), problem };
        let kind = &bot.param(name)?.kind;
        let (min, max, options) = match kind {
            ParamKind::Number { min, max, .. } => (*min, *max, Vec::new()),
            ParamKind::Whole { min, max, .. } => ((*min).into(), (*max).into(), Vec::new()),
            ParamKind::Choice { options, .. } => (0.0, options.len() as f64 - 1.0, options.clone()),
            ParamKind::File => return Err(bad("it is a file".to_owned())),
        };
        let (min, max) = range.map_or((min, max), |range| (*range.start(), *range.end()));
        if range.is_some() && ![min, max].iter().all(|&end| kind.allows(&end.into())) {
            return Err(bad(format!("it is {kind}, so {min}..{max} is not a range of it")));
        } else if min >= max {
            return Err(bad(format!("its range, {min}..{max}, leaves nothing to choose")));
        }
        let start = match bot.values().find(|value| value.0 == name) {
            Some((_, Value::Number(number))) => number,
            Some((_, Value::Choice(word))) => {
                options.iter().take_while(|o| **o != word).count() as f64
            }
            _ => min,
        };
        let whole = !matches!(kind, ParamKind::Number { .. });
        Ok(Self { name: name.to_owned(), start, min, max, options, whole })
    }

    /// The one with this name, or for `aim_*` all that begin so and can be tuned.
    fn matching(
        bot: &Entrant,
        pattern: &str,
        range: Option<&RangeInclusive<f64>>,
    ) -> Result<Vec<Self>, Error> {
        let Some(start) = pattern.strip_suffix('*') else {
            return Ok(vec![Self::new(bot, pattern, range)?]);
        };
        let names = bot.params().iter().map(|param| &param.name);
        let mut names = names
            .filter(|name| name.starts_with(start) && Self::new(bot, name, None).is_ok())
            .peekable();
        if names.peek().is_none() {
            let problem = format!("no parameter of `{}` begins so", bot.source());
            return Err(Error::BadAxis { name: pattern.to_owned(), problem });
        }
        names.map(|name| Self::new(bot, name, range)).collect()
    }

    /// The parameter's value at a place on the axis.
    pub fn value(&self, place: f64) -> Value {
        let option = self.options.get(place as usize);
        option.map_or(Value::Number(place), |word| Value::Choice(word.clone()))
    }

    /// The nearest place that is allowed and short to write.
    pub(super) fn snap(&self, place: f64) -> f64 {
        let digits = if self.whole { 0.0 } else { 3.0 - log10(self.max - self.min).floor() };
        let scale = pow(10.0, digits.clamp(0.0, 300.0));
        ((place * scale).round() / scale).clamp(self.min, self.max) + 0.0
    }

    /// About `count` places from end to end, at round numbers. Every option of a choice is one.
    pub(super) fn grid(&self, count: usize) -> Vec<f64> {
        let least = (self.max - self.min) / (count - 1) as f64 * (1.0 - 1e-9);
        let power = pow(10.0, log10(least).floor());
        let steps = [1.0, 1.5, 2.0, 2.5, 4.0, 5.0].map(|digits| digits * power);
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
        let step = if self.options.is_empty() { step } else { 1.0 };
        let first = (self.min / step + 0.3).ceil();
        let inner = (0..count.max(self.options.len()))
            .map(|place| (first + place as f64) * step)
            .filter(|place| *place < self.max - 0.3 * step);
        let mut grid: Vec<_> =
            [self.min].into_iter().chain(inner.map(|at| self.snap(at))).chain([self.max]).collect();
        grid.dedup();
        grid
    }

    /// The place `part` of the way along. Whole numbers get equal parts.
    pub(super) fn at(&self, part: f64) -> f64 {
        let (from, to) = self.reach();
        self.snap(from + part * (to - from))
    }

    pub(super) fn start_part(&self) -> f64 {
        let (from, to) = self.reach();
        ((self.start - from) / (to - from)).clamp(0.0, 1.0)
    }

    fn reach(&self) -> (f64, f64) {
        let spare = if self.whole { 0.5 } else { 0.0 };
        (self.min - spare, self.max + spare)
    }
}

/// A side, and the axes along which one of its bots can be changed.
pub(super) struct Space<'a> {
    pub(super) side: &'a Side,
    /// Which member is tuned. Its copies in the team change with it.
    pub(super) member: usize,
    pub(super) axes: Vec<Axis>,
}

impl<'a> Space<'a> {
    pub(super) fn new(
        side: &'a Side,
        asked: &[(String, Option<RangeInclusive<f64>>)],
    ) -> Result<Self, Error> {
        let axes_of = |bot: &Entrant| {
            let mut axes = Vec::new();
            for (pattern, range) in asked {
                for axis in Axis::matching(bot, pattern, range.as_ref())? {
                    if axes.iter().any(|earlier: &Axis| earlier.name == axis.name) {
                        let problem = "it is named twice".to_owned();
                        return Err(Error::BadAxis { name: axis.name, problem });
                    }
                    axes.push(axis);
                }
            }
            if asked.is_empty() {
                let nothing = |_| Error::NothingToTune(side.name.clone());
                return Axis::matching(bot, "*", None).map_err(nothing);
            }
            Ok(axes)
        };
        let member = side.members.iter().position(|bot| axes_of(bot).is_ok()).unwrap_or(0);
        Ok(Self { side, member, axes: axes_of(&side.members[member])? })
    }

    pub(super) fn start(&self) -> Vec<f64> {
        self.axes.iter().map(|axis| axis.start).collect()
    }

    /// The side with these values, under its old name, unless the bot refuses them.
    pub(super) fn side_at(&self, point: &[f64]) -> Option<Side> {
        let original = &self.side.members[self.member];
        let mut values = self.axes.iter().zip(point);
        let tuned = values
            .try_fold(original.clone(), |bot, (axis, &place)| {
                bot.with(&axis.name, axis.value(place))
            })
            .ok()
            .filter(|bot| bot.check().is_ok())?;
        let member =
            |bot: &Entrant| if bot.spec() == original.spec() { &tuned } else { bot }.clone();
        Some(Side {
            name: self.side.name.clone(),
            members: self.side.members.iter().map(member).collect(),
        })
    }
}
