//! Pictures of a battle, drawn in software.

mod animation;
mod raster;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use epaint::text::FontDefinitions;
use epaint::{ClippedShape, Fonts, Rect, TessellationOptions, Tessellator, pos2};
use tankard_replay::{Replay, ReplayError};
use tankard_rules::BattleInfo;

use self::animation::{Animation, FRAME_DELAY};
pub use self::raster::Image;
use self::raster::Raster;
use crate::palette::BACKDROP;
use crate::scene::{self, Cast, Focus, Lens, Moment, SCORE_BAR_HEIGHT, Scene, Sketch};

const FONT_TEXTURE_SIDE: usize = 2048;
/// How many frames a film's palette is learnt from.
const PALETTE_SAMPLES: u32 = 12;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each passes on another error")]
pub enum PictureError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// What a picture takes in.
#[derive(Clone, Debug)]
pub struct Framing {
    /// Width and height, in pixels.
    pub size: [u16; 2],
    /// 1 shows the whole field. More closes in on the tank in focus, or on the middle.
    pub zoom: f64,
    /// What is picked out.
    pub focus: Focus,
}

impl Framing {
    /// The whole of a battle in a picture this wide, and at most twice as tall.
    pub fn whole(info: &BattleInfo, width: u16) -> Self {
        let stage = Cast::new(info).stage().size();
        let border = f64::from(2.0 * Lens::MARGIN);
        let height = (f64::from(width) - border) * (stage.y / stage.x).clamp(0.25, 2.0) + border;
        let size = [width, height.round() as u16 + SCORE_BAR_HEIGHT as u16];
        Self { size, zoom: 1.0, focus: Focus::usual(info) }
    }
}

/// Turns shapes into an [`Image`].
pub struct Easel {
    fonts: Fonts,
}

impl Default for Easel {
    fn default() -> Self {
        Self { fonts: Fonts::new(1.0, FONT_TEXTURE_SIDE, FontDefinitions::default()) }
    }
}

impl Easel {
    /// A picture of the shapes that `draw` returns.
    pub fn paint(&self, size: [u16; 2], draw: impl FnOnce(&Fonts) -> Vec<ClippedShape>) -> Image {
        self.fonts.begin_pass(1.0, FONT_TEXTURE_SIDE);
        let shapes = draw(&self.fonts);
        let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
        let meshes = Tessellator::new(1.0, options, self.fonts.font_image_size(), Vec::new())
            .tessellate_shapes(shapes);
        let font = self.fonts.image();
        let mut raster = Raster::new(size.map(usize::from), BACKDROP, &font);
        for mesh in &meshes {
            raster.fill(mesh);
        }
        raster.image
    }
}

impl Image {
    /// Writes it as a PNG file.
    pub fn write_png(&self, out: impl Write) -> Result<(), PictureError> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Default);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

/// Takes pictures of one round.
pub struct Camera<'a> {
    replay: &'a mut Replay,
    round: u32,
    framing: Framing,
    cast: Cast,
    moment: Moment,
    easel: Easel,
}

impl<'a> Camera<'a> {
    /// A camera on a round of a replay.
    pub fn new(replay: &'a mut Replay, round: u32, framing: Framing) -> Result<Self, ReplayError> {
        let (cast, moment) = (Cast::new(replay.info()), Moment::at(replay, round, 0.0)?);
        Ok(Self { replay, round, framing, cast, moment, easel: Easel::default() })
    }

    /// The picture `time` ticks into the round.
    pub fn still(&mut self, time: f64) -> Result<Image, ReplayError> {
        self.moment.go_to(self.replay, self.round, time)?;
        let Framing { size, zoom, ref focus } = self.framing;
        let scene = Scene { cast: &self.cast, moment: &self.moment, focus };
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(size[0].into(), size[1].into()));
        let (bar, screen) = whole.split_top_bottom_at_y(SCORE_BAR_HEIGHT);
        let bounds = self.cast.stage();
        let centre =
            focus.tank.map_or(bounds.centre(), |tank| self.cast.whereabouts(tank, &self.moment));
        let lens = Lens::fitting(bounds, screen).zoomed(zoom, centre, bounds);
        Ok(self.easel.paint(size, |fonts| {
            let (mut field, mut top) =
                (Sketch::new(lens, fonts), Sketch::new(Lens { screen: bar, ..lens }, fonts));
            scene.draw(&mut field);
            scene::score_bar(scene, &mut top);
            field.finish().into_iter().chain(top.finish()).collect()
        }))
    }

    /// Writes a GIF of some ticks, at `speed` times the normal pace, and returns its number of frames.
    /// A film that reaches the end of the round goes on until the smoke has cleared.
    pub fn film(
        &mut self,
        ticks: RangeInclusive<u32>,
        speed: f64,
        out: impl Write,
    ) -> Result<u32, PictureError> {
        let last = self.replay.last_tick(self.round)?;
        let end = if *ticks.end() >= last { last + Moment::AFTERGLOW } else { *ticks.end() };
        let step = speed * Moment::TICKS_PER_SECOND * f64::from(FRAME_DELAY) / 100.0;
        let frames = (f64::from(end.saturating_sub(*ticks.start())) / step) as u32 + 1;
        let time = |frame: u32| f64::from(*ticks.start()) + f64::from(frame) * step;

        let sampled = (0..frames).rev().step_by(frames.div_ceil(PALETTE_SAMPLES) as usize).rev();
        let samples: Vec<_> =
            sampled.map(|frame| self.still(time(frame))).collect::<Result<_, _>>()?;
        let mut animation = Animation::new(out, &samples)?;
        for frame in 0..frames {
            animation.push(&self.still(time(frame))?)?;
        }
        animation.finish()?;
        Ok(frames)
    }
}
