//! Fits the classical evaluation to games.

mod source;
mod start;

fn main() -> anyhow::Result<()> {
    print!("{}", source::render(start::value)?);
    Ok(())
}
