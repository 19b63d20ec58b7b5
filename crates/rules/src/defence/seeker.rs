use serde::{Deserialize, Serialize};
use tankard_geometry::{Angle, Heading, Vec2};

/// The fan of infrared sectors on an interceptor's nose.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seeker {
    /// How many equal sectors it has.
    pub sectors: u8,
    /// From the fan's left edge to its right.
    pub field_of_view: Angle,
    /// How far it sees.
    pub range: f64,
}

/// All that a seeker knows of its threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The lit sector, counted from 0 on the left.
    pub sector: u8,
    /// From 0 at the end of the seeker's range, rising evenly to 1 at its nose.
    pub strength: f64,
}

impl Seeker {
    /// What it reads of a threat at `offset` while it points along `heading`.
    ///
    /// ```
    /// # use tankard_rules::{defence::{Heat, Seeker}, geometry::{Angle, Heading, Vec2}};
    /// let seeker = Seeker { sectors: 17, field_of_view: Angle::degrees(120.0), range: 800.0 };
    /// let above = Vec2::new(0.0, 200.0);
    /// assert_eq!(seeker.read(Heading::NORTH, above), Some(Heat { sector: 8, strength: 0.75 }));
    /// assert_eq!(seeker.read(Heading::EAST, above), None);
    /// ```
    #[inline]
    pub fn read(&self, heading: Heading, offset: Vec2) -> Option<Heat> {
        let strength = 1.0 - offset.length() / self.range;
        let across = (Heading::of(offset) - heading) / self.field_of_view + 0.5;
        (strength > 0.0 && (0.0..1.0).contains(&across))
            .then(|| Heat { sector: (across * f64::from(self.sectors)) as u8, strength })
    }

    /// The width of one sector.
    #[inline]
    pub fn sector_width(&self) -> Angle {
        self.field_of_view / f64::from(self.sectors)
    }

    /// The middle of a sector, seen from the nose.
    #[inline]
    pub fn bearing(&self, sector: u8) -> Angle {
        self.sector_width() * (f64::from(sector) + 0.5 - f64::from(self.sectors) / 2.0)
    }

    /// The anticlockwise edge of a sector, while the nose points along `heading`.
    pub fn sector_start(&self, heading: Heading, sector: u8) -> Heading {
        heading + self.bearing(sector) - self.sector_width() / 2.0
    }
}
