//! The `headwaters` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    headwaters::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    headwaters::browser::main();
}
