"""The forward pass written out as arithmetic."""

from ._activations import softmax
from ._checks import check_type
from ._forward import Trace
from ._words import left_out, number, role, shown, words_in


def explain(trace: Trace, *, layer: int | None = None, lang: str = "en") -> str:
    """The arithmetic of each neuron, with the numbers put in to four significant digits.

    `layer` picks one layer, and `lang` is `"en"` (plain ASCII) or `"zh"`. Of a batch it
    shows the first example, and of a wide layer the first neurons and the last.

    Examples:
        >>> from fwdprop import example_network, explain, forward
        >>> print(explain(forward(example_network(), [1, 2, 3]), layer=2))
        Output layer (layer 2), g[2] = sigmoid:
          z[2]_1 = 1*0 + (-1)*4 + 2*1 + 0.5*2 + 2 = 1
          a[2]_1 = sigmoid(1) = 0.7311
    """
    check_type("trace", trace, Trace, "forward(net, x)")
    words, net, m = words_in(lang), trace.net, trace.y_hat.shape[1]
    lines = [words["batch"].format(m)] if m > 1 else []
    for l in net.W if layer is None else [layer]:
        name, g = words["layer"].format(l), f"g[{l}] = {net.g[l]}"
        lines.append(words["heading"].format(role=words[role(l, net.L)], layer=name, g=g))
        gap = f"  ... {words['more'].format(left_out(net.n[l]))} ..."
        for i in shown(net.n[l]):
            lines += [gap] if i is None else _neuron(trace, l, i)
    text = "\n".join(lines)
    return text.encode("ascii", "backslashreplace").decode() if lang == "en" else text


def _neuron(trace: Trace, l: int, i: int) -> list[str]:
    net = trace.net
    terms = [
        "..." if j is None else f"{_factor(net.W[l][i, j])}*{_factor(trace.a[l - 1][j, 0])}"
        for j in shown(net.n[l - 1])
    ]
    z, a = number(trace.z[l][i, 0]), number(trace.a[l][i, 0])
    call = f"softmax(z[{l}])_{i + 1}" if net.g[l] is softmax else f"{net.g[l]}({z})"
    return [
        f"  z[{l}]_{i + 1} = {' + '.join(terms)} + {_factor(net.b[l][i, 0])} = {z}",
        f"  a[{l}]_{i + 1} = {call} = {a}",
    ]


def _factor(value: float) -> str:
    return f"({number(value)})" if value < 0 else number(value)
