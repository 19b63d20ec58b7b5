//! Files that are not what was written.

use std::ops::Range;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tankard_engine::Detail;
use tankard_replay::{ReplayError, shots};
use tankard_rules::Frame;

use crate::fidelity::everything;
use crate::{open, play, record};

const SIGNATURE: usize = 12;
const HEADER: usize = 28;

static SOUND: LazyLock<(Vec<u8>, Vec<Frame>)> = LazyLock::new(|| {
    let (bytes, _) = record(&everything(), Detail::ALL);
    let frames = play(&mut open(&bytes).unwrap()).unwrap();
    (bytes, frames)
});

/// Where each block lies, going by docs/replays.md.
fn blocks(bytes: &[u8]) -> Vec<Range<usize>> {
    let at = |start: usize| {
        let length = u32::from_le_bytes(*bytes.get(start + 16..)?.first_chunk()?);
        Some(start..start + HEADER + length as usize)
    };
    std::iter::successors(at(SIGNATURE), |block| at(block.end)).collect()
}

/// The sound file with one block's content changed, and its checksums put right.
fn forged(block: usize, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let (bytes, block) = (&SOUND.0, blocks(&SOUND.0).swap_remove(block));
    let mut raw =
        miniz_oxide::inflate::decompress_to_vec(&bytes[block.start + HEADER..block.end]).unwrap();
    change(&mut raw);
    let packed = miniz_oxide::deflate::compress_to_vec(&raw, 1);
    let mut header = bytes[block.start..][..16].to_vec();
    header.extend((packed.len() as u32).to_le_bytes());
    header.extend(crc32fast::hash(&packed).to_le_bytes());
    header.extend(crc32fast::hash(&header).to_le_bytes());
    [&bytes[..block.start], &header, &packed, &bytes[block.end..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_changed_byte_is_refused(place: Index, flip in 1..=255_u8) {
        let mut bytes = SOUND.0.clone();
        *place.get_mut(&mut bytes) ^= flip;
        prop_assert!(open(&bytes).is_err());
    }

    #[test]
    fn a_file_cut_anywhere_opens_up_to_its_last_whole_round(place: Index) {
        let (bytes, frames) = &*SOUND;
        let length = SIGNATURE + place.index(bytes.len() - SIGNATURE);
        let ends_round = |block: &&Range<usize>| bytes[block.start] == 3 && block.end <= length;
        let rounds = blocks(bytes).iter().filter(ends_round).count() as u32;
        match open(&bytes[..length]) {
            Ok(mut replay) => {
                prop_assert!(replay.is_cut_short());
                let whole = frames.partition_point(|frame| frame.round <= rounds);
                prop_assert!(play(&mut replay).unwrap() == frames[..whole]);
            }
            Err(error) => prop_assert!(matches!(error, ReplayError::NoWholeRound) && rounds == 0),
        }
    }

    #[test]
    fn nonsense_with_sound_checksums_causes_no_panic(block in 0..4_usize, edits: [(Index, u8); 3]) {
        let bytes = forged(block, |raw| edits.iter().for_each(|(place, byte)| *place.get_mut(raw) = *byte));
        let result = open(&bytes).and_then(|mut replay| shots::of_rounds(&mut replay, 1..=3));
        let only_damage = matches!(result, Ok(_) | Err(ReplayError::Damaged { .. }));
        prop_assert!(only_damage);
    }
}

#[test]
fn every_byte_of_every_header_is_checked() {
    for place in
        (0..SIGNATURE).chain(blocks(&SOUND.0).into_iter().flat_map(|block| block.take(HEADER)))
    {
        let mut bytes = SOUND.0.clone();
        bytes[place] ^= 0x40;
        assert!(open(&bytes).is_err(), "byte {place}");
    }
}

#[test]
fn a_block_that_unpacks_to_too_much_is_refused() {
    let bytes = forged(1, |raw| raw.resize(33 << 20, 0));
    assert!(matches!(open(&bytes).unwrap().frame(1, 0), Err(ReplayError::Damaged { .. })));
}

#[test]
fn missing_and_extra_blocks_are_refused() {
    let (bytes, second_round) = (&SOUND.0, blocks(&SOUND.0).swap_remove(2));
    for spliced in [[&bytes[..second_round.start], &bytes[second_round.end..]], [bytes, bytes]] {
        assert!(matches!(open(&spliced.concat()), Err(ReplayError::Damaged { .. })));
    }
}

#[test]
fn foreign_and_newer_files_are_named_as_such() {
    assert!(matches!(open(b""), Err(ReplayError::Foreign)));
    assert!(matches!(open(b"width = 800\nheight = 600\n"), Err(ReplayError::Foreign)));
    let mut newer = SOUND.0.clone();
    newer[8] = 99;
    assert!(matches!(open(&newer), Err(ReplayError::Newer { version: 99 })));
}
