use std::borrow::Cow;

/// `name` for a CSV cell. An apostrophe keeps a spreadsheet from running it as a formula.
///
/// ```
/// # use tankard_lab::spreadsheet_text;
/// assert_eq!(["gunner", "=1+1", " @x", "\tx"].map(spreadsheet_text), ["gunner", "'=1+1", "' @x", "'\tx"]);
/// ```
pub fn spreadsheet_text<'a>(name: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
    let name = name.into();
    let is_formula =
        name.starts_with(['\t', '\r']) || name.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{name}").into() } else { name }
}
