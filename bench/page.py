"""Writes a recording's page, and times opening and scrubbing it in headless Chromium."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests/commands"))

from browser import Browser  # noqa: E402

OPENINGS = 5
POSITIONS = 200

PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Notes the time from each movement of the pointer until the page has drawn and laid out its step.
WATCH_SCRUBBING = """{
  window.delays = [];
  let moved;
  addEventListener("pointermove", () => (moved = performance.now()), true);
  new MutationObserver(() => {
    if (document.body.ariaBusy === "true" || !moved) return;
    document.body.getBoundingClientRect();
    delays.push(performance.now() - moved);
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}"""


def seconds_to_open(browser: Browser, address: str) -> float:
    start = time.perf_counter()
    browser.open(address)
    browser.evaluate(PAINTED)
    return time.perf_counter() - start


def scrubbing_delays(browser: Browser) -> list[float]:
    """Drags from end to end, in strides so long that nearly each needs a block of its own."""
    points = [browser.point_in("#scrubber", (n + 0.5) / POSITIONS) for n in range(POSITIONS)]
    browser.mouse("Pressed", points[0])
    browser.settle()
    browser.evaluate(WATCH_SCRUBBING)
    for point in points[1:]:
        browser.mouse("Moved", point)
        browser.settle()
    browser.mouse("Released", points[-1])
    return sorted(browser.evaluate("delays"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", type=Path)
    parser.add_argument("--yendor", type=Path, default=ROOT / "build/release/yendor")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Browser() as browser:
        page = Path(folder) / "page.html"
        start = time.perf_counter()
        subprocess.run(
            [arguments.yendor.resolve(), "replay", arguments.recording, "--html", page], check=True
        )
        print(f"writing:   {time.perf_counter() - start:.2f} s, {page.stat().st_size / 1e6:.1f} MB")

        # The query makes each a fresh load. The step is past the end, so each shows the last.
        addresses = [f"{page.as_uri()}?{opening}" for opening in range(OPENINGS)]
        openings = [seconds_to_open(browser, f"{address}#step={2**32}") for address in addresses]
        last = browser.evaluate("document.getElementById('step').value")
        print(f"opening:   median {statistics.median(openings):.2f} s, worst {max(openings):.2f} s")

        delays = scrubbing_delays(browser)
        slow = delays[len(delays) * 95 // 100]
        print(f"scrubbing: median {statistics.median(delays):.1f} ms, 95% within {slow:.1f} ms")
        requests = set(browser.requests) - set(addresses)
        print(f"{last} steps, {len(browser.complaints)} console messages, {len(requests)} requests")
        return 1 if browser.complaints or requests else 0


if __name__ == "__main__":
    sys.exit(main())
