use tankard_rules::{BattleInfo, Event, Frame, Score, TankId, TankState};

/// What happened in a [`Scenario`](super::Scenario). Tanks are numbered in the order placed, and
/// a number that no tank has is a panic.
#[derive(Clone, Debug)]
pub struct Played {
    /// Never empty: there is always tick 0.
    pub(super) frames: Vec<Frame>,
    pub(super) info: BattleInfo,
}

impl Played {
    /// How many ticks were played: fewer than asked for if the round was decided sooner.
    pub fn ticks(&self) -> u32 {
        self.last().tick
    }

    /// The tank that won, or the leader of the team that did. None for a draw, and for a round that
    /// was still going on.
    pub fn winner(&self) -> Option<usize> {
        let side = |tank: usize| self.info.tanks[tank].side;
        let won = self.last().scores.iter().position(|score| score.firsts > 0)?;
        (0..=won).find(|&tank| side(tank) == side(won))
    }

    /// A tank's points, shots and hits.
    #[track_caller]
    pub fn score(&self, tank: usize) -> Score {
        self.last().scores[self.id(tank).index()]
    }

    /// A tank as it ended.
    #[track_caller]
    pub fn tank(&self, tank: usize) -> TankState {
        self.last().tanks[self.id(tank).index()]
    }

    /// A tank in each tick, from 0.
    #[track_caller]
    pub fn states(&self, tank: usize) -> Vec<TankState> {
        let index = self.id(tank).index();
        self.frames.iter().map(|frame| frame.tanks[index]).collect()
    }

    /// What happened to a tank, and in which tick.
    #[track_caller]
    pub fn events(&self, tank: usize) -> impl Iterator<Item = (u32, &Event)> {
        self.entries(self.id(tank), |frame| &frame.events)
    }

    /// How many of a tank's events pass `test`.
    ///
    /// ```
    /// # use tankard_bot::prelude::*;
    /// # use tankard_engine::scenario::Scenario;
    /// # use tankard_sparring::Duck;
    /// let played = Scenario::new()
    ///     .bot::<Duck>((400.0, 580.0), Heading::NORTH)
    ///     .velocity(8.0)
    ///     .bot::<Duck>((100.0, 100.0), Heading::NORTH)
    ///     .run(10);
    /// assert_eq!(played.count(0, |event| matches!(event, Event::HitWall { .. })), 1);
    /// ```
    #[track_caller]
    pub fn count(&self, tank: usize, test: impl Fn(&Event) -> bool) -> usize {
        self.events(tank).filter(|(_, event)| test(event)).count()
    }

    /// What a tank's bot logged, and in which tick.
    #[track_caller]
    pub fn logs(&self, tank: usize) -> impl Iterator<Item = (u32, &str)> {
        self.entries(self.id(tank), |frame| &frame.logs).map(|(tick, line)| (tick, line.as_str()))
    }

    /// Everything about each tick, from 0: bullets and drawings too.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    fn entries<T: 'static>(
        &self,
        tank: TankId,
        list: fn(&Frame) -> &Vec<(TankId, T)>,
    ) -> impl Iterator<Item = (u32, &T)> {
        self.frames.iter().flat_map(move |frame| {
            let own = list(frame).iter().filter(move |(owner, _)| *owner == tank);
            own.map(|(_, entry)| (frame.tick, entry))
        })
    }

    #[track_caller]
    fn id(&self, tank: usize) -> TankId {
        let count = self.info.tanks.len();
        assert!(tank < count, "there is no tank {tank}; they are numbered 0 to {}", count - 1);
        TankId::from_index(tank)
    }

    fn last(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }
}
