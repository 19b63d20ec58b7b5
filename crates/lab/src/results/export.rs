//! A report as a spreadsheet and as a page. In both, a bot's name is only ever text.

use html_escape::encode_text;
use tankard_plot::{Chart, HeatMap, Row, Scale, Series, intervals};

use super::{Report, Standing};
use crate::Measure;
use crate::spreadsheet_text;

/// A heat map of more bots than this could not be read.
const MOST_IN_HEAT_MAP: usize = 100;

const STYLE: &str = "\
body{font:15px/1.5 system-ui,sans-serif;color:#1f2328;background:#fff;max-width:860px;margin:2em auto;padding:0 1em}\
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums;font-size:14px}\
th,td{padding:.3em .6em;text-align:right;white-space:nowrap;border-bottom:1px solid #e5e8ec}\
tr>:nth-child(2){text-align:left;white-space:normal;overflow-wrap:anywhere}\
svg{display:block;max-width:100%;height:auto;margin:1.5em 0}\
code{overflow-wrap:anywhere}p{color:#656d76}p.warning{color:#a33b00}";

impl Report {
    /// The ranking as CSV.
    pub fn csv(&self) -> String {
        let figures = ["aps", "pwin", "survival", "hit_rate", "damage", "fault_rate"];
        let ends =
            figures.iter().flat_map(|name| ["", "_low", "_high"].map(|end| format!("{name}{end}")));
        let header =
            ["rank", "name", "battles", "faults"].map(str::to_owned).into_iter().chain(ends);
        let row = |(place, bot): (u32, &Standing)| {
            let figures = [
                Some((bot.aps, bot.interval)),
                Some((bot.pwin, bot.pwin_interval)),
                Some((bot.survival, bot.survival_interval)),
                bot.hit_rate.zip(bot.hit_rate_interval),
                Some((bot.damage, bot.damage_interval)),
                Some((bot.fault_rate, bot.fault_rate_interval)),
            ];
            let cells = figures.into_iter().flat_map(|figure| match figure {
                Some((value, [low, high])) => {
                    [value, low, high].map(|number| format!("{number:.4}"))
                }
                None => Default::default(),
            });
            let name = spreadsheet_text(&bot.name).into_owned();
            let first = [place.to_string(), name, bot.battles.to_string(), bot.faults.to_string()];
            first.into_iter().chain(cells).collect::<Vec<_>>()
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for record in [header.collect()].into_iter().chain((1..).zip(&self.ranking).map(row)) {
            writer.write_record(&record).expect("rows are equally long, and memory takes any");
        }
        String::from_utf8(writer.into_inner().expect("memory takes any")).expect("it was text")
    }

    /// One page with the ranking, the pairings and plots. It loads nothing and runs nothing.
    pub fn html(&self) -> String {
        let (header, rows) = self.table();
        let header = row("th", &header);
        let rows: String = rows.iter().map(|cells| row("td", cells)).collect();
        let (settings, battles) = (&self.settings, self.battles);
        let (arena, rounds, seed) = (encode_text(&settings.arena), settings.rounds, settings.seed);
        let warning = match self.planned - battles {
            0 => String::new(),
            lacking => {
                format!("<p class=warning>Missing: {lacking} of {} battles.</p>", self.planned)
            }
        };
        let (plots, notes) = (self.plots(), self.notes());
        format!(
            "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n\
             <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <meta name=viewport content=\"width=device-width\">\n\
             <title>Tankard tournament</title>\n<style>{STYLE}</style>\n<h1>Tankard tournament</h1>\n\
             <p>{battles} battles of {rounds} rounds in {arena}, seed {seed}. \
             Brackets and bars are 95% intervals.</p>{warning}\n\
             <table>\n<thead>{header}</thead>\n<tbody>{rows}</tbody>\n</table>\n{plots}{notes}</html>\n"
        )
    }

    fn plots(&self) -> String {
        let range = self.settings.range;
        let label = if range { Measure::Damage } else { Measure::Share }.label();
        let headline = |bot: &Standing| {
            let (value, interval) =
                if range { (bot.damage, bot.damage_interval) } else { (bot.aps, bot.interval) };
            Row { name: bot.name.clone(), value, interval }
        };
        let rows: Vec<_> = self.ranking.iter().map(headline).collect();
        let (columns, mut values) = (self.opponents(), self.grid());
        let is_cut = columns.len().max(rows.len()) > MOST_IN_HEAT_MAP;
        values.truncate(MOST_IN_HEAT_MAP);
        values.iter_mut().for_each(|row| row.truncate(MOST_IN_HEAT_MAP));
        let heat_map = HeatMap {
            title: "Pairings".to_owned(),
            subtitle: if is_cut {
                format!("The first {MOST_IN_HEAT_MAP} bots")
            } else {
                String::new()
            },
            x_label: "opponent".to_owned(),
            y_label: "bot".to_owned(),
            value_label: label.to_owned(),
            columns: columns.into_iter().take(MOST_IN_HEAT_MAP).map(str::to_owned).collect(),
            rows: rows.iter().take(MOST_IN_HEAT_MAP).map(|row| row.name.clone()).collect(),
            values,
            scale: if range { Scale::Rising } else { Scale::Diverging(0.0, 100.0) },
            outlined: None,
        };
        let mut chart = Chart::new("Hit rate and result", Measure::HitRate.label(), label)
            .subtitle("A dot for each pairing of the leading bots");
        for pairings in self.pairings.chunk_by(|a, b| a.bot == b.bot).take(6) {
            let dots = pairings.iter().filter_map(|pairing| {
                Some((pairing.hit_rate?, if range { pairing.damage } else { pairing.share }))
            });
            chart = chart.with(Series::scatter(&pairings[0].bot, dots));
        }
        [intervals("Ranking", label, &rows), heat_map.draw(), chart.draw()]
            .map(|plot| plot.svg())
            .concat()
    }

    fn notes(&self) -> String {
        let item = |words: String, command: &str| {
            format!("<li>{}<br><code>{}</code></li>\n", encode_text(&words), encode_text(command))
        };
        let challengers = self.ranking.iter().filter(|_| self.settings.challenge);
        let worst = challengers.flat_map(|bot| {
            bot.worst.iter().map(|battle| {
                let (name, share, opponents) =
                    (&bot.name, battle.share, battle.opponents.join(", "));
                item(format!("{name}: {share:.1}% against {opponents}"), &battle.command)
            })
        });
        let faults = self.health.0.iter().filter_map(|(name, trouble)| {
            let first = trouble.first_fault.as_ref()?;
            Some(item(format!("{name}, {}", first.message), &first.command))
        });
        let usage = self.health.0.iter().filter_map(|(name, trouble)| {
            Some(format!("<li>{}: {}</li>\n", encode_text(name), trouble.usage?))
        });
        let sections: [(_, String); 3] = [
            ("Worst battles", worst.collect()),
            ("First faults", faults.collect()),
            ("Sandbox", usage.collect()),
        ];
        let filled = sections.into_iter().filter(|(_, items)| !items.is_empty());
        filled.map(|(title, items)| format!("<h2>{title}</h2>\n<ul>\n{items}</ul>\n")).collect()
    }
}

fn row(tag: &str, cells: &[impl AsRef<str>]) -> String {
    let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell.as_ref())));
    format!("<tr>{}</tr>\n", cells.collect::<String>())
}
