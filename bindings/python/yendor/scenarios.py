"""Scenarios, and the rules under which a game is played."""

import functools
import os
from collections.abc import Mapping
from typing import Any, Self

from yendor import _native, files

Options = Mapping[str, str]
"""Exceptions to a ruleset, as in `{"vault_leave": "nethack"}`."""


def rules_for(ruleset: str | None, options: Options | None) -> _native.Rules:
    exceptions = ",".join(f"{name}={value}" for name, value in dict(options or {}).items())
    return _rules(ruleset or "", exceptions)


_rules = functools.lru_cache(maxsize=64)(_native.Rules.make)


class Scenario:
    """One exact situation, as TOML. `ruleset` and `options` override its own."""

    def __init__(
        self,
        text: str | bytes,
        *,
        file_name: str = "scenario",
        ruleset: str | None = None,
        options: Options | None = None,
    ) -> None:
        self._source: dict[str, Any] = dict(
            text=text, file_name=file_name, ruleset=ruleset, options=options
        )
        encoded = text.encode() if isinstance(text, str) else text
        self._native = _native.Scenario.parse(rules_for(ruleset, options), encoded, file_name)

    @classmethod
    def load(
        cls, path: files.PathName, *, ruleset: str | None = None, options: Options | None = None
    ) -> Self:
        name = os.fsencode(path).decode(errors="replace")
        return cls(files.read(path), file_name=name, ruleset=ruleset, options=options)

    @property
    def title(self) -> str:
        return self._native.title()

    def under(self, ruleset: str | None, options: Options | None) -> "Scenario":
        """The same situation under other rules, if any are given."""
        if ruleset is None and options is None:
            return self
        return Scenario(**self._source | {"ruleset": ruleset, "options": options})

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Scenario, **self._source), ()

    def __repr__(self) -> str:
        return f"<Scenario {self.title!r}>"


def as_scenario(
    given: Scenario | files.PathName, ruleset: str | None, options: Options | None
) -> Scenario:
    if isinstance(given, Scenario):
        return given.under(ruleset, options)
    return Scenario.load(given, ruleset=ruleset, options=options)
