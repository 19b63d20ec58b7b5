use tankard_roster::{ARENAS, Error, arena};
use tankard_rules::geometry::{Angle, Circle, Heading, Rect, Vec2};
use tankard_rules::{Arena, MissileRules, Mode, Obstacle, Outpost, OutpostRules, SideId, Spawn};

use crate::{from_windows, saved};

const SAMPLE: &str = include_str!("samples/arena-1.toml");

fn read(contents: impl AsRef<[u8]>) -> Result<Arena, Error> {
    let (_folder, path) = saved("pit.toml", contents);
    arena(&path).map(|venue| Arena::clone(&venue.arena))
}

#[test]
fn every_built_in_arena_loads_under_its_own_name() {
    for built_in in ARENAS {
        assert_eq!(arena(built_in.name).unwrap().arena.name, built_in.name);
    }
    assert_eq!(*arena("classic").unwrap().arena, Arena::default());
}

#[test]
fn the_smallest_file_takes_its_name_from_the_path() {
    assert_eq!(
        read("width = 800\nheight = 600").unwrap(),
        Arena { name: "pit".into(), ..Arena::default() }
    );
}

#[test]
fn the_stored_sample_reads_whole_however_it_was_saved() {
    let circle = |x, y, radius| Circle { centre: Vec2::new(x, y), radius };
    let expected = Arena {
        name: "The Pit".into(),
        gun_cooling_rate: 0.2,
        inactivity_ticks: 600,
        spawns: vec![Spawn {
            position: Vec2::splat(100.0),
            heading: Heading::EAST,
            side: Some(SideId(1)),
        }],
        obstacles: vec![
            Obstacle::Circle(circle(450.0, 350.0, 40.0)),
            Obstacle::Rect(Rect { min: Vec2::new(440.0, 50.0), max: Vec2::new(460.0, 150.0) }),
        ],
        mode: Mode::Outposts(OutpostRules {
            outposts: vec![
                Outpost { body: circle(200.0, 500.0, 30.0), docks: 3 },
                Outpost { body: circle(700.0, 500.0, 30.0), docks: 2 },
            ],
            docking_ticks: 10,
            points_per_tick: 1.0,
            respawn_work: 100,
            victory_points: 50.0,
            tick_limit: 900,
        }),
        missiles: Some(MissileRules {
            pickup_ticks: 50,
            max_pickups: 3,
            capacity: 1,
            speed: 12.0,
            turn_rate: Angle::degrees(5.0),
            fuel_ticks: 80,
            damage: 15.0,
        }),
        ..Arena::open(900.0, 700.0)
    };
    assert_eq!(read(SAMPLE).unwrap(), expected);
    assert_eq!(read(from_windows(SAMPLE)).unwrap(), expected);
}

#[test]
fn a_mistake_is_pointed_at() {
    const SPAWN: &str = "[[spawns]]\nposition = [100, 100]\n";
    for (after_the_size, expected_line, expected) in [
        ("widht = 3", 3, "unknown field `widht`"),
        ("gun_cooling_rate = \"0.1\"", 3, "expected a number, without quotes"),
        ("gun_cooling_rate = nan", 3, "must be a number from 0.1 to 10"),
        ("\ninactivity_ticks = 1.5", 4, "must be a whole number"),
        ("name\u{a0}= \"pit\"", 3, "no-break space"),
        ("mode = \"capture\"", 3, "unknown variant `capture`"),
        ("mode = \"outposts\"", 3, "two or more [[outposts]]"),
        ("name = \"a\\u001b[2J\"", 3, "on one line"),
        ("[[spawns]]\nposition = [900, 40]", 4, "outside the 800 x 600 field"),
        ("[[spawns]]\nposition = [10, 40]", 4, "at least 18 inside"),
        ("[[spawns]]\nposition = [1, 2, 3]", 4, "two finite numbers"),
        (&format!("{SPAWN}[[spawns]]\nposition = [135, 70]"), 6, "on the spawn at [100, 100]"),
        (&format!("{SPAWN}[[obstacles]]\nposition = [130, 100]\nradius = 20"), 4, "in the solid"),
        ("[[obstacles]]\nposition = [10, 100]\nradius = 20", 4, "outside the 800 x 600 field"),
        ("[[obstacles]]\nposition = [100, 100]", 3, "either `radius` or `size"),
        ("[[obstacles]]\nposition = [400, 300]\nsize = [780, 580]", 3, "less than 5% of the field"),
        ("[[outposts]]\nposition = [400, 300]\nradius = 30", 3, "add another"),
        ("[missiles]\nspeed = 0", 4, "from 1 to 20"),
    ] {
        for text in [str::to_owned, from_windows]
            .map(|save| save(&format!("width = 800\nheight = 600\n{after_the_size}")))
        {
            let Err(Error::InFile { line, message, .. }) = read(&text) else {
                panic!("accepted: {text}")
            };
            assert!(message.contains(expected) && line == expected_line, "{line}: {message}");
        }
    }
}

#[test]
fn an_error_shows_its_line() {
    let error = read("# Too narrow.\nwidth = 80\nheight = 600\n").unwrap_err().to_string();
    let expected = "pit.toml:2: `width` must be a whole number from 400 to 20000\n  |\n2 | width = 80\n  |         ^^";
    assert!(error.ends_with(expected), "{error}");
}

#[test]
fn what_is_no_arena_file_is_refused() {
    assert!(matches!(read(""), Err(Error::InFile { message, .. }) if message.contains("`width`")));
    assert!(matches!(read(b"\xff\xfew\0i\0"), Err(Error::NotText { line: 1, .. })));
    assert!(matches!(read(vec![b'#'; (4 << 20) + 1]), Err(Error::TooLarge { .. })));
    assert!(matches!(
        read(format!("width = {}", "[".repeat(100_000))),
        Err(Error::InFile { line: 1, .. })
    ));
}
