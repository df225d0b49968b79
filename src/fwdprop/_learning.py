"""Just enough learning to watch a hidden layer change: a cost, its gradients, and one step."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ._activation_type import apply
from ._activations import sigmoid, softmax
from ._arrays import Array
from ._checks import check_loss, check_step, check_type, no_derivative
from ._forward import Trace
from ._layers import Layers
from ._network import Network
from ._shapes import as_labels


@dataclass(frozen=True, eq=False)
class Gradients:
    """What `backward` computed, for each layer l from 1 to L.

    Attributes:
        dz: `dz[l]` is the gradient of each example's own loss, in the shape of `z[l]`.
        dW: `dW[l]` is the gradient of `cost`, in the shape of `W[l]`.
        db: `db[l]` is the gradient of `cost`, in the shape of `b[l]`.
    """

    dz: Mapping[int, Array]
    dW: Mapping[int, Array]
    db: Mapping[int, Array]


def cost(trace: Trace, y: object) -> float:
    """How wrong the predictions are: the mean loss over the examples.

    The loss follows the output activation: binary cross-entropy for `sigmoid`,
    cross-entropy for `softmax`, half the squared error for `identity`.
    `y` has the shape of `y_hat`, and may be flat if that is one row or one column.

    Examples:
        >>> from fwdprop import cost, example_network, forward
        >>> round(cost(forward(example_network(), [1, 2, 3]), [1]), 4)
        0.3133
    """
    y = _labels(trace, y)
    L = trace.net.L
    g, z = trace.net.g[L], trace.z[L]
    # The logarithms are taken from z, since y_hat can round to 0 or 1, and log(0) is infinite.
    if g is sigmoid:  # -y log(y_hat) - (1 - y) log(1 - y_hat)
        loss = y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)
    elif g is softmax:  # -y log(y_hat)
        z = z - z.max(axis=0)
        loss = y * (np.logaddexp.reduce(z, axis=0) - z)
    else:
        loss = (z - y) ** 2 / 2
    return float(loss.sum(axis=0).mean())


def backward(trace: Trace, y: object) -> Gradients:
    """Backpropagation: how `cost(trace, y)` changes with each weight and bias.

    Examples:
        >>> from fwdprop import backward, example_network, forward
        >>> print(backward(forward(example_network(), [1, 2, 3]), [1]).db[2].round(4))
        [[-0.2689]]
    """
    y = _labels(trace, y)
    W, L, a = trace.net.W, trace.net.L, trace.a
    m = y.shape[1]
    dz = {L: a[L] - y}  # The same for all three losses.
    for l in range(L - 1, 0, -1):
        dz[l] = (W[l + 1].T @ dz[l + 1]) * _slope(trace, l)
    return Gradients(
        dz=Layers("dz", {l: dz[l] for l in W}),
        dW=Layers("dW", {l: dz[l] @ a[l - 1].T / m for l in W}),
        db=Layers("db", {l: dz[l].mean(axis=1, keepdims=True) for l in W}),
    )


def descend(net: Network, gradients: Gradients, *, alpha: float) -> Network:
    """One step of gradient descent: a new network with `W - alpha * dW` and `b - alpha * db`.

    Examples:
        >>> from fwdprop import backward, descend, example_network, forward
        >>> net = example_network()
        >>> gradients = backward(forward(net, [1, 2, 3]), [1])
        >>> print(descend(net, gradients, alpha=0.1).b[2].round(4))
        [[2.0269]]
    """
    check_type("net", net, Network, "Network(...) / example_network()")
    check_type("gradients", gradients, Gradients, "backward(trace, y)")
    check_step(net.W, gradients.dW, alpha)
    return net.replace(
        W={l: net.W[l] - alpha * gradients.dW[l] for l in net.W},
        b={l: net.b[l] - alpha * gradients.db[l] for l in net.b},
    )


def _labels(trace: Trace, y: object) -> Array:
    check_type("trace", trace, Trace, "forward(net, x)")
    y = as_labels(y, trace.y_hat)
    check_loss(trace.net.L, trace.net.g[trace.net.L], y)
    return y


def _slope(trace: Trace, l: int) -> Array:
    """g'(z) for layer l."""
    g = trace.net.g[l]
    if g.prime is None:
        raise no_derivative(l, g)
    return apply(f"g[{l}].prime(z)", g.prime, trace.z[l])
