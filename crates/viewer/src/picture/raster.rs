//! Fills triangles as the window's shader does: vertex colour times font coverage, blended with
//! premultiplied opacity.

use epaint::{ClippedPrimitive, Color32, FontImage, Primitive, Rect, Vertex, WHITE_UV};
use tankard_rules::geometry::math;

/// The window's font texture holds coverage to this power.
const COVERAGE_GAMMA: f64 = 0.55;

/// An opaque picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    /// Its width in pixels.
    pub width: usize,
    /// Its height in pixels.
    pub height: usize,
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

/// Red, green, blue, opacity and the two coordinates in the font texture.
type Paint = [f32; 6];

pub(super) struct Raster<'a> {
    pub image: Image,
    font: &'a FontImage,
    /// The texture's value for each 255th of coverage.
    opacities: [f32; 256],
}

impl<'a> Raster<'a> {
    pub(super) fn new([width, height]: [usize; 2], ground: Color32, font: &'a FontImage) -> Self {
        let pixels = vec![[ground.r(), ground.g(), ground.b()]; width * height];
        let opacity = |step| math::pow(step as f64 / 255.0, COVERAGE_GAMMA) as f32;
        Self {
            image: Image { width, height, pixels },
            font,
            opacities: std::array::from_fn(opacity),
        }
    }

    pub(super) fn fill(&mut self, ClippedPrimitive { clip_rect, primitive }: &ClippedPrimitive) {
        let Primitive::Mesh(mesh) = primitive else { return };
        let whole =
            Rect::from_x_y_ranges(0.0..=self.image.width as f32, 0.0..=self.image.height as f32);
        for corners in mesh.indices.as_chunks::<3>().0 {
            self.triangle(
                corners.map(|index| mesh.vertices[index as usize]),
                clip_rect.intersect(whole),
            );
        }
    }

    /// Fills the pixels whose centres lie within, so that neighbours share none and miss none.
    fn triangle(&mut self, mut corners: [Vertex; 3], clip: Rect) {
        corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [top, middle, bottom] = corners.map(|corner| corner.pos);
        let (short, long) = (middle - top, bottom - top);
        let area = short.x * long.y - short.y * long.x;
        if !area.is_normal() {
            return;
        }
        let [origin, at_middle, at_bottom] = corners.map(|corner| {
            let [red, green, blue, opacity] = corner.color.to_array().map(f32::from);
            [red, green, blue, opacity / 255.0, corner.uv.x, corner.uv.y]
        });
        let slope = |of_middle: f32, of_bottom: f32| -> Paint {
            std::array::from_fn(|i| {
                ((at_middle[i] - origin[i]) * of_middle + (at_bottom[i] - origin[i]) * of_bottom)
                    / area
            })
        };
        let (rightward, downward) = (slope(long.y, -short.y), slope(-long.x, short.x));
        let textured = corners.iter().any(|corner| corner.uv != WHITE_UV);
        let solid = !textured
            && corners
                .iter()
                .all(|corner| corner.color == corners[0].color && corner.color.is_opaque());

        let pixels_between = |from: f32, to: f32, low: f32, high: f32| {
            let [first, end] = [from, to].map(|edge| (edge.max(low).min(high) + 0.499) as usize);
            first..end.max(first)
        };
        for row in pixels_between(top.y, bottom.y, clip.top(), clip.bottom()) {
            let y = row as f32 + 0.5;
            let crossing = |from: epaint::Pos2, to: epaint::Pos2| {
                from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)
            };
            let (a, b) = (
                crossing(top, bottom),
                if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) },
            );
            let columns = pixels_between(a.min(b), a.max(b), clip.left(), clip.right());
            let x = columns.start as f32 + 0.5;
            let span = &mut self.image.pixels[row * self.image.width..][columns];
            if solid {
                span.fill([0, 1, 2].map(|channel| corners[0].color[channel]));
                continue;
            }
            let mut paint: Paint = std::array::from_fn(|i| {
                origin[i] + rightward[i] * (x - top.x) + downward[i] * (y - top.y)
            });
            for pixel in span {
                let cover = if textured {
                    self.opacities[coverage(self.font, paint[4], paint[5]) as usize]
                } else {
                    1.0
                };
                let kept = 1.0 - paint[3] * cover;
                *pixel = std::array::from_fn(|i| {
                    (paint[i] * cover + f32::from(pixel[i]) * kept + 0.5) as u8
                });
                paint = std::array::from_fn(|i| paint[i] + rightward[i]);
            }
        }
    }
}

/// Glyphs land on whole pixels, so the nearest texel is exact.
fn coverage(font: &FontImage, u: f32, v: f32) -> u8 {
    let [width, height] = font.size;
    let (x, y) = ((u * width as f32) as usize, (v * height as f32) as usize);
    (font.pixels[y.min(height - 1) * width + x.min(width - 1)] * 255.0 + 0.5) as u8
}
