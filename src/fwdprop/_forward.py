"""Forward propagation: the lecture's two formulas, once for each layer."""

from collections.abc import Mapping
from dataclasses import dataclass

from ._arrays import Array
from ._checks import check_type
from ._layers import Layers
from ._network import Network
from ._shapes import as_examples


@dataclass(frozen=True, eq=False)
class Trace:
    """Every value that `forward` computed for m examples, one example per column.

    Attributes:
        net: The network that was run.
        z: `z[l]` has shape `(n[l], m)`, for l from 1 to L.
        a: `a[l]` has shape `(n[l], m)`, for l from 0 to L. `a[0]` is x.
    """

    net: Network
    z: Mapping[int, Array]
    a: Mapping[int, Array]

    @property
    def y_hat(self) -> Array:
        """The prediction, `a[L]`. If it is one number, `y_hat.item()` gives that number."""
        return self.a[self.net.L]


def forward(net: Network, x: object) -> Trace:
    """Compute `z[l] = W[l] @ a[l-1] + b[l]` and `a[l] = g[l](z[l])`, layer by layer.

    `x` is one example as a flat list, or a matrix of shape `(n[0], m)` with one example
    per column.

    Examples:
        >>> from fwdprop import example_network, forward
        >>> print(forward(example_network(), [1, 2, 3]).y_hat.round(4))
        [[0.7311]]
    """
    check_type("net", net, Network, "Network(...) / example_network()")
    W, b, g, L = net.W, net.b, net.g, net.L
    z = {}
    a = {0: as_examples(x, net.n[0])}
    for l in range(1, L + 1):
        z[l] = W[l] @ a[l - 1] + b[l]
        a[l] = g[l](z[l])
    return Trace(net, Layers("z", z), Layers("a", a))
