//! The numbers and points in a TOML file, and their ranges.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{self, Deserialize, Deserializer};
use tankard_rules::geometry::{Angle, Vec2};
use toml::Spanned;

use crate::{Document, Error};

/// A number as written, `800` or `800.0`, with its place in the file.
pub(crate) type Number = Spanned<Real>;
/// Two numbers in brackets.
pub(crate) type Pair = Spanned<Vec<Real>>;

/// An `f64` that calls itself a number in errors.
#[derive(Clone, Copy)]
pub(crate) struct Real(pub(crate) f64);

impl<'de> Deserialize<'de> for Real {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Real;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a number, without quotes")
            }
            fn visit_i64<E>(self, number: i64) -> Result<Real, E> {
                Ok(Real(number as f64))
            }
            fn visit_f64<E>(self, number: f64) -> Result<Real, E> {
                Ok(Real(number))
            }
        }
        deserializer.deserialize_f64(Visitor)
    }
}

impl Document {
    pub(crate) fn number(
        &self,
        key: &str,
        number: &Number,
        range: RangeInclusive<f64>,
    ) -> Result<f64, Error> {
        self.within(key, "a number", number, range, true)
    }

    pub(crate) fn whole(
        &self,
        key: &str,
        number: &Number,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Error> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        let whole = number.get_ref().0.fract() == 0.0;
        Ok(self.within(key, "a whole number", number, range, whole)? as u32)
    }

    pub(crate) fn number_or(
        &self,
        key: &str,
        number: &Option<Number>,
        range: RangeInclusive<f64>,
        default: f64,
    ) -> Result<f64, Error> {
        number.as_ref().map_or(Ok(default), |number| self.number(key, number, range))
    }

    pub(crate) fn whole_or(
        &self,
        key: &str,
        number: &Option<Number>,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, Error> {
        number.as_ref().map_or(Ok(default), |number| self.whole(key, number, range))
    }

    pub(crate) fn degrees_or(
        &self,
        key: &str,
        number: &Option<Number>,
        range: RangeInclusive<f64>,
        default: Angle,
    ) -> Result<Angle, Error> {
        number
            .as_ref()
            .map_or(Ok(default), |number| self.number(key, number, range).map(Angle::degrees))
    }

    pub(crate) fn pair(&self, key: &str, pair: &Pair) -> Result<Vec2, Error> {
        match *pair.get_ref().as_slice() {
            [Real(x), Real(y)] if x.is_finite() && y.is_finite() => Ok(Vec2::new(x, y)),
            _ => Err(self.error(
                pair.span(),
                format!("`{key}` must be two finite numbers, as in [100, 250]"),
            )),
        }
    }

    /// Refuses the first of `tables` past `limit`.
    pub(crate) fn at_most<T>(
        &self,
        key: &str,
        tables: &[Spanned<T>],
        limit: usize,
    ) -> Result<(), Error> {
        let message = || format!("an arena can have at most {limit} {key}");
        tables.get(limit).map_or(Ok(()), |extra| Err(self.error(extra.span(), message())))
    }

    fn within(
        &self,
        key: &str,
        kind: &str,
        number: &Number,
        range: RangeInclusive<f64>,
        of_kind: bool,
    ) -> Result<f64, Error> {
        let Real(value) = *number.get_ref();
        if of_kind && range.contains(&value) {
            return Ok(value);
        }
        let (min, max) = range.into_inner();
        Err(self.error(number.span(), format!("`{key}` must be {kind} from {min} to {max}")))
    }
}
