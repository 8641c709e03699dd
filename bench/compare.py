"""Measures Yendor beside the NetHack Learning Environment, and prints medians with their range."""

import argparse
import statistics

import instructions
import plot
from figures import PARTS, Figure


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def verdict(figure: Figure, median: float) -> str:
    if figure.at_least is not None:
        return f"{'meets' if median >= figure.at_least else 'MISSES'} at least {figure.at_least}"
    if figure.at_most is not None:
        return f"{'meets' if median <= figure.at_most else 'MISSES'} at most {figure.at_most}"
    return ""


def report(rounds: tuple[Figure, ...]) -> None:
    values = [figure.value for figure in rounds]
    median = statistics.median(values)
    spread = f"({number(min(values))} to {number(max(values))})"
    line = f"{rounds[0].label:<52}{number(median):>10}  {spread:<26}{verdict(rounds[0], median)}"
    print(line.rstrip(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="only this; may be repeated")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="for each job in each round")
    parser.add_argument("--plot", metavar="SVG", help="draw the figures that have a target")
    parser.add_argument("--instructions", action="store_true", help="count these instead of time")
    flags = parser.parse_args()
    if flags.instructions:
        for job, count in instructions.count():
            print(f"{job:<20}{count:>14,.0f} instructions each", flush=True)
        return

    print(f"Medians of {flags.rounds} rounds. NLE runs all of NetHack, and Yendor a smaller game.")
    series: list[tuple[Figure, ...]] = []
    for name in flags.part or PARTS:
        rounds = [list(PARTS[name](flags.seconds)) for _ in range(flags.rounds)]
        for figures in zip(*rounds, strict=True):
            report(figures)
            series.append(figures)
    if flags.plot:
        plot.draw(series, flags.plot)


if __name__ == "__main__":
    main()
