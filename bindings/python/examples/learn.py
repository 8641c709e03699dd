"""Learns to buy a priest's protection, by Q-learning in a table, and prints its learning curve.

It has to find the priest, chat in his direction and choose the right gift, with no reward but at
the end.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import yendor
from numpy.typing import NDArray

GAMES = 256
STEPS_IN_A_ROUND = 150
REACH = 3
"""How far off it tells one place of the priest from another."""
DISCOUNT, RATE = 0.9, 0.1

BUTTONS = len(yendor.BUTTONS)
PRIEST = yendor.Table.MONSTERS.entries[yendor.Table.MONSTERS.names.index("priest")].number
STATES = (2 * REACH + 1, 2 * REACH + 1, BUTTONS, 3)


def state_of(observation: dict[str, NDArray[Any]]) -> NDArray[np.intp]:
    """Where the priest stands, the button held, and the kind of question being asked."""
    y, x = np.divmod((observation["glyphs"].reshape(GAMES, -1) == PRIEST).argmax(axis=1), 79)
    offsets = np.clip(np.stack([x, y]) - observation["blstats"][:, :2].T, -REACH, REACH) + REACH
    held = observation["held"][:, 0]
    answers = observation["action_mask"][:, yendor.BUTTONS.index("1") :].sum(axis=1)
    question = np.where(held == 0, np.digitize(answers, [1, 3]), 0)
    return np.ravel_multi_index((*offsets, held, question), STATES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds

    keys = ["glyphs", "blstats", "held", "action_mask"]
    envs = gymnasium.make_vec("YendorTemple-v0", GAMES, observation_keys=keys)
    dice = np.random.default_rng(0)
    values = np.zeros((np.prod(STATES), BUTTONS))
    observation, _ = envs.reset(seed=0)
    state = state_of(observation)
    ended = np.zeros(GAMES, np.bool_)
    started = time.process_time()

    for number in range(rounds):
        wins = episodes = 0
        curiosity = max(0.6**number, 0.1)
        for _ in range(STEPS_IN_A_ROUND):
            explores = dice.random((GAMES, 1)) < curiosity
            noise = dice.random((GAMES, BUTTONS))
            appeal = np.where(explores, noise, values[state] + 1e-6 * noise)
            actions = np.where(observation["action_mask"], appeal, -np.inf).argmax(axis=1)
            observation, rewards, terminated, truncated, _ = envs.step(actions)

            following = state_of(observation)
            best = (values[following] * observation["action_mask"]).max(axis=1)
            target = rewards + DISCOUNT * best * ~terminated
            # A game that had ended only started afresh, whatever its action.
            values[state, actions] += RATE * (target - values[state, actions]) * ~ended
            state, ended = following, terminated | truncated
            wins, episodes = wins + (rewards > 0).sum(), episodes + ended.sum()

        steps, seconds = (number + 1) * STEPS_IN_A_ROUND * GAMES, time.process_time() - started
        share = wins / episodes
        print(f"{steps:>9,} steps {seconds:4.0f} s {share:5.0%} {'#' * round(40 * share)}")


if __name__ == "__main__":
    main()
