//! The player that `move --level` names.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use inarow::engine::Level;

use crate::args::{level_names, proof_path};
use crate::{help, proof_file};

/// Who answers `move`.
#[derive(Clone)]
pub enum Mover {
    Level(Level),
    Proof(PathBuf),
}

/// It lists and suggests the levels, but also takes a certificate.
#[derive(Clone)]
pub struct MoverParser;

impl TypedValueParser for MoverParser {
    type Value = Mover;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<Mover, clap::Error> {
        if let Some(path) = name.to_str().and_then(proof_path) {
            return Ok(Mover::Proof(path.to_owned()));
        }
        let levels = PossibleValuesParser::new(level_names()).try_map(|name| name.parse::<Level>());
        levels.parse_ref(command, arg, name).map(Mover::Level).or_else(|error| {
            let advice = proof_file::advice(name.as_ref(), help::lang()).ok_or(error)?;
            let refusal = OsStringValueParser::new().try_map(move |_| Err(advice.clone()));
            refusal.parse_ref(command, arg, name)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(level_names().map(PossibleValue::new)))
    }
}
