"""Runs Yendor's C API and the NetHack Learning Environment in turns, and prints the ratios."""

import argparse
import json
import random
import subprocess
import time

from nle import nethack
from reporting import report

OBSERVATION = ("glyphs", "blstats", "message", "inv_glyphs", "inv_letters", "inv_oclasses")
MOVES = [int(move) for move in nethack.CompassDirection]
ENTER = 13

Figures = dict[str, float]


def measure_yendor(walker: str, seconds: float) -> Figures:
    output = subprocess.run([walker, str(seconds)], check=True, capture_output=True).stdout
    figures: Figures = json.loads(output)
    return figures


def measure_nle(seconds: float) -> Figures:
    """Walks at random through NLE's lowest-level interface, resets included."""
    game = nethack.Nethack(
        observation_keys=(*OBSERVATION, "misc"), playername="Agent-val-hum-neu-fem", ttyrec=None
    )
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
    return {
        "steps_per_second": steps / elapsed,
        "turns_per_second": float(turns + latest_turn - 1) / elapsed,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walker", help="the path of bench_walker")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="for each engine in each round")
    flags = parser.parse_args()

    rounds = [
        (measure_yendor(flags.walker, flags.seconds), measure_nle(flags.seconds))
        for _ in range(flags.rounds)
    ]
    print(f"Medians of {flags.rounds} rounds. NLE runs all of NetHack, and Yendor a smaller game.")
    for unit in ("steps", "turns"):
        key = f"{unit}_per_second"
        report(f"Yendor, {unit} a second", [ours[key] for ours, _ in rounds])
        report(f"NLE, {unit} a second", [theirs[key] for _, theirs in rounds])
        report(f"Yendor / NLE, {unit}", [ours[key] / theirs[key] for ours, theirs in rounds], 1)
    report("Audited step, ns", [ours["audited_step_ns"] for ours, _ in rounds])
    audit_costs = [ours["audited_step_ns"] / ours["step_ns"] for ours, _ in rounds]
    report("Audited / unaudited step", audit_costs, 1)
    report("Live state, bytes", [ours["live_bytes"] for ours, _ in rounds])
    report("Copy-into, ns", [ours["copy_ns"] for ours, _ in rounds])
    report("Copy-into / memcpy", [ours["copy_ns"] / ours["memcpy_ns"] for ours, _ in rounds], 2)
    report("New game, microseconds", [ours["new_game_ns"] / 1000 for ours, _ in rounds], 1)


if __name__ == "__main__":
    main()
