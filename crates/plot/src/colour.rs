use std::fmt;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

/// Okabe and Ito's palette, which stays distinct under each kind of colour blindness.
#[expect(missing_docs, reason = "the names say it all")]
impl Colour {
    pub const BLUE: Self = Self(0, 114, 178);
    pub(crate) const VERMILION: Self = Self(213, 94, 0);
    pub const GREEN: Self = Self(0, 158, 115);
    pub(crate) const PURPLE: Self = Self(204, 121, 167);
    pub const ORANGE: Self = Self(230, 159, 0);
    pub const SKY: Self = Self(86, 180, 233);
    pub const INK: Self = Self(31, 35, 40);
    pub const GREY: Self = Self(101, 109, 118);
}

impl Colour {
    pub(crate) const GRID: Self = Self(229, 232, 236);
    pub(crate) const PAPER: Self = Self(255, 255, 255);
    pub(crate) const CYCLE: [Self; 6] =
        [Self::BLUE, Self::VERMILION, Self::GREEN, Self::PURPLE, Self::ORANGE, Self::SKY];

    /// The colour at `part`, from 0 to 1, of the way along evenly spaced stops.
    pub(crate) fn along(stops: &[Self], part: f64) -> Self {
        let place = part.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
        let index = (place as usize).min(stops.len() - 2);
        let (from, to, rest) = (stops[index], stops[index + 1], place - index as f64);
        let mix = |a: u8, b: u8| (f64::from(a) * (1.0 - rest) + f64::from(b) * rest).round() as u8;
        Self(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// The colour in which text can be read on this one.
    pub(crate) fn contrast(self) -> Self {
        let light = 0.3 * f64::from(self.0) + 0.59 * f64::from(self.1) + 0.11 * f64::from(self.2);
        if light > 135.0 { Self::INK } else { Self::PAPER }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
