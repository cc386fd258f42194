"""Randomness that repeats on any machine."""

from base64 import urlsafe_b64encode
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from xo_data_dagster.demo.simulator.scenario import Scenario

T = TypeVar("T")


class Dice:
    """Uses the raw generator and plain arithmetic alone.

    The library's distributions may change between Python versions, and `exp` and `log` differ between platforms.
    """

    def __init__(self, scenario: Scenario, purpose: str) -> None:
        self._generator = Random(f"{scenario.client}/{scenario.seed}/{purpose}")
        self._unit = self._generator.random

    def chance(self, rate: float) -> bool:
        return self._unit() < rate

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self._unit()

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + int((high - low + 1) * self._unit())

    def around(self, mean: float) -> int:
        """A positive amount with a long right tail, as durations have."""
        return 1 + int(mean * (0.4 + 1.2 * self._unit()) * (0.4 + 1.2 * self._unit()) * (0.5 + self._unit()))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(len(options) * self._unit())]

    def gladly_id(self) -> str:
        return urlsafe_b64encode(self._generator.getrandbits(128).to_bytes(16))[:22].decode()


def weighted(options: Sequence[T], weights: Sequence[int]) -> tuple[T, ...]:
    """Each option as many times as its weight, for `Dice.pick`."""
    return tuple(option for option, weight in zip(options, weights, strict=True) for _ in range(weight))
