use std::fmt;
use std::sync::Arc;

use tankard_bot::host::{Briefing, Declaration, Factory, Linked};
use tankard_bot::{Bot, Param, ParamKind, Params, Value};
use tankard_rules::Failure;

use crate::Suggestion;

/// A bot with its parameters, ready to take a seat in any number of battles.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    source: String,
    label: Option<String>,
    code: String,
    factory: Arc<dyn Factory>,
    /// A constructor that breaks down declares nothing, and loses its rounds like any other fault.
    declaration: Arc<Result<Declaration, Failure>>,
    /// The parameters that were set.
    settings: Params,
}

/// Why a bot cannot play as it was asked to.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the fields")]
pub enum EntrantError {
    #[error("bot `{bot}` has no parameter `{name}`; {suggestion}")]
    UnknownParam { bot: String, name: String, suggestion: Suggestion },
    #[error("parameter `{name}` of bot `{bot}` must be {kind}, not `{value}`")]
    BadValue { bot: String, name: String, kind: ParamKind, value: String },
    #[error("bot `{bot}`: {flaw}")]
    BadDeclaration { bot: String, flaw: String },
    #[error("bot `{bot}` refuses its parameters: {reason}")]
    Refused { bot: String, reason: String },
    #[error("the parameters of bot `{bot}` are unknown, since its constructor {failure}")]
    Broken { bot: String, failure: Failure },
}

impl Entrant {
    /// A bot that is compiled into this program.
    pub fn linked<B: Bot>(name: &str) -> Result<Self, EntrantError> {
        Self::new(name, name, std::any::type_name::<B>(), Arc::new(Linked::<B>::default()))
    }

    /// A bot from any factory, which is asked for one bot to learn its parameters.
    ///
    /// `name` is short, `source` is how the command line finds the bot, and `code` is any text that
    /// changes when the bot's code does.
    pub fn new(
        name: &str,
        source: &str,
        code: &str,
        factory: Arc<dyn Factory>,
    ) -> Result<Self, EntrantError> {
        let declaration = factory.build(&Briefing::default(), None).map(|built| built.declaration);
        if let Some(flaw) = declaration.as_ref().ok().and_then(flaw_in) {
            return Err(EntrantError::BadDeclaration { bot: source.to_owned(), flaw });
        }
        Ok(Self {
            name: name.to_owned(),
            source: source.to_owned(),
            label: None,
            code: code.to_owned(),
            factory,
            declaration: Arc::new(declaration),
            settings: Params::new(),
        })
    }

    /// This bot with one parameter set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Result<Self, EntrantError> {
        let (value, kind) = (value.into(), &self.param(name)?.kind);
        if !kind.allows(&value) {
            let (name, kind, value) = (name.to_owned(), kind.clone(), value.to_string());
            return Err(EntrantError::BadValue { bot: self.source, name, kind, value });
        }
        self.settings.insert(name.to_owned(), value);
        self.label = None;
        Ok(self)
    }

    /// This bot under another [label](Self::label), until its parameters change.
    pub fn labelled(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    /// Asks the bot whether it accepts its parameters, such as the contents of a file.
    pub fn check(&self) -> Result<(), EntrantError> {
        let refusal = if self.settings.is_empty() {
            self.declaration.as_ref().as_ref().ok().and_then(|declared| declared.refusal.clone())
        } else {
            let briefing = Briefing { params: self.settings.clone(), ..Briefing::default() };
            self.factory.build(&briefing, None).ok().and_then(|built| built.declaration.refusal)
        };
        refusal.map_or(Ok(()), |reason| Err(EntrantError::Refused { bot: self.spec(), reason }))
    }

    /// The short name, such as `my-bot`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How the command line finds the bot, such as `./bots/my-bot`.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// A text that changes when the bot's code does.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The source with every parameter that is set, such as `gunner:lead=0.9,power=3`.
    pub fn spec(&self) -> String {
        let settings: Vec<_> =
            self.settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
        if settings.is_empty() {
            self.source.clone()
        } else {
            format!("{}:{}", self.source, settings.join(","))
        }
    }

    /// What results call it: the [spec](Self::spec), unless it was [labelled](Self::labelled).
    pub fn label(&self) -> String {
        self.label.clone().unwrap_or_else(|| self.spec())
    }

    /// The parameters that it declares.
    pub fn params(&self) -> &[Param] {
        self.declaration.as_ref().as_ref().map_or(&[], |declared| &declared.params)
    }

    /// The parameter with this name.
    pub fn param(&self, name: &str) -> Result<&Param, EntrantError> {
        let bot = || self.source.clone();
        let declared = self.declaration.as_ref().as_ref();
        let params = &declared
            .map_err(|failure| EntrantError::Broken { bot: bot(), failure: failure.clone() })?
            .params;
        params.iter().find(|param| param.name == name).ok_or_else(|| {
            let suggestion = Suggestion::new(name, params.iter().map(|param| param.name.as_str()));
            EntrantError::UnknownParam { bot: bot(), name: name.to_owned(), suggestion }
        })
    }

    /// The value of every parameter, set or by default, in the order declared.
    pub fn values(&self) -> impl Iterator<Item = (&str, Value)> {
        self.params().iter().filter_map(|Param { name, kind }| {
            Some((name.as_str(), self.settings.get(name).cloned().or_else(|| kind.default())?))
        })
    }

    pub(crate) fn settings(&self) -> &Params {
        &self.settings
    }

    pub(crate) fn factory(&self) -> &dyn Factory {
        self.factory.as_ref()
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.spec()).finish()
    }
}

fn flaw_in(Declaration { params, .. }: &Declaration) -> Option<String> {
    if params.len() > Param::MAX_COUNT {
        return Some(format!("it declares more than {} parameters", Param::MAX_COUNT));
    }
    params.iter().enumerate().find_map(|(place, param)| {
        let repeated = params[..place].iter().any(|earlier| earlier.name == param.name);
        param.flaw().or_else(|| {
            repeated.then(|| format!("parameter `{}` is declared in two ways", param.name))
        })
    })
}
