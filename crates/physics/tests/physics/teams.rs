use tankard_physics::Game;
use tankard_rules::{Arena, Mailbag, MailbagFull, TankId};

use crate::scene::{NORTH, Plan, Scene};

fn three_against_one() -> Scene {
    let team = (1..=3)
        .fold(Plan::on(Arena::default()), |plan, place| plan.tank(0, (100 * place, 100), NORTH));
    team.tank(1, (700, 500), NORTH).start()
}

fn send(scene: &mut Scene, from: usize, to: Option<u32>, bytes: &[u8]) -> Result<(), MailbagFull> {
    scene.orders(from).extras.mail.post(to.map(TankId), |contents| {
        contents.extend_from_slice(bytes);
        Ok(())
    })
}

fn inboxes(scene: &Scene) -> [Vec<(u32, u8)>; 4] {
    [0, 1, 2, 3].map(|tank| {
        let mail = scene.observation(tank).extras.mail;
        mail.letters().map(|letter| (letter.peer.unwrap().0, letter.bytes[0])).collect()
    })
}

#[test]
fn messages_reach_teammates_in_the_next_tick_and_nobody_else() -> Result<(), MailbagFull> {
    let mut scene = three_against_one();
    send(&mut scene, 0, None, &[10])?;
    send(&mut scene, 1, Some(2), &[11])?;
    send(&mut scene, 1, Some(3), &[12])?;
    scene.run(1);
    assert_eq!(inboxes(&scene), [vec![], vec![(0, 10)], vec![(0, 10), (1, 11)], vec![]]);
    scene.run(1);
    assert!(inboxes(&scene).iter().all(Vec::is_empty));
    Ok(())
}

#[test]
fn a_sender_that_dies_in_the_tick_is_not_heard() -> Result<(), MailbagFull> {
    let mut scene = three_against_one();
    send(&mut scene, 1, None, &[10])?;
    scene.world.retire(TankId(1));
    scene.run(1);
    assert!(inboxes(&scene).iter().all(Vec::is_empty));
    Ok(())
}

#[test]
fn a_message_past_the_limit_is_refused_and_the_others_still_go() {
    let mut scene = three_against_one();
    assert_eq!(send(&mut scene, 0, Some(1), &[1; Mailbag::MAX_BYTES - 1]), Ok(()));
    assert_eq!(send(&mut scene, 0, Some(1), &[2; 2]), Err(MailbagFull));
    assert_eq!(send(&mut scene, 0, Some(1), &[3]), Ok(()));
    scene.run(1);
    assert_eq!(inboxes(&scene)[1], [(0, 1), (0, 3)]);
}
