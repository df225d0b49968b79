"""Check the coding tasks of practice/exercises against fwdprop, on several inputs each."""

import copy
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from fwdprop import Network, example_network, forward, relu, sigmoid, softmax

Cases = Iterator[tuple[dict[str, Any], Any]]  # The arguments, and the right result.
WORDS = {
    "en": {
        "passed": "✓ {name} agrees with fwdprop on all {count} inputs.",
        "absent": "✗ There is no function named {name}. Keep that name.",
        "failed": "✗ {name} does not agree with fwdprop yet.\nInput:\n{input}\n"
        "Expected:\n{expected}\nGot:\n{got}",
        "shape": "{}   (shape {})",
    },
    "zh": {
        "passed": "✓ {name} 在全部 {count} 组输入上都与 fwdprop 一致。",
        "absent": "✗ 没有找到名为 {name} 的函数，请不要改动函数名。",
        "failed": "✗ {name} 的结果与 fwdprop 还不一致。\n输入：\n{input}\n"
        "应得：\n{expected}\n实得：\n{got}",
        "shape": "{}   （形状 {}）",
    },
}


def _networks(*widths: list[int]) -> Iterator[tuple[Network, np.ndarray]]:
    """The running example, then networks of small numbers, each with one example."""
    yield example_network(), np.array([[1.0], [2.0], [3.0]])
    random = np.random.RandomState(1)
    for n in widths:
        layers = range(1, len(n))
        W = {l: random.randint(-2, 3, (n[l], n[l - 1])) / 2 for l in layers}
        b = {l: random.randint(1, 5, n[l]) / 2 for l in layers}
        g = dict.fromkeys(layers, relu) | {layers[-1]: sigmoid}
        yield Network(W=W, b=b, g=g), random.randint(-4, 5, (n[0], 1)) / 2


def _sigmoid() -> Cases:
    for z in 0.0, 1.0, -2.0, np.array([[-1.0], [4.0]]), np.array([[0.5, -3.0], [2.0, 10.0]]):
        yield {"z": z}, sigmoid(z)


def _layer() -> Cases:
    for net, x in _networks([3, 3, 1], [2, 5, 1], [4, 2, 1]):
        yield {"W": net.W[1], "b": net.b[1], "a_prev": x}, forward(net, x).a[1]


def _predict() -> Cases:
    for net, x in _networks([2, 2, 2], [3, 1], [2, 4, 3, 1], [3, 3, 3, 3, 2]):
        yield {"W": dict(net.W), "b": dict(net.b), "x": x}, forward(net, x).y_hat


def _batch() -> Cases:
    for m, (net, x) in zip([4, 2, 3, 1], _networks([3, 4, 1], [3, 3, 1], [2, 5, 1]), strict=True):
        rows = x.T + np.arange(m)[:, None]
        yield {"W": net.W[1], "b": net.b[1].ravel(), "rows": rows}, forward(net, rows.T).z[1]


def _softmax() -> Cases:
    for Z in [[1.0], [2.0], [3.0]], [[1.0, 0.0], [2.0, 0.0]], [[1000.0, 0.0], [1000.0, 1.0]]:
        yield {"Z": np.array(Z)}, softmax(Z)


TASKS: dict[str, Callable[[], Cases]] = {
    "sigmoid": _sigmoid,
    "layer": _layer,
    "predict": _predict,
    "batch": _batch,
    "softmax": _softmax,
}


def check(name: str, names: dict[str, Any], lang: str) -> tuple[bool, str]:
    """Whether the function `names[name]` is right, and a verdict that says where it is not."""
    words, cases = WORDS[lang], list(TASKS[name]())
    if not callable(names.get(name)):
        return False, words["absent"].format(name=name)

    def show(value: Any) -> str:
        is_array = isinstance(value, np.ndarray)
        return words["shape"].format(value, np.shape(value)) if is_array else f"{value}"

    for arguments, expected in cases:
        try:
            got = names[name](*copy.deepcopy(list(arguments.values())))
        except Exception as error:
            got = f"{type(error).__name__}: {error}"
        if not _same(got, expected):
            given = "\n".join(f"{key} =\n{show(value)}" for key, value in arguments.items())
            report = {"input": given, "expected": show(expected), "got": show(got)}
            return False, words["failed"].format(name=name, **report)
    return True, words["passed"].format(name=name, count=len(cases))


def _same(got: Any, expected: Any) -> bool:
    try:
        return np.shape(got) == np.shape(expected) and np.allclose(got, expected)
    except (TypeError, ValueError):  # It is not numbers at all.
        return False
