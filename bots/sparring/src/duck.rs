use tankard_bot::prelude::*;

/// Does nothing.
pub struct Duck;

impl Bot for Duck {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, _: &Observation, _: &mut Commands) {}
}
