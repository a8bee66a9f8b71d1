//! Names a new game after its folder.

/// Cargo, Rust or Windows has another use for these, or the game depends on them.
const RESERVED: [&str; 16] = [
    "alloc",
    "aux",
    "build",
    "con",
    "core",
    "crate",
    "deps",
    "examples",
    "incremental",
    "nul",
    "prn",
    "self",
    "serde",
    "std",
    "test",
    "tierce",
];

/// Starts the name of a package that cannot be named just as its folder is.
const PLAIN_NAME: &str = "game";

pub struct Names {
    /// Also the program's name, and the simulation's ID.
    pub package: String,
    pub title: String,
}

impl Names {
    pub fn of_folder(folder: &str) -> Self {
        let package = package_name(folder);
        let mut title = title(folder);
        if title.is_empty() {
            title = package.clone();
        }
        Self { package, title }
    }
}

fn package_name(folder: &str) -> String {
    let lowercase = folder.to_ascii_lowercase();
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut words: Vec<&str> = lowercase.split(|letter| !is_allowed(letter)).collect();
    words.retain(|word| !word.is_empty());
    let name = words.join("-");

    if name.is_empty() {
        // The name is also that of the players' folders, which two games must not share.
        return format!("{PLAIN_NAME}-{:08x}", checksum(folder));
    }
    let starts_with_letter = name.starts_with(|letter: char| letter.is_ascii_alphabetic());
    if !starts_with_letter || RESERVED.contains(&name.as_str()) || is_windows_port(&name) {
        return format!("{PLAIN_NAME}-{name}");
    }
    name
}

/// Windows allows no file to be named like `com1` or `lpt1`.
fn is_windows_port(name: &str) -> bool {
    let number = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    number.is_some_and(|number| number.len() == 1 && number.parse::<u8>().is_ok())
}

fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

/// `space-rocks` becomes `Space Rocks`.
fn title(folder: &str) -> String {
    let is_gap = |letter: char| matches!(letter, '-' | '_' | ' ') || letter.is_control();
    let mut words = Vec::new();
    for word in folder.split(is_gap) {
        let mut letters = word.chars();
        if let Some(first) = letters.next() {
            words.push(format!("{}{}", first.to_uppercase(), letters.as_str()));
        }
    }
    words.join(" ")
}
