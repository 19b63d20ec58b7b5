//! The selected tank and the selected shot, in figures.

use tankard_replay::shots::{Shot, ShotEnd};
use tankard_rules::defence::Sky;
use tankard_rules::{Docking, TankId, TankState};

use super::super::Watcher;
use super::{heading, sliders};
use crate::palette::{ALARM, GOLD, GOOD, MUTED, TEXT, Tint};
use crate::scene::Moment;
use crate::window::egui::{self, RichText, Ui};

/// The radar's list holds this many tanks, nearest first.
const MOST_SCANS: usize = 12;

pub(super) fn tank(watcher: &mut Watcher, ui: &mut Ui) {
    let Some(id) = watcher.focus.tank else {
        ui.colored_label(MUTED, "Click a tank, or press T, to see its state, what its radar told it and what its bot drew.");
        return;
    };
    let frame = watcher.moment.frame();
    let tank = frame.tanks[id.index()];
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(watcher.cast.name(id))
                .size(17.0)
                .color(watcher.cast.colour(id).mix(TEXT, 0.2)),
        );
        ui.colored_label(MUTED, condition(&tank));
    });
    if frame.drawings[id.index()].is_cut_off() {
        ui.colored_label(GOLD, "It drew too much in this tick, and the rest is cut off.");
    }
    let tunable = sliders::show(watcher, id, ui).is_some();
    heading(ui, "State");
    if let Some(sky) = watcher.moment.frame().skies.get(id.index()) {
        defences(sky, ui);
    } else {
        state(&tank, ui);
        heading(ui, "Radar");
        radar(watcher, id, ui);
    }
    let params = &watcher.cast.info.tanks[id.index()].params;
    if !tunable && !params.is_empty() {
        heading(ui, "Parameters");
        figures(ui, "parameters", params.iter().map(|(name, value)| [name.clone(), value.clone()]));
    }
}

fn condition(tank: &TankState) -> String {
    match tank.docking {
        _ if !tank.alive => "destroyed".to_owned(),
        Docking::Docking(outpost) => format!("docking at outpost {outpost}"),
        Docking::Docked(outpost) => format!("docked at outpost {outpost}"),
        Docking::Undocking(outpost) => format!("leaving outpost {outpost}"),
        Docking::Free if tank.energy == 0.0 => "disabled".to_owned(),
        Docking::Free if tank.missiles > 0 => format!("missiles: {}", tank.missiles),
        Docking::Free => String::new(),
    }
}

fn state(tank: &TankState, ui: &mut Ui) {
    let to_go = |remainder: f64, unit| match remainder {
        0.0 => String::new(),
        _ if remainder.is_infinite() => "without end".to_owned(),
        _ => format!("{remainder:.1}{unit} to go"),
    };
    figures(
        ui,
        "state",
        [
            [
                "Position".to_owned(),
                format!("{:.1}, {:.1}", tank.position.x, tank.position.y),
                String::new(),
            ],
            [
                "Energy".to_owned(),
                format!("{:.1}", tank.energy),
                format!("gun heat {:.1}", tank.gun_heat),
            ],
            [
                "Velocity".to_owned(),
                format!("{:.1}", tank.velocity),
                to_go(tank.distance_remaining, ""),
            ],
            [
                "Body".to_owned(),
                tank.heading.to_string(),
                to_go(tank.turn_remaining.to_degrees(), "°"),
            ],
            [
                "Gun".to_owned(),
                tank.gun.to_string(),
                to_go(tank.gun_turn_remaining.to_degrees(), "°"),
            ],
            [
                "Radar".to_owned(),
                tank.radar.to_string(),
                to_go(tank.radar_turn_remaining.to_degrees(), "°"),
            ],
        ],
    );
}

fn defences(sky: &Sky, ui: &mut Ui) {
    let standing = sky.bases.iter().filter(|&&stands| stands).count();
    let rows = [
        ["Wave".to_owned(), sky.wave.to_string()],
        ["Bases".to_owned(), format!("{standing} of {}", sky.bases.len())],
        ["Stock".to_owned(), sky.stock.map(|stock| stock.to_string()).join(", ")],
        ["Threats".to_owned(), sky.threats.len().to_string()],
    ];
    let seekers = sky.interceptors.iter().take(MOST_SCANS).map(|missile| {
        let reading =
            missile.lit.map_or("dark".to_owned(), |sector| format!("sector {sector} is lit"));
        [format!("Seeker {}", missile.id), reading]
    });
    figures(ui, "defences", rows.into_iter().chain(seekers));
}

fn radar(watcher: &Watcher, id: TankId, ui: &mut Ui) {
    let mut scans = watcher.moment.scans(id);
    if scans.is_empty() {
        ui.colored_label(
            MUTED,
            format!("It has seen nothing in the last {} ticks.", Moment::MEMORY),
        );
    }
    scans.sort_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
    for (age, scan) in scans.iter().take(MOST_SCANS) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(
                watcher.cast.colour(scan.tank).mix(TEXT, 0.25),
                watcher.cast.name(scan.tank),
            );
            let when = match age {
                0 => "in this tick".to_owned(),
                1 => "1 tick ago".to_owned(),
                _ => format!("{age} ticks ago"),
            };
            ui.colored_label(MUTED, when);
        });
        ui.label(format!(
            "{:.0} away, bearing {}, energy {:.1}\nheading {}, velocity {:.1}",
            scan.distance, scan.bearing, scan.energy, scan.heading, scan.velocity
        ));
    }
    if let more @ 1.. = scans.len().saturating_sub(MOST_SCANS) {
        ui.colored_label(MUTED, format!("and {more} further away"));
    }
}

pub(super) fn shot(watcher: &mut Watcher, ui: &mut Ui) {
    let Some(shot) = watcher.focus.shot.as_ref().map(|view| &view.shot) else {
        ui.colored_label(MUTED, "Click a bullet to see where it was aimed, where its target went, and which angles would have hit. It is easier when paused.");
        return;
    };
    let (shooter, target) = (watcher.cast.name(shot.shooter), watcher.cast.name(shot.target));
    ui.label(RichText::new(format!("{shooter} at {target}")).size(17.0).color(TEXT));
    ui.colored_label(
        if shot.end == ShotEnd::Hit { GOOD } else { ALARM.mix(TEXT, 0.3) },
        verdict(shot),
    );
    let range =
        shot.range().map_or("none".to_owned(), |range| format!("{} to {}", range.low, range.high));
    figures(
        ui,
        "shot",
        [
            ["Bullet".to_owned(), format!("{}, ordered at tick {}", shot.bullet, shot.tick)],
            ["Power".to_owned(), format!("{:.2}", shot.power)],
            ["Distance".to_owned(), format!("{:.0}", shot.distance)],
            ["Sideways speed".to_owned(), format!("{:.1}", shot.sideways_speed)],
            ["Angle fired".to_owned(), shot.aim().to_string()],
            ["Would have hit".to_owned(), range],
        ],
    );
    ui.horizontal(|ui| {
        for (name, tick) in [("Go to the firing", shot.tick), ("Go to the passing", shot.passed)] {
            if ui.button(name).clicked() {
                watcher.playback.seek(tick);
            }
        }
    });
    ui.colored_label(MUTED, "The white line is the aim, the dots are the target's real path, and the green wedge would have hit. Angles go clockwise from the line of sight.");
}

fn verdict(shot: &Shot) -> String {
    let gap = shot.range().map(|range| range.gap_to(shot.aim()));
    let side = match shot.excess_lead() {
        Some(lead) if lead.to_radians() < 0.0 => "behind",
        Some(_) => "ahead of",
        None => "wide of",
    };
    match (shot.end, gap) {
        (ShotEnd::Hit, _) => "It hit.".to_owned(),
        (ShotEnd::InFlight, _) => "It was still in the air when the ticks ran out.".to_owned(),
        (_, None) => "No angle could have hit: the target was covered, or gone.".to_owned(),
        (_, Some(gap)) if gap.to_radians() > 0.0 => format!("It went {gap} {side} the target."),
        (ShotEnd::HitTeammate, _) => "It was on target, but hit a teammate.".to_owned(),
        _ => "It was on target, but met something on the way.".to_owned(),
    }
}

/// Rows of a name and its figures.
pub(super) fn figures<const N: usize>(
    ui: &mut Ui,
    id: &str,
    rows: impl IntoIterator<Item = [String; N]>,
) {
    egui::Grid::new(id)
        .num_columns(N)
        .min_row_height(16.0)
        .min_col_width(72.0)
        .spacing([12.0, 3.0])
        .show(ui, |ui| {
            for row in rows {
                for (column, cell) in row.into_iter().enumerate() {
                    let text = RichText::new(cell).color(if column == 1 { TEXT } else { MUTED });
                    ui.add(egui::Label::new(text).wrap_mode(if column + 1 == N {
                        egui::TextWrapMode::Truncate
                    } else {
                        egui::TextWrapMode::Extend
                    }));
                }
                ui.end_row();
            }
        });
}
