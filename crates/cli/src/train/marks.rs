//! The result of a training, as a table and as JSON.

use serde_json::{Value, json};
use tankard_training::{Exam, Marks, Trainer};

use crate::output;

pub(super) fn json(trainer: &Trainer, exam: &Exam, resumed_at: usize) -> Value {
    let Exam { launches, left_out, network, none, pursuit, proportional } = exam;
    let training = trainer.training();
    json!({
        "seed": training.settings().seed,
        "recipe": training.settings().recipe,
        "generations": training.history().len(),
        "resumed_at": resumed_at,
        "finished": trainer.is_finished(),
        "launches": launches,
        "left_out": left_out,
        "hit_rate": network.hit_rate,
        "baselines": {
            "none": none.hit_rate,
            "pursuit": pursuit.hit_rate,
            "proportional": proportional.hit_rate,
        },
        "laws": { "network": network, "none": none, "pursuit": pursuit, "proportional": proportional },
    })
}

pub(super) fn text(trainer: &Trainer, exam: &Exam) -> String {
    let laws = [
        ("network", exam.network),
        ("proportional", exam.proportional),
        ("pursuit", exam.pursuit),
        ("none", exam.none),
    ];
    let header = [
        "Guidance",
        "Hits",
        "95% interval",
        "Left",
        "Right",
        "High",
        "Low",
        "Ticks",
        "Against pursuit",
    ];
    let table = output::table(header, laws.map(|(name, marks)| row(name, &marks)));

    let (settings, played) = (trainer.training().settings(), trainer.training().history().len());
    let next = match trainer.file() {
        Some(file) if played > 0 => {
            format!("Saved. To play it: `sentinel:model={}`", file.display())
        }
        Some(_) => "Nothing was saved.".to_owned(),
        None => "The model was not saved; `--out FILE` keeps it.".to_owned(),
    };
    format!(
        "Seed {}, recipe {}, {played} generations, then {} unseen launches\n\n{table}\n\n\
         Ticks: the mean flight to a hit. Against pursuit: flight time, on the launches that both hit.\n\
         {} more launches were left out, since guidance with perfect knowledge missed them too.\n{next}",
        settings.seed,
        settings.recipe.name(),
        exam.launches,
        exam.left_out,
    )
}

fn row(name: &str, marks: &Marks) -> Vec<String> {
    let percent = |rate: f64| format!("{:.2}%", 100.0 * rate);
    let [least, most] = marks.interval.map(|rate| 100.0 * rate);
    let mut row = vec![name.to_owned(), percent(marks.hit_rate), format!("{least:.2}–{most:.2}")];
    row.extend([marks.left, marks.right, marks.high, marks.low].map(percent));
    let longer = marks.flight_over_pursuit.map(|ratio| format!("{:+.1}%", 100.0 * (ratio - 1.0)));
    let ticks = marks.flight_ticks.map(|ticks| format!("{ticks:.1}"));
    row.extend([ticks, longer].map(|cell| cell.unwrap_or_else(|| "-".to_owned())));
    row
}
