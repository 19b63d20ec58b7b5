//! GIF: one palette for the whole film, and only the pixels that change in each frame.

use std::collections::BTreeMap;
use std::io::Write;

use color_quant::NeuQuant;

use super::Image;

/// The commonest colours are kept exactly, so that flat areas neither shift nor band.
const EXACT_COLOURS: usize = 24;
const COLOURS: usize = 255;
const UNCHANGED: u8 = 255;
/// A pixel whose squared error is at most this is left as it is. Slow fades then cost little.
const TOLERANCE: u32 = 60;
/// Pixels are compared with the last frame in runs of this many, since most stay the same.
const RUN: usize = 64;
/// In hundredths of a second.
pub(super) const FRAME_DELAY: u16 = 4;

pub(super) struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Vec<[u8; 3]>,
    /// For each of the 2²⁴ colours met so far, 1 more than its place in the palette.
    nearest: Vec<u8>,
    /// What the frames so far have left on the screen.
    shown: Vec<u8>,
    /// The true colours of the last frame.
    last: Vec<[u8; 3]>,
}

impl<W: Write> Animation<W> {
    /// Starts a film whose frames look like `samples`.
    pub(super) fn new(out: W, samples: &[Image]) -> Result<Self, gif::EncodingError> {
        let Image { width, height, .. } = samples[0];
        let palette = palette_for(samples);
        let mut encoder =
            gif::Encoder::new(out, width as u16, height as u16, palette.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            nearest: vec![0; 1 << 24],
            shown: vec![UNCHANGED; width * height],
            last: Vec::new(),
        })
    }

    pub(super) fn push(&mut self, image: &Image) -> Result<(), gif::EncodingError> {
        let mut changes = vec![UNCHANGED; image.pixels.len()];
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        let last = std::mem::replace(&mut self.last, image.pixels.clone());
        let runs = (0..).step_by(RUN).zip(image.pixels.chunks(RUN));
        let altered = runs.filter(|&(start, run)| last.get(start..start + run.len()) != Some(run));
        for (place, &colour) in altered.flat_map(|(start, run)| (start..).zip(run)) {
            let (index, shown) = (self.index_of(colour), self.shown[place]);
            // Flat colours are always put back, or each trail would leave a stain.
            let near_enough =
                |old| usize::from(index) >= EXACT_COLOURS && distance(colour, old) <= TOLERANCE;
            if index != shown && !self.palette.get(usize::from(shown)).is_some_and(near_enough) {
                (self.shown[place], changes[place]) = (index, index);
                let (x, y) = (place % image.width, place / image.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
            }
        }
        // A frame is the box round its changes, or one pixel if it has none.
        let (left, top) = (left.min(right), top.min(bottom));
        let rows = changes.chunks(image.width).take(bottom + 1).skip(top);
        self.encoder.write_frame(&gif::Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            delay: FRAME_DELAY,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat().into(),
            ..gif::Frame::default()
        })
    }

    pub(super) fn finish(self) -> std::io::Result<()> {
        self.encoder.into_inner()?.flush()
    }

    fn index_of(&mut self, colour @ [red, green, blue]: [u8; 3]) -> u8 {
        let known = &mut self.nearest[u32::from_be_bytes([0, red, green, blue]) as usize];
        if *known == 0 {
            *known = (1..=u8::MAX)
                .zip(&self.palette)
                .min_by_key(|(_, other)| distance(colour, other))
                .map_or(1, |(n, _)| n);
        }
        *known - 1
    }
}

fn distance(a: [u8; 3], b: &[u8; 3]) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}

fn palette_for(samples: &[Image]) -> Vec<[u8; 3]> {
    let mut counts = BTreeMap::<[u8; 3], usize>::new();
    for run in samples.iter().flat_map(|image| image.pixels.chunk_by(PartialEq::eq)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<_> = counts.into_iter().collect();
    colours.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    // By the root of its count, so that a small bright flame is not lost among dim beams.
    let weighted = colours.iter().flat_map(|&([red, green, blue], count)| {
        std::iter::repeat_n([red, green, blue, 255], count.isqrt())
    });
    let learnt = NeuQuant::new(3, COLOURS - EXACT_COLOURS, &weighted.flatten().collect::<Vec<_>>());
    let mut palette: Vec<_> =
        colours.iter().take(EXACT_COLOURS).map(|&(colour, _)| colour).collect();
    palette.extend(learnt.color_map_rgb().as_chunks::<3>().0);
    palette.resize(COLOURS, [0; 3]);
    palette
}
