import numpy as np

from fwdprop import Network, Trace, example_network, forward, relu, sigmoid

net = Network(
    W={1: [[1, 0, -1], [0, 1, 1], [1, -1, 0], [-1, 1, 1]], 2: [[1, -1, 2, 0.5]]},
    b={1: [1, -1, 2, -2], 2: 2},
    g={1: relu, 2: sigmoid},
)
trace = forward(net=net, x=[1, 2, 3])
print(isinstance(trace, Trace), trace.net is net, net.g[1] is relu)
print(net.L, dict(net.n), net.parameter_count, net.W[2].shape, net.b[1].shape)
print(trace.z[1].tolist(), trace.a[1].tolist(), round(trace.y_hat.item(), 6))
print(forward(example_network(), np.array([[1, 0], [2, 3], [3, 2]])).z[2].tolist())
