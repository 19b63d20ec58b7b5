//! Team messages.

use tankard_rules::{Commands, Letter};

use crate::fleet::Fleet;

/// Replaces each inbox with what living teammates sent along with this tick's orders.
pub(crate) fn deliver(fleet: &mut Fleet, commands: &[Commands]) {
    let Fleet { tanks, sides, present, .. } = fleet;
    for id in present.iter() {
        tanks[id.index()].inbox.clear();
    }
    for &sender in present.iter() {
        if !tanks[sender.index()].is_alive() {
            continue;
        }
        let team = &sides[tanks[sender.index()].member.side.index()].members;
        for Letter { peer, bytes } in commands[sender.index()].extras.mail.letters() {
            for &mate in team {
                let tank = &mut tanks[mate.index()];
                if mate != sender && tank.is_alive() && peer.is_none_or(|peer| peer == mate) {
                    tank.inbox.deliver(Letter { peer: Some(sender), bytes });
                }
            }
        }
    }
}
