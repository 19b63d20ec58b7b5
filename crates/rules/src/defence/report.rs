//! What passes between a bot and its silos.

use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Vec2};

use super::{Heat, InterceptorId, SILOS, ThreatId, ThreatKind};
use crate::{Commands, Observation};

/// What a bot is told in a tick of defence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The wave, from 1.
    pub wave: u32,
    /// Whether each base stands, from the left.
    pub bases: Vec<bool>,
    /// What each silo has left, from the left.
    pub stock: [u32; SILOS],
    /// The threats in the air, oldest first.
    pub threats: Vec<Plot>,
    /// Its interceptors in flight, oldest first. One that is no longer here has hit, if its threat
    /// went with it, or else has missed.
    pub interceptors: Vec<Telemetry>,
}

/// A threat on the early-warning radar, which is good enough to choose a silo and too coarse to
/// steer by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// Which threat it is.
    pub id: ThreatId,
    /// What it is.
    pub kind: ThreatKind,
    /// The middle of the square of side [`Self::CELL`] that it is in.
    pub position: Vec2,
}

impl Plot {
    /// How coarse the radar is.
    pub const CELL: f64 = 50.0;
}

/// All that an interceptor sends home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Telemetry {
    /// Which interceptor it is.
    pub id: InterceptorId,
    /// What it was launched at. Its seeker sees nothing else.
    pub threat: ThreatId,
    /// What its seeker reads, unless the threat is out of the fan.
    pub heat: Option<Heat>,
}

/// An order to the silos or to an interceptor. One that cannot be carried out does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the methods that give the orders describe the fields")]
pub enum Order {
    /// See [`Commands::intercept`].
    Intercept { silo: u8, threat: ThreatId },
    /// See [`Commands::steer`].
    Steer { interceptor: InterceptorId, turn: Angle },
    /// See [`Commands::burst_at`].
    Burst { aim: Vec2 },
}

impl Observation {
    /// The state of the bot's defence, in an arena of that mode.
    #[inline]
    pub fn defence(&self) -> Option<&Report> {
        self.extras.defence.as_deref()
    }
}

impl Commands {
    /// In a defence arena, launches an interceptor from a silo, 0 to 2 from the left. It leaves
    /// pointing straight at the threat.
    #[inline]
    pub fn intercept(&mut self, silo: usize, threat: ThreatId) -> &mut Self {
        let silo = u8::try_from(silo).unwrap_or(u8::MAX);
        self.extras.defence.push(Order::Intercept { silo, threat });
        self
    }

    /// Turns an interceptor clockwise in the next tick, as far as its turn rate allows. Without
    /// this it flies straight.
    #[inline]
    pub fn steer(&mut self, interceptor: InterceptorId, turn: Angle) -> &mut Self {
        self.extras.defence.push(Order::Steer { interceptor, turn });
        self
    }

    /// In a defence arena, fires an unguided shell that bursts at `aim`. It costs one of the stock
    /// of the nearest silo that has any.
    #[inline]
    pub fn burst_at(&mut self, aim: Vec2) -> &mut Self {
        self.extras.defence.push(Order::Burst { aim });
        self
    }
}
