use tankard_bot::prelude::*;

use super::factors::{Factors, Visit};
use crate::{Gun, Situation, Span, Wave};

/// Four measures, each cut in three.
const SEGMENTS: usize = 81;
/// What a visit counts for in situations unlike its own. It decides only while a segment is empty.
const ELSEWHERE: f32 = 0.002;

/// Counts which guess factors would have hit, in a table for each kind of situation, and fires at
/// the commonest.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Contact, GuessFactorGun, Gun, Span, Wave};
/// # let mut gun = GuessFactorGun::new(&mut Setup::new(&Briefing::default()));
/// # let enemy = Contact::new(&Scan { position: Vec2::splat(400.0), ..Scan::default() }, 0);
/// # let wave = Wave::new(Vec2::splat(100.0), 0, 2.0, &enemy, Field::CLASSIC);
/// let span = |left, right| Span::between(Angle::degrees(left), Angle::degrees(right));
/// for hit in [span(10.0, 14.0), span(-22.0, -18.0), span(11.0, 15.0)] {
///     gun.learn(&wave, hit);
/// }
/// assert!(span(11.0, 14.0).contains(gun.aim(&wave, span(-30.0, 30.0))));
/// ```
#[derive(Clone, Debug)]
pub struct GuessFactorGun {
    segments: Vec<Factors>,
    overall: Factors,
    keep: f32,
    latest: Factors,
}

impl GuessFactorGun {
    /// Declares `factor_memory`: roughly how many waves each table remembers.
    pub fn new(setup: &mut Setup) -> Self {
        let keep = 1.0 - 1.0 / setup.param("factor_memory", 1250.0, 10.0..=2000.0) as f32;
        let (overall, latest) = (Factors::EMPTY, Factors::EMPTY);
        Self { segments: vec![Factors::EMPTY; SEGMENTS], overall, keep, latest }
    }
}

fn segment(situation: &Situation) -> usize {
    let cuts = [
        (situation.sideways, [0.3, 0.8]),
        (situation.acceleration, [0.4, 0.6]),
        (situation.room_ahead, [0.4, 0.9]),
        (situation.flight, [0.3, 0.55]),
    ];
    let third = |(value, cuts): (f32, [f32; 2])| cuts.iter().filter(|&&cut| value > cut).count();
    cuts.into_iter().map(third).fold(0, |index, third| index * 3 + third)
}

impl Gun for GuessFactorGun {
    fn name(&self) -> &str {
        "guess factor"
    }

    fn aim(&mut self, wave: &Wave, escape: Span) -> Angle {
        self.latest = self.segments[segment(&wave.situation)];
        self.latest.merge(&self.overall);
        self.latest.best(wave, escape)
    }

    fn learn(&mut self, wave: &Wave, hit: Span) {
        let own = &mut self.segments[segment(&wave.situation)];
        for (factors, weight) in [(own, 1.0), (&mut self.overall, ELSEWHERE)] {
            factors.fade(self.keep);
            factors.add(Visit::new(wave, hit), weight);
        }
    }

    fn draw(&self, canvas: &mut Canvas, wave: &Wave) {
        self.latest.draw(canvas, wave);
    }
}
