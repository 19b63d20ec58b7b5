//! The `render` command.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use clap::value_parser;
use serde_json::json;
use tankard_replay::{Replay, shots, tank_names};
use tankard_rules::{BulletId, TankId};
use tankard_viewer::picture::{Camera, Framing};
use tankard_viewer::scene::{Focus, ShotView};

use super::ReplayFile;
use crate::{Global, files, output};

const SIDES: RangeInclusive<i64> = 160..=4096;
/// Ten seconds at normal speed.
const DEFAULT_TICKS: u32 = 300;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: ReplayFile,
    /// The picture to write: a .png of one tick, or a .gif of a range
    #[arg(long, value_name = "PICTURE")]
    out: PathBuf,
    /// The round, from 1
    #[arg(long, value_name = "R", default_value_t = 1)]
    round: u32,
    /// The tick of a PNG [default: the middle of the round], or the first of a GIF [default: 0]
    #[arg(long, value_name = "T")]
    tick: Option<u32>,
    /// The last tick of a GIF [default: 300 after the first]
    #[arg(long, value_name = "T")]
    to: Option<u32>,
    /// The pace of a GIF, where 1 is 30 ticks a second [default: 1]
    #[arg(long, value_name = "X", value_parser = between(0.1, 64.0))]
    speed: Option<f64>,
    /// Width in pixels
    #[arg(long, value_name = "N", default_value_t = 824, value_parser = value_parser!(u16).range(SIDES))]
    width: u16,
    /// Height in pixels [default: to suit the field]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(SIDES))]
    height: Option<u16>,
    /// Show one tank's radar, scans and drawings: its name, or its seat counted from 0
    #[arg(long, value_name = "TANK")]
    select: Option<String>,
    /// Show every bot's drawings, as is usual in an arena with outposts
    #[arg(long)]
    drawings: bool,
    /// Show no drawings but the selected tank's
    #[arg(long, conflicts_with = "drawings")]
    no_drawings: bool,
    /// Explain the shot with this `bullet` number in the round, as `tankard shots` lists it
    #[arg(long, value_name = "BULLET")]
    shot: Option<u32>,
    /// Close in on the selected tank, or on the middle of the field
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = between(1.0, 64.0))]
    zoom: f64,
}

fn between(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("give a number from {least} to {most}"))
    }
}

impl Args {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        let (out, round) = (self.out.display(), self.round);
        let animated = match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str()
        {
            Some("png") => false,
            Some("gif") => true,
            _ => bail!("cannot tell what kind of picture {out} is; end its name with .png or .gif"),
        };
        ensure!(
            animated || (self.to.is_none() && self.speed.is_none()),
            "a PNG shows one tick; --to and --speed are for a GIF"
        );
        files::check([&self.out], [&self.file.path])?;
        let mut replay = self.file.open()?;
        let last = replay.last_tick(round).with_context(|| self.file.name())?;
        let framing = self.framing(&mut replay)?;

        let shot = framing.focus.shot.as_ref().map(|view| &view.shot);
        let tick = self.tick.unwrap_or(match (animated, shot) {
            (true, _) => shot.map_or(0, |shot| shot.tick),
            (false, Some(shot)) => shot.passed.saturating_sub(2).max(shot.tick),
            (false, None) => last / 2,
        });
        replay.frame(round, tick).with_context(|| self.file.name())?;
        let to = if animated {
            self.to.unwrap_or(tick.saturating_add(DEFAULT_TICKS)).min(last)
        } else {
            tick
        };
        ensure!(to >= tick, "--to {to} comes before the first tick, {tick}");

        let [width, height] = framing.size;
        let mut bytes = Vec::new();
        let draw = || -> anyhow::Result<u32> {
            let mut camera = Camera::new(&mut replay, round, framing)?;
            if animated {
                return Ok(camera.film(tick..=to, self.speed.unwrap_or(1.0), &mut bytes)?);
            }
            camera.still(tick.into())?.write_png(&mut bytes)?;
            Ok(1)
        };
        let frames = draw().with_context(|| self.file.name())?;
        files::write(&self.out, &bytes)?;

        if global.json {
            return output::print_json(&json!({
                "out": out.to_string(), "round": round, "tick": tick, "to": to,
                "frames": frames, "width": width, "height": height, "bytes": bytes.len(),
            }));
        }
        let ticks = if animated { format!("ticks {tick} to {to}") } else { format!("tick {tick}") };
        output::print(format_args!(
            "Wrote {out}: round {round}, {ticks} of {last}, {width} x {height}."
        ))
    }

    fn framing(&self, replay: &mut Replay) -> anyhow::Result<Framing> {
        let tank = self.select.as_ref().map(|name| tank_called(name, replay)).transpose()?;
        let shot = self.shot.map(|bullet| self.shot_of(BulletId(bullet), replay)).transpose()?;
        let Framing { size: [width, height], focus: usual, .. } =
            Framing::whole(replay.info(), self.width);
        let all_drawings = (self.drawings || usual.all_drawings) && !self.no_drawings;
        let focus = Focus { tank, all_drawings, shot };
        Ok(Framing { size: [width, self.height.unwrap_or(height)], zoom: self.zoom, focus })
    }

    fn shot_of(&self, bullet: BulletId, replay: &mut Replay) -> anyhow::Result<ShotView> {
        let shots =
            shots::of_rounds(replay, self.round..=self.round).with_context(|| self.file.name())?;
        let count = shots.len();
        let shot = shots.into_iter().find(|shot| shot.bullet == bullet).ok_or_else(|| {
            anyhow!("there is no shot {bullet}: round {} has {count}, counted from 0", self.round)
        })?;
        ShotView::of(shot, replay).with_context(|| self.file.name())
    }
}

fn tank_called(name: &str, replay: &Replay) -> anyhow::Result<TankId> {
    const LISTED: usize = 10;
    let (tanks, names) = (&replay.info().tanks, tank_names(replay.info()));
    let seat = (names.iter().position(|own| own == name))
        .or_else(|| tanks.iter().position(|tank| tank.name == name))
        .or_else(|| name.parse().ok().filter(|&seat| seat < names.len()));
    seat.map(TankId::from_index).ok_or_else(|| {
        let (some, last) = (names[..names.len().min(LISTED)].join(", "), names.len() - 1);
        anyhow!(
            "no tank is called `{name}`; give a seat from 0 to {last}, or a name such as {some}"
        )
    })
}
