//! The seat that keyboard and mouse drive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tankard_bot::Aiming;
use tankard_bot::host::{Briefing, Built, Declaration, Driver, Factory, Invocation};
use tankard_engine::{Entrant, EntrantError};
use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Canvas, Commands, Docking, Failure, Observation, tank};

/// Far enough that a tank reaches full speed.
const OPEN_ROAD: f64 = 100.0;

/// What the player is doing now. A press stays here until a tick has acted on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Controls {
    /// 1 ahead, -1 back.
    pub throttle: f64,
    /// 1 right, -1 left.
    pub steering: f64,
    pub pointer: Option<Vec2>,
    pub power: f64,
    pub trigger_held: bool,
    pub fire: bool,
    pub launch: bool,
    pub dock: bool,
}

/// A bot that does what the person at the window does.
#[derive(Clone)]
pub struct Human(Arc<Mutex<Controls>>);

impl Default for Human {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Controls {
            throttle: 0.0,
            steering: 0.0,
            pointer: None,
            power: 2.0,
            trigger_held: false,
            fire: false,
            launch: false,
            dock: false,
        })))
    }
}

impl Human {
    /// What to type for this seat.
    pub const NAME: &str = "human";

    /// The bot to put in a battle.
    pub fn entrant(&self) -> Result<Entrant, EntrantError> {
        Entrant::new(Self::NAME, Self::NAME, "", Arc::new(self.clone()))
    }

    pub(super) fn controls(&self) -> MutexGuard<'_, Controls> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The controls, for a tick to act on.
    fn take(&self) -> Controls {
        let mut controls = self.controls();
        let released = Controls { fire: false, launch: false, dock: false, ..*controls };
        std::mem::replace(&mut controls, released)
    }
}

impl Factory for Human {
    fn build(&self, _: &Briefing, _: Option<&Arc<Invocation>>) -> Result<Built, Failure> {
        Ok(Built { driver: Box::new(self.clone()), declaration: Declaration::default() })
    }
}

impl Driver for Human {
    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) -> Result<(), Box<Failure>> {
        let controls = self.take();
        if obs.defence().is_some() {
            // One shell a click: holding the button would empty the silos in a second.
            if let Some(aim) =
                controls.pointer.filter(|&aim| controls.fire && obs.field.bounds().contains(aim))
            {
                cmd.burst_at(aim);
            }
            return Ok(());
        }
        cmd.ahead(controls.throttle * OPEN_ROAD)
            .turn_right(tank::BODY_TURN_RATE * controls.steering);
        cmd.adjust_gun_for_body(true);
        if let Some(pointer) = controls.pointer {
            cmd.aim_gun(obs, Heading::between(obs.me.position, pointer));
        }
        if controls.fire || controls.trigger_held {
            cmd.fire(controls.power);
        }
        if controls.launch {
            cmd.launch_missile();
        }
        match (controls.dock, obs.me.docking) {
            (false, _) => cmd,
            (true, Docking::Free) => cmd.dock(),
            (true, _) => cmd.undock(),
        };
        Ok(())
    }

    fn draw(&mut self, _: &mut Canvas) -> Result<(), Box<Failure>> {
        Ok(())
    }
}
