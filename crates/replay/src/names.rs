use std::collections::BTreeMap;

use tankard_rules::BattleInfo;

/// What to call each tank: its bot's name, with a number if several tanks share that.
pub fn tank_names(info: &BattleInfo) -> Vec<String> {
    distinct(info.tanks.iter().map(|tank| tank.name.as_str()))
}

/// What to call each side: as it was given, with a number if several were given alike.
pub fn side_names(info: &BattleInfo) -> Vec<String> {
    distinct(info.sides.iter().map(String::as_str))
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    let numbered: Vec<_> = names
        .map(|name| (name, *counts.entry(name).and_modify(|n| *n += 1).or_insert(1)))
        .collect();
    let label = |(name, number): (&str, u32)| match counts[name] {
        1 => name.to_owned(),
        _ => format!("{name} {number}"),
    };
    numbered.into_iter().map(label).collect()
}
