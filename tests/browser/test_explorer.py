import io
import re
from contextlib import redirect_stdout

import numpy as np
import pytest
from inbrowser import press, run
from numpy.testing import assert_allclose
from playwright.sync_api import expect

import fwdprop

PAGE = "practice/explorer.html"
VIEWS = ["figure", "matrices", "arithmetic", "code"]
GOOD = "v=1&n=1,1,1&x=3&W1=2&b1=1&W2=0.5&b2=-1&g=relu,identity"  # ŷ = 2.5
OPEN_AND_READ = """async link => {
    await new Promise(done => { onhashchange = done; location.hash = link });
    const cells = [...document.querySelectorAll("[data-shows]")];
    return {
        cells: cells.map(e => [e.dataset.shows, e.dataset.key, +e.dataset.value, e.textContent]),
        y_hat: document.querySelector("[name=y_hat]").value,
        code: document.querySelector("[data-view=code] code").textContent,
        text: document.querySelector(".explorer").textContent,
    };
}"""


@pytest.fixture
def page(visit):
    return visit(PAGE)


def field(page, name):
    return page.locator(f"[name={name}]")


def y_hat(page):
    return field(page, "y_hat").text_content()


def lit(page):
    return {view: page.locator(f"[data-view={view}] .lit") for view in VIEWS}


def random_state(seed):
    random = np.random.RandomState(seed)
    n = random.randint(1, 7, 3)

    def numbers(*shape):
        plain = random.randn(*shape).round(random.randint(0, 9))
        extreme = random.choice([1e6, -1e6, 0, 1e-300, 5e-324, -1e-7, 750, -750, 999999.5], shape)
        return np.where(random.rand(*shape) < [0, 0.2, 1][seed % 3], extreme, plain)

    names = ["relu", "sigmoid", "tanh", "identity", "softmax"]
    g = {l: getattr(fwdprop, random.choice(names[: 4 + (n[l] > 1)])) for l in (1, 2)}
    W, b = {l: numbers(n[l], n[l - 1]) for l in g}, {l: numbers(n[l]) for l in g}
    x = numbers(n[0])
    fields = {"n": n, "x": x, "W1": W[1], "b1": b[1], "W2": W[2], "b2": b[2]}
    lists = "&".join(f"{name}={','.join(map(str, array.flat))}" for name, array in fields.items())
    return f"v=1&{lists}&g={g[1]},{g[2]}", fwdprop.forward(fwdprop.Network(W=W, b=b, g=g), x)


def test_it_agrees_with_fwdprop_on_300_states_and_so_does_its_program(page):
    for seed in range(300):
        link, trace = random_state(seed)
        seen = page.evaluate(OPEN_AND_READ, link)
        assert not re.search("NaN|Infinity|undefined", seen["text"])
        assert len(seen["cells"]) == 3 * trace.net.n[1] + 2 * trace.net.n[2]
        for letter, key, value, text in seen["cells"]:
            expected = getattr(trace, letter)[int(key[1])][int(key[3]) - 1, 0]
            assert value == pytest.approx(expected, rel=1e-9, abs=1e-9), link
            assert float(text.replace("−", "-")) == pytest.approx(value, rel=5.1e-4, abs=1e-320)
        shown = np.array(seen["y_hat"].replace("−", "-").split(","), dtype=float)
        assert_allclose(shown, trace.y_hat.ravel(), rtol=5.1e-4, atol=1e-9)
        with redirect_stdout(io.StringIO()) as printed:
            exec(seen["code"], {})
        assert printed.getvalue() == f"{trace.y_hat}\n"


def test_it_opens_on_the_running_example_without_python_and_its_program_runs(page):
    assert (y_hat(page), field(page, "W1_1_3").input_value()) == ("0.7311", "-1")
    assert not any("python" in url for url in page.requests)
    assert run(page.locator("[data-view=code] .runnable")) == "[[0.73105858]]"


@pytest.mark.parametrize("how", ["hover", "tap", "focus"])
@pytest.mark.parametrize("view", ["figure", "matrices"])
def test_a_weight_lights_up_in_all_four_views(visit, how, view):
    page = visit(PAGE, has_touch=True)
    getattr(page.locator(f"[data-view={view}] [data-key=W2_1_4]"), how)()
    views = lit(page)
    expect(views["figure"].first).to_have_attribute("data-key", "W2_1_4")
    expect(views["matrices"]).to_have_attribute("name", "W2_1_4")
    expect(views["arithmetic"].last).to_have_text("0.5 · 2")
    expect(views["code"]).to_have_text("0.5")
    expect(page.locator(".index")).to_contain_text("net.W[2][0, 3]")


@pytest.mark.parametrize(
    ("key", "numbers"), [("n1_3", ["1", "-1", "0", "2"]), ("x_2", ["2"]), ("b1_4", ["-2"])]
)
def test_a_neuron_an_input_and_a_bias_light_up_in_all_four_views(page, key, numbers):
    page.locator(f".explorer [data-key={key}]").first.hover()
    assert all(view.count() for view in lit(page).values())
    assert lit(page)["code"].all_text_contents() == numbers


def test_pointing_at_an_edge_among_others_selects_that_edge(visit):
    page = visit(PAGE, viewport={"width": 1280, "height": 1000})
    along = """line => {
        const {x, y} = line.getPointAtLength(0.22 * line.getTotalLength());
        const point = new DOMPoint(x, y).matrixTransform(line.getScreenCTM());
        return [point.x, point.y];
    }"""
    for edge in page.locator(".edge").all():
        page.mouse.move(*edge.locator(".halo").evaluate(along))
        expect(lit(page)["matrices"]).to_have_attribute("name", edge.get_attribute("data-key"))


def test_a_field_shows_the_whole_of_its_number(page):
    field(page, "W1_1_1").fill("-1000000")
    assert field(page, "W1_1_1").evaluate("field => field.scrollWidth <= field.clientWidth")


def test_sign_size_and_being_off_show_without_colour(page):
    def look(key, name):
        return page.locator(f".edge[data-key={key}] line").last.get_attribute(name)

    assert len({look(f"W1_1_{j}", "stroke-dasharray") for j in (1, 2, 3)}) == 3
    assert float(look("W2_1_3", "stroke-width")) > float(look("W2_1_4", "stroke-width"))
    expect(page.locator(".neuron.off")).to_have_attribute("data-key", "n1_1")
    field(page, "b1_1").fill("3")
    expect(page.locator(".neuron.off")).to_have_count(0)


def test_stepping_back_and_forth_reveals_one_value_at_a_time(page):
    told = [
        "x = (1, 2, 3)",
        "z[1] = (−1, 4, 1, 2)",
        "a[1] = (0, 4, 1, 2)",
        "z[2] = 1",
        "ŷ = 0.7311",
    ]
    for button, step in [
        *(("Back", k) for k in (3, 2, 1, 0)),
        *(("Next", k) for k in (1, 2, 3, 4)),
    ]:
        press(page, button)
        expect(page.locator("#sentence")).to_contain_text(told[step])
        assert (
            page.locator("[data-shows]").all_text_contents().count("?") == [14, 10, 2, 1, 0][step]
        )


def test_the_presets_and_reset(page):
    for preset, result in [
        ("All zeros", "0.5"),
        ("No activation", "0"),
        ("Running example", "0.7311"),
        ("XOR", "0.7311"),
    ]:
        press(page, preset)
        assert y_hat(page) == result
    field(page, "x_2").fill("1")
    assert y_hat(page) == "0.2689"
    press(page, "Reset")
    assert (y_hat(page), field(page, "x_3").input_value()) == ("0.7311", "3")


def test_a_link_brings_back_widths_activations_and_numbers_in_the_other_language_too(visit, page):
    for name, option in {"n0": "2", "n1": "6", "n2": "2", "g1": "tanh", "g2": "softmax"}.items():
        field(page, name).select_option(option)
    field(page, "W2_2_6").fill("1e-7")
    field(page, "b1_6").fill("-0.123456789012")
    expect(page.locator("[data-view=matrices]")).to_contain_text("(2, 6)")
    fields = "[...document.querySelectorAll('.explorer [name]')].map(e => [e.name, e.value])"
    other = visit(f"zh/{PAGE}#{page.url.partition('#')[2]}")
    assert other.evaluate(fields) == page.evaluate(fields)
    field(page, "n2").select_option("1")
    assert field(page, "g2").input_value() == "sigmoid"


def test_a_heading_link_is_not_damage_and_keeps_the_network(visit):
    page = visit(f"{PAGE}#{GOOD}")
    page.evaluate(OPEN_AND_READ, "share")
    assert (y_hat(page), page.locator("#link-problem").text_content()) == ("2.5", "")
    assert page.url.endswith(GOOD)


def test_a_damaged_link_gives_a_message_and_the_running_example(visit):
    changes = [
        ("v=1", "v=2"), ("v=1", "v=0"), ("n=1,1,1", "n=7,1,1"), ("n=1,1,1", "n=1,1.5,1"),
        ("x=3", "x=NaN"), ("x=3", "x=1e999"), ("x=3", "x="), ("x=3", "x=3,4"), ("x=3", "x=3&x=4"),
        ("x=3", "x=<b>%"), ("x=3", "x=" + "0" * 5000), ("relu", "constructor"), ("relu", "softmax"),
        ("identity", 'identity"]\\'),
    ]  # fmt: skip
    page = visit(f"{PAGE}#%E0%A4%A")
    expect(page.locator("#link-problem")).to_contain_text("damaged")
    for link in [
        *(GOOD.replace(*change) for change in changes),
        *(GOOD[:k] for k in range(1, len(GOOD))),
    ]:
        assert page.evaluate(OPEN_AND_READ, GOOD)["y_hat"] == "2.5"
        seen = page.evaluate(OPEN_AND_READ, link)
        assert (seen["y_hat"], "running example instead" in seen["text"]) == ("0.7311", True), link


def test_a_field_reads_what_people_type_and_marks_the_rest(visit):
    page = visit(f"{PAGE}#v=1&n=1,1,1&x=3&W1=1&b1=0&W2=1&b2=0&g=identity,identity")
    x = field(page, "x_1")
    read = {
        ".5": "0.5",
        "－１．５": "−1.5",
        " +2. ": "2",
        "1。5": "1.5",
        "−3": "−3",
        "1E3": "1000",
        "-0": "0",
        "7": "7",
    }
    for typed, shown in read.items():
        x.fill(typed)
        assert (y_hat(page), x.get_attribute("aria-invalid")) == (shown, "false")
    for typed in ["-", "", "abc", "1,5", "1 2", "0x10", "1²", "NaN", "Infinity", "1e7", "1e"]:
        x.fill(typed)
        assert (y_hat(page), x.get_attribute("aria-invalid")) == ("7", "true"), typed
        expect(page.locator("#field-problem")).to_contain_text("input 1 needs a number")


def test_it_works_by_keyboard_alone(page):
    page.get_by_role("button", name="Next", exact=True).focus()
    for key in ["Tab"] * 6 + ["Enter", "2"]:
        page.keyboard.press(key)
    expect(field(page, "W1_2_3")).to_be_focused()
    assert y_hat(page) == "0.1192"  # a[1]_2 rises by 3, so z[2] falls to -2.


def test_the_widest_network_fits_a_phone(visit):
    page = visit(f"zh/{PAGE}", viewport={"width": 360, "height": 740})
    for name in ("n0", "n1", "n2"):
        field(page, name).select_option("6")
    field(page, "W1_1_1").fill("-123456.789")
    field(page, "g2").select_option("identity")
    edges = "parts => parts.map(e => e.getBoundingClientRect().right)"
    assert max(page.locator(".cells, .explorer p").evaluate_all(edges)) <= 360
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
