//! What a host prints for its player to pass on.

use crate::app::Game;
use crate::cli::output::print_line;
use crate::net::JoinCode;
use std::net::SocketAddr;
use std::path::PathBuf;
use tierce_core::Result;

pub fn print_invitation(game: &Game, addresses: &[SocketAddr], code: &JoinCode) -> Result<()> {
    for address in addresses {
        print_line(format_args!("listening on {address}"))?;
    }
    print_line(format_args!("join code: {code}"))?;

    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_name().and_then(|name| name.to_str());
    for &address in addresses {
        let command = join_command(program.unwrap_or(game.id), address, &code.to_string());
        print_line(format_args!("to join, run: {command}"))?;
    }
    Ok(())
}

fn join_command(program: &str, address: SocketAddr, code: &str) -> String {
    // A word of its own that starts with a dash would be taken for an option.
    let separator = if code.starts_with('-') { '=' } else { ' ' };
    let program = quoted(program);
    let address = quoted(&address.to_string());
    format!("{program} join {address} --code{separator}{}", quoted(code))
}

/// As a shell needs it. Double quotes are preferred, since the shells of Windows know them too.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.:".contains(letter);
    if word.chars().all(is_plain) {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_can_be_pasted_into_a_shell() {
        let command = |address: &str, code| join_command("game", address.parse().unwrap(), code);
        assert_eq!(
            command("192.0.2.1:7373", "ab-cd"),
            "game join 192.0.2.1:7373 --code ab-cd"
        );
        assert_eq!(
            command("[::1]:7373", "open sesame"),
            r#"game join "[::1]:7373" --code "open sesame""#
        );
        assert_eq!(
            command("192.0.2.1:7373", "-it's $5"),
            r"game join 192.0.2.1:7373 --code='-it'\''s $5'"
        );
    }
}
