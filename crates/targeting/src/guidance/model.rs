//! The model file: a heading with the version, the weights, and a checksum. `#` starts a comment.

use std::fmt;

use super::Network;

const HEADING: &str = "tankard guidance network, version ";
const VERSION: &str = "1";
const CHECK: &str = "checksum ";

/// Why some bytes are not a model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModelError {
    /// They do not start like one.
    NotAModel,
    /// It is of this version, which this release does not know.
    Version(String),
    /// This line, from 1, has something other than numbers.
    BadLine(usize),
    /// It stops before its checksum.
    CutShort,
    /// Its weights do not fit its checksum.
    Altered,
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAModel => {
                write!(
                    f,
                    "not a guidance model, which is UTF-8 text that starts `{HEADING}{VERSION}`"
                )
            }
            Self::Version(version) => write!(
                f,
                "a model of version {version:.20}, and this release reads version {VERSION}"
            ),
            Self::BadLine(line) => write!(f, "damaged: line {line} should hold only weights"),
            Self::CutShort => f.write_str("damaged: it stops before its checksum"),
            Self::Altered => f.write_str("damaged: its weights do not fit its checksum"),
        }
    }
}

impl std::error::Error for ModelError {}

impl Network {
    /// Reads a model file.
    pub fn read(bytes: &[u8]) -> Result<Self, ModelError> {
        let text = String::from_utf8_lossy(bytes);
        let lines = text.trim_start_matches('\u{feff}').lines();
        let lines = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
        let mut lines = lines.zip(1..).filter(|(line, _)| !line.is_empty());
        match lines.next().and_then(|(line, _)| line.strip_prefix(HEADING)) {
            None => return Err(ModelError::NotAModel),
            Some(VERSION) => {}
            Some(other) => return Err(ModelError::Version(other.to_owned())),
        }
        let mut weights = Vec::new();
        while let Some((line, number)) = lines.next() {
            if let Some(check) = line.strip_prefix(CHECK) {
                let fits = |network: &Self| check == network.checksum() && lines.next().is_none();
                return Self::new(&weights).filter(fits).ok_or(ModelError::Altered);
            }
            for word in line.split_whitespace() {
                weights.push(word.parse().map_err(|_| ModelError::BadLine(number))?);
            }
        }
        Err(ModelError::CutShort)
    }

    /// Any change to one weight changes it.
    fn checksum(&self) -> String {
        let mix = |sum: u64, weight: &f64| {
            (sum.rotate_left(23) ^ weight.to_bits()).wrapping_mul(0x0100_0000_01b3)
        };
        format!("{:016x}", self.weights().iter().fold(0, mix))
    }
}

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}{VERSION}")?;
        for row in self.rows {
            writeln!(f, "{}", row.map(|weight| weight.to_string()).join(" "))?;
        }
        writeln!(f, "{CHECK}{}", self.checksum())
    }
}
