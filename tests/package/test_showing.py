from xml.etree import ElementTree

import numpy as np
import pytest

from fwdprop import Activation, Network, draw, example_network, explain, forward, relu, softmax

NET = example_network()
TRACE = forward(NET, [1, 2, 3])
WIDE = forward(Network.random(n=[784, 128, 10], g={1: relu, 2: softmax}, seed=0), np.ones(784))


def texts(svg):
    return ["".join(e.itertext()) for e in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def named(name):
    return forward(NET.replace(g={1: Activation(name, np.tanh)}), [1, 2, 3])


def test_explain_puts_the_numbers_into_each_sum():
    lines = explain(TRACE, layer=1).splitlines()
    assert lines[1:3] == ["  z[1]_1 = 1*1 + 0*2 + (-1)*3 + 1 = -1", "  a[1]_1 = relu(-1) = 0"]
    assert len(lines) == 9


@pytest.mark.parametrize("trace", [TRACE, WIDE, named("双曲正切")])
def test_explain_in_english_is_ascii(trace):
    assert explain(trace).isascii()


def test_both_speak_chinese():
    assert explain(TRACE, lang="zh").startswith("隐藏层（第 1 层）")
    assert "隐藏层" in texts(draw(NET, lang="zh"))


def test_of_a_batch_both_show_the_first_example_and_say_so():
    batch, note = forward(NET, [[1, 0], [2, 0], [3, 0]]), "Showing the first of 2 examples."
    assert explain(batch) == f"{note}\n{explain(TRACE)}"
    assert texts(draw(batch)) == [*texts(draw(TRACE)), note]


def test_a_wide_network_gives_a_screenful():
    lines = explain(WIDE).splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 120
    assert "  ... 124 more ..." in lines
    assert lines[-1].startswith("  a[2]_10 = softmax(z[2])_10 = ")
    assert "⋮ 780 more" in texts(draw(WIDE))


def test_a_drawn_trace_shows_values_and_tells_signs_without_colour():
    svg = draw(TRACE)
    assert svg._repr_svg_() == svg
    assert [t for t in texts(svg) if t[0].isdigit()] == [*"1230412", "0.7311"]
    dashes = [e.get("stroke-dasharray") for e in ElementTree.fromstring(svg).iterfind("{*}path")]
    signs = np.sign([*NET.W[1].flat, *NET.W[2].flat])
    assert len(set(dashes)) == len(set(zip(dashes, signs, strict=True))) == 3


def test_an_activations_name_stays_text():
    assert "layer 1 · <b>&" in texts(draw(named("<b>&")))
