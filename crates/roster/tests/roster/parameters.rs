use tankard_roster::{Roster, parameter_file};

use crate::{from_windows, saved};

const SAMPLE: &str = include_str!("samples/parameters-1.toml");

fn spec(text: &str) -> Result<String, String> {
    Roster::default().entrant(text).map(|entrant| entrant.spec()).map_err(|error| error.to_string())
}

#[test]
fn the_stored_sample_reads_whole_however_it_was_saved() {
    for text in [SAMPLE.to_owned(), from_windows(SAMPLE)] {
        let (_folder, path) = saved("best.toml", text);
        assert_eq!(spec(&format!("gunner@{path}")).unwrap(), "gunner:aim=linear,lead=0.9,power=3");
    }
}

#[test]
fn a_setting_wins_over_the_file() {
    let (_folder, path) = saved("best.toml", SAMPLE);
    assert_eq!(spec(&format!("gunner@{path}:lead=1")).unwrap(), "gunner:aim=linear,lead=1,power=3");
}

#[test]
fn a_saved_file_reads_back_to_the_last_bit() {
    let tuned = Roster::default()
        .entrant("gunner:aim=head-on,power=1")
        .unwrap()
        .with("lead", 0.1 + 0.2)
        .unwrap();
    let (_folder, path) = saved("best.toml", parameter_file(&tuned));
    assert_eq!(spec(&format!("gunner@{path}")).unwrap(), tuned.spec());
}

#[test]
fn a_mistake_gets_a_hint() {
    let (_folder, path) = saved("best.toml", "lead = 1\npowr = 2\n");
    let (_other, empty) = saved("empty.toml", "");
    for (text, expected) in [
        (
            format!("gunner@{path}").as_str(),
            "best.toml:2: bot `gunner` has no parameter `powr`; did you mean `power`?",
        ),
        (&format!("gunner@{empty}"), "the file sets nothing"),
        ("gunner@missing.toml", "cannot read missing.toml"),
        ("gunner:lead=0,9", "with a decimal point"),
        ("gunner:lead=2", "must be a number from 0 to 1.5, not `2`"),
        ("gunner:lead=1,lead=0", "set twice"),
        ("gunner:aim=headon", "one of head-on, linear, circular"),
        ("Guner", "did you mean `gunner`?"),
    ] {
        let error = spec(text).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
