"""One value for each layer, numbered as the lecture numbers them."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from ._errors import say

T = TypeVar("T")


class Layers(Mapping[int, T]):
    """A read-only mapping from a layer's number to its value."""

    __slots__ = ("_symbol", "_values")

    def __init__(self, symbol: str, values: dict[int, T]) -> None:
        self._symbol = symbol
        self._values = values

    def __getitem__(self, l: int) -> T:
        try:
            return self._values[l]
        except KeyError:
            asked, known = f"{self._symbol}[{l!r}]", ", ".join(map(str, self))
            raise KeyError(
                say(
                    f"There is no {asked}; its layers are {known}. "
                    "The input layer is not counted: it is layer 0, with no W, b, g or z.",
                    f"不存在 {asked}，可用的层号是 {known}。"
                    "输入层不计入层数：它是第 0 层，没有 W、b、g 和 z。",
                )
            ) from None

    def __iter__(self) -> Iterator[int]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)


def check_mapping(symbol: str, value: object) -> None:
    if not isinstance(value, Mapping):
        kind, form = type(value).__name__, f"{symbol}={{1: ..., 2: ...}}"
        raise TypeError(
            say(
                f"{symbol} must be a dict with an entry for each layer, not {kind}. Write {form}.",
                f"{symbol} 应是每层一项的字典，而不是 {kind}。请写成 {form}。",
            )
        )


def count_layers(**given: Mapping[int, object]) -> int:
    """L, once each of the mappings is known to have just the keys 1 to L."""
    for symbol, value in given.items():
        check_mapping(symbol, value)
    L = max(1, *map(len, given.values()))
    wanted = list(range(1, L + 1))
    for symbol, value in given.items():
        if set(value) != set(wanted):
            form = f"{symbol}={{1: ..., 2: ...}}"
            raise ValueError(
                say(
                    f"{symbol} has layers {list(value)}, expected {wanted}. "
                    f"Give every layer but the input, counting from 1, as in {form}.",
                    f"{symbol} 的层号是 {list(value)}，应为 {wanted}。"
                    f"除输入层外每层都要给出，从 1 开始编号，例如 {form}。",
                )
            )
    return L
