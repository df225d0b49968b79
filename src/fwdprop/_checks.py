"""Refuse what cannot be right, and say what to write instead."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from numbers import Integral, Real

import numpy as np

from ._activation_type import Activation
from ._activations import identity, sigmoid, softmax
from ._arrays import Array
from ._errors import say, wrong_shape
from ._layers import check_mapping

MOST_PARAMETERS = 100_000_000


def check_type(symbol: str, value: object, kind: type, example: str) -> None:
    if not isinstance(value, kind):
        given = type(value).__name__
        raise TypeError(
            say(
                f"{symbol} must be a {kind.__name__}, not {given}. Pass what {example} returns.",
                f"{symbol} 应是 {kind.__name__}，而不是 {given}。请传入 {example} 的返回值。",
            )
        )


def check_activation(l: int, g: object, neurons: int) -> None:
    if not isinstance(g, Activation):
        raise TypeError(
            say(
                f"g[{l}] is {g!r:.40}. Import relu, sigmoid, tanh, identity or softmax from "
                'fwdprop and write it without quotes, or write Activation("name", function).',
                f"g[{l}] 是 {g!r:.40}。请从 fwdprop 导入 relu、sigmoid、tanh、identity 或 "
                'softmax，不加引号直接使用，或者写成 Activation("name", function)。',
            )
        )
    if g is softmax and neurons == 1:
        raise ValueError(
            say(
                f"g[{l}] is softmax on one neuron, which always gives 1. Use sigmoid.",
                f"g[{l}] 是 softmax，但这一层只有一个神经元，结果永远是 1。请改用 sigmoid。",
            )
        )


def check_widths(n: Sequence[int], g: Mapping[int, object]) -> None:
    listed = np.ndim(n) == 1 and len(n) > 1
    if not (listed and all(isinstance(width, Integral) and width > 0 for width in n)):
        raise ValueError(
            say(
                f"n is {n!r:.40}. List the number of inputs, then each layer's width, "
                "as positive whole numbers: n=[3, 4, 1].",
                f"n 是 {n!r:.40}。请用正整数先写输入的个数，再写每一层的宽度：n=[3, 4, 1]。",
            )
        )
    check_mapping("g", g)
    if set(g) != set(wanted := list(range(1, len(n)))):
        raise ValueError(
            say(
                f"g has layers {list(g)}, but n describes layers {wanted}. "
                "Start n with the number of inputs, and give g an entry for each width after it.",
                f"g 的层号是 {list(g)}，而 n 对应的层号是 {wanted}。"
                "n 的第一项是输入的个数，其后每一项都应在 g 里有一个激活函数。",
            )
        )
    count = sum((n_in + 1) * n_out for n_in, n_out in pairwise(map(int, n)))
    if count > MOST_PARAMETERS:
        raise ValueError(
            say(
                f"n asks for {count:,} parameters; the limit is 100 million. Use narrower layers.",
                f"n 需要 {count:,} 个参数，上限是 1 亿。请减小各层的宽度。",
            )
        )


def check_loss(L: int, g: Activation, y: Array) -> None:
    """The output activation must have a loss, and y must be something that it can output."""
    if g not in (sigmoid, softmax, identity):
        raise ValueError(
            say(
                f"g[{L}] is {g}, which has no loss here. "
                "End the network with fwdprop's own sigmoid, softmax or identity.",
                f"g[{L}] 是 {g}，没有与之对应的损失。"
                "输出层请使用 fwdprop 自带的 sigmoid、softmax 或 identity。",
            )
        )
    if g is not identity and (y.min() < 0 or y.max() > 1):
        raise ValueError(
            say(
                f"y runs from {y.min():g} to {y.max():g}, but a {g} output is between 0 and 1. "
                "Write the labels as 0 and 1.",
                f"y 的取值从 {y.min():g} 到 {y.max():g}，而 {g} 的输出在 0 到 1 之间。"
                "请用 0 和 1 表示标签。",
            )
        )
    if g is softmax and not np.allclose(y.sum(axis=0), 1, rtol=1e-6):
        raise ValueError(
            say(
                "y has a column that does not add up to 1, as a softmax output does. "
                "Put 1 in the row of the true class, and 0 in the others.",
                "softmax 的输出每列之和为 1，而 y 有一列不是。请在真实类别那一行填 1，其余填 0。",
            )
        )


def no_derivative(l: int, g: Activation) -> ValueError:
    return ValueError(
        say(
            f"g[{l}] is {g}, which has no derivative here. In a hidden layer use relu, tanh, "
            "sigmoid or Activation(name, function, prime=...).",
            f"g[{l}] 是 {g}，没有可用的导数。隐藏层请使用 relu、tanh、sigmoid 或 "
            "Activation(name, function, prime=...)。",
        )
    )


def check_step(W: Mapping[int, Array], dW: Mapping[int, Array], alpha: object) -> None:
    if not (isinstance(alpha, Real) and 0 <= float(alpha) < np.inf):
        raise ValueError(
            say(
                f"alpha is {alpha!r:.40}. Give a number that is not negative, such as 0.1.",
                f"alpha 是 {alpha!r:.40}。请给出一个非负的数，例如 0.1。",
            )
        )
    for l in sorted({*W, *dW}):
        expected, actual = np.shape(W.get(l, [])), np.shape(dW.get(l, []))
        if expected != actual:
            raise wrong_shape(
                f"dW[{l}]",
                expected,
                actual,
                "Use the gradients of this same network.",
                "请使用同一个网络算出的梯度。",
            )
        if not np.isfinite(float(alpha) * dW[l]).all():
            raise ValueError(
                say(
                    f"dW[{l}] has grown past any number: the steps overshoot. "
                    "Use a smaller alpha, or scale x to small numbers.",
                    f"dW[{l}] 已经大到溢出，步子太大了。请减小 alpha，或把 x 缩放成较小的数。",
                )
            )
