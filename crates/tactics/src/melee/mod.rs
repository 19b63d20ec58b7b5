//! Parts for fighting many enemies at once.

mod minimum_risk;
mod radar;

pub use minimum_risk::MinimumRisk;
pub use radar::MeleeRadar;
