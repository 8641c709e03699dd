"""Walks at random in Gymnasium environments, and gives game turns a second, resets included."""

import importlib
import time

import gymnasium
import numpy as np
from peer import KEYS

TURN = 20  # In `blstats`.
GAMES = 64

for package in ("nle", "yendor"):
    importlib.import_module(package)  # Which registers its environments.


def walk_one(name: str, seconds: float) -> float:
    """In both, actions 1 to 8 are the moves."""
    env = gymnasium.make(name, observation_keys=KEYS)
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


def walk_many(seconds: float) -> float:
    envs = gymnasium.make_vec("Yendor-v0", GAMES, observation_keys=KEYS)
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
