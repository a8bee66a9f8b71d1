"""What only Refrain is checked for, since it takes knowing the game."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from any_game import KEYS_REPLAY
from shipped import Game
from waiting import expect, expect_text, wait_for

STORED_REPLAYS = Path(__file__).parents[1] / "replays"

DESKTOP_SETTINGS = r"HKCU\Control Panel\Desktop"
USUAL_DPI = 96
LOOPBACK = "127.0.0.1"

# Keys that pause a game and choose a row of its menu.
START_AGAIN = "Escape Down Return"
TURN_MUSIC_DOWN = "Escape Down Down Return Down Down Left Escape Escape"


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""


def every_stored_replay_verifies(game: Game) -> None:
    shutil.copytree(STORED_REPLAYS, game.folder / "stored")
    count = len(list(STORED_REPLAYS.glob("*.replay")))
    expect_text(game.run("verify", "stored"), f"{count} of {count} ok")


def the_keys_moved_the_ship_to_the_left(game: Game) -> None:
    def ship_x(tick: int) -> float:
        state = game.json("dump", KEYS_REPLAY, "--tick", str(tick))
        return float(state["players"][0]["ship"]["position"][0])

    # A ship that is hit starts again in the middle, so the whole run is looked at.
    xs = [ship_x(tick) for tick in range(0, game.ticks_in(game.folder / KEYS_REPLAY), 60)]
    expect(min(xs) < xs[0] - 100, f"the ship was at {xs}")


def the_title_has_music(game: Game) -> None:
    sound = game.prefix.sound
    sound.unlink(missing_ok=True)
    with game.playing():
        # Silence, or a stuck sample, has only a few different bytes.
        wait_for("sound", lambda: sound.exists() and len(set(sound.read_bytes())) > 200)
        game.display.screenshot("title")


def set_a_score(game: Game, data: Path) -> None:
    """Shoots for long enough to hit something, and then gives up, which saves the score."""
    before = read(data / "scores.toml")
    replay = max((data / "replays").glob("*.replay"))
    game.fire_for_ticks(replay, 400)
    game.display.press(START_AGAIN)
    wait_for("a score", lambda: read(data / "scores.toml") != before)


def options_scores_and_replays_outlive_a_restart(game: Game) -> None:
    shutil.rmtree(game.prefix.app_data / "refrain", ignore_errors=True)
    options = game.prefix.app_data / "refrain/config/options.toml"
    data = game.prefix.app_data / "refrain/data"

    with game.playing():
        # Arcade, in place of the lesson that a first game offers.
        game.display.press("Down Return Return")
        wait_for("the options", lambda: "has_met_lesson = true" in read(options))
        wait_for("a replay", lambda: list(data.glob("replays/*.replay")))
        set_a_score(game, data)
        game.display.press(TURN_MUSIC_DOWN)
        wait_for("the music to be turned down", lambda: "music = 6" in read(options))
    first_scores = read(data / "scores.toml")

    with game.playing("play"):
        game.display.press(TURN_MUSIC_DOWN)
        wait_for("the music to be turned down further", lambda: "music = 5" in read(options))
        set_a_score(game, data)

    scores = read(data / "scores.toml")
    expect(set(first_scores.splitlines()) < set(scores.splitlines()), f"{first_scores}\nbecame\n{scores}")
    game.run("verify", game.windows_path(data / "replays"))
    expect(not list(game.prefix.app_data.rglob(".tmp*")), "a temporary file is left")


def a_scaled_display_is_drawn_on_at_its_full_resolution(game: Game) -> None:
    game.prefix.set_number(DESKTOP_SETTINGS, "LogPixels", USUAL_DPI * 3 // 2)
    game.prefix.shut_down()
    with game.playing() as window:
        game.display.press("F12")
        game.display.screenshot("scaled")
    expect((window.width, window.height) == (960, 720), f"{window} is not 640 by 480 at 150%")
    [picture] = game.prefix.app_data.glob("refrain/data/screenshots/*.png")
    drawn = game.display.tool("identify", "-format", "%w by %h", picture)
    expect(drawn == "960 by 720", f"a picture of {drawn} was stretched to fill the window")


def free_port() -> int:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def windows_and_linux_play_online_whichever_hosts(game: Game) -> None:
    if not game.linux_program:
        print("NOT CHECKED: online play, which needs the game's Linux program")
        return
    runners = [game.run, game.run_on_linux]
    options = ["--code", "across", "--headless", "--autopilot", "--ticks", "300"]
    for run_host, run_guest in [runners, runners[::-1]]:
        port = free_port()
        address = f"{LOOPBACK}:{port}"
        with ThreadPoolExecutor() as threads:
            host = threads.submit(run_host, "host", "--listen", address, *options)
            wait_until_listening(port)
            guests_result = run_guest("join", address, *options).splitlines()[-1]
            expect_text(guests_result, "300 ticks")
            expect_text(host.result(), guests_result)


def wait_until_listening(port: int) -> None:
    wait_for(f"a host on port {port}", lambda: f":{port:04X} " in Path("/proc/net/udp").read_text(encoding="ascii"))


CHECKS = [
    every_stored_replay_verifies,
    the_keys_moved_the_ship_to_the_left,
    the_title_has_music,
    options_scores_and_replays_outlive_a_restart,
    windows_and_linux_play_online_whichever_hosts,
    a_scaled_display_is_drawn_on_at_its_full_resolution,
]
