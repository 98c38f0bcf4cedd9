//! `--help` in Chinese. The English is in the arguments' own comments, and `help.zh.txt` pairs
//! each line of it with its translation.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use inarow::app::lang::Lang;

const PAIRS: &str = include_str!("help.zh.txt");
const TEMPLATE: &str = "{about-with-newline}\n用法：{usage}\n\n{all-args}{after-help}";

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut lines = PAIRS.lines().filter(|line| !line.is_empty());
    std::iter::from_fn(move || lines.next().zip(lines.next()))
}

fn chinese(english: &str) -> Option<&'static str> {
    pairs().find(|&(each, _)| each == english).map(|(_, chinese)| chinese)
}

/// What is prose in a line: all of it, or the remark after an example.
fn prose(line: &str) -> &str {
    match line.strip_prefix("  ") {
        Some(example) => example.rsplit_once("   ").map_or("", |(_, remark)| remark),
        None => line,
    }
}

fn translate(text: &StyledStr) -> String {
    let line = |line: &str| {
        let english = prose(line);
        format!("{}{}", &line[..line.len() - english.len()], chinese(english).unwrap_or(english))
    };
    text.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
}

pub fn in_language(mut command: Command, lang: Lang) -> Command {
    if lang == Lang::En {
        return command;
    }
    // This adds the flags for help and version, and hands the common options down.
    command.build();
    in_chinese(command)
}

fn in_chinese(mut command: Command) -> Command {
    if let Some(about) = command.get_about().map(translate) {
        command = command.about(about);
    }
    if let Some(examples) = command.get_after_help().map(translate) {
        command = command.after_help(examples);
    }
    command
        .help_template(TEMPLATE)
        .subcommand_help_heading("命令")
        .mut_args(argument)
        .mut_subcommands(in_chinese)
}

fn argument(arg: Arg) -> Arg {
    let mut help = arg.get_help().map(translate).unwrap_or_default();
    let heading = match arg.get_help_heading() {
        Some(_) => "通用选项",
        None if arg.is_positional() => "参数",
        None => "选项",
    };
    if !arg.get_action().takes_values() {
        return arg.help(help).help_heading(heading);
    }
    if let [default] = arg.get_default_values() {
        help += &format!(" [默认：{}]", default.display());
    }
    let values: Vec<_> =
        arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !values.is_empty() {
        help += &format!(" [可选：{}]", values.join("、"));
    }
    arg.help(help).help_heading(heading).hide_default_value(true).hide_possible_values(true)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    fn collect(command: &Command, english: &mut BTreeSet<String>) {
        let helps = command.get_arguments().map(Arg::get_help);
        for text in helps.chain([command.get_about(), command.get_after_help()]).flatten() {
            english.extend(
                text.to_string()
                    .lines()
                    .map(prose)
                    .filter(|line| !line.is_empty())
                    .map(str::to_owned),
            );
        }
        command.get_subcommands().for_each(|each| collect(each, english));
    }

    #[test]
    fn every_line_has_a_translation_and_every_translation_a_line() {
        let mut command = crate::cli::Cli::command();
        command.build();
        let mut english = BTreeSet::new();
        collect(&command, &mut english);
        let translated: BTreeSet<_> = pairs().map(|(english, _)| english.to_owned()).collect();
        let unpaired: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(unpaired.is_empty(), "{unpaired:#?}");
    }
}
