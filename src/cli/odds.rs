#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &super::Mods) -> super::Outcome {
    Err("not built yet".into())
}
