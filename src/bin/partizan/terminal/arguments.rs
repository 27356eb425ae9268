//! Expressions on the command line, which may start with `-` and stand among the options.

use std::ffi::{OsStr, OsString};

use clap::Command;
use clap::builder::{OsStringValueParser, TypedValueParser, ValueParserFactory};

/// Put before an expression so that clap does not take it for an option.
const ESCAPE: &str = "\u{feff}";

/// A positional argument that is an expression. Its `value_name` must be `EXPR` or `POSITION`.
#[derive(Clone)]
pub struct Expression(pub String);

impl ValueParserFactory for Expression {
    type Parser = clap::builder::ValueParser;

    fn value_parser() -> Self::Parser {
        // Bytes that are not UTF-8 fail that expression alone, in the parser.
        let unescape = |text: OsString| {
            Expression(text.to_string_lossy().trim_start_matches(ESCAPE).to_owned())
        };
        OsStringValueParser::new().map(unescape).into()
    }
}

/// Escapes the arguments such as `-1` and `-v` of a subcommand that takes expressions.
pub fn escape_expressions(cli: &Command, all: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut all: Vec<OsString> = all.collect();
    let subcommand = all.get(1).and_then(|name| cli.find_subcommand(name));
    if let Some(subcommand) = subcommand.filter(|command| takes_expressions(command)) {
        let mut is_option_value = false;
        for argument in all.iter_mut().skip(2).take_while(|text| *text != "--") {
            let text = argument.to_string_lossy().into_owned();
            if !is_option_value && text.starts_with('-') && !is_option(subcommand, &text) {
                *argument = [OsStr::new(ESCAPE), argument].into_iter().collect();
            }
            is_option_value = subcommand
                .get_arguments()
                .any(|option| option.get_action().takes_values() && is_named(option, &text));
        }
    }
    all
}

fn takes_expressions(command: &Command) -> bool {
    command
        .get_positionals()
        .filter_map(|argument| argument.get_value_names()?.first())
        .any(|name| name == "EXPR" || name == "POSITION")
}

fn is_named(option: &clap::Arg, text: &str) -> bool {
    option
        .get_long()
        .is_some_and(|long| text == format!("--{long}"))
        || option
            .get_short()
            .is_some_and(|short| text == format!("-{short}"))
}

/// A misspelt long option counts too, so that clap can suggest the right one.
fn is_option(command: &Command, text: &str) -> bool {
    let name = text.split_once('=').map_or(text, |(name, _)| name);
    let is_long = name.strip_prefix("--").is_some_and(|word| {
        word.chars()
            .all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_')
            && !word.chars().all(|c| "vV-".contains(c))
    });
    is_long || text == "-h" || command.get_arguments().any(|option| is_named(option, name))
}
