// Every `unsafe` call here passes live handles, and text that outlives the call.

use yendor_sys as sys;

use crate::calling::{sized, string, text, Handle, Result};
use crate::{File, Game};

/// As in `Rules::default().ruleset("nethack")`. Whatever is not set is the default, or a scenario's own.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Rules<'text> {
    ruleset: &'text str,
    options: &'text str,
    content: &'text [File],
}

impl<'text> Rules<'text> {
    /// `"guide"`, `"nethack"` or `"expanded"`.
    pub fn ruleset(self, ruleset: &'text str) -> Self {
        Self { ruleset, ..self }
    }

    /// Exceptions to the ruleset, as in `"vault_leave=nethack, bones_pile=guide"`.
    pub fn options(self, options: &'text str) -> Self {
        Self { options, ..self }
    }

    /// Your own monsters, items, gods, pieces and levels; see [`crate::read_content`].
    pub fn content(self, content: &'text [File]) -> Self {
        Self { content, ..self }
    }

    pub(crate) fn handle(&self) -> Result<Handle<sys::yd_rules>> {
        let mut config = sized!(yd_rules_config);
        (config.ruleset, config.options) = (text(self.ruleset), text(self.options));
        let borrowed =
            |file: &File| sys::yd_file { name: text(&file.name), text: text(&file.text) };
        let files: Vec<_> = self.content.iter().map(borrowed).collect();
        (config.content, config.content_count) = (files.as_ptr(), files.len());
        Handle::make(sys::yd_rules_free, |out, error| unsafe {
            sys::yd_rules_new(&config, out, error)
        })
    }
}

/// One exact situation, and a script to play in it.
#[derive(Debug)]
pub struct Scenario(pub(crate) Handle<sys::yd_scenario>);

impl Scenario {
    /// `file_name` is only for errors.
    pub fn parse(rules: &Rules, toml: impl AsRef<[u8]>, file_name: &str) -> Result<Self> {
        let rules = rules.handle()?;
        Handle::make(sys::yd_scenario_free, |out, error| unsafe {
            sys::yd_scenario_parse(rules.get(), text(&toml), text(file_name), out, error)
        })
        .map(Self)
    }

    pub fn title(&self) -> String {
        unsafe { string(sys::yd_scenario_title(self.0.get())) }
    }

    /// With its own seed, unless one is given.
    pub fn start(&self, seed: Option<u64>) -> Result<Game> {
        let config = sized!(yd_scenario_config {
            overrides_seed: seed.is_some().into(),
            seed: seed.unwrap_or(0)
        });
        Game::make(|out, error| unsafe {
            sys::yd_scenario_start(self.0.get(), &config, out, error)
        })
    }
}
