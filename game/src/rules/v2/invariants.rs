//! What must hold after every tick. `explore` searches for a state in which it does not.

use super::course::Section;
use super::field::FIELD;
use super::game::Game;
use super::player::{AIRSPACE, FULL_METER, Player};
use super::setup::Setup;

pub fn check(game: &Game, setup: &Setup) -> Result<(), String> {
    for player in &game.players {
        check_player(player)?;
    }
    let has_boss = game.foes.iter().any(|foe| foe.kind().is_none());
    if has_boss && game.fight.is_none() {
        return Err("a piece of a boss has outlived its fight".into());
    }
    let is_boss_section = matches!(game.course.section, Section::MidBoss | Section::Boss);
    if game.fight.is_some() && !is_boss_section {
        return Err("a fight has outlived its section".into());
    }
    let is_over = game.tally.ending.is_some() || game.timers.offer.is_some();
    let has_nobody = game.players.iter().all(Player::is_fallen);
    if has_nobody && !is_over {
        return Err("every ship has fallen, but the run goes on".into());
    }
    if let Some(error) = game.bullets.script_error(&setup.patterns) {
        return Err(error.to_string());
    }
    Ok(())
}

fn check_player(player: &Player) -> Result<(), String> {
    if !AIRSPACE.grown(0.01).contains(player.ship.position) {
        return Err(format!("a ship is outside, at {}", player.ship.position));
    }
    if player.meter > FULL_METER {
        return Err(format!("a meter holds {}", player.meter));
    }
    for echo in player.echoes.iter().flatten() {
        if !FIELD.contains(echo.craft.position) {
            return Err(format!("an echo is outside, at {}", echo.craft.position));
        }
        if echo.laps_flown >= echo.laps {
            return Err("an echo has outlived its laps".into());
        }
    }
    Ok(())
}
