use std::panic::PanicHookInfo;

use tankard_rules::{Canvas, Commands, Failure, Field, Observation};

use super::wire::{self, BUILD, DRAW, TICK, reply};
use super::{Briefing, Driver, Factory, Linked, panics};
use crate::Bot;

/// The bot's end of the [`wire`]: it answers requests for one bot.
pub struct Guest {
    factory: Box<dyn Factory>,
    driver: Option<Box<dyn Driver>>,
    field: Field,
    observation: Observation,
    commands: Commands,
    canvas: Canvas,
    reply: Vec<u8>,
}

impl Guest {
    /// A guest whose bot is not built yet.
    pub fn new<B: Bot>() -> Self {
        Self {
            factory: Box::new(Linked::<B>::default()),
            driver: None,
            field: Field::default(),
            observation: Observation::default(),
            commands: Commands::default(),
            canvas: Canvas::default(),
            reply: Vec::new(),
        }
    }

    /// Carries out a request, and returns the reply.
    #[inline]
    pub fn answer(&mut self, request: &[u8]) -> &[u8] {
        let done = match request.split_first() {
            Some((&TICK, _)) => self.tick(request),
            Some((&BUILD, briefing)) => self.build(briefing),
            Some((&DRAW, _)) => self.draw(),
            _ => Err(wire::unreadable()),
        };
        if let Err(failure) = done {
            reply::write_failure(&failure, &mut self.reply);
        }
        &self.reply
    }

    /// The reply that reports a panic, for a guest whose panics abort and so never reach
    /// [`Self::answer`].
    pub fn last_words(panic: &PanicHookInfo) -> Vec<u8> {
        let (location, mut reply) = (panic.location().map(ToString::to_string), Vec::new());
        reply::write_failure(&panics::describe(panic.payload(), location), &mut reply);
        reply
    }

    #[inline(never)]
    fn build(&mut self, mut briefing: &[u8]) -> Result<(), Box<Failure>> {
        let briefing: Briefing = wire::take(&mut briefing).ok_or_else(wire::unreadable)?;
        let built = self.factory.build(&briefing, None)?;
        (self.driver, self.field) = (Some(built.driver), briefing.arena.field);
        reply::write_declaration(&built.declaration, &mut self.reply);
        Ok(())
    }

    #[inline]
    fn tick(&mut self, request: &[u8]) -> Result<(), Box<Failure>> {
        let listening = wire::request::read_observation(request, self.field, &mut self.observation);
        let (listening, driver) =
            listening.zip(self.driver.as_mut()).ok_or_else(wire::unreadable)?;
        self.commands.clear();
        self.commands.log.listen(listening);
        driver.tick(&self.observation, &mut self.commands)?;
        reply::write_commands(&self.commands, &mut self.reply);
        Ok(())
    }

    #[inline(never)]
    fn draw(&mut self) -> Result<(), Box<Failure>> {
        self.canvas.clear();
        self.driver.as_mut().ok_or_else(wire::unreadable)?.draw(&mut self.canvas)?;
        reply::write_drawing(&self.canvas, &mut self.reply);
        Ok(())
    }
}
