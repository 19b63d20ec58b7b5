//! A moving thing is a row of whole numbers, each expected to go on changing as it last did.

use super::bytes::{Input, Output};

/// How a column is predicted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    /// It goes on as it last went.
    Smooth,
    /// Likewise, but only its low 16 bits count.
    Heading,
    /// It stays as it is.
    Steady,
}

/// A thing's last row, and how that differed from the one before.
#[derive(Clone)]
pub(super) struct Track<const N: usize> {
    row: [i32; N],
    trend: [i32; N],
}

impl<const N: usize> Default for Track<N> {
    fn default() -> Self {
        Self { row: [0; N], trend: [0; N] }
    }
}

impl<const N: usize> Track<N> {
    /// Stores a bit for each column that is not as predicted, and then by how much.
    #[inline(always)]
    pub(super) fn encode(&mut self, row: [i32; N], columns: [Column; N], out: &mut Output) {
        let (mut surprises, mut surprising) = ([0; N], 0_u32);
        for (index, column) in columns.into_iter().enumerate() {
            let change = row[index].wrapping_sub(self.row[index]);
            let surprise = change.wrapping_sub(self.trend[index]);
            surprises[index] =
                if column == Column::Heading { (surprise as i16).into() } else { surprise };
            surprising |= u32::from(surprises[index] != 0) << index;
            self.trend[index] = if column == Column::Steady { 0 } else { change };
        }
        self.row = row;
        out.unsigned(surprising);
        while surprising != 0 {
            out.signed(surprises[surprising.trailing_zeros() as usize]);
            surprising &= surprising - 1;
        }
    }

    #[inline(always)]
    pub(super) fn decode(&mut self, columns: [Column; N], input: &mut Input) -> Option<[i32; N]> {
        let surprising = input.unsigned()?;
        for (index, column) in columns.into_iter().enumerate() {
            let surprise = if surprising >> index & 1 == 1 { input.signed()? } else { 0 };
            let change = self.trend[index].wrapping_add(surprise);
            self.row[index] = self.row[index].wrapping_add(change);
            self.trend[index] = if column == Column::Steady { 0 } else { change };
        }
        Some(self.row)
    }
}
