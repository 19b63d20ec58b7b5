//! Team messages.

use tankard_rules::Letter;

use crate::fleet::Fleet;

/// Replaces each inbox with what living teammates sent along with this tick's orders.
pub(crate) fn deliver(fleet: &mut Fleet) {
    let Fleet { tanks, sides, present, .. } = fleet;
    for id in present.iter() {
        tanks[id.index()].observation.extras.mail.clear();
    }
    for &sender in present.iter() {
        if !tanks[sender.index()].is_alive() {
            continue;
        }
        let team = &sides[tanks[sender.index()].member.side.index()].members;
        let outbox = std::mem::take(&mut tanks[sender.index()].extras.mail);
        for Letter { peer, bytes } in outbox.letters() {
            for &mate in team {
                let tank = &mut tanks[mate.index()];
                if mate != sender && tank.is_alive() && peer.is_none_or(|peer| peer == mate) {
                    tank.observation.extras.mail.deliver(Letter { peer: Some(sender), bytes });
                }
            }
        }
        tanks[sender.index()].extras.mail = outbox;
    }
}
