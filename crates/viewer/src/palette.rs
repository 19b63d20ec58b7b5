//! The colours of the field and the panels.

use epaint::Color32;
use tankard_rules::{Colour, SideId};

/// Behind everything.
pub const BACKDROP: Color32 = Color32::from_rgb(10, 13, 20);
/// Bars and panels.
pub(crate) const PANEL: Color32 = Color32::from_rgb(17, 22, 32);
/// The ground.
pub(crate) const GROUND: Color32 = Color32::from_rgb(26, 35, 51);
/// Walls, obstacles and rules between panels.
pub(crate) const STEEL: Color32 = Color32::from_rgb(74, 92, 122);
/// Outlines and shadows.
pub(crate) const INK: Color32 = Color32::from_rgb(7, 9, 14);
/// Text.
pub(crate) const TEXT: Color32 = Color32::from_rgb(232, 238, 247);
/// Text that matters less, and what belongs to no side.
pub(crate) const MUTED: Color32 = Color32::from_rgb(140, 154, 178);
/// Flames and sparks.
pub(crate) const FIRE: Color32 = Color32::from_rgb(255, 150, 50);
/// Notices and pickups.
pub(crate) const GOLD: Color32 = Color32::from_rgb(255, 214, 90);
/// Faults.
pub(crate) const ALARM: Color32 = Color32::from_rgb(255, 96, 80);
/// What would have hit.
pub(crate) const GOOD: Color32 = Color32::from_rgb(70, 220, 170);

/// Okabe and Ito's colours, which stay apart for colour-blind eyes. Their black and dark blue are
/// lightened to show on a dark ground.
const SIDES: [Color32; 8] = [
    Color32::from_rgb(86, 180, 233),
    Color32::from_rgb(230, 159, 0),
    Color32::from_rgb(0, 158, 115),
    Color32::from_rgb(204, 121, 167),
    Color32::from_rgb(240, 228, 66),
    Color32::from_rgb(213, 94, 0),
    Color32::from_rgb(40, 110, 220),
    Color32::from_rgb(215, 219, 226),
];

/// The colour of a side. The ninth starts over, and is told apart by its [`stripes`].
pub(crate) fn side(side: SideId) -> Color32 {
    SIDES[side.index() % SIDES.len()]
}

/// How many stripes a side's tanks wear, from 0 to 2.
pub(crate) fn stripes(side: SideId) -> usize {
    side.index() / SIDES.len() % 3
}

/// A colour that a bot drew with.
pub(crate) fn of(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue).fade(f64::from(opacity) / 255.0)
}

/// Ways to vary a colour. Amounts go from 0 to 1.
pub trait Tint {
    /// With this much of its opacity.
    fn fade(self, opacity: f64) -> Self;
    /// As light of this strength, which brightens what lies under it.
    fn light(self, strength: f64) -> Self;
    /// This far towards another colour.
    fn mix(self, other: Self, amount: f64) -> Self;
}

impl Tint for Color32 {
    fn fade(self, opacity: f64) -> Self {
        Self::TRANSPARENT.mix(self, opacity)
    }

    fn light(self, strength: f64) -> Self {
        self.fade(strength).additive()
    }

    fn mix(self, other: Self, amount: f64) -> Self {
        self.lerp_to_gamma(other, amount.clamp(0.0, 1.0) as f32)
    }
}
