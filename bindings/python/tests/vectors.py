"""Runs the shared test vectors; ../../tests/vectors.txt describes them."""

import sys
from pathlib import Path

from yendor import Error, Game, Recording


def report(events, seen, state_hash):
    for event in events:
        square = "{},{}".format(*event.destination or (0, 0))
        who = event.actor, event.target, event.item
        rest = event.amount, square, len(event.path), event.message
        print(event.kind, event.rule, event.turn, *who, *rest, sep="|")
    glyphs = seen.glyphs.ravel() @ range(seen.glyphs.size)
    pack = "".join(f"{item.text};" for item in seen.inventory)
    print("=", state_hash, glyphs, seen.stats["hp"], pack, seen.message)


def report_game(game):
    report(game.events("all"), game.observe(), game.hash)


def walk(game, steps):
    for _ in range(steps):
        legal = [action for action in game.legal_actions() if action.verb != "quit"]
        if legal:
            game.step(legal[game.hash % len(legal)])
            report_game(game)


def replay(path):
    recording = Recording.load(path)
    found = recording.verify()
    report(recording.events(found.step, "all"), recording.observe(found.step), int(bool(found)))
    return recording.game(found.step - 1)


def new(seed, role, ruleset):
    return Game(seed=int(seed), role=role, ruleset=ruleset, name="Åsa")


COMMANDS = {
    "new": lambda _, rest: new(*rest.split()),
    "scenario": lambda _, path: Game(path),
    "script": lambda game, _: game.play_script(),
    "play": Game.play,
    "answer": Game.answer,
    "walk": lambda game, steps: walk(game, int(steps)),
    "clone": lambda game, _: game.copy(),
    "reseed": lambda game, seed: game.reseed(int(seed)),
    "save": Game.save,
    "open": lambda _, path: Game.from_bytes(Path(path).read_bytes()),
    "record": lambda game, _: game.record(),
    "recording": lambda game, path: Recording.of(game).save(path),
    "replay": lambda _, path: replay(path),
}

game = None
for line in sys.stdin.read().splitlines():
    word, _, rest = line.partition(" ")
    try:
        result = COMMANDS[word](game, rest)
        game = result if isinstance(result, Game) else game
    except Error as error:
        print("!", error)
    report_game(game)
