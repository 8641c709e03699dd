"""Solves a task by breadth-first search over copies of its game, and then plays the solution.

A copy has the real dice and the real secrets, so this is planning with a perfect model.
"""

import argparse
import itertools
from collections import deque
from collections.abc import Hashable

import gymnasium
import yendor
from yendor import Action, Game
from yendor.envs import TASKS

VERBS = {"wait", "move", "answer", "chat", "pickup", "apply", "read", "offer"}
PATIENCE = 12
"""How many turns in a row may pass with nothing new."""


def worth_trying(action: Action) -> bool:
    return action.verb in VERBS or action == Action("drop", "$")


def situation(game: Game) -> Hashable:
    """Two games that look alike are searched once, whatever their dice."""
    seen = game.observe()
    wounded = any(each.hp < each.max_hp for each in game.surroundings("all").monsters)
    return seen.glyphs.tobytes(), seen.message, seen.inventory, seen.stats["gold"], wounded


def holds(game: Game, goal: str) -> bool:
    try:
        game.play(f"expect {goal}")
    except yendor.CheckFailedError:
        return False
    return True


def search(start: Game, goal: str) -> tuple[list[Action], int]:
    """Gives the actions that reach the goal, and how many copies that took."""
    frontier: deque[tuple[Game, list[Action], int]] = deque([(start, [], 0)])
    known = set()
    copies = itertools.count(1)
    while frontier:
        game, plan, idle = frontier.popleft()
        for action in filter(worth_trying, game.legal_actions()):
            child, tried = game.copy(), next(copies)
            missed = any(event.kind == "missed" for event in child.step(action))
            if holds(child, goal):
                return [*plan, action], tried
            if (key := situation(child)) not in known:
                known.add(key)
                frontier.append((child, [*plan, action], 0))
            elif (missed or action.verb == "wait") and idle < PATIENCE:
                frontier.append((child, [*plan, action], idle + 1))
    raise SystemExit("The search found no way.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS, nargs="?", default="invocation")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()

    env = gymnasium.make(f"Yendor{flags.task.title()}-v0")
    env.reset(seed=flags.seed)
    game = env.get_wrapper_attr("game")()
    print(game)
    plan, copies = search(game, TASKS[flags.task].goal)

    for action in plan:
        for button in action.buttons:
            observation, reward, *_ = env.step(button)
        said = " ".join(yendor.BUTTONS[button] for button in action.buttons)
        print(f"{said:<16}", observation["message"].tobytes().rstrip(b"\0").decode())
    print(f"Found with {copies} copies. The environment agrees: reward {reward}")


if __name__ == "__main__":
    main()
