//! Numbers as bytes, and how finely they are kept.

use std::f64::consts::TAU;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tankard_rules::TankId;
use tankard_rules::geometry::{Heading, Vec2};

/// How many steps make one unit of a quantity.
#[derive(Clone, Copy)]
pub(super) struct Precision(pub f64);

impl Precision {
    pub(super) const LENGTH: Self = Self(64.0);
    pub(super) const ANGLE: Self = Self(65_536.0 / TAU);
    /// Decimal, so that 99.9 comes back as 99.9.
    pub(super) const ENERGY: Self = Self(1000.0);

    /// The nearest step. Values too large for one stop at the last.
    #[inline]
    pub(super) fn snap(self, value: f64) -> i32 {
        (value * self.0 + 0.5_f64.copysign(value)) as i32
    }

    #[inline]
    pub(super) fn value(self, steps: i32) -> f64 {
        f64::from(steps) / self.0
    }

    /// The heading of the low 16 bits.
    #[inline]
    pub(super) fn heading(steps: i32) -> Heading {
        Heading::radians(Self::ANGLE.value(steps & 0xffff))
    }

    /// Like [`Self::value`], but the last steps stand for the infinities.
    #[inline]
    pub(super) fn unbounded(self, steps: i32) -> f64 {
        match steps {
            i32::MAX => f64::INFINITY,
            i32::MIN => f64::NEG_INFINITY,
            _ => self.value(steps),
        }
    }
}

#[derive(Default)]
pub(super) struct Output(pub Vec<u8>);

impl Output {
    /// Seven bits a byte, lowest first.
    #[inline]
    pub(super) fn unsigned(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.unsigned(count as u32);
    }

    /// The sign goes in the lowest bit, so that small numbers of either sign are short.
    #[inline]
    pub(super) fn signed(&mut self, number: i32) {
        self.unsigned(((number << 1) ^ (number >> 31)) as u32);
    }

    #[inline]
    pub(super) fn real(&mut self, precision: Precision, value: f64) {
        self.signed(precision.snap(value));
    }

    pub(super) fn point(&mut self, precision: Precision, point: Vec2) {
        self.real(precision, point.x);
        self.real(precision, point.y);
    }

    /// For what is too rare to deserve an encoding of its own.
    pub(super) fn plain(&mut self, value: &(impl Serialize + ?Sized)) {
        self.0 = postcard::to_extend(value, std::mem::take(&mut self.0))
            .expect("plain data always fits a vector");
    }
}

pub(super) struct Input<'a> {
    pub bytes: &'a [u8],
    /// How many tanks the battle has.
    pub tanks: usize,
    /// How many more entries the tick's lists may have between them.
    room: usize,
}

impl<'a> Input<'a> {
    /// Twice what a thousand tanks could scan, and see die, in one tick.
    const MOST_ENTRIES: usize = 4_000_000;

    /// The bytes from the start of a tick on.
    pub(super) fn new(bytes: &'a [u8], tanks: usize) -> Self {
        Self { bytes, tanks, room: Self::MOST_ENTRIES }
    }

    #[inline]
    pub(super) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (array, rest) = self.bytes.split_first_chunk()?;
        self.bytes = rest;
        Some(*array)
    }

    #[inline]
    pub(super) fn unsigned(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let [byte] = self.array()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// The length of a list that can hold `most` entries for each tank.
    #[inline]
    pub(super) fn count(&mut self, most: usize) -> Option<usize> {
        let count = Some(self.unsigned()? as usize).filter(|&count| count <= most * self.tanks)?;
        self.room = self.room.checked_sub(count)?;
        Some(count)
    }

    #[inline]
    pub(super) fn signed(&mut self) -> Option<i32> {
        self.unsigned().map(|number| (number >> 1) as i32 ^ -((number & 1) as i32))
    }

    #[inline]
    pub(super) fn real(&mut self, precision: Precision) -> Option<f64> {
        Some(precision.value(self.signed()?))
    }

    pub(super) fn point(&mut self, precision: Precision) -> Option<Vec2> {
        Some(Vec2::new(self.real(precision)?, self.real(precision)?))
    }

    #[inline]
    pub(super) fn tank(&mut self) -> Option<TankId> {
        self.unsigned().map(TankId).filter(|tank| tank.index() < self.tanks)
    }

    pub(super) fn plain<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.bytes).ok()?;
        self.bytes = rest;
        Some(value)
    }
}
