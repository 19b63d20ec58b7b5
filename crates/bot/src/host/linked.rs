use std::marker::PhantomData;
use std::sync::Arc;

use tankard_rules::{Canvas, Commands, Failure, Observation};

use super::{Briefing, Built, Driver, Factory, Invocation, catch_panic, panics};
use crate::{Bot, Setup};

/// The factory of a bot that is compiled into this program.
pub struct Linked<B>(PhantomData<fn() -> B>);

impl<B> Default for Linked<B> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<B: Bot> Factory for Linked<B> {
    fn build(&self, briefing: &Briefing, _: Option<&Arc<Invocation>>) -> Result<Built, Failure> {
        panics::install_hook();
        let mut setup = Setup::new(briefing);
        let bot = catch_panic(|| B::new(&mut setup)).map_err(|failure| *failure)?;
        Ok(Built { driver: Box::new(Running(Some(bot))), declaration: setup.into_declaration() })
    }
}

/// Holds its bot until it is dropped.
struct Running<B>(Option<B>);

impl<B: Bot> Driver for Running<B> {
    fn tick(
        &mut self,
        observation: &Observation,
        commands: &mut Commands,
    ) -> Result<(), Box<Failure>> {
        catch_panic(|| self.0.iter_mut().for_each(|bot| bot.tick(observation, commands)))
    }

    fn draw(&mut self, canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        catch_panic(|| self.0.iter().for_each(|bot| bot.draw(canvas)))
    }
}

impl<B> Drop for Running<B> {
    fn drop(&mut self) {
        // The bot has no round left to lose.
        let _ = catch_panic(|| self.0 = None);
    }
}
