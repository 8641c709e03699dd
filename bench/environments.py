"""Runs Yendor-v0, alone and as a vector, in turns with NetHackScore-v0, and prints the ratios."""

import argparse
import importlib
import time

import gymnasium
import numpy as np
from reporting import report

KEYS = ("glyphs", "blstats", "message", "inv_glyphs", "inv_letters", "inv_oclasses")
TURN = 20  # In `blstats`.
GAMES = 64


def walk_one(name: str, keys: tuple[str, ...], seconds: float) -> float:
    """Gives game turns a second, resets included. In both, actions 1 to 8 are the moves."""
    env = gymnasium.make(name, observation_keys=keys)
    moves = np.random.default_rng(1).integers(1, 9, 4096).tolist()
    start = time.process_time()
    env.reset(seed=1)
    turns, latest_turn = 0, 1
    while time.process_time() - start < seconds:
        for move in moves:
            observation, _, terminated, truncated, _ = env.step(move)
            # NLE's last observation is all zeros.
            latest_turn = observation["blstats"][TURN] or latest_turn
            if terminated or truncated:
                turns, latest_turn = turns + latest_turn - 1, 1
                env.reset()
    elapsed = time.process_time() - start
    env.close()
    return float(turns + latest_turn - 1) / elapsed


def walk_many(keys: tuple[str, ...], seconds: float) -> float:
    envs = gymnasium.make_vec("Yendor-v0", GAMES, observation_keys=keys)
    moves = np.random.default_rng(1).integers(1, 9, (1024, GAMES))
    start = time.process_time()
    observation, _ = envs.reset(seed=1)
    turns = 0
    while time.process_time() - start < seconds:
        for row in moves:
            observation, _, terminated, truncated, _ = envs.step(row)
            if np.count_nonzero(ended := terminated | truncated):
                turns += (observation["blstats"][ended, TURN] - 1).sum()
    turns += (observation["blstats"][~ended, TURN] - 1).sum()
    return float(turns) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="for each in each round")
    parser.add_argument("--screen", action="store_true", help="observe chars and colors too")
    flags = parser.parse_args()
    for package in ("nle", "yendor"):
        importlib.import_module(package)

    keys = (*KEYS, "chars", "colors") if flags.screen else KEYS
    rounds = [
        (
            walk_one("NetHackScore-v0", keys, flags.seconds),
            walk_one("Yendor-v0", keys, flags.seconds),
            walk_many(keys, flags.seconds),
        )
        for _ in range(flags.rounds)
    ]
    print(f"Medians of {flags.rounds} rounds. NLE runs all of NetHack, and Yendor a smaller game.")
    report("NetHackScore-v0, turns a second", [figures[0] for figures in rounds])
    for column, label in ((1, "Yendor-v0"), (2, f"{GAMES} at once")):
        report(f"{label}, turns a second", [figures[column] for figures in rounds])
        report(f"{label} / NLE", [figures[column] / figures[0] for figures in rounds], 1)


if __name__ == "__main__":
    main()
