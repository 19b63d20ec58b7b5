use anyhow::Result;
use cpu_time::ProcessTime;

const RUNS: usize = 3;

/// The median CPU seconds that `work` takes over a few runs, and what it gives.
pub(super) fn time<T>(mut work: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    let mut once = || {
        let start = ProcessTime::now();
        work().map(|result| (start.elapsed().as_secs_f64(), result))
    };
    let mut runs = (0..RUNS).map(|_| once()).collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(runs.swap_remove(RUNS / 2))
}
