use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use tankard_training::{Error, Network, Recipe, Request, Trainer};

fn request(file: &Path) -> Request {
    Request { file: Some(file.to_owned()), ..Request::default() }
}

/// Plays `played` of four generations, and returns what was saved.
fn train(request: Request, played: usize) -> String {
    let file = request.file.clone().unwrap();
    let mut trainer = Trainer::open(Request { generations: Some(4), ..request }).unwrap();
    for _ in 0..played {
        trainer.advance().unwrap();
    }
    trainer.save().unwrap();
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_resumed_training_ends_as_an_unbroken_one_does_on_any_threads() {
    for recipe in Recipe::ALL {
        let folder = tempfile::tempdir().unwrap();
        let [whole, broken] = ["whole", "broken"].map(|name| request(&folder.path().join(name)));
        let start = |request| Request { seed: Some(5), recipe: Some(recipe), ..request };
        let expected = train(Request { jobs: NonZeroUsize::new(1), ..start(whole) }, 4);

        let half = train(start(broken.clone()), 2);
        assert!(Network::read(half.as_bytes()).is_ok(), "an unfinished file is a whole model");
        assert_eq!(Trainer::open(broken.clone()).unwrap().generations(), 4);
        assert_eq!(train(Request { jobs: NonZeroUsize::new(3), ..broken }, 2), expected);
        assert!(expected.len() < 1500);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_file_that_cannot_be_resumed_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("model.txt");
    let half = train(request(&file), 1);
    let refusal = |text: &str, seed| {
        fs::write(&file, text).unwrap();
        let error = Trainer::open(Request { seed, ..request(&file) }).err().unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        error
    };
    assert!(matches!(refusal(&half, Some(9)), Error::OtherTraining { setting: "seed", .. }));
    assert!(matches!(refusal(&half[..half.len() - 9], None), Error::DamagedProgress(_)));
    assert!(matches!(refusal("my notes", None), Error::NotAModel { .. }));
    assert!(matches!(Trainer::open(request(folder.path())), Err(Error::Unwritable { .. })));
    assert!(matches!(
        Trainer::open(request(&file.with_extension("d").join("x"))),
        Err(Error::Unwritable { .. })
    ));
}
