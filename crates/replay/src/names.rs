use std::collections::BTreeMap;

use tankard_rules::{BattleInfo, SideId};

/// What to call each tank: its bot's name, numbered if several tanks share that. `squad 2.3` is the
/// third `squad` on the second side that has any.
pub fn tank_names(info: &BattleInfo) -> Vec<String> {
    distinct(info.tanks.iter().map(|tank| (tank.name.as_str(), tank.side)))
}

/// What to call each side: as it was given, numbered if several were given alike.
pub fn side_names(info: &BattleInfo) -> Vec<String> {
    distinct(info.sides.iter().map(String::as_str).zip((0..).map(SideId)))
}

fn distinct<'a>(names: impl Iterator<Item = (&'a str, SideId)>) -> Vec<String> {
    let mut counts = BTreeMap::<&str, BTreeMap<SideId, usize>>::new();
    let count = |(name, side)| {
        let sides = counts.entry(name).or_default();
        let within_side = *sides.entry(side).and_modify(|count| *count += 1).or_insert(1);
        (name, side, sides.len(), within_side)
    };
    let numbered: Vec<_> = names.map(count).collect();
    let label = |(name, side, among_sides, within_side): (&str, SideId, usize, usize)| match (
        counts[name].len() > 1,
        counts[name][&side] > 1,
    ) {
        (false, false) => name.to_owned(),
        (true, false) => format!("{name} {among_sides}"),
        (false, true) => format!("{name} {within_side}"),
        (true, true) => format!("{name} {among_sides}.{within_side}"),
    };
    numbered.into_iter().map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_only_the_numbers_that_it_needs() {
        let seats =
            [("a", 0), ("a", 0), ("b", 0), ("c", 0), ("a", 1), ("b", 1), ("d", 1), ("d", 1)];
        let names = distinct(seats.into_iter().map(|(name, side)| (name, SideId(side))));
        assert_eq!(names, ["a 1.1", "a 1.2", "b 1", "c", "a 2", "b 2", "d 1", "d 2"]);
    }
}
