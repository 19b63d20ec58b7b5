//! A bot for the defence arena. It fires one interceptor at each threat, and another only after a
//! miss. Anywhere else it does nothing.

mod silos;

use std::collections::BTreeMap;

use silos::Silos;
use tankard_bot::prelude::*;
use tankard_bot::rules::defence::{DefenceRules, InterceptorId, Report};
use tankard_bot::targeting::guidance::{
    Guidance, Network, Neural, Proportional, Pursuit, Reading, Unguided,
};

/// The network that steers unless `model` names another. Its last line says how it was trained.
pub const MODEL: &[u8] = include_bytes!("../model.txt");

#[derive(Clone, Copy)]
enum Law {
    Network,
    Proportional,
    Pursuit,
    None,
}

/// Guards its bases with guided interceptors.
pub struct Sentinel {
    rules: DefenceRules,
    silos: Silos,
    law: Law,
    network: Network,
    gain: f64,
    /// The guidance of each interceptor in flight.
    pilots: BTreeMap<InterceptorId, Box<dyn Guidance>>,
}

impl Bot for Sentinel {
    fn new(setup: &mut Setup) -> Self {
        let rules = setup.arena().defence().copied().unwrap_or_default();
        let laws = [
            ("network", Law::Network),
            ("proportional", Law::Proportional),
            ("pursuit", Law::Pursuit),
            ("none", Law::None),
        ];
        let law = setup.choice("guidance", "network", &laws);
        let network = Network::read(setup.file("model").unwrap_or(MODEL)).unwrap_or_else(|flaw| {
            setup.refuse(format_args!("the file is {flaw}; `tankard train --out FILE` makes one"));
            Network::default()
        });
        let gain = setup.param("gain", Proportional::GAIN, 1.0..=8.0);
        let silos = Silos::new(setup, rules.seeker);
        Self { rules, silos, law, network, gain, pilots: BTreeMap::new() }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let Some(report) = obs.defence() else { return };
        self.steer(report, cmd);

        let unanswered = |id| report.interceptors.iter().all(|flying| flying.threat != id);
        let mut stock = report.stock;
        for threat in report.threats.iter().filter(|threat| unanswered(threat.id)) {
            if let Some(silo) = self.silos.choose(threat.position, stock) {
                stock[silo] -= 1;
                cmd.intercept(silo, threat.id);
            }
        }
    }
}

impl Sentinel {
    fn steer(&mut self, report: &Report, cmd: &mut Commands) {
        let Self { rules, law, network, gain, pilots, .. } = self;
        let rate = rules.interceptor.turn_rate;
        if pilots.len() > report.interceptors.len() {
            pilots.retain(|&id, _| report.interceptors.iter().any(|flying| flying.id == id));
        }
        for flying in &report.interceptors {
            let pilot = pilots.entry(flying.id).or_insert_with(|| match law {
                Law::Network => Box::new(Neural::new(network, rate)),
                Law::Proportional => Box::new(Proportional::new(rate, *gain)),
                Law::Pursuit => Box::new(Pursuit::new(rate)),
                Law::None => Box::new(Unguided),
            });
            let reading = flying.heat.map(|heat| Reading {
                bearing: rules.seeker.bearing(heat.sector),
                strength: heat.strength,
            });
            cmd.steer(flying.id, pilot.steer(reading));
        }
    }
}
