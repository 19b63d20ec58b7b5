use tankard_bot::prelude::*;

/// It stops this far short of a wall, which costs no energy.
const CLEARANCE: f64 = 1.0;
const RETREAT: f64 = 100.0;

/// Laps the field clockwise at full speed with its gun facing in, and fires at any scan.
pub struct Walls {
    driving: bool,
}

impl Bot for Walls {
    fn new(_: &mut Setup) -> Self {
        Self { driving: false }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let me = &obs.me;
        if obs.is_start() {
            self.driving = false;
            let quarters = me.heading.to_radians() / Angle::QUARTER_TURN.to_radians();
            let square = Heading::NORTH + Angle::QUARTER_TURN * quarters.round();
            cmd.turn_right(square - me.heading).turn_gun(Angle::QUARTER_TURN);
        } else if obs.rammed().is_some() {
            // Backs off the tank in its way, and then takes the next leg.
            self.driving = true;
            cmd.back(RETREAT);
        } else if me.turn_remaining == Angle::ZERO && me.distance_remaining == 0.0 {
            self.driving = !self.driving;
            if self.driving {
                cmd.ahead(distance_to_wall(me, obs.field) - CLEARANCE);
            } else {
                cmd.turn_right(Angle::QUARTER_TURN);
            }
        }
        if obs.nearest_enemy().is_some() {
            cmd.fire(2.0);
        }
    }
}

/// How far a tank that points along an axis can drive.
fn distance_to_wall(me: &TankState, field: Field) -> f64 {
    let (room, direction) = (field.room(), me.heading.direction());
    let far_ahead = me.position + direction * (field.width + field.height);
    room.nearest_to(far_ahead).distance(me.position)
}
