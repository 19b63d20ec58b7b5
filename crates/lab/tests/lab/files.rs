//! Results files: resuming, refusing, merging and exporting.

use std::fs;
use std::path::{Path, PathBuf};

use tankard_lab::{Conditions, Error, Report, ResultsFile, Runner, Shard, Tournament};
use tankard_rules::Arena;
use tempfile::{TempDir, tempdir};

use crate::bots::{Marksman, duck, four};
use crate::{interrupted_after, short};

/// Two battles of 90:10 and 100:300, in format 1, which every release must read.
const SAMPLE: &str = include_str!("../format-1.jsonl");

fn round_robin(battles: u32) -> Tournament {
    Tournament::new(short(1), four(), Vec::new(), battles).unwrap()
}

fn run(tournament: &Tournament, path: &Path) -> Result<Report, Error> {
    tournament.run(Shard::WHOLE, Some(ResultsFile::open(path)?), &Runner::default())
}

fn scratch(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("results.jsonl");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn read(contents: impl AsRef<[u8]>) -> Result<Report, Error> {
    let (_folder, path) = scratch(contents);
    Report::read(&[path])
}

#[test]
fn aps_is_the_mean_of_shares_and_not_the_share_of_sums() {
    let report = read(SAMPLE).unwrap();
    assert_eq!((report.ranking[0].aps, report.ranking[1].aps), (57.5, 42.5));
    assert_eq!(read(format!("\u{feff}{}\r\n", SAMPLE.replace('\n', "\r\n"))).unwrap(), report);
}

#[test]
fn a_file_cut_anywhere_resumes_to_the_very_same_bytes() {
    let (_folder, path) = scratch("");
    let whole = run(&round_robin(1), &path).unwrap();
    let bytes = fs::read(&path).unwrap();
    let line = bytes.iter().position(|&byte| byte == b'\n').unwrap();
    for cut in
        [1, 30, line - 1, line, line + 1, line + 2, bytes.len() / 2, bytes.len() - 1, bytes.len()]
    {
        fs::write(&path, &bytes[..cut]).unwrap();
        assert_eq!(run(&round_robin(1), &path).unwrap().ranking, whole.ranking, "cut at {cut}");
        assert_eq!(fs::read(&path).unwrap(), bytes, "cut at {cut}");
    }
    fs::write(&path, [&bytes[..line + 50], &[0; 300]].concat()).unwrap();
    run(&round_robin(1), &path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn an_interrupted_run_resumes_and_can_be_extended() {
    let (_folder, path) = scratch("");
    let file = ResultsFile::open(&path).unwrap();
    let first = round_robin(3).run(Shard::WHOLE, Some(file), &interrupted_after(7)).unwrap();
    assert_eq!(first.missing, [[7, 17]]);
    assert_eq!(ResultsFile::open(&path).unwrap().seed().unwrap(), Some(1));
    let extended = run(&round_robin(4), &path).unwrap();
    let unbroken = round_robin(4).run(Shard::WHOLE, None, &Runner::default()).unwrap();
    assert_eq!(extended, Report { from_files: first.battles, ..unbroken });
}

#[test]
fn a_file_from_another_tournament_is_refused_and_left_as_it_is() {
    let with = |conditions, skill| {
        let mut marksman = Marksman::<1>::at(&[skill]);
        marksman.name = "mine".to_owned();
        Tournament::new(conditions, vec![marksman, duck()], Vec::new(), 2).unwrap()
    };
    let (_folder, path) = scratch("");
    run(&with(short(1), 0.5), &path).unwrap();
    let bytes = [fs::read(&path).unwrap(), b"{\"form".to_vec()].concat();
    fs::write(&path, &bytes).unwrap();
    let slower = Arena { gun_cooling_rate: 0.05, ..Arena::default() };
    for (other, reason) in [
        (with(short(2), 0.5), "its seed is 1, not 2"),
        (with(Conditions { rounds: 2, ..short(1) }, 0.5), "it has 1 rounds, not 2"),
        (
            with(Conditions { venue: slower.into(), ..short(1) }, 0.5),
            "the arena `classic` has changed",
        ),
        (with(short(1), 0.6), "of `mine` have changed"),
        (round_robin(2), "the bots, their order or their grouping differ"),
    ] {
        let message = run(&other, &path).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_file_that_holds_something_else_is_left_as_it_is() {
    let one_line = SAMPLE.replace('\n', "\r");
    for contents in [&one_line, "my notes", "my notes\n", "{\"format\":7}", "{\"a\": 1}", "\0\0\0"]
    {
        let (_folder, path) = scratch(contents);
        assert!(
            matches!(run(&round_robin(1), &path), Err(Error::BadLine { line: 1, .. })),
            "{contents}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

#[test]
fn two_runs_cannot_add_to_one_file() {
    let (_folder, path) = scratch("");
    let _first = ResultsFile::open(&path).unwrap();
    assert!(matches!(ResultsFile::open(&path), Err(Error::InUse(_))));
}

#[test]
fn merged_shards_equal_the_whole_run_in_any_order() {
    let melees =
        Tournament::new(Conditions { group_size: 3, ..short(1) }, four(), Vec::new(), 7).unwrap();
    for tournament in [round_robin(7), melees] {
        let whole = tournament.run(Shard::WHOLE, None, &Runner::default()).unwrap();
        let folder = tempdir().unwrap();
        let [a, b, c, d] = [1, 2, 3, 4].map(|index| {
            let path = folder.path().join(index.to_string());
            let (shard, file) =
                (format!("{index}/4").parse().unwrap(), ResultsFile::open(&path).ok());
            tournament.run(shard, file, &Runner::default()).unwrap();
            path
        });
        let partial = Report::read(&[a.clone(), c.clone(), d.clone()]).unwrap();
        assert_eq!(partial.missing, [[whole.planned / 4, whole.planned / 2 - 1]]);
        let merged = Report::read(&[d, a.clone(), c, b, a]).unwrap();
        assert_eq!(
            merged,
            Report { duplicates: whole.planned / 4, from_files: whole.planned, ..whole }
        );
    }
}

#[test]
fn damage_in_the_middle_and_a_battle_with_two_results_are_errors() {
    assert!(matches!(
        read(format!("{}\n{SAMPLE}", &SAMPLE[..40])),
        Err(Error::BadLine { line: 1, .. })
    ));
    assert!(matches!(read(SAMPLE.replace("0.75", "7.5")), Err(Error::BadLine { line: 2, .. })));
    let rerun = SAMPLE.replace("\"hash\":\"0", "\"hash\":\"f");
    assert!(matches!(
        read(format!("{SAMPLE}{rerun}")),
        Err(Error::Conflict { line: 3, battle: 0, .. })
    ));
}

#[test]
fn a_name_stays_text_in_the_page_and_the_spreadsheet() {
    let report = read(SAMPLE.replace("walls", r#"=1+1,\"</svg><script>"#)).unwrap();
    assert!(!report.html().contains("<script>") && report.html().contains("&lt;script&gt;"));
    assert!(
        report.csv().contains("\n1,\"'=1+1,\"\"</svg><script>\",2,0,57.5000,"),
        "{}",
        report.csv()
    );
}
