//! Checks the product against ground truth: recorded battles and intercept vectors.

mod compare;
mod records;
mod trace;
mod vectors;

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

pub(crate) fn run(paths: &[PathBuf]) -> Result<()> {
    let mut checked = 0;
    for path in paths {
        let files = files_in(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!files.is_empty(), "{} holds no .jsonl or .jsonl.zst file", path.display());
        for file in files {
            let text = read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            let summary = check(&text).with_context(|| format!("{} differs", file.display()))?;
            println!("ok  {} ({summary})", file.display());
            checked += 1;
        }
    }
    println!("all {checked} files match");
    Ok(())
}

fn check(text: &str) -> Result<String> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let first: Value = serde_json::from_str(lines().next().context("it is empty")?)?;
    if first["type"] == "battle" {
        Ok(format!("{} ticks", trace::check(lines())?))
    } else {
        lines().try_for_each(vectors::check)?;
        Ok(format!("{} vectors", lines().count()))
    }
}

fn read(path: &Path) -> Result<String> {
    let file = BufReader::new(File::open(path)?);
    Ok(if path.extension().is_some_and(|extension| extension == "zst") {
        io::read_to_string(StreamingDecoder::new(file)?)?
    } else {
        io::read_to_string(file)?
    })
}

/// The file itself, or the recordings anywhere below a folder.
fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        if path.is_dir() || path.to_string_lossy().trim_end_matches(".zst").ends_with(".jsonl") {
            files.extend(files_in(&path)?);
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::own_path;

    #[test]
    fn the_recorded_battles_match() -> Result<()> {
        run(&[own_path("data/traces")])
    }

    #[test]
    fn the_intercept_vectors_match() -> Result<()> {
        assert_eq!(check(&read(&own_path("data/intercept/intercept.jsonl"))?)?, "600 vectors");
        Ok(())
    }

    #[test]
    fn a_difference_anywhere_is_named() -> Result<()> {
        let text = read(&own_path("data/traces/death_simultaneous.jsonl.zst"))?;
        for (recorded, altered, named) in [
            (r#""energy":100"#, r#""energy":100.00000001"#, "round 0, start: robots[0].energy"),
            (r#""gun_heat":2.5"#, r#""gun_heat":2.4"#, "turn 4: robots[0].gun_heat"),
            (r#""kind":"death""#, r#""kind":"win""#, ".kind"),
            (r#""power":3"#, r#""power":2"#, "bullets[0].power"),
            (r#""bullet_damage":16"#, r#""bullet_damage":15"#, "scores[0].bullet_damage"),
            (r#""firsts":1"#, r#""firsts":0"#, "totals[0].firsts"),
            (r#""ranking":[1,0]"#, r#""ranking":[0,1]"#, "ranking[0]"),
        ] {
            let error = check(&text.replacen(recorded, altered, 1)).expect_err(recorded);
            assert!(format!("{error:#}").contains(named), "{error:#}");
        }
        let cut_short = &text[..text.trim_end().rfind('\n').unwrap()];
        assert!(check(cut_short).unwrap_err().to_string().contains("battle_end"));
        Ok(())
    }
}
