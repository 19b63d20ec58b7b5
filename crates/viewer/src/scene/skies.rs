//! The defence mode: each contestant's world, seen from the side, in a pane of its own.

use epaint::emath::Align2;
use epaint::{Color32, Stroke, vec2};
use tankard_rules::defence::{self, BlastKind, DefenceRules, Seeker, Sky, Threat, ThreatKind};
use tankard_rules::geometry::{Heading, Vec2};
use tankard_rules::{Field, TankId};

use super::effects::{self, Flash};
use super::{Pose, Scene, Sketch, backdrop, insight, ordnance};
use crate::palette::{ALARM, FIRE, GOLD, INK, MUTED, STEEL, TEXT, Tint};

/// How far a seeker's fan is drawn. Its lit sector reaches three times as far.
const FAN: f64 = 60.0;
const SMOKE_TICKS: f64 = 44.0;

pub(super) fn draw(scene: Scene, rules: &DefenceRules, sketch: &mut Sketch) {
    let (field, lens) = (scene.cast.info.arena.field, sketch.lens);
    for (id, sky) in scene.cast.tanks().zip(&scene.moment.frame().skies) {
        sketch.lens.centre = lens.centre - scene.cast.pane(id).min;
        sketch.within(field.bounds(), |sketch| {
            let next = scene.moment.coming().skies.get(id.index()).unwrap_or(sky);
            let pane = Pane { scene, rules, field, id, sky, next, colour: scene.cast.colour(id) };
            backdrop(rules, field, sky, pane.colour, sketch);
            pane.threats(sketch);
            pane.interceptors(sketch);
            pane.shells(sketch);
            pane.blasts(sketch);
            insight::drawing_of(scene, id, sketch);
            pane.caption(sketch);
        });
    }
    sketch.lens = lens;
}

/// An interceptor with its seeker's fan, and the lit sector if there is one.
pub(crate) fn interceptor(
    missile: &defence::Interceptor,
    seeker: &Seeker,
    colour: Color32,
    time: f64,
    sketch: &mut Sketch,
) {
    let defence::Interceptor { position, heading, lit, .. } = *missile;
    let width = seeker.sector_width();
    let start_of = |sector| seeker.sector_start(heading, sector);
    for sector in 0..seeker.sectors {
        let strength = if sector % 2 == 0 { 0.3 } else { 0.12 };
        sketch.fan(
            position,
            FAN,
            start_of(sector),
            width,
            [colour.light(strength), colour.light(strength / 5.0)],
        );
    }
    if let Some(sector) = lit {
        sketch.fan(
            position,
            3.0 * FAN,
            start_of(sector),
            width,
            [GOLD.light(0.55), Color32::TRANSPARENT],
        );
        for edge in [start_of(sector), start_of(sector) + width] {
            let tip = position + edge.direction() * 3.0 * FAN;
            sketch.ribbon(&[(position, 1.0, GOLD.fade(0.9)), (tip, 1.0, Color32::TRANSPARENT)]);
        }
    }
    let pose = Pose::new(position, heading).scaled(0.8);
    ordnance::flame(pose, time, sketch);
    ordnance::rocket(pose, colour, sketch);
}

struct Pane<'a> {
    scene: Scene<'a>,
    rules: &'a DefenceRules,
    field: Field,
    id: TankId,
    sky: &'a Sky,
    /// The sky one tick on.
    next: &'a Sky,
    colour: Color32,
}

impl Pane<'_> {
    /// How far the tick under way has got.
    fn part(&self) -> f64 {
        self.scene.moment.lag().min(1.0)
    }

    fn threats(&self, sketch: &mut Sketch) {
        for threat in &self.sky.threats {
            let next = self.next.threats.binary_search_by_key(&threat.id, |next| next.id);
            let next = next.map_or(threat, |place| &self.next.threats[place]);
            let Threat { kind, origin, .. } = *threat;
            let position = threat.position.lerp(next.position, self.part());
            let pose = Pose::new(position, Heading::between(origin, next.position));
            if kind == ThreatKind::Bomber {
                sketch.ribbon(&[
                    (pose.at(0.0, -90.0), 6.0, Color32::TRANSPARENT),
                    (pose.at(0.0, -12.0), 3.0, MUTED.fade(0.7)),
                ]);
                sketch.polygon(
                    pose.mirrored(&[(0.0, 8.0), (15.0, -9.0)]),
                    ALARM.mix(INK, 0.25),
                    Stroke::NONE,
                );
                sketch.polygon(
                    pose.mirrored(&[(0.0, 18.0), (3.5, 8.0), (3.0, -15.0)]),
                    ALARM.mix(TEXT, 0.45),
                    Stroke::NONE,
                );
                continue;
            }
            let colour = if kind == ThreatKind::Bomb { FIRE } else { ALARM };
            sketch.ribbon(&[(origin, 1.5, colour.light(0.12)), (position, 2.5, colour.light(0.9))]);
            sketch.glow(position, 16.0, colour.light(0.9));
            sketch.polygon(
                pose.mirrored(&[(0.0, 6.0), (3.0, -4.0)]),
                TEXT.mix(colour, 0.2),
                Stroke::NONE,
            );
        }
    }

    fn interceptors(&self, sketch: &mut Sketch) {
        let past = self.scene.moment.past().filter_map(|(age, frame)| {
            Some((age / SMOKE_TICKS, frame.skies.get(self.id.index())?))
        });
        let puffs = past.flat_map(|(age, sky)| {
            sky.interceptors
                .iter()
                .map(move |missile| (missile.id, age, missile.position, self.colour))
        });
        ordnance::smoke(puffs, 0.6, sketch);
        for missile in &self.sky.interceptors {
            let next =
                self.next.interceptors.iter().find(|next| next.id == missile.id).unwrap_or(missile);
            let between = defence::Interceptor {
                position: missile.position.lerp(next.position, self.part()),
                heading: missile.heading + (next.heading - missile.heading) * self.part(),
                ..*missile
            };
            interceptor(
                &between,
                &self.rules.seeker,
                self.colour,
                self.scene.moment.time(),
                sketch,
            );
        }
    }

    fn shells(&self, sketch: &mut Sketch) {
        for shell in &self.sky.shells {
            let position =
                shell.position.move_towards(shell.aim, defence::Shell::SPEED * self.part());
            sketch.ribbon(&[
                (shell.origin, 1.5, self.colour.light(0.1)),
                (position, 2.5, self.colour.light(1.0)),
            ]);
            sketch.disc(position, 2.5, TEXT);
            for arm in [Vec2::new(5.0, 5.0), Vec2::new(5.0, -5.0)] {
                sketch.line(shell.aim - arm, shell.aim + arm, Stroke::new(1.5, self.colour));
            }
        }
    }

    fn blasts(&self, sketch: &mut Sketch) {
        for blast in &self.sky.blasts {
            let (centre, age) = (blast.centre, f64::from(blast.age) + self.scene.moment.lag());
            match blast.kind {
                BlastKind::Burst if age < f64::from(defence::Blast::TICKS) => {
                    sketch.disc(centre, blast.radius(), self.colour.light(0.3));
                    sketch.glow(centre, blast.radius(), TEXT.light(0.8));
                    sketch.ring(
                        centre,
                        blast.radius(),
                        Stroke::new(1.5, self.colour.mix(TEXT, 0.5)),
                    );
                }
                BlastKind::Burst => {}
                BlastKind::Kill => {
                    effects::explosion(centre, 0.35, self.colour, age * 1.25, sketch)
                }
                BlastKind::Impact => effects::explosion(centre, 0.7, ALARM, age * 1.25, sketch),
                BlastKind::Miss => {
                    Flash { centre, size: 14.0, colour: MUTED, ticks: 14.0 }.draw(age, sketch)
                }
            }
        }
    }

    fn caption(&self, sketch: &mut Sketch) {
        let pane = sketch.lens.rect(self.field.bounds());
        let chosen = self.scene.focus.tank == Some(self.id);
        let edge = if chosen { self.colour } else { STEEL };
        sketch.add(epaint::Shape::rect_stroke(pane, 0.0, (2.0, edge), epaint::StrokeKind::Inside));
        if pane.width() >= 200.0 {
            let name = self.scene.cast.name(self.id);
            sketch.text(
                pane.left_top() + vec2(10.0, 8.0),
                Align2::LEFT_TOP,
                name,
                14.0,
                self.colour.mix(TEXT, 0.4),
            );
            let wave = match self.sky.bases.contains(&true) {
                true => format!("wave {} of {}", self.sky.wave, self.rules.waves.count),
                false => "fallen".to_owned(),
            };
            sketch.text(pane.right_top() + vec2(-10.0, 8.0), Align2::RIGHT_TOP, &wave, 14.0, MUTED);
        }
    }
}
