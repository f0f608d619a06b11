mod label;
use clap::Parser;
#[derive(Parser)]
enum Command {
    Label(label::Arguments),
}
fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Label(arguments) => label::run(arguments),
    }
}
