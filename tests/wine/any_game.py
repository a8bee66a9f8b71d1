"""What every game on Tierce must do on Windows. Later checks use the replay that the keys record."""

import shutil
import subprocess
import textwrap
from pathlib import Path, PureWindowsPath

from shipped import Game
from waiting import PATIENCE_SECONDS, expect, expect_text, wait_for

KEYS_REPLAY = "by keys é子.replay"

# Exit statuses.
DIFFERENT = 1
USAGE = 2
FAILURE = 3
TRUNCATED = 4

# Every Windows 10 has these, and those named `api-ms-win-*`.
SYSTEM_LIBRARIES = """
    advapi32 bcrypt bcryptprimitives combase dwrite gdi32 imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32
    rpcrt4 setupapi shell32 user32 userenv version winmm ws2_32
"""

# A program's file says where its header is, and that says which kind of program it is.
HEADER_POINTER = slice(0x3C, 0x40)
SUBSYSTEM_IN_HEADER = 0x5C
CONSOLE_SUBSYSTEM = 3


def it_is_a_windowed_program_that_needs_only_windows_itself(game: Game) -> None:
    expect_text(game.headers(), "(Windows GUI)")
    libraries = game.imported_libraries()
    expect("kernel32.dll" in libraries, f"the list of libraries was misread: {libraries}")
    for library in libraries:
        is_known = library.removesuffix(".dll") in SYSTEM_LIBRARIES.split() or library.startswith("api-ms-win-")
        expect(is_known, f"it needs {library}, which Windows may lack")


def it_plays_by_keys_in_a_window_with_no_console_behind_it(game: Game) -> None:
    replay = game.folder / KEYS_REPLAY
    with game.playing("play", "--seed", "1", "--record", KEYS_REPLAY) as window:
        with game.display.holding("Left"):
            game.fire_for_ticks(replay, 120)
            game.display.screenshot("playing")
        windows = game.display.windows()
        expect(windows == [window], f"there is more than the game's window: {windows}")
    expect_text(game.run("verify", KEYS_REPLAY), f"{KEYS_REPLAY}: ok")

    # The same run with no key pressed.
    ticks = str(game.ticks_in(replay))
    game.run("play", "--headless", "--seed", "1", "--ticks", ticks, "--record", "idle.replay")
    expect_text(game.run("diff", KEYS_REPLAY, "idle.replay", status=DIFFERENT), "their inputs differ")
    with_keys = game.json("dump", KEYS_REPLAY, "--tick", ticks)
    expect(with_keys != game.json("dump", "idle.replay", "--tick", ticks), "the keys changed nothing")


def replays_pass_between_windows_and_linux(game: Game) -> None:
    expect_text(game.run_on_linux("verify", KEYS_REPLAY), ": ok")
    game.run_on_linux("play", "--headless", "--autopilot", "--ticks", "600", "--record", "linux.replay")
    expect_text(game.run("verify", "linux.replay"), ": ok")


def verify_prints_to_a_file_and_exits_with_its_verdict(game: Game) -> None:
    whole = (game.folder / KEYS_REPLAY).read_bytes()
    (game.folder / "cut.replay").write_bytes(whole[:-1])
    expect_text(game.run("verify", "cut.replay", status=TRUNCATED), "truncated")
    expect_text(game.run("verify", "missing.replay", status=FAILURE), "missing.replay")
    expect_text(game.run("verify", status=USAGE), "Usage:")


def verify_prints_to_a_pipe(game: Game) -> None:
    command = ["wine", game.windows_path(game.program), "verify", "idle.replay"]
    printed = subprocess.check_output(command, env=game.prefix.environment, cwd=game.folder, timeout=PATIENCE_SECONDS)
    expect_text(printed.decode(), "idle.replay: ok")


def verify_prints_in_a_terminal_unless_it_is_redirected(game: Game) -> None:
    # A prompt does not wait for a windowed program, but a batch file does.
    program = PureWindowsPath(game.program.relative_to(game.folder))
    lines = [
        f'@"{program}" verify cut.replay',
        "@echo the status is %errorlevel%",
        f'@"{program}" verify idle.replay >verdict.txt',
    ]
    (game.folder / "check.bat").write_text("\r\n".join(lines) + "\r\n")
    shown = game.prefix.run_in_terminal("cmd", "/c", "check.bat")
    expect_text(shown, "cut.replay: truncated")
    expect_text(shown, f"the status is {TRUNCATED}")
    expect("idle.replay: ok" not in shown, f"what was redirected is in the terminal:\n{shown}")
    expect_text((game.folder / "verdict.txt").read_text(), "idle.replay: ok")


def expect_box(game: Game, screenshot: str, arguments: list[str], status: int) -> None:
    process = game.start_from_icon(*arguments)
    game.display.wait_for_window()
    game.display.screenshot(screenshot)
    expect(process.poll() is None, "the game did not wait for the box to be read")
    game.display.press("Return")
    actual = process.wait(PATIENCE_SECONDS)
    expect(actual == status, f"the game exited with {actual} and not {status}")
    game.display.wait_for_no_window()


def a_fatal_error_shows_in_a_box(game: Game) -> None:
    # This error comes after the window has opened.
    expect_box(game, "error", ["play", "--frame-log", "no földer/log.csv"], FAILURE)


def a_mistake_in_a_shortcut_shows_in_a_box(game: Game) -> None:
    expect_box(game, "mistake", ["--fulscreen"], USAGE)


def as_console_program(game: Game) -> Path:
    """Makes what the game would be without `#![windows_subsystem = "windows"]`."""
    contents = bytearray(game.program.read_bytes())
    header = int.from_bytes(contents[HEADER_POINTER], "little")
    contents[header + SUBSYSTEM_IN_HEADER] = CONSOLE_SUBSYSTEM
    program = game.program.with_name("console.exe")
    program.write_bytes(contents)
    return program


def an_error_does_not_vanish_with_a_console_that_came_with_the_game(game: Game) -> None:
    process = game.start_from_icon("watch", "missing.replay", program=as_console_program(game))
    wait_for("a console and a box", lambda: len(game.display.windows()) == 2)
    game.display.screenshot("console")
    expect(process.poll() is None, "the game did not wait for the box to be read")
    game.prefix.shut_down()
    game.display.wait_for_no_window()


def such_a_console_closes_as_the_game_starts(game: Game) -> None:
    replay = game.folder / "console.replay"
    process = game.start_from_icon("play", "--record", replay.name, program=as_console_program(game))
    game.fire_for_ticks(replay, 1)
    wait_for("the console to close", lambda: len(game.display.windows()) == 1)
    game.display.wait_for_window()
    game.close(process)


def doctor_measures_and_plots(game: Game) -> None:
    printed = game.run("doctor", "--seconds", "2", "--plot", "doctor.png")
    expect_text(printed, "System: windows")
    expect_text(printed, "The engine chose")
    print(textwrap.indent(printed, "    "), end="")
    shutil.copy(game.folder / "doctor.png", game.display.screenshots)


def a_screenshot_goes_to_the_users_application_data(game: Game) -> None:
    """The message that names the file needs a system font, for the user's name."""
    folder = game.prefix.app_data / game.id() / "data/screenshots"
    with game.playing("play"):
        game.display.press("F12")
        wait_for(f"a screenshot in {folder}", lambda: list(folder.glob("*.png")))
        game.display.screenshot("system-font")


def files_are_replaced_only_on_request(game: Game) -> None:
    shutil.copy(game.folder / KEYS_REPLAY, game.folder / "old.replay")
    record = ["play", "--headless", "--ticks", "5", "--record", "old.replay"]
    expect_text(game.run(*record, status=FAILURE), "exists already")
    game.run(*record, "--overwrite")
    expect(game.ticks_in(game.folder / "old.replay") == 5, "`play` did not replace the file")

    game.run("rerecord", KEYS_REPLAY, "--output", "old.replay", "--overwrite")
    expect_text(game.run("diff", KEYS_REPLAY, "old.replay"), "agree on all")
    # Windows takes names that differ only in case for the same.
    refusal = game.run("rerecord", "old.replay", "--output", "OLD.replay", "--overwrite", status=FAILURE)
    expect_text(refusal, "is being read")
    expect(not list(game.folder.glob(".tmp*")), "a temporary file is left")


CHECKS = [
    it_is_a_windowed_program_that_needs_only_windows_itself,
    it_plays_by_keys_in_a_window_with_no_console_behind_it,
    verify_prints_to_a_file_and_exits_with_its_verdict,
    verify_prints_to_a_pipe,
    verify_prints_in_a_terminal_unless_it_is_redirected,
    a_fatal_error_shows_in_a_box,
    a_mistake_in_a_shortcut_shows_in_a_box,
    an_error_does_not_vanish_with_a_console_that_came_with_the_game,
    such_a_console_closes_as_the_game_starts,
    doctor_measures_and_plots,
    a_screenshot_goes_to_the_users_application_data,
    files_are_replaced_only_on_request,
]
