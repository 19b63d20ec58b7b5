//! The squad and its parts in whole battles.

mod arena;
mod navigation;
mod roles;
mod scripted;

use tankard_bot::Bot;
use tankard_bot::rules::{Arena, Frame};
use tankard_engine::{Battle, Detail, Entrant, Side};

fn built_in(name: &str) -> Arena {
    tankard_roster::arena(name).unwrap().arena.as_ref().clone()
}

fn team<B: Bot>(size: usize) -> Side {
    Side::from(Entrant::linked::<B>("bot").unwrap()).filled_to(size)
}

/// A squad with these roles switched off.
fn squad_without(roles: &[&str], size: usize) -> Side {
    let squad = Entrant::linked::<tankard_squad::Squad>("squad").unwrap();
    let squad = roles.iter().fold(squad, |squad, role| squad.with(role, 0).unwrap());
    Side::from(squad).filled_to(size)
}

fn frames(battle: &Battle, detail: Detail) -> impl Iterator<Item = Frame> + use<> {
    let mut run = battle.start(detail);
    std::iter::from_fn(move || run.next_frame().cloned())
        .inspect(|frame| assert_eq!(frame.faults, []))
}
