//! Bots play the same across the byte boundary, and nothing that comes back over it does harm.

use std::marker::PhantomData;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tankard_bot::Bot;
use tankard_bot::host::wire::{API_VERSION, reply, request};
use tankard_bot::host::{Briefing, Built, Driver, Factory, Guest, Invocation};
use tankard_engine::{Battle, Detail, Entrant, Side};
use tankard_rules::{Canvas, Commands, Failure, FailureKind, Log, Observation};

struct Wired<B>(PhantomData<fn() -> B>);

struct WiredBot {
    guest: Guest,
    request: Vec<u8>,
}

impl<B: Bot> Factory for Wired<B> {
    fn build(&self, briefing: &Briefing, _: Option<&Arc<Invocation>>) -> Result<Built, Failure> {
        let mut bot = WiredBot { guest: Guest::new::<B>(), request: Vec::new() };
        request::build(briefing, &mut bot.request);
        let declaration =
            reply::declaration(bot.guest.answer(&bot.request)).map_err(|failure| *failure)?;
        Ok(Built { driver: Box::new(bot), declaration })
    }
}

impl Driver for WiredBot {
    fn tick(
        &mut self,
        observation: &Observation,
        commands: &mut Commands,
    ) -> Result<(), Box<Failure>> {
        request::tick(observation, commands.log.is_listening(), &mut self.request);
        reply::commands(self.guest.answer(&self.request), commands)
    }

    fn draw(&mut self, canvas: &mut Canvas) -> Result<(), Box<Failure>> {
        request::draw(&mut self.request);
        reply::drawing(self.guest.answer(&self.request), canvas)
    }
}

fn assert_same_frames<B: Bot>(arena: &str, team_size: usize) {
    let start = |entrant: Entrant| {
        let sides = vec![Side::from(entrant).filled_to(team_size); 2];
        Battle::new(tankard_roster::arena(arena).unwrap(), sides)
            .unwrap()
            .rounds(1)
            .seed(2)
            .start(Detail::ALL)
    };
    let mut linked = start(Entrant::linked::<B>("bot").unwrap());
    let mut wired =
        start(Entrant::new("bot", "bot", "", Arc::new(Wired::<B>(PhantomData))).unwrap());
    while let Some(frame) = linked.next_frame() {
        assert_eq!(wired.next_frame(), Some(frame));
    }
    assert_eq!((linked.info(), linked.outcome()), (wired.info(), wired.outcome()));
}

#[test]
fn every_frame_is_the_same_as_linked_in() {
    assert_same_frames::<tankard_gunner::Gunner>("classic", 1);
    assert_same_frames::<tankard_squad::Squad>("outposts", 3);
    assert_same_frames::<tankard_hunter::Hunter>("missiles", 1);
    assert_same_frames::<tankard_sentinel::Sentinel>("defence", 1);
}

/// A change that moves these needs a new `API_VERSION`.
#[test]
fn the_bytes_are_those_of_this_api_version() {
    let mut bytes = Vec::new();
    request::build(&Briefing::default(), &mut bytes);
    let briefing = bytes.len();
    let declaration = Guest::new::<tankard_gunner::Gunner>().answer(&bytes).len();
    let mut observation = Observation::default();
    observation.events.push(tankard_rules::Event::Scanned(Default::default()));
    observation.extras.defence = Some(Box::default());
    request::tick(&observation, false, &mut bytes);
    assert_eq!((API_VERSION, briefing, declaration, bytes.len()), (1, 47, 104, 193));
}

#[test]
fn a_reply_that_makes_no_sense_is_the_bots_failure() {
    for bytes in [&[][..], &[0], &[7; 64], &[1, 200]] {
        let failure = reply::commands(bytes, &mut Commands::default()).unwrap_err();
        assert_eq!(failure.kind, FailureKind::BadReply);
    }
}

/// Mostly small numbers, so that lengths and variants are often valid, behind a well-formed start.
fn hostile_reply() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![4 => 0..3_u8, 1 => any::<u8>()];
    (prop::sample::select(&[0, 1, 2, 64, 69]), prop::collection::vec(byte, 0..600))
        .prop_map(|(zeros, rest)| [vec![0; zeros], rest].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_reply_is_refused_or_within_the_limits(bytes in hostile_reply()) {
        let (mut commands, mut canvas) = (Commands::default(), Canvas::default());
        commands.log.listen(true);
        let failures = [
            reply::commands(&bytes, &mut commands).err(),
            reply::drawing(&bytes, &mut canvas).err(),
            reply::declaration(&bytes).err(),
        ];
        prop_assert!(failures.iter().flatten().all(|failure| failure.message.len() <= Failure::MAX_MESSAGE_BYTES));
        prop_assert!(commands.extras.mail.within_limits());
        prop_assert!(commands.extras.mail.letters().map(|letter| letter.bytes.len()).sum::<usize>() <= bytes.len());
        prop_assert!(commands.log.lines().len() <= Log::MAX_LINES + 1);
        prop_assert!(canvas.strokes().len() <= Canvas::MAX_STROKES);
    }
}
