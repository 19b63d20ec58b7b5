use anyhow::Result;
use cpu_time::ProcessTime;

const RUNS: usize = 3;

/// The median CPU seconds that `work` takes over a few runs, and what it gives.
pub(super) fn time<T>(mut work: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    median(|| time_once(&mut work))
}

pub(super) fn time_once<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let start = ProcessTime::now();
    work().map(|result| (start.elapsed().as_secs_f64(), result))
}

/// Of a few runs that each give a figure and a result, the one with the middle figure.
pub(super) fn median<T>(mut run: impl FnMut() -> Result<(f64, T)>) -> Result<(f64, T)> {
    let mut runs = (0..RUNS).map(|_| run()).collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(runs.swap_remove(RUNS / 2))
}
