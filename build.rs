fn main() {
    // A release build embeds these folders, so a new file in them must rebuild it.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    let watched: &[&str] = if embeds { &["scenarios", "schemas"] } else { &["build.rs"] };
    for path in watched {
        println!("cargo::rerun-if-changed={path}");
    }
}
