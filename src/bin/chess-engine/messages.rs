//! `chess-engine messages`, and the choice of a language.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use chess::Side;
use chess::coach::Catalogue;
use chess::coach::messages::{MAX_CATALOGUE_LENGTH, MessageKind, Parameter};
use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    language: LanguageArguments,
    /// How many examples of each message to print; in every second one White is "you"
    #[arg(long, default_value_t = 2, value_name = "COUNT")]
    examples: usize,
    /// Print the language's Fluent text instead, to start a translation from
    #[arg(long, conflicts_with_all = ["examples", "catalogue"])]
    source: bool,
}

#[derive(clap::Args)]
pub struct LanguageArguments {
    /// en, es, de or ru; or with --catalogue any language, in which English fills the gaps
    #[arg(long, default_value = "en", value_name = "CODE")]
    language: String,
    /// A Fluent file in that language, whose entries replace the built-in ones
    #[arg(long, value_name = "FILE")]
    catalogue: Option<PathBuf>,
}

impl LanguageArguments {
    pub fn catalogue(&self) -> Result<Catalogue> {
        let built_in = Catalogue::new(&self.language);
        let Some(path) = &self.catalogue else { return Ok(built_in?) };
        let with_file = || {
            let file = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(File::open(path)?);
            let mut bytes = Vec::new();
            file.take(MAX_CATALOGUE_LENGTH as u64 + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() <= MAX_CATALOGUE_LENGTH, "it has more than {MAX_CATALOGUE_LENGTH} bytes");
            let mut catalogue = built_in.unwrap_or_default();
            catalogue.add(&self.language, str::from_utf8(&bytes).context("it is not UTF-8")?)?;
            Ok(catalogue)
        };
        with_file().with_context(|| format!("cannot use {}", path.display()))
    }
}

fn declaration(Parameter { name, kind, keywords, .. }: &Parameter) -> String {
    let kind = if keywords.is_empty() { format!("{kind:?}").to_lowercase() } else { keywords.join("|") };
    format!("${name}: {kind}")
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (catalogue, mut output) = (arguments.language.catalogue()?, io::stdout().lock());
    if arguments.source {
        output.write_all(catalogue.source()?.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    for kind in MessageKind::all() {
        writeln!(output, "{}({})", kind.id, Vec::from_iter(kind.parameters.iter().map(declaration)).join(", "))?;
        let mut printed = Vec::new();
        for number in 0..arguments.examples.min(MessageKind::EXAMPLES) {
            let text = catalogue.text(&[kind.example(number)], (number % 2 == 1).then_some(Side::White));
            if !printed.contains(&text) {
                writeln!(output, "    {text}")?;
                printed.push(text);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
