"""What `explain` and `draw` share: their words, their numbers, and how they shorten a layer."""

from ._errors import say

WORDS = {
    "en": {
        "input": "Input layer",
        "hidden": "Hidden layer",
        "output": "Output layer",
        "layer": "layer {}",
        "heading": "{role} ({layer}), {g}:",
        "batch": "Showing the first of {} examples.",
        "more": "{} more",
        "network": "A {} network: each neuron is joined to every neuron of the layer before.",
        "result": " Its output is {}.",
        "edges": "Weights: solid +, dashed −, dotted 0; wider is larger",
    },
    "zh": {
        "input": "输入层",
        "hidden": "隐藏层",
        "output": "输出层",
        "layer": "第 {} 层",
        "heading": "{role}（{layer}），{g}：",
        "batch": "共 {} 个样本，这里显示第一个。",
        "more": "另有 {} 个",
        "network": "{} 网络：每个神经元都与前一层的所有神经元相连。",
        "result": "输出为 {}。",
        "edges": "权重：实线为正，虚线为负，点线为 0；越粗绝对值越大",
    },
}
MOST_SHOWN = 6


def words_in(lang: str) -> dict[str, str]:
    if lang not in WORDS:
        raise ValueError(
            say(f'lang is {lang!r}. Use "en" or "zh".', f'lang 是 {lang!r}。请使用 "en" 或 "zh"。')
        )
    return WORDS[lang]


def role(l: int, L: int) -> str:
    return "input" if l == 0 else "output" if l == L else "hidden"


def number(value: float) -> str:
    return f"{value + 0.0:.4g}"  # Adding 0.0 turns -0 into 0.


def shown(n: int) -> list[int | None]:
    """Which of n neurons to show, counting from 0. None stands for those left out."""
    return list(range(n)) if n <= MOST_SHOWN else [0, 1, 2, None, n - 1]


def left_out(n: int) -> int:
    return n - sum(i is not None for i in shown(n))
