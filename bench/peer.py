"""Measures the NetHack Learning Environment through its lowest-level interface."""

import random
import time
from pathlib import Path
from typing import Any

from nle import nethack

KEYS = ("glyphs", "blstats", "message", "inv_glyphs", "inv_letters", "inv_oclasses")
MOVES = [int(move) for move in nethack.CompassDirection]
ENTER = 13


def _new_game() -> Any:
    return nethack.Nethack(
        observation_keys=(*KEYS, "misc"), playername="Agent-val-hum-neu-fem", ttyrec=None
    )


def walk(seconds: float) -> tuple[float, float]:
    """Gives the steps and the game turns a second of a random walker, resets included."""
    game = _new_game()
    moves = random.Random(1).choices(MOVES, k=4096)
    observation = game.reset()
    stats, waiting = observation[1], observation[-1]
    steps = turns = latest_turn = 0
    start = time.process_time()
    while time.process_time() - start < seconds:
        for move in moves:
            # A move would be swallowed by a question or by "--More--".
            _, done = game.step(ENTER if waiting[0] or waiting[1] or waiting[2] else move)
            latest_turn = stats[nethack.NLE_BL_TIME] or latest_turn
            if done:
                turns += latest_turn - 1
                latest_turn = 1
                game.reset()
        steps += len(moves)
    elapsed = time.process_time() - start
    game.close()
    return steps / elapsed, float(turns + latest_turn - 1) / elapsed


def seconds_to_reset(seconds: float) -> float:
    game = _new_game()
    game.reset()
    resets = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        game.reset()
        resets += 1
    game.close()
    return elapsed / resets


def _resident_bytes() -> int:
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) * 1024


def bytes_per_game() -> float:
    """Call it before any other game has been made, whose freed memory would be used again."""
    games = [_new_game()]
    games[0].reset()
    before = _resident_bytes()
    for _ in range(32):
        games.append(_new_game())
        games[-1].reset()
    grown = _resident_bytes() - before
    for game in games:
        game.close()
    return grown / (len(games) - 1)
