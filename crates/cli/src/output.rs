//! All that the command prints. Results go to stdout, and everything else to stderr.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::sync::OnceLock;

use anyhow::Context;
use comfy_table::{CellAlignment, Table, TableComponent, presets};
use serde::Serialize;

/// The real stdout, once it has been reserved.
static RESERVED: OnceLock<File> = OnceLock::new();

/// Keeps stdout for results. Whatever else is printed there, as by a bot, goes to stderr.
pub(crate) fn reserve_stdout() -> io::Result<()> {
    if let Some(stdout) = tankard_loader::divert_stdout()? {
        RESERVED.get_or_init(|| stdout);
    }
    Ok(())
}

/// Prints a result and a newline. A reader that has gone away, such as `head`, is no error.
pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    write_line(&plain(&text.to_string()))
}

pub(crate) fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    write_line(&serde_json::to_string_pretty(value)?)
}

/// Prints progress, a warning or an error.
pub(crate) fn note(text: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{}", plain(&text.to_string()));
}

/// `text` with control characters other than newlines spelt out, so that a bot's name or message
/// cannot steer the terminal.
fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' => plain.push('\n'),
            control if control.is_control() => plain.extend(control.escape_default()),
            other => plain.push(other),
        }
    }
    plain
}

/// As in `1 round` and `35 rounds`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A table with a line under its header. Columns that hold only figures are set to the right.
pub(crate) fn table<H: ToString>(
    header: impl IntoIterator<Item = H>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_style(TableComponent::HeaderLines, '─');
    table.remove_style(TableComponent::LeftBorder).remove_style(TableComponent::VerticalLines);
    table.set_header(header.into_iter().map(|title| plain(&title.to_string())));
    let rows: Vec<Vec<_>> =
        rows.into_iter().map(|row| row.iter().map(|cell| plain(cell)).collect()).collect();
    table.add_rows(&rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        let mut cells = rows.iter().filter_map(|row| row.get(index));
        if cells.all(|cell| !cell.contains(char::is_alphabetic)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn write_line(text: &str) -> anyhow::Result<()> {
    let written = match RESERVED.get() {
        Some(mut stdout) => writeln!(stdout, "{text}"),
        None => writeln!(io::stdout(), "{text}"),
    };
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the result"),
    }
}
