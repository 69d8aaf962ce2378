fn main() {
    #[cfg(target_arch = "wasm32")]
    golden_dot::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Golden Dot runs in a browser: use scripts/serve.");
}
