fn main() {
    #[cfg(target_arch = "wasm32")]
    golden_dot::mount_tournament();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("A tournament runs in a browser: use scripts/serve.");
}
