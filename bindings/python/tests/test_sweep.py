import csv
import json
import subprocess
import sys
import time

import distributed
import psutil
import pytest
import yendor
from yendor import _command
from yendor.sweep._jobs import Piece, run_piece

SWEEP = [sys.executable, "-m", "yendor.sweep"]
GAMES = ["bot", "--seeds", "5:65", "--piece", "2"]


def sweep(folder, *arguments, status=0):
    flags = ["--out", "table.csv", *([] if "--scheduler" in arguments else ["--workers", "0"])]
    result = subprocess.run(
        [*SWEEP, *flags, *arguments], cwd=folder, capture_output=True, text=True
    )
    assert result.returncode == status, result.stderr
    if status == 2:
        return result.stderr
    with (folder / "table.csv").open() as table:
        return list(csv.DictReader(table))


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    sweep(folder, *GAMES)
    return (folder / "table.csv").read_text()


def start(folder, workers):
    """Returns once the first piece is done."""
    flags = ["--out", "table.csv", "--workers", workers]
    process = psutil.Popen([*SWEEP, *GAMES, *flags], cwd=folder)
    journal = folder / "table.csv.journal"
    while not (journal.exists() and journal.read_bytes().count(b"\n") > 1):
        assert process.poll() is None
        time.sleep(0.002)
    return process


def test_the_rows_are_the_commands_own(alone):
    flags = ["bot", "--seed", "5", "--games", "6", "--json"]
    games = map(json.loads, subprocess.check_output([_command.PATH, *flags]).splitlines()[:-1])
    rows = list(csv.DictReader(alone.splitlines()))
    assert [row["hash"] for row in rows[:6]] == [game["hash"] for game in games]
    assert [int(row["seed"]) for row in rows] == list(range(5, 65))


def test_two_workers_agree_with_one_process_though_one_is_killed(alone, tmp_path):
    process = start(tmp_path, "2")
    workers = [child for child in process.children() if "spawn_main" in " ".join(child.cmdline())]
    sockets = [each for member in (process, *workers) for each in member.net_connections()]
    workers[0].kill()
    assert len(workers) == 2
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    assert process.wait() == 0
    assert (tmp_path / "table.csv").read_text() == alone


def test_a_running_scheduler_agrees_with_one_process(alone, tmp_path):
    with distributed.LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        processes=False,
        n_workers=1,
        threads_per_worker=2,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        sweep(
            tmp_path, "bot", "--seeds", "5:11", *GAMES[3:], "--scheduler", cluster.scheduler_address
        )
        assert cluster.workers[0].state.executed_count == 3
    assert (tmp_path / "table.csv").read_text().splitlines() == alone.splitlines()[:7]


def test_a_worker_with_other_rules_refuses():
    with pytest.raises(yendor.BadInputError, match="a worker has"):
        run_piece(Piece("bot", (), range(1), engine="Yendor 0.0.1 with rules revision 0"))


def test_a_sweep_goes_on_after_it_is_killed(alone, tmp_path):
    process = start(tmp_path, "0")
    process.kill()
    process.wait()
    journal = tmp_path / "table.csv.journal"
    # The mark shows that a finished piece is not run again.
    journal.write_text(journal.read_text().replace('"Hero"', '"Kept"', 1) + '[7, [{"torn')
    assert "another sweep" in sweep(tmp_path, "bot", "--seeds", "3", status=2)
    sweep(tmp_path, *GAMES)
    assert (tmp_path / "table.csv").read_text() == alone.replace("Hero", "Kept", 1)
    assert not journal.exists()


def test_a_survey_is_pooled(tmp_path):
    whole, pieces = (sweep(tmp_path, "survey", "--seeds", "4", "--piece", size) for size in "42")
    assert [(row["trials"], row["hits"]) for row in pieces if row["rule"] == "astral.altars"] == [
        (row["trials"], row["hits"]) for row in whole if row["rule"] == "astral.altars"
    ]
    assert ("4", "4") in [(row["trials"], row["hits"]) for row in pieces]


def test_fuzzing_reports_a_counterexample(tmp_path):
    (tmp_path / "calm.toml").write_text("map = '@.'\ninvariant = 'hero.x == 0'")
    rows = sweep(tmp_path, "fuzz", "calm.toml", "--seeds", "2", "--", "--steps", "500", status=1)
    assert [(row["passed"], row["check"]) for row in rows] == [("false", "hero.x == 0")] * 2


def test_verifying_goes_on_past_a_bad_file(tmp_path):
    game = yendor.Game(name="=1+1", record=True)
    game.play("wait 5")
    yendor.Recording.of(game).save(tmp_path / "good")
    (tmp_path / "bad").write_text("junk")
    bad, good = sweep(tmp_path, "verify", "bad", "good", status=1)
    assert (bad["verdict"], good["verdict"], good["name"]) == ("refused", "verified", "'=1+1")


def test_bad_usage_names_its_cause(tmp_path):
    assert "--seeds" in sweep(tmp_path, "bot", "--seeds", "9:3", status=2)
    assert "--asisted" in sweep(tmp_path, "bot", "--seeds", "3", "--", "--asisted", status=2)
    assert "no JSON" in sweep(tmp_path, "bot", "--seeds", "3", "--", "--help", status=2)
    assert list(tmp_path.iterdir()) == []
