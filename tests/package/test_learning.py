import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from optional import need_peer

from fwdprop import (
    Activation,
    Network,
    backward,
    cost,
    descend,
    example_network,
    forward,
    identity,
    relu,
    sigmoid,
    softmax,
    tanh,
)

LEAKY = Activation(
    "leaky", lambda z: np.where(z > 0, z, z / 10), prime=lambda z: np.where(z > 0, 1, 0.1)
)
HIDDEN = [relu, tanh, sigmoid, identity, LEAKY]
every_output = pytest.mark.parametrize("output", [sigmoid, softmax, identity], ids=repr)
every_depth = pytest.mark.parametrize("L", [1, 2, 3, 6])


def problem(output, L, seed=0):
    """A random network with biases, five examples and their labels."""
    random, layers = np.random.RandomState(seed + L), range(1, L + 1)
    n = random.randint(2, 6, size=L + 1)
    g = {l: HIDDEN[(seed + l) % len(HIDDEN)] for l in layers} | {L: output}
    net = Network.random(n=n, g=g, seed=seed).replace(b={l: random.randn(n[l]) for l in layers})
    one_hot = np.eye(n[L])[:, random.randint(n[L], size=5)]
    return net, random.randn(n[0], 5), random.randn(n[L], 5) if output is identity else one_hot


def one_neuron(z, g=sigmoid):
    return forward(Network(W={1: 1}, b={1: 0}, g={1: g}), [z])


@every_output
@every_depth
@pytest.mark.parametrize("symbol", ["W", "b"])
def test_gradients_agree_with_finite_differences(output, L, symbol):
    net, x, y = problem(output, L)
    gradients = getattr(backward(forward(net, x), y), f"d{symbol}")
    for l, array in getattr(net, symbol).items():
        assert gradients[l].shape == array.shape
        for index in np.ndindex(array.shape):
            h = np.zeros(array.shape)
            h[index] = 1e-6
            up, down = (
                cost(forward(net.replace(**{symbol: {l: array + s}}), x), y) for s in (h, -h)
            )
            assert gradients[l][index] == pytest.approx((up - down) / 2e-6, abs=1e-7)


@every_output
@every_depth
@pytest.mark.parametrize("seed", range(5))
def test_values_cost_and_gradients_agree_with_pytorch(output, L, seed):
    need_peer("torch")
    import torch
    from torch.nn import functional

    in_torch = {
        relu: torch.relu,
        tanh: torch.tanh,
        sigmoid: torch.sigmoid,
        identity: torch.clone,
        softmax: lambda z: torch.softmax(z, dim=1),
        LEAKY: lambda z: functional.leaky_relu(z, 0.1),
    }
    net, x, y = problem(output, L, seed)
    W, b = ({l: torch.tensor(p[l], requires_grad=True) for l in p} for p in (net.W, net.b))
    z, a = {}, torch.tensor(x.T)
    for l in W:
        z[l] = functional.linear(a, W[l], b[l].flatten())
        z[l].retain_grad()
        a = in_torch[net.g[l]](z[l])
    loss = {
        sigmoid: functional.binary_cross_entropy_with_logits,
        softmax: functional.cross_entropy,
        identity: lambda *pair, reduction: functional.mse_loss(*pair, reduction=reduction) / 2,
    }[output]
    mean = loss(z[L], torch.tensor(y.T), reduction="sum") / 5
    mean.backward()

    trace = forward(net, x)
    gradients = backward(trace, y)
    assert_allclose(trace.y_hat.T, a.detach().numpy(), atol=1e-12)
    assert cost(trace, y) == pytest.approx(mean.item())
    for l in W:
        assert_allclose(trace.z[l].T, z[l].detach().numpy(), atol=1e-12)
        assert_allclose(gradients.dW[l], W[l].grad.numpy(), atol=1e-12)
        assert_allclose(gradients.db[l], b[l].grad.numpy(), atol=1e-12)
        assert_allclose(gradients.dz[l].T, 5 * z[l].grad.numpy(), atol=1e-12)


@pytest.mark.filterwarnings("error")
def test_the_cost_stays_exact_where_y_hat_rounds_to_0_or_1():
    assert cost(one_neuron([40]), 1) == pytest.approx(4.248e-18, rel=1e-3, abs=0)
    assert cost(one_neuron([40]), 0) == 40
    assert cost(one_neuron([-1000]), 1) == 1000
    two = Network(W={1: np.eye(2)}, b={1: [0, 0]}, g={1: softmax})
    assert cost(forward(two, [1000, -1000]), [0, 1]) == 2000


def test_flat_labels_take_the_shape_of_one_row():
    assert cost(one_neuron([0, 0, 0]), [1, 0, 1]) == pytest.approx(math.log(2))
    assert cost(one_neuron([1, 5], identity), [0, 2]) == (1 / 2 + 9 / 2) / 2


@pytest.mark.parametrize("g", [relu, tanh, Activation("sigmoid", np.tanh)])
@pytest.mark.parametrize("call", [cost, backward])
def test_an_output_with_no_loss_is_refused_whatever_its_name(call, g):
    with pytest.raises(ValueError, match=r"g\[1\].*no loss"):
        call(one_neuron([1], g), 1)


@pytest.mark.parametrize("g", [softmax, Activation("mine", np.tanh)])
def test_a_hidden_layer_with_no_derivative_is_refused(g):
    with pytest.raises(ValueError, match=r"g\[1\].*prime="):
        backward(forward(example_network().replace(g={1: g}), [1, 2, 3]), 1)


def test_a_step_moves_each_parameter_against_its_gradient():
    trace = one_neuron([2], identity)  # y_hat = 2 and y = 5, so dW = -6 and db = -3.
    net = descend(trace.net, backward(trace, 5), alpha=0.5)
    assert (net.W[1].item(), net.b[1].item(), trace.net.W[1].item()) == (4, 1.5, 1)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_learning_that_diverges_is_told_to_take_smaller_steps():
    net = one_neuron([1], identity).net
    with pytest.raises(ValueError, match="smaller alpha"):
        for _ in range(1000):
            net = descend(net, backward(forward(net, [[10, 20, 30]]), [1, 2, 3]), alpha=1)
