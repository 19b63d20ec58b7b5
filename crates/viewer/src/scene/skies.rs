//! The defence mode: each contestant's world, seen from the side, in a pane of its own.

use epaint::emath::Align2;
use epaint::{Color32, Mesh, Stroke, vec2};
use tankard_rules::defence::{self, BlastKind, DefenceRules, Seeker, Sky, Threat, ThreatKind};
use tankard_rules::geometry::{Heading, Rect, Vec2};
use tankard_rules::{Field, TankId};

use super::effects::{self, Blast, scatter};
use super::{Pose, Scene, Sketch, insight, ordnance};
use crate::palette::{ALARM, BACKDROP, FIRE, GOLD, GROUND, INK, MUTED, STEEL, TEXT, Tint};

/// How far a seeker's fan is drawn. Its lit sector reaches three times as far.
const FAN: f64 = 60.0;
const SMOKE_TICKS: f64 = 44.0;
const HORIZON: Color32 = Color32::from_rgb(44, 52, 88);

pub(super) fn draw(scene: Scene, rules: &DefenceRules, sketch: &mut Sketch) {
    let (field, lens) = (scene.cast.info.arena.field, sketch.lens);
    for (id, sky) in scene.cast.tanks().zip(&scene.moment.frame().skies) {
        sketch.lens.centre = lens.centre - scene.cast.pane(id).min;
        sketch.within(field.bounds(), |sketch| {
            let next = scene.moment.coming().skies.get(id.index()).unwrap_or(sky);
            let pane = Pane { scene, rules, field, id, sky, next, colour: scene.cast.colour(id) };
            pane.night(sketch);
            pane.threats(sketch);
            pane.interceptors(sketch);
            pane.shells(sketch);
            pane.ground(sketch);
            pane.blasts(sketch);
            insight::drawing_of(scene, id, sketch);
            pane.caption(sketch);
        });
    }
    sketch.lens = lens;
}

/// An interceptor with its seeker's fan, and the lit sector if there is one.
pub fn interceptor(
    missile: &defence::Interceptor,
    seeker: &Seeker,
    colour: Color32,
    time: f64,
    sketch: &mut Sketch,
) {
    let defence::Interceptor { position, heading, lit, .. } = *missile;
    let width = seeker.sector_width();
    let start_of = |sector| heading + seeker.bearing(sector) - width / 2.0;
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
            [GOLD.light(0.8), Color32::TRANSPARENT],
        );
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

    fn night(&self, sketch: &mut Sketch) {
        let mut mesh = Mesh::default();
        for (corner, shade) in self.field.bounds().corners().into_iter().zip([
            HORIZON,
            BACKDROP.mix(GROUND, 0.4),
            BACKDROP.mix(GROUND, 0.4),
            HORIZON,
        ]) {
            mesh.colored_vertex(sketch.lens.to_screen(corner), shade);
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        sketch.add(mesh);
        let size = self.field.bounds().size();
        for star in 0..(sketch.pixels(size.x) as u32 / 6).min(70) {
            let [x, y, brightness] = scatter(size, star);
            sketch.disc(
                Vec2::new(x, 0.2 + 0.8 * y) * size,
                0.9 / sketch.lens.scale,
                TEXT.fade(0.6 * brightness * y),
            );
        }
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

    fn ground(&self, sketch: &mut Sketch) {
        let (level, earth) = (defence::GROUND, INK.mix(GROUND, 0.5));
        for (index, &stands) in self.sky.bases.iter().enumerate() {
            self.city(self.rules.base(index, self.field), stands, sketch);
        }
        sketch.block(
            Rect { min: Vec2::ZERO, max: Vec2::new(self.field.width, level - 6.0) },
            0.0,
            earth,
        );
        sketch.line(
            Vec2::new(0.0, level - 6.0),
            Vec2::new(self.field.width, level - 6.0),
            Stroke::new(1.5, STEEL),
        );
        for (silo, stock) in DefenceRules::silos(self.field).into_iter().zip(self.sky.stock) {
            let pose = Pose::new(silo, Heading::NORTH);
            let lamp = if stock > 0 { self.colour } else { STEEL };
            sketch.disc(pose.at(0.0, 3.0), 9.0, lamp);
            sketch.polygon(pose.mirrored(&[(15.0, 4.0), (28.0, -7.0)]), STEEL, Stroke::NONE);
            if sketch.pixels(level) >= 10.0 {
                sketch.text(
                    sketch.lens.to_screen(silo.with_y(0.0)),
                    Align2::CENTER_BOTTOM,
                    &stock.to_string(),
                    12.0,
                    TEXT,
                );
            }
        }
    }

    fn city(&self, base: Vec2, stands: bool, sketch: &mut Sketch) {
        sketch.glow(base, 44.0, if stands { self.colour.light(0.35) } else { FIRE.light(0.14) });
        for tower in 0..5 {
            let [tall, shade, lit] = scatter(base, tower);
            let left = base.x - 22.5 + 9.0 * f64::from(tower);
            let height = if stands {
                12.0 + 14.0 * tall + 6.0 * f64::from(2 - tower.abs_diff(2))
            } else {
                2.0 + 6.0 * tall
            };
            let walls = Rect {
                min: Vec2::new(left, base.y - 6.0),
                max: Vec2::new(left + 8.0, base.y - 6.0 + height),
            };
            sketch.block(
                walls,
                0.0,
                if stands { self.colour.mix(INK, 0.15 + 0.35 * shade) } else { INK },
            );
            for floor in 1..(height / 6.0) as u32 {
                let window = walls.min
                    + Vec2::new(
                        2.5 + 3.0 * ((lit * f64::from(floor * 7)) % 1.0).round(),
                        6.0 * f64::from(floor),
                    );
                sketch.block(Rect::around(window, 1.0), 0.0, TEXT);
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
                    Blast { centre, size: 14.0, colour: MUTED, ticks: 14.0 }.draw(age, sketch)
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
