"""Drives headless Chromium through its DevTools protocol, over a pair of pipes."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Chromium takes commands on descriptor 3, and answers on 4.
THROUGH_PIPES = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'

# Resolves once the page has drawn the step that it was last asked for.
SETTLED = """new Promise((resolve, reject) => {
  const check = () => {
    if (!document.getElementById("trouble").hidden) reject(new Error("the page did not open"));
    else if (document.body.ariaBusy === "false") resolve();
    else setTimeout(check, 2);
  };
  check();
})"""
SHIFT = 8
PATIENCE_SECONDS = 15


class Browser:
    """One tab. It keeps whatever the console says, and the address of every request."""

    def __init__(self) -> None:
        program = shutil.which("chromium")
        if program is None:
            raise FileNotFoundError("chromium is not on PATH; see scripts/install-dependencies")
        self.complaints: list[Any] = []
        self.requests: list[str] = []
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        self._process = subprocess.Popen(
            ["sh", "-c", THROUGH_PIPES, "sh", program, *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._unread = b""
        self._calls = 0
        self._loads = 0
        self._session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.resize(1280, 800)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *_: object) -> None:
        # Chromium quits when its pipe closes.
        self._process.communicate()
        self._profile.cleanup()

    def call(self, method: str, **parameters: Any) -> Any:
        assert self._process.stdin
        self._calls += 1
        command = {"id": self._calls, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(command).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._receive()).get("id") != self._calls:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def _receive(self) -> Any:
        assert self._process.stdout
        while b"\0" not in self._unread:
            if not select.select([self._process.stdout], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"Chromium has not answered; its console has {self.complaints}")
            more = os.read(self._process.stdout.fileno(), 1 << 20)
            if not more:
                raise RuntimeError("Chromium has quit")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        match message.get("method"):
            case "Page.loadEventFired":
                self._loads += 1
            case "Network.requestWillBeSent":
                self.requests.append(message["params"]["request"]["url"])
            case "Log.entryAdded" | "Runtime.consoleAPICalled" | "Runtime.exceptionThrown":
                self.complaints.append(message["params"])
        return message

    def evaluate(self, script: str) -> Any:
        answer = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{answer['exceptionDetails']}\n{self.complaints}")
        return answer["result"].get("value")

    def open(self, address: str) -> None:
        loads = self._loads
        self.call("Page.navigate", url=address)
        while self._loads == loads:
            self._receive()
        self.settle()

    def settle(self) -> None:
        self.evaluate(SETTLED)

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def press(self, key: str, modifiers: int = 0) -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers)
        self.settle()

    def point_in(self, selector: str, across: float = 0.5, down: float = 0.5) -> dict[str, float]:
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoView({{ block: 'nearest' }})")
        box = self.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    def mouse(self, kind: str, point: dict[str, float], button: str = "left") -> None:
        """`kind` is Pressed, Moved or Released."""
        clicks = int(kind != "Moved")
        self.call(
            "Input.dispatchMouseEvent",
            type=f"mouse{kind}",
            button=button,
            clickCount=clicks,
            **point,
        )

    def click(self, point: dict[str, float]) -> None:
        self.mouse("Pressed", point)
        self.mouse("Released", point)
        self.settle()

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
