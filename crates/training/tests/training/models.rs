use tankard_targeting::guidance::ModelError;
use tankard_training::{Exam, Network, Theatre};

/// As the first release wrote it. Every later one has to read it, and fly it as well.
const VERSION_1: &str = include_str!("model-1.txt");

fn read(text: &str) -> Result<Network, ModelError> {
    Network::read(text.as_bytes())
}

#[test]
fn a_model_of_version_1_still_hits() {
    let theatre = Theatre::default();
    let launches = theatre.launches(1000, 7).unwrap();
    assert!(
        Exam::of(&read(VERSION_1).unwrap(), &launches, &theatre.rules).network.hit_rate > 0.985
    );
}

#[test]
fn a_model_survives_writing_and_any_editor() {
    let network = read(VERSION_1).unwrap();
    let resaved = format!("\u{feff}# mine\r\n{}\r\n", VERSION_1.replace('\n', " \r\n"));
    assert_eq!(read(&network.to_string()), Ok(network.clone()));
    assert_eq!(read(&resaved), Ok(network));
}

#[test]
fn each_kind_of_damage_is_named() {
    let mut lines: Vec<_> = VERSION_1.lines().collect();
    assert_eq!(read(""), Err(ModelError::NotAModel));
    assert_eq!(read("width = 800"), Err(ModelError::NotAModel));
    assert_eq!(
        read(&VERSION_1.replace("version 1", "version 2")),
        Err(ModelError::Version("2".into()))
    );
    assert_eq!(read(&lines[..5].join("\n")), Err(ModelError::CutShort));
    assert_eq!(read(&VERSION_1.replacen('.', ",", 1)), Err(ModelError::BadLine(2)));
    assert_eq!(read(&VERSION_1.replacen('.', "1.", 1)), Err(ModelError::Altered));
    assert_eq!(read(&VERSION_1.repeat(2)), Err(ModelError::Altered));
    lines.swap(1, 2);
    assert_eq!(read(&lines.join("\n")), Err(ModelError::Altered));
}
