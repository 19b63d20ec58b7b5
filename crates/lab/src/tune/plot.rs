//! The picture of a tuning: a curve, a heat map, or the course of a search.

use tankard_plot::{Chart, Colour, HeatMap, Picture, Row, Series, intervals};

use super::{Generation, Sample, Survey, Tuned};
use crate::Estimate;

impl Tuned {
    /// A curve for one parameter, a heat map for two, and the course of the search for more.
    pub fn plot(&self) -> Picture {
        match &self.survey {
            Survey::Search(generations) => self.course(generations),
            Survey::Sweep { grid, .. } if grid.len() == 2 => self.heat_map(grid),
            Survey::Sweep { samples, .. } if !self.axes[0].options.is_empty() => self.rows(samples),
            Survey::Sweep { samples, flat_top, .. } => self.curves(samples, flat_top),
        }
    }

    /// The overall mean at a point, if a sweep tried it.
    pub fn mean_at(&self, point: &[f64]) -> Option<f64> {
        let Survey::Sweep { samples, .. } = &self.survey else { return None };
        samples.iter().find(|sample| sample.point == point).map(|sample| sample.overall.value)
    }

    fn opponents(&self) -> impl Iterator<Item = &str> {
        self.confirmation.opponents.iter().map(|row| row.name.as_str())
    }

    fn title(&self, what: &str) -> String {
        let opponents = self.opponents().collect::<Vec<_>>().join(", ");
        format!("{}: {what} against {opponents}", self.bot.name())
    }

    fn curves(&self, samples: &[Sample], flat_top: &[[f64; 2]]) -> Picture {
        let axis = &self.axes[0];
        let curve = |name: &str, pick: &dyn Fn(&Sample) -> Estimate| {
            Series::curve(name, samples.iter().map(|sample| (sample.point[0], pick(sample).value)))
                .band(samples.iter().map(|sample| pick(sample).interval.into()))
        };
        let mut chart = Chart::new(&self.title(&axis.name), &axis.name, self.measure.label())
            .subtitle("Bands are 95% intervals. The shaded stretch is the flat top.")
            .mark(axis.start, &format!("start {}", axis.start))
            .mark(self.top[0], &format!("top {}", self.top[0]));
        for (group, name) in self.opponents().enumerate() {
            chart = chart.with(curve(name, &|sample| sample.opponents[group]));
        }
        if self.opponents().count() > 1 {
            chart = chart.with(curve("overall", &|sample| sample.overall).bold());
        }
        flat_top.iter().fold(chart, |chart, &[from, to]| chart.shade(from..=to)).draw()
    }

    fn rows(&self, samples: &[Sample]) -> Picture {
        let axis = &self.axes[0];
        let row = |sample: &Sample| {
            let Estimate { value, interval } = sample.overall;
            Row { name: axis.value(sample.point[0]).to_string(), value, interval }
        };
        let rows: Vec<_> = samples.iter().map(row).collect();
        intervals(&self.title(&axis.name), self.measure.label(), &rows)
    }

    fn heat_map(&self, grid: &[Vec<f64>]) -> Picture {
        let (across, up) = (&self.axes[0], &self.axes[1]);
        let (columns, rows) = (&grid[0], Vec::from_iter(grid[1].iter().rev().copied()));
        let nearest = |places: &[f64], to: f64| {
            let gap = |place: &usize| (places[*place] - to).abs();
            (0..places.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
        };
        let row =
            |&y: &f64| columns.iter().map(|&x| self.mean_at(&[x, y]).unwrap_or(f64::NAN)).collect();
        let (x, y) = (across.value(self.top[0]), up.value(self.top[1]));
        HeatMap {
            title: self.title(&format!("{} and {}", across.name, up.name)),
            subtitle: format!("The top is at {} = {x}, {} = {y}.", across.name, up.name),
            x_label: across.name.clone(),
            y_label: up.name.clone(),
            value_label: self.measure.label().to_owned(),
            columns: columns.iter().map(|&place| across.value(place).to_string()).collect(),
            rows: rows.iter().map(|&place| up.value(place).to_string()).collect(),
            values: rows.iter().map(row).collect(),
            outlined: nearest(&rows, self.top[1]).zip(nearest(columns, self.top[0])),
            ..HeatMap::default()
        }
        .draw()
    }

    fn course(&self, generations: &[Generation]) -> Picture {
        let title = self.title(&format!("{} parameters", self.axes.len()));
        let means = generations.iter().map(|step| (step.battles as f64, step.mean));
        let mut chart = Chart::new(&title, "battles", self.measure.label())
            .subtitle("The candidates of a generation share their seeds, so the luck of those moves the curve.")
            .with(Series::curve("mean of the candidates", means));
        let rows = &self.confirmation.opponents;
        if let Some(last) = generations.last().filter(|_| self.confirmation.battles > 0) {
            let level = |name: &str, sum: f64| {
                Series::guide(
                    name,
                    [0.0, last.battles as f64].map(|x| (x, sum / rows.len() as f64)),
                )
            };
            let top = level("top, on fresh seeds", rows.iter().map(|row| row.first).sum());
            let start = level("start, on fresh seeds", rows.iter().map(|row| row.second).sum());
            chart = chart.with(top).with(start.coloured(Colour::GREY));
        }
        chart.draw()
    }
}
