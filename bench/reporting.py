"""Prints a figure with its spread."""

import statistics


def report(label: str, values: list[float], decimals: int = 0) -> None:
    median, low, high = (
        f"{value:,.{decimals}f}" for value in (statistics.median(values), min(values), max(values))
    )
    print(f"{label:<34}{median:>12}   ({low} to {high})")
