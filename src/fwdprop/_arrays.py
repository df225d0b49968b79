"""The one place where what a learner types becomes a float64 array."""

from numbers import Real
from typing import Any

import numpy as np

from ._errors import say

Array = np.ndarray[Any, np.dtype[Any]]  # Of float64 in practice, and of any shape.
FLOAT = np.dtype(np.float64)


def as_numbers(symbol: str, value: object) -> Array:
    """`value` as float64, of any shape. It is not copied if it is that already."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(
            say(
                f"{symbol} has rows of different lengths. Make every row the same length.",
                f"{symbol} 各行的长度不同。请让每一行一样长。",
            )
        ) from None
    if array.dtype is FLOAT:
        return array
    if array.dtype.kind not in "biuf":  # NumPy itself would read "1" as 1 and None as NaN.
        for entry in np.array(value, dtype=object).flat:
            if not isinstance(entry, Real | np.bool_):
                raise TypeError(
                    say(
                        f"{symbol} holds {entry!r:.40}. Use real numbers, such as 1 or 0.5.",
                        f"{symbol} 中含有 {entry!r:.40}。请使用实数，例如 1 或 0.5。",
                    )
                )
    return array.astype(FLOAT)


def as_data(symbol: str, value: object) -> Array:
    """A private copy of `value`: at least one number, all finite, on at most two axes."""
    array = as_numbers(symbol, value).copy()
    if array.ndim > 2 or array.size == 0:
        raise ValueError(
            say(
                f"{symbol} has shape {array.shape}. Give a vector or a matrix that is not empty.",
                f"{symbol} 的形状是 {array.shape}。请给出一个非空的向量或矩阵。",
            )
        )
    if np.count_nonzero(np.isfinite(array)) < array.size:  # Quicker than .all() when small.
        raise ValueError(
            say(
                f"{symbol} holds NaN or infinity. Drop or fill in those values.",
                f"{symbol} 中含有 NaN 或无穷大。请删去或补全这些值。",
            )
        )
    return array
