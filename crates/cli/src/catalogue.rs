//! The `bots` and `arenas` commands.

use serde_json::{Value, json};
use tankard_bot::{Param, ParamKind};
use tankard_engine::Entrant;
use tankard_roster::{ARENAS, BOTS};

use crate::{Global, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the built-in bots, or one bot's parameters
    Bots {
        /// A built-in name, a crate folder or a .wasm file
        bot: Option<String>,
    },
    /// List the built-in arenas, or print one's file to start your own from
    Arenas {
        /// A built-in name
        #[arg(value_parser = clap::builder::PossibleValuesParser::new(ARENAS.iter().map(|arena| arena.name)))]
        arena: Option<String>,
    },
}

impl Command {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::Bots { bot } => bots(bot.as_deref(), global),
            Self::Arenas { arena } => arenas(arena.as_deref(), global),
        }
    }
}

fn bots(only: Option<&str>, global: &Global) -> anyhow::Result<()> {
    let entrants = match only {
        Some(text) => vec![global.roster.entrant(text)?],
        None => BOTS.iter().map(|bot| bot.entrant()).collect::<Result<_, _>>()?,
    };
    if global.json {
        let bot = |entrant: &Entrant| {
            let params: Vec<_> = entrant.params().iter().map(param_json).collect();
            json!({ "name": entrant.name(), "about": about(entrant), "params": params })
        };
        return output::print_json(
            &json!({ "bots": entrants.iter().map(bot).collect::<Vec<_>>() }),
        );
    }
    let descriptions: Vec<_> = entrants.iter().map(describe).collect();
    output::print(descriptions.join("\n"))
}

fn about(entrant: &Entrant) -> Option<&'static str> {
    BOTS.iter().find(|bot| bot.name == entrant.source()).map(|bot| bot.about)
}

fn describe(entrant: &Entrant) -> String {
    let setting = |Param { name, kind }: &Param| match kind.default() {
        Some(default) => format!("{name}={default}"),
        None => name.clone(),
    };
    let fallback = if entrant.params().is_empty() { "No parameters" } else { "" };
    let heading = format!("{:<15} {}", entrant.name(), about(entrant).unwrap_or(fallback));
    let params = entrant
        .params()
        .iter()
        .map(|param| format!("\n{:18}{:<24} {}", "", setting(param), param.kind));
    std::iter::once(heading.trim_end().to_owned()).chain(params).collect()
}

fn param_json(Param { name, kind }: &Param) -> Value {
    match kind {
        ParamKind::Number { default, min, max } => {
            json!({ "name": name, "kind": "number", "default": default, "min": min, "max": max })
        }
        ParamKind::Whole { default, min, max } => {
            json!({ "name": name, "kind": "whole", "default": default, "min": min, "max": max })
        }
        ParamKind::Choice { default, options } => {
            json!({ "name": name, "kind": "choice", "default": default, "options": options })
        }
        ParamKind::File => json!({ "name": name, "kind": "file", "default": null }),
    }
}

fn arenas(only: Option<&str>, global: &Global) -> anyhow::Result<()> {
    let mut listed = Vec::new();
    for built_in in ARENAS.iter().filter(|arena| only.is_none_or(|name| name == arena.name)) {
        if only.is_some() && !global.json {
            return output::print(built_in.text.trim_end());
        }
        listed.push((built_in, tankard_roster::arena(built_in.name)?.arena));
    }
    if global.json {
        let arenas = listed.iter().map(|(built_in, arena)| {
            json!({
                "name": arena.name,
                "about": built_in.about(),
                "width": arena.field.width as u32,
                "height": arena.field.height as u32,
                "gun_cooling_rate": arena.gun_cooling_rate,
                "inactivity_ticks": arena.inactivity_ticks,
            })
        });
        return output::print_json(&json!({ "arenas": arenas.collect::<Vec<_>>() }));
    }
    let rows = listed.iter().map(|(built_in, arena)| {
        let size = format!("{} x {}", arena.field.width, arena.field.height);
        vec![arena.name.clone(), size, built_in.about().to_owned()]
    });
    output::print(output::table(["Arena", "Size", "About"], rows))
}
