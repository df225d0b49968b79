from dataclasses import FrozenInstanceError, dataclass, fields

from fwdprop import Network, example_network, forward

net = example_network()
parts = {"W": net.W, "b": net.b, "g": net.g}


@dataclass(init=False)
class Titled(Network):
    title: str = "birds"


class Plain(Network):
    pass


@dataclass(init=False)
class Dated(Plain):
    year: int = 1986


for own in Titled(**parts), Dated(**parts):
    own.note = "mine"
    print(fields(own)[-1].default, own.note, forward(own, [1, 2, 3]).y_hat.round(4))
    try:
        own.L = 3
    except FrozenInstanceError:
        print("L stays", own.L)
