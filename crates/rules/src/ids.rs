use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u32);

        impl $name {
            /// The id for this place in a list.
            #[inline]
            pub const fn from_index(index: usize) -> Self {
                Self(index as u32)
            }

            /// The id as a place in a list.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id! {
    /// A tank's seat, counted from 0 in the order that the bots were given. It lasts the battle.
    TankId
}
id! {
    /// A team, or a tank without one, counted from 0 in the order given.
    SideId
}
id! {
    /// A bullet, counted from 0 in each round in the order of firing.
    BulletId
}
id! {
    /// A missile, counted from 0 in each round in the order of launch.
    MissileId
}
id! {
    /// An outpost, counted from 0 in the order of the arena file.
    OutpostId
}
id! {
    /// A threat in a defence arena. No two in a round have the same.
    ThreatId
}
id! {
    /// An interceptor, counted from 0 in each round in the order that its contestant launched them.
    InterceptorId
}
