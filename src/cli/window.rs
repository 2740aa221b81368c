pub fn title(_: &super::Mods) -> super::Outcome {
    Err("not built yet".into())
}
