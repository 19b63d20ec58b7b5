//! One generation's networks in the air.

use epaint::{Color32, Stroke};
use tankard_rules::SideId;
use tankard_rules::defence::{Interceptor, SILOS, Sky};
use tankard_rules::geometry::Vec2;
use tankard_training::{Error, Launch, Neural, Sortie, Theatre, Training};

use crate::palette::{self, ALARM, GOLD, GOOD, MUTED, TEXT, Tint};
use crate::scene::{self, Sketch};

/// How long the ends of the flights stay in view.
const LINGER_TICKS: u32 = 25;

pub(super) struct Flock {
    pub(super) birds: Vec<Bird>,
    pub(super) theatre: Theatre,
    /// Ticks since the last flight ended.
    lingered: u32,
}

/// One network on one launch.
pub(super) struct Bird {
    pub(super) sortie: Sortie,
    launch: Launch,
    guidance: Neural,
    trail: Vec<Vec2>,
}

impl Flock {
    /// The coming generation. Each shows the next kind of launch: left or right, high or low.
    pub(super) fn of(training: &Training) -> Result<Self, Error> {
        let theatre = training.settings().theatre;
        let bird = |(network, launches): (_, Vec<Launch>)| {
            let launch = launches[training.history().len() % launches.len()];
            let sortie = Sortie::new(&launch, &theatre.rules);
            let guidance = Neural::new(&network, theatre.rules.interceptor.turn_rate);
            Bird { trail: vec![launch.silo, sortie.flight.position], sortie, launch, guidance }
        };
        Ok(Self { birds: training.trials()?.into_iter().map(bird).collect(), theatre, lingered: 0 })
    }

    pub(super) fn step(&mut self) {
        self.lingered += 1;
        for bird in self.birds.iter_mut().filter(|bird| bird.sortie.end.is_none()) {
            bird.sortie.step(&mut bird.guidance);
            bird.trail.push(bird.sortie.flight.position);
            self.lingered = 0;
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.lingered >= LINGER_TICKS
    }

    pub(super) fn draw(&self, chosen: usize, sketch: &mut Sketch) {
        let Theatre { field, rules } = &self.theatre;
        let bases = vec![true; rules.bases as usize];
        let sky = Sky { bases, stock: [rules.stock; SILOS], ..Sky::default() };
        scene::backdrop(rules, *field, &sky, flying(), sketch);

        // Networks that share a launch share its threat, which goes on while any of them flies.
        for group in self.birds.chunk_by(|a, b| a.launch == b.launch) {
            let last = group.iter().max_by_key(|bird| bird.sortie.flight.age).unwrap_or(&group[0]);
            let (origin, threat) = (last.launch.course.origin, last.sortie.threat());
            sketch.line(origin, threat, Stroke::new(1.5, ALARM.fade(0.5)));
            sketch.glow(threat, 18.0, ALARM.light(0.9));
            sketch.disc(threat, 3.5, TEXT.mix(ALARM, 0.3));
        }
        for bird in &self.birds {
            let (flight, colour) = (&bird.sortie.flight, bird.colour());
            sketch.path(bird.trail.iter().copied(), Stroke::new(1.0, colour.fade(0.4)));
            if let Some(heat) = flight.heat.filter(|_| bird.sortie.end.is_none()) {
                let width = rules.seeker.sector_width();
                let start = rules.seeker.sector_start(flight.heading, heat.sector);
                sketch.fan(
                    flight.position,
                    50.0,
                    start,
                    width,
                    [GOLD.fade(0.4), Color32::TRANSPARENT],
                );
            }
            sketch.disc(flight.position, 2.5, colour);
        }

        let Bird { sortie, trail, .. } = &self.birds[chosen];
        let (flight, colour) = (&sortie.flight, self.birds[chosen].colour());
        sketch.path(trail.iter().copied(), Stroke::new(2.0, colour.mix(TEXT, 0.4)));
        let missile = Interceptor {
            position: flight.position,
            heading: flight.heading,
            lit: flight.heat.map(|heat| heat.sector),
            ..Interceptor::default()
        };
        scene::interceptor(&missile, &rules.seeker, colour, flight.age.into(), sketch);
    }
}

impl Bird {
    pub(super) fn colour(&self) -> Color32 {
        match self.sortie.end {
            None => flying(),
            Some(_) if self.sortie.has_hit() => GOOD,
            Some(_) => MUTED,
        }
    }
}

pub(super) fn flying() -> Color32 {
    palette::side(SideId(0))
}
