"""Draws how far each figure lies from its target."""

import statistics

from figures import Figure
from matplotlib import pyplot


def _margin(figure: Figure) -> float | None:
    if figure.at_least is not None:
        return figure.value / figure.at_least
    return None if figure.at_most is None else figure.at_most / figure.value


def draw(series: list[tuple[Figure, ...]], path: str) -> None:
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "yendor", "font.size": 9})
    _, axes = pyplot.subplots(figsize=(8, 4.6), layout="constrained")
    for rounds in series:
        margins = [margin for figure in rounds if (margin := _margin(figure)) is not None]
        if not margins:
            continue
        median = statistics.median(margins)
        label = f"{rounds[0].label}: {statistics.median(each.value for each in rounds):.3g}"
        color = "tab:blue" if median >= 1 else "tab:red"
        axes.plot([min(margins), max(margins)], [label, label], color=color)
        axes.plot(median, label, "o", color=color)
    axes.axvline(1, color="gray", linewidth=1)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_xlabel("Times better than the target: median and range")
    axes.invert_yaxis()
    pyplot.savefig(path, metadata={"Date": None, "Creator": None})
