use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tankard_geometry::Angle;

use crate::{Mailbag, defence};

/// A bot's orders for the next tick. They mean what Robocode's setters mean.
///
/// A move or turn replaces what was left of the last one, and goes on over later ticks until it is
/// done. Limits and adjustments last until changed, or to the end of the round. Infinities are
/// legal; a NaN order is dropped.
///
/// ```
/// # use tankard_rules::{Commands, geometry::Angle};
/// let mut commands = Commands::default();
/// commands.ahead(100.0).turn_right(Angle::degrees(90.0)).fire(2.0);
/// assert_eq!(commands.fire, Some(2.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commands {
    /// See [`Self::ahead()`].
    pub ahead: Option<f64>,
    /// See [`Self::turn_right`].
    pub turn: Option<Angle>,
    /// See [`Self::turn_gun()`].
    pub turn_gun: Option<Angle>,
    /// See [`Self::turn_radar()`].
    pub turn_radar: Option<Angle>,
    /// See [`Self::max_velocity()`].
    pub max_velocity: Option<f64>,
    /// See [`Self::max_turn_rate()`].
    pub max_turn_rate: Option<Angle>,
    /// See [`Self::fire()`].
    pub fire: Option<f64>,
    /// See [`Self::adjust_gun_for_body()`].
    pub adjust_gun_for_body: Option<bool>,
    /// See [`Self::adjust_radar_for_body()`].
    pub adjust_radar_for_body: Option<bool>,
    /// See [`Self::adjust_radar_for_gun()`].
    pub adjust_radar_for_gun: Option<bool>,
    /// See [`Self::scan()`].
    pub scan: bool,
    /// What only teams and special arenas use.
    pub extras: CommandExtras,
    /// See [`Self::log()`].
    pub log: Log,
}

/// The orders that a classic duel never gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CommandExtras {
    /// Messages for teammates.
    pub mail: Mailbag,
    /// `true` to dock, `false` to undock.
    pub dock: Option<bool>,
    /// See [`Commands::launch_missile`].
    pub launch_missile: bool,
    /// Orders to silos and interceptors, carried out in this order.
    pub defence: Vec<defence::Order>,
}

impl CommandExtras {
    /// Whether there are no such orders.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.mail.is_empty()
            && self.dock.is_none()
            && !self.launch_missile
            && self.defence.is_empty()
    }

    /// Forgets the orders and keeps the buffers.
    #[inline]
    pub fn clear(&mut self) {
        self.mail.clear();
        self.dock = None;
        self.launch_missile = false;
        self.defence.clear();
    }
}

/// What a bot wrote in one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    listening: bool,
    lines: Vec<String>,
}

impl Log {
    /// The most lines kept from one tick.
    pub const MAX_LINES: usize = 100;
    /// The most bytes kept of one line.
    pub const MAX_LINE_BYTES: usize = 1000;

    /// Sets whether anyone reads the log. If not, nothing is even formatted.
    #[inline]
    pub fn listen(&mut self, listening: bool) {
        self.listening = listening;
    }

    /// Whether anyone reads the log. This is for hosts: a bot that asks would play differently when
    /// it is watched.
    #[inline]
    pub fn is_listening(&self) -> bool {
        self.listening
    }

    /// The lines, oldest first.
    #[inline]
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    #[cold]
    fn write(&mut self, line: &dyn Display) {
        if self.lines.len() < Self::MAX_LINES {
            let mut line = line.to_string();
            line.truncate(line.floor_char_boundary(Self::MAX_LINE_BYTES));
            self.lines.push(line);
        } else if self.lines.len() == Self::MAX_LINES {
            self.lines.push("(the rest of this tick's log is cut off)".to_owned());
        }
    }
}

impl Commands {
    /// Drives this far along the heading; backward if negative.
    #[inline]
    pub fn ahead(&mut self, distance: f64) -> &mut Self {
        self.ahead = Some(distance);
        self
    }

    /// Reverses this far.
    #[inline]
    pub fn back(&mut self, distance: f64) -> &mut Self {
        self.ahead(-distance)
    }

    /// Turns the body clockwise, and with it the gun and the radar.
    #[inline]
    pub fn turn_right(&mut self, turn: Angle) -> &mut Self {
        self.turn = Some(turn);
        self
    }

    /// Turns the body anticlockwise.
    #[inline]
    pub fn turn_left(&mut self, turn: Angle) -> &mut Self {
        self.turn_right(-turn)
    }

    /// Turns the gun clockwise, and with it the radar.
    #[inline]
    pub fn turn_gun(&mut self, turn: Angle) -> &mut Self {
        self.turn_gun = Some(turn);
        self
    }

    /// Turns the radar clockwise.
    #[inline]
    pub fn turn_radar(&mut self, turn: Angle) -> &mut Self {
        self.turn_radar = Some(turn);
        self
    }

    /// Limits the speed. A slower tank turns more tightly.
    #[inline]
    pub fn max_velocity(&mut self, speed: f64) -> &mut Self {
        self.max_velocity = Some(speed);
        self
    }

    /// Limits the body's turn in a tick.
    #[inline]
    pub fn max_turn_rate(&mut self, rate: Angle) -> &mut Self {
        self.max_turn_rate = Some(rate);
        self
    }

    /// Fires with a power from 0.1 to 3, along the gun as it points now, before this tick's turns.
    /// A hot gun drops the order. Of several in one tick the first counts.
    #[inline]
    pub fn fire(&mut self, power: f64) -> &mut Self {
        if self.fire.is_none_or(f64::is_nan) {
            self.fire = Some(power);
        }
        self
    }

    /// Makes the gun turn against the body's turns, so that it keeps its aim.
    #[inline]
    pub fn adjust_gun_for_body(&mut self, on: bool) -> &mut Self {
        self.adjust_gun_for_body = Some(on);
        self
    }

    /// Makes the radar turn against the body's turns.
    #[inline]
    pub fn adjust_radar_for_body(&mut self, on: bool) -> &mut Self {
        self.adjust_radar_for_body = Some(on);
        self
    }

    /// Makes the radar turn against the gun's turns, and against the body's too unless
    /// [`Self::adjust_radar_for_body()`] has been used in this round.
    #[inline]
    pub fn adjust_radar_for_gun(&mut self, on: bool) -> &mut Self {
        self.adjust_radar_for_gun = Some(on);
        self
    }

    /// Scans even if nothing on the tank moves. Otherwise a tank that keeps still sees nothing.
    #[inline]
    pub fn scan(&mut self) -> &mut Self {
        self.scan = true;
        self
    }

    /// Stops and starts to dock, if an outpost within reach is free or friendly and has room.
    #[inline]
    pub fn dock(&mut self) -> &mut Self {
        self.extras.dock = Some(true);
        self
    }

    /// Starts to leave the outpost.
    #[inline]
    pub fn undock(&mut self) -> &mut Self {
        self.extras.dock = Some(false);
        self
    }

    /// Launches a missile along the gun, if the tank carries one. It finds its own target.
    #[inline]
    pub fn launch_missile(&mut self) -> &mut Self {
        self.extras.launch_missile = true;
        self
    }

    /// Writes a line to the bot's log. With `format_args!` that costs nothing unless the log is
    /// being read: `commands.log(format_args!("energy {energy}"))`.
    #[inline]
    pub fn log(&mut self, line: impl Display) -> &mut Self {
        if self.log.listening {
            self.log.write(&line);
        }
        self
    }

    /// Forgets every order and keeps the buffers.
    #[inline]
    pub fn clear(&mut self) {
        self.ahead = None;
        self.turn = None;
        self.turn_gun = None;
        self.turn_radar = None;
        self.max_velocity = None;
        self.max_turn_rate = None;
        self.fire = None;
        self.adjust_gun_for_body = None;
        self.adjust_radar_for_body = None;
        self.adjust_radar_for_gun = None;
        self.scan = false;
        self.extras.clear();
        if self.log.listening {
            self.log.lines.clear();
        }
    }
}
