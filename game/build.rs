fn main() {
    // Embedding notices changed files by itself, but not added ones.
    println!("cargo::rerun-if-changed=../resources");
}
