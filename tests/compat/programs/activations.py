import numpy as np

from fwdprop import (
    Activation,
    ShapeError,
    draw,
    example_network,
    explain,
    forward,
    identity,
    softmax,
    tanh,
)

leaky = Activation(name="leaky", function=lambda z: np.maximum(z, z / 2), prime=None)
net = example_network().replace(W={2: [1, 1, 1, 1]}, b={2: 0}, g={1: leaky, 2: identity})
trace = forward(net, [1, 2, 3])
print(leaky.name, trace.y_hat.item(), tanh(0), softmax([5, 5]).tolist())
print("6.5" in explain(trace, layer=2, lang="zh"), "<svg" in draw(net, lang="en")._repr_svg_())
try:
    forward(net, np.ones((5, 3)))
except ShapeError as error:
    print(isinstance(error, ValueError), error.symbol, error.expected, error.actual)
