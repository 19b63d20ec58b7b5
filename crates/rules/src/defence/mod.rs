//! The plain data of the defence mode, in which waves of warheads fall on bases and each contestant
//! guards a copy of them with three silos.
//!
//! The field is seen from the side, so north is up. A bot reads a [`Report`] and gives [`Order`]s;
//! whoever watches sees a [`Sky`] for each contestant.

mod report;
mod seeker;
mod settings;
mod sky;

pub use report::{Order, Plot, Report, Telemetry};
pub use seeker::{Heat, Seeker};
pub use settings::{DefenceRules, InterceptorRules, WaveRules};
pub use sky::{Blast, BlastKind, Interceptor, Shell, Sky, Threat, ThreatKind};

pub use crate::ids::{InterceptorId, ThreatId};

/// How many silos a contestant has. They are counted from the left.
pub const SILOS: usize = 3;
/// The height at which silos and bases stand.
pub const GROUND: f64 = 24.0;
/// What a base earns for each wave that it survives.
pub const BASE_POINTS: f64 = 100.0;
