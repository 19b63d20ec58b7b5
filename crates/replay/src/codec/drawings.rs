//! What the bots drew.

use tankard_rules::geometry::{Angle, Heading, Vec2};
use tankard_rules::{Canvas, Colour, Shape, Stroke};

use super::BUDGET_BYTES;
use super::bytes::{Input, Output, Precision};

const LINE: u32 = 0;
/// A line that starts where the last one ended.
const NEXT_LINE: u32 = 1;
const CIRCLE: u32 = 2;
const ARC: u32 = 3;
const TEXT: u32 = 4;
const NEW_COLOUR: u32 = 8;

/// Where the last stroke left off. A path is expected to go straight on.
#[derive(Default)]
struct Pen {
    at: [i32; 2],
    stride: [i32; 2],
    colour: Colour,
}

impl Pen {
    fn put(&mut self, point: Vec2, out: &mut Output) {
        for (axis, to) in snapped(point).into_iter().enumerate() {
            let stride = to.wrapping_sub(self.at[axis]);
            out.signed(stride.wrapping_sub(self.stride[axis]));
            (self.at[axis], self.stride[axis]) = (to, stride);
        }
    }

    fn take(&mut self, input: &mut Input) -> Option<Vec2> {
        for axis in 0..2 {
            self.stride[axis] = self.stride[axis].wrapping_add(input.signed()?);
            self.at[axis] = self.at[axis].wrapping_add(self.stride[axis]);
        }
        Some(self.point())
    }

    fn point(&self) -> Vec2 {
        self.at.map(|steps| Precision::LENGTH.value(steps)).into()
    }

    fn encode(&mut self, Stroke { shape, colour }: &Stroke, out: &mut Output) {
        let kind = match shape {
            Shape::Line { from, .. } if snapped(*from) == self.at => NEXT_LINE,
            Shape::Line { .. } => LINE,
            Shape::Circle { .. } => CIRCLE,
            Shape::Arc { .. } => ARC,
            Shape::Text { .. } => TEXT,
        };
        if *colour == self.colour {
            out.unsigned(kind);
        } else {
            out.unsigned(kind | NEW_COLOUR);
            out.0.extend(colour.0);
            self.colour = *colour;
        }
        if kind != NEXT_LINE {
            let (Shape::Line { from: start, .. }
            | Shape::Circle { centre: start, .. }
            | Shape::Arc { centre: start, .. }
            | Shape::Text { position: start, .. }) = shape;
            self.stride = [0; 2];
            self.put(*start, out);
            self.stride = [0; 2];
        }
        match shape {
            Shape::Line { to, .. } => self.put(*to, out),
            Shape::Circle { radius, .. } => out.real(Precision::LENGTH, *radius),
            Shape::Arc { radius, start, sweep, .. } => {
                out.real(Precision::LENGTH, *radius);
                out.real(Precision::ANGLE, start.to_radians());
                out.real(Precision::ANGLE, sweep.to_radians());
            }
            Shape::Text { text, .. } => out.plain(text),
        }
    }

    fn decode(&mut self, input: &mut Input) -> Option<Stroke> {
        let tag = input.unsigned()?;
        if tag & NEW_COLOUR != 0 {
            self.colour = Colour(input.array()?);
        }
        let kind = tag & !NEW_COLOUR;
        if kind != NEXT_LINE {
            self.stride = [0; 2];
            self.take(input)?;
            self.stride = [0; 2];
        }
        let start = self.point();
        let shape = match kind {
            LINE | NEXT_LINE => Shape::Line { from: start, to: self.take(input)? },
            CIRCLE => Shape::Circle { centre: start, radius: input.real(Precision::LENGTH)? },
            ARC => Shape::Arc {
                centre: start,
                radius: input.real(Precision::LENGTH)?,
                start: Heading::radians(input.real(Precision::ANGLE)?),
                sweep: Angle::radians(input.real(Precision::ANGLE)?),
            },
            TEXT => Shape::Text { position: start, text: input.plain()? },
            _ => return None,
        };
        Some(Stroke { shape, colour: self.colour })
    }
}

fn snapped(point: Vec2) -> [i32; 2] {
    point.to_array().map(|along| Precision::LENGTH.snap(along))
}

/// Stores for each tank 0 if its drawing is as it was, or else 1 plus twice the number of strokes,
/// plus 1 more if it was cut off.
pub(super) fn encode(drawings: &[Canvas], last: &mut [Canvas], out: &mut Output) {
    for (tank, last) in last.iter_mut().enumerate() {
        let Some(canvas) = drawings.get(tank).filter(|canvas| *canvas != last) else {
            out.unsigned(0);
            continue;
        };
        if out.0.len() < BUDGET_BYTES {
            last.clone_from(canvas);
        } else {
            last.clear();
            last.cut_off();
        }
        out.count(1 + 2 * last.strokes().len() + usize::from(last.is_cut_off()));
        let mut pen = Pen::default();
        for stroke in last.strokes() {
            pen.encode(stroke, out);
        }
    }
}

pub(super) fn decode(drawings: &mut [Canvas], input: &mut Input) -> Option<()> {
    for canvas in drawings {
        let Some(head) = input.unsigned()?.checked_sub(1) else { continue };
        canvas.clear();
        if head % 2 == 1 {
            canvas.cut_off();
        }
        let mut pen = Pen::default();
        for _ in 0..head / 2 {
            canvas.add(pen.decode(input)?);
        }
    }
    Some(())
}
