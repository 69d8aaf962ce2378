fn main() {
    golden_dot::mount();
}
