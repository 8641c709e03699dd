"""Saves, recordings and bones survive kills, crowds, full disks and hostile names."""

import itertools
import random
import re
import resource
import signal
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from command import BUILD, ROOT, VAULT, CommandTest

DIES = (
    (ROOT / "examples/bones.toml")
    .read_text()
    .replace("force = {", 'force = { "bones.load" = "fail",')
)
FINDS = "depth = 14\nmap = '@'\nforce.'bones.load' = 'pass'\nhero.name = 'Brynhild'"


class Kills(CommandTest):
    PROCESSES = 8
    KILLS_EACH = 25

    def run_game(self, text, name, save, patience):
        """Gives its exit status, how long it took, and its complaints."""
        scenario = self.write(f"{save}.toml", text.replace("Brynhild", name))
        command = [BUILD / "yendor", "run", "-q", scenario, "--bones", "bones", "--save", save]
        began = time.monotonic()
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as game:
            try:
                game.wait(patience)
            except subprocess.TimeoutExpired:
                game.kill()
            return game.wait(), time.monotonic() - began, game.stderr.read()

    def play_and_kill(self, worker):
        """Gives the dead heroes whose records this worker's games loaded."""
        whim, save, found = random.Random(worker), f"{worker}.save", []
        kills, usual, latest = 0, None, None
        for number in itertools.count():
            if kills == self.KILLS_EACH:
                return found
            dies = number % 2 == 0
            name = f"{'dead' if dies else 'finder'}_{worker}_{number}"
            # The files are written at the very end, so that is where most kills are aimed.
            patience = usual and usual * whim.uniform(0.6, 1.3)
            status, took, complaints = self.run_game(DIES if dies else FINDS, name, save, patience)
            self.assertIn(status, (0, -signal.SIGKILL))
            self.assertNotIn(b"set aside", complaints)
            kills += status != 0
            usual = took if status == 0 else usual * 1.05

            saved = self.yendor("inspect", save).stdout
            self.assertTrue(f'"{name}"' in saved or (status != 0 and f'"{latest}"' in saved))
            if f'"{name}"' in saved:
                latest = name
                found += [] if dies else set(re.findall(r"dead_\d+_\d+", saved))

    def test_no_finished_save_is_lost_and_no_record_is_loaded_twice(self):
        with ThreadPoolExecutor(self.PROCESSES) as pool:
            loads = Counter(itertools.chain(*pool.map(self.play_and_kill, range(self.PROCESSES))))
        self.assertEqual(set(loads.values()), {1})


def with_room_for(size):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return {"preexec_fn": limit}


class FullDisk(CommandTest):
    def test_the_old_file_stays_as_it_was(self):
        for flag in ("--save", "--record"):
            self.write("old", "precious")
            for command in ("run", "play"):
                result = self.yendor(command, VAULT, flag, "old", status=2, **with_room_for(100))
                self.assertIn("old: cannot write it", result.stderr)
                self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["precious"])

    def test_a_resumed_recording_stays_as_it_was(self):
        self.yendor("run", "-q", VAULT, "--record", "game")
        before = (self.folder / "game").read_bytes()
        self.yendor(
            "play", "--resume", "game", lines="wait", status=2, **with_room_for(len(before) + 9)
        )
        self.assertEqual((self.folder / "game").read_bytes(), before)


class Damage(CommandTest):
    def test_each_damaged_record_is_kept(self):
        (self.folder / "bones").mkdir()
        for text in ("one", "two"):
            self.write("bones/main-14.bones", text)
            result = self.yendor("run", self.write("a.toml", FINDS), "--bones", "bones")
            self.assertIn("set aside", result.stderr)
        self.assertEqual(
            {path.read_text() for path in (self.folder / "bones").iterdir()}, {"one", "two"}
        )

    def test_each_kind_of_bad_file_has_its_own_refusal(self):
        self.yendor("run", "-q", VAULT, "--record", "game", "--save", "save")
        whole = (self.folder / "game").read_bytes()
        for cause, content in {
            "empty": b"",
            "truncated": whole[:100],
            "altered": whole[:-20] + bytes(20),
            "is a save, not a recording": (self.folder / "save").read_bytes(),
        }.items():
            (self.folder / "bad").write_bytes(content)
            self.assertRegex(self.yendor("replay", "bad", status=2).stderr, f"^bad: .*{cause}")
        with (self.folder / "bad").open("wb") as file:
            file.truncate(1 << 30)
        self.assertIn("larger than the limit", self.yendor("replay", "bad", status=2).stderr)


class HostileNames(CommandTest):
    def test_a_name_stays_plain_text_in_another_players_game(self):
        name = "../<b>"
        self.yendor(
            "run",
            "-q",
            self.write("a.toml", DIES.replace("Brynhild", name)),
            "--bones",
            "bones",
            "--record",
            "dead",
        )
        self.assertEqual(
            [path.name for path in (self.folder / "bones").iterdir()], ["main-14.bones"]
        )
        finder = self.write("b.toml", FINDS + "\nhero.hp = 500\nscript = 'wait 9'")
        for command in (
            ["run", finder, "--bones", "bones", "--record", "met"],
            ["replay", "met"],
            ["replay", "dead"],
        ):
            self.assertIn(name, self.yendor(*command).stdout)

    def test_a_name_never_drives_a_terminal(self):
        self.yendor("play", "--record", "plain")
        for command in (
            ["play", "--name", "<b>\x1b[2J\x9b31m", "--record", "game"],
            ["replay", "game"],
            ["replay", "--json", "--verify", "game"],
            ["diff", "game", "plain"],
            ["inspect", "game"],
        ):
            shown = self.yendor(*command, status=int(command[0] == "diff")).stdout
            self.assertIn("<b>", shown)
            self.assertNotRegex(shown, "[\x1b\x9b]")
