"""The activation functions g, each with its derivative."""

import numpy as np

from ._activation_type import Activation, BuiltIn
from ._arrays import Array


# Below z = -709 the exponential overflows to infinity, and 1 / infinity is the right 0.
@np.errstate(over="ignore")
def _sigmoid(z: Array) -> Array:
    return 1.0 / (1.0 + np.exp(-z))


def _softmax(z: Array) -> Array:
    # Shifting a column changes nothing in the result, and keeps the exponential at most 1.
    e: Array = np.exp(z - z.max(axis=0))
    e /= e.sum(axis=0)
    return e


sigmoid: Activation = BuiltIn("sigmoid", _sigmoid, prime=lambda z: _sigmoid(z) * _sigmoid(-z))
"""`1 / (1 + exp(-z))`, entry by entry: between 0 and 1. It is safe for any size of z."""

tanh: Activation = BuiltIn("tanh", np.tanh, prime=lambda z: 1 - np.tanh(z) ** 2)
"""The hyperbolic tangent, entry by entry: between -1 and 1."""

relu: Activation = BuiltIn("relu", lambda z: np.maximum(z, 0.0), prime=lambda z: 1.0 * (z > 0))
"""`max(z, 0)`, entry by entry. Its derivative at 0 is taken to be 0."""

identity: Activation = BuiltIn("identity", np.positive, prime=np.ones_like)
"""z unchanged: a layer with no activation function."""

softmax: Activation = BuiltIn("softmax", _softmax)
"""`exp(z) / sum(exp(z))` down each column, so that every column adds up to 1."""
