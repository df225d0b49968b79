from fwdprop import Gradients, Network, backward, cost, descend, forward, sigmoid, tanh

x, y = [[0, 0, 1, 1], [0, 1, 0, 1]], [0, 1, 1, 0]
net = Network.random(n=[2, 4, 1], g={1: tanh, 2: sigmoid}, seed=0)
print(round(cost(trace=forward(net, x), y=y), 4))
for _ in range(250):
    gradients = backward(trace=forward(net, x), y=y)
    net = descend(net=net, gradients=gradients, alpha=1)
print(
    isinstance(gradients, Gradients),
    gradients.dz[1].shape,
    gradients.dW[1].shape,
    gradients.db[2].shape,
)
print(round(cost(forward(net, x), y), 4))
