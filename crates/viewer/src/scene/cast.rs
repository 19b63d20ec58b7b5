use epaint::Color32;
use tankard_rules::geometry::{Rect, Vec2};
use tankard_rules::{BattleInfo, Event, Frame, Score, SideId, TankId};

use super::Moment;
use crate::palette;

/// Between two panes, in arena units.
const GAP: f64 = 20.0;

/// Longer names are shortened, so that they cover no more of the field than a few tanks do.
const LONGEST_NAME: usize = 28;

/// Who is in a battle, and what they are called and coloured.
pub(crate) struct Cast {
    /// The battle.
    pub info: BattleInfo,
    tank_names: Vec<String>,
    side_names: Vec<String>,
}

impl Cast {
    /// The cast of a battle.
    pub(crate) fn new(info: &BattleInfo) -> Self {
        let shortened = |names: Vec<String>| names.iter().map(|name| shorten(name)).collect();
        Self {
            info: info.clone(),
            tank_names: shortened(tankard_replay::tank_names(info)),
            side_names: shortened(tankard_replay::side_names(info)),
        }
    }

    /// Every tank.
    pub(crate) fn tanks(&self) -> impl Iterator<Item = TankId> + Clone + use<> {
        (0..self.info.tanks.len()).map(TankId::from_index)
    }

    /// All that there is to look at: the field, or in a defence arena one copy of it for each
    /// contestant.
    pub(crate) fn stage(&self) -> Rect {
        let (columns, rows) = self.grid();
        let panes = Vec2::new(columns as f64, rows as f64);
        Rect { min: Vec2::ZERO, max: (self.info.arena.field.bounds().size() + GAP) * panes - GAP }
    }

    /// The part of the [stage](Self::stage) that a tank's field takes.
    pub(crate) fn pane(&self, tank: TankId) -> Rect {
        let ((columns, rows), size) = (self.grid(), self.info.arena.field.bounds().size());
        let (column, row) = (tank.index() % columns, tank.index() / columns % rows);
        let min = (size + GAP) * Vec2::new(column as f64, (rows - 1 - row) as f64);
        Rect { min, max: min + size }
    }

    /// Where on the stage to look, to follow a tank.
    pub(crate) fn whereabouts(&self, tank: TankId, moment: &Moment) -> Vec2 {
        match self.info.arena.defence() {
            Some(_) => self.pane(tank).centre(),
            None => moment.tank(tank).position,
        }
    }

    fn grid(&self) -> (usize, usize) {
        let panes =
            if self.info.arena.defence().is_some() { self.info.tanks.len().max(1) } else { 1 };
        let columns = (panes - 1).isqrt() + 1;
        (columns, panes.div_ceil(columns))
    }

    /// What a tank is called.
    pub(crate) fn name(&self, tank: TankId) -> &str {
        self.tank_names.get(tank.index()).map_or("?", String::as_str)
    }

    /// What a side is called.
    pub(crate) fn side_name(&self, side: SideId) -> &str {
        self.side_names.get(side.index()).map_or("?", String::as_str)
    }

    /// The side that a tank is on.
    pub(crate) fn side(&self, tank: TankId) -> SideId {
        self.info.tanks.get(tank.index()).map_or(SideId(0), |tank| tank.side)
    }

    /// A tank's colour.
    pub(crate) fn colour(&self, tank: TankId) -> Color32 {
        palette::side(self.side(tank))
    }

    /// Each side's score at a tick, best first.
    pub(crate) fn standings(&self, frame: &Frame) -> Vec<(SideId, Score)> {
        let mut sides: Vec<_> = (0..self.side_names.len())
            .map(|side| (SideId::from_index(side), Score::default()))
            .collect();
        for (tank, score) in self.info.tanks.iter().zip(&frame.scores) {
            sides[tank.side.index()].1 += *score;
        }
        sides.sort_by(|a, b| b.1.total().total_cmp(&a.1.total()));
        sides
    }

    /// What [`Self::strengths`] measures.
    #[cfg(feature = "window")]
    pub(crate) fn strength_name(&self) -> &'static str {
        if self.info.arena.defence().is_some() { "Bases standing, %" } else { "Energy" }
    }

    /// What each side has left at a tick: the energy of its living tanks.
    #[cfg(feature = "window")]
    pub(crate) fn strengths(&self, frame: &Frame) -> Vec<f32> {
        let mut sides = vec![0.0; self.side_names.len()];
        for (seat, tank) in self.info.tanks.iter().zip(&frame.tanks).filter(|(_, tank)| tank.alive)
        {
            sides[seat.side.index()] += tank.energy as f32;
        }
        sides
    }

    /// The side that won its round at this tick, if one alone did.
    pub(crate) fn winner(&self, frame: &Frame) -> Option<SideId> {
        let wins = frame.events.iter().filter(|(_, event)| *event == Event::Win);
        let mut sides = wins.map(|(tank, _)| self.side(*tank));
        sides.next().filter(|&first| sides.all(|side| side == first))
    }
}

/// Keeps both ends: a path differs from the next at its end, and so does a numbered name.
fn shorten(name: &str) -> String {
    let letters: Vec<_> = name.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    match letters.len().checked_sub(LONGEST_NAME / 2) {
        Some(tail) if letters.len() > LONGEST_NAME => {
            letters[..LONGEST_NAME / 2 - 1].iter().chain(&['…']).chain(&letters[tail..]).collect()
        }
        _ => letters.into_iter().collect(),
    }
}
