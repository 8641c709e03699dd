"""Scenarios, and the rules under which a game is played."""

import functools
import os
from collections.abc import Mapping
from typing import Any, Self

from yendor import _files, _native
from yendor._content import Content, read_content
from yendor._errors import checked_bytes, checked_text

Options = Mapping[str, str]
"""Exceptions to a ruleset, as in `{"vault_leave": "nethack"}`."""


def rules_for(
    ruleset: str | None, options: Options | None, content: Content | None
) -> _native.Rules:
    exceptions = ",".join(f"{name}={value}" for name, value in checked_options(options).items())
    return _rules(
        checked_text("ruleset", ruleset or ""),
        checked_text("options", exceptions),
        tuple(read_content(content).items()),
    )


def checked_options(options: Options | None) -> dict[str, str]:
    if not isinstance(options, Mapping | None):
        raise TypeError('options must be a mapping, such as {"vault_leave": "nethack"}')
    return dict(options or {})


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
        content: Content | None = None,
    ) -> None:
        encoded = text.encode() if isinstance(text, str) else checked_bytes("a scenario", text)
        file_name = checked_text("file_name", file_name)
        content = read_content(content)
        self._source: dict[str, Any] = dict(
            text=encoded,
            file_name=file_name,
            ruleset=ruleset,
            options=checked_options(options),
            content=content,
        )
        self._native = _native.Scenario.parse(
            rules_for(ruleset, options, content), encoded, file_name
        )

    @classmethod
    def load(
        cls,
        path: _files.PathName,
        *,
        ruleset: str | None = None,
        options: Options | None = None,
        content: Content | None = None,
    ) -> Self:
        name = os.fsencode(path).decode(errors="replace")
        return cls(
            _files.read(path), file_name=name, ruleset=ruleset, options=options, content=content
        )

    @property
    def title(self) -> str:
        return self._native.title()

    def _under(
        self, ruleset: str | None, options: Options | None, content: Content | None = None
    ) -> "Scenario":
        """The same situation with these rules added to those that it was given."""
        if not ruleset and not options and not content:
            return self
        rules = {
            "ruleset": ruleset or self._source["ruleset"],
            "options": self._source["options"] | checked_options(options),
            "content": self._source["content"] | read_content(content),
        }
        return Scenario(**self._source | rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Scenario, **self._source), ()

    def __repr__(self) -> str:
        return f"<Scenario {self.title!r}>"


def as_scenario(
    given: Scenario | _files.PathName,
    ruleset: str | None,
    options: Options | None,
    content: Content | None,
) -> Scenario:
    if isinstance(given, Scenario):
        return given._under(ruleset, options, content)
    if not isinstance(given, str | os.PathLike):
        raise TypeError(f"give a Scenario or a path, not {given!r}; a seed is given by name")
    return Scenario.load(given, ruleset=ruleset, options=options, content=content)
