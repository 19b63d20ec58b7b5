use std::sync::Arc;

use tankard_bot::host::{Briefing, Built, Declaration, Driver, Factory, Invocation};
use tankard_rules::{Canvas, Commands, Failure, Observation};

/// A closure as a bot. Its panics are not caught, so an assertion in it fails like any other.
pub(super) struct Script<F>(pub(super) F);

impl<F: FnMut(&Observation, &mut Commands) + Clone + Send + Sync + 'static> Factory for Script<F> {
    fn build(&self, _: &Briefing, _: Option<&Arc<Invocation>>) -> Result<Built, Failure> {
        Ok(Built { driver: Box::new(Self(self.0.clone())), declaration: Declaration::default() })
    }
}

impl<F: FnMut(&Observation, &mut Commands)> Driver for Script<F> {
    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) -> Result<(), Box<Failure>> {
        self.0(obs, cmd);
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) -> Result<(), Box<Failure>> {
        Ok(())
    }
}
