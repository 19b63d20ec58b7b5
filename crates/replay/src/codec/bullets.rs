//! A bullet is stored once, finely, and then flown in a straight line until it is struck off.

use std::f64::consts::TAU;

use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Bullet, BulletId, bullet};

use super::bytes::{Input, Output, Precision};

const POWER: Precision = Precision(1e6);
const HEADING: Precision = Precision((1 << 27) as f64 / TAU);
const START: Precision = Precision(1024.0);
/// A bullet that strays further than this from its prediction is stored anew.
const TOLERANCE: f64 = 1.0 / 128.0;
/// No tank has more bullets in the air: one a tick, over the longest field's diagonal.
const MOST_PER_TANK: usize = 4096;

/// A bullet as the decoder sees it.
struct Flight {
    bullet: Bullet,
    step: Vec2,
}

impl Flight {
    /// Rounds `exact` as storing it does.
    fn of(exact: Bullet) -> Self {
        let round = |precision: Precision, value| precision.value(precision.snap(value));
        Self::new(Bullet {
            power: round(POWER, exact.power),
            heading: Heading::radians(round(HEADING, exact.heading.to_radians())),
            position: exact.position.map(|along| round(START, along)),
            ..exact
        })
    }

    fn new(bullet: Bullet) -> Self {
        Self { bullet, step: bullet.heading.direction() * bullet::speed(bullet.power) }
    }

    fn rewound(&self, steps: u32) -> Bullet {
        Bullet { position: self.bullet.position - self.step * f64::from(steps), ..self.bullet }
    }
}

#[inline]
fn alike(predicted: &Bullet, actual: &Bullet) -> bool {
    (predicted.id == actual.id) & predicted.position.abs_diff_eq(actual.position, TOLERANCE)
}

/// The bullets in the air, in the order of their ids.
#[derive(Default)]
pub(super) struct Flights(Vec<Flight>);

impl Flights {
    /// An event shows a bullet up to two steps behind its prediction.
    const LAGS: u32 = 3;

    #[inline]
    pub(super) fn advance(&mut self) {
        for flight in &mut self.0 {
            flight.bullet.position += flight.step;
        }
    }

    pub(super) fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.0.iter().map(|flight| flight.bullet)
    }

    /// Whether there is nothing to say about these bullets.
    #[inline]
    pub(super) fn predict(&self, bullets: &[Bullet]) -> bool {
        self.0.len() == bullets.len()
            && self.0.iter().zip(bullets).all(|(flight, bullet)| alike(&flight.bullet, bullet))
    }

    /// Stores the places of the bullets that are gone, counted from 1 and ended by 0, and then the
    /// new bullets.
    pub(super) fn encode(&mut self, bullets: &[Bullet], out: &mut Output) {
        let (mut place, mut rest) = (0, bullets);
        self.0.retain(|flight| {
            place += 1;
            rest = &rest[rest.iter().take_while(|bullet| bullet.id < flight.bullet.id).count()..];
            let flying = rest.first().is_some_and(|bullet| alike(&flight.bullet, bullet));
            if !flying {
                out.unsigned(place);
            }
            flying
        });
        out.unsigned(0);

        let kept = self.0.len();
        out.count(bullets.len().saturating_sub(kept));
        let mut known = 0;
        for bullet in bullets {
            if known < kept && self.0[known].bullet.id == bullet.id {
                known += 1;
            } else {
                encode_whole(bullet, out);
                self.0.push(Flight::of(*bullet));
            }
        }
        self.0.sort_by_key(|flight| flight.bullet.id);
    }

    pub(super) fn decode(&mut self, input: &mut Input) -> Option<()> {
        let (mut place, mut next_gone) = (0, input.unsigned());
        self.0.retain(|_| {
            place += 1;
            let gone = next_gone == Some(place);
            if gone {
                next_gone = input.unsigned();
            }
            !gone
        });
        next_gone.filter(|&end| end == 0)?;
        for _ in 0..input.count(MOST_PER_TANK)? {
            self.0.push(Flight::new(decode_whole(input)?));
        }
        self.0.sort_by_key(|flight| flight.bullet.id);
        (self.0.len() <= MOST_PER_TANK * input.tanks).then_some(())
    }

    /// Stores a bullet that an event names: by its place in the air if it has one, or else whole.
    pub(super) fn encode_mention(&self, bullet: &Bullet, out: &mut Output) {
        let place = self.0.binary_search_by_key(&bullet.id, |flight| flight.bullet.id).ok();
        let mention = place.and_then(|place| {
            let lag = (0..Self::LAGS).find(|&lag| alike(&self.0[place].rewound(lag), bullet))?;
            Some(1 + place as u32 * Self::LAGS + lag)
        });
        out.unsigned(mention.unwrap_or(0));
        if mention.is_none() {
            encode_whole(bullet, out);
        }
    }

    pub(super) fn decode_mention(&self, input: &mut Input) -> Option<Bullet> {
        let Some(mention) = input.unsigned()?.checked_sub(1) else { return decode_whole(input) };
        Some(self.0.get((mention / Self::LAGS) as usize)?.rewound(mention % Self::LAGS))
    }
}

fn encode_whole(bullet: &Bullet, out: &mut Output) {
    out.unsigned(bullet.id.0);
    out.unsigned(bullet.owner.0);
    out.real(POWER, bullet.power);
    out.real(HEADING, bullet.heading.to_radians());
    out.point(START, bullet.position);
}

fn decode_whole(input: &mut Input) -> Option<Bullet> {
    Some(Bullet {
        id: BulletId(input.unsigned()?),
        owner: input.tank()?,
        power: input.real(POWER)?,
        heading: Heading::radians(input.real(HEADING)?),
        position: input.point(START)?,
    })
}
