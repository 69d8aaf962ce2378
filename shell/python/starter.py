"""A starter program for the Golden Dot tournament. Rename this file after your team."""

import random


def guess(gs: list[float], numbers: list[list[float]]) -> float:
    """Called once a round. Return your number, or a pair if the rules ask for two.

    gs       G in each round so far, oldest first. It is empty in round 1.
    numbers  For each of those rounds, every number that was written.

    Variables outside this function last from round to round. What you print goes to your log.
    You may use numpy, and modules and data files of your own.
    """
    if not gs:
        return 20
    recent = gs[-5:]
    return sum(recent) / len(recent) * random.uniform(0.8, 1.0)
