"""Editing and running snippets in the page."""

import gzip
import re
import shutil
from base64 import b64encode

import pytest
from built import PAGES, read, snippets
from inbrowser import finished, output, press, run, unfold
from playwright.sync_api import expect


@pytest.fixture
def block(visit):
    return visit("index.html").locator(".language-python")


@pytest.mark.parametrize("name", PAGES)
def test_every_snippet_prints_what_the_page_shows_or_says_what_to_install(visit, site, name):
    page = visit(name)
    unfold(page)
    blocks = page.locator(".language-python").all()
    for block, (code, shown) in zip(blocks, snippets(read(site, name)), strict=True):
        if any(peer in code for peer in ("import torch", "import keras", "from sklearn")):
            expect(block.locator(".control, textarea")).to_have_count(0)
            expect(block).to_contain_text("pip install")
        else:
            output(block).evaluate("code => code.textContent = 'not run'")
            assert run(block) == shown


def test_over_http_nothing_loads_before_the_first_run_which_shows_progress(visit, hosted):
    page = visit("zh/index.html", hosted)
    block = page.locator(".language-python")
    assert not any("python" in url for url in page.requests)
    press(block, "运行")
    expect(block.locator("progress")).to_be_visible()
    assert finished(block) == "0.7311"
    expect(block.locator("progress")).to_be_hidden()


def test_editing_by_keyboard_with_chinese_input_then_reset(block):
    page, area = block.page, block.locator("textarea")
    original = area.input_value()
    area.fill("")
    page.keyboard.type("if True:\nprint('")
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "ni hao", "selectionStart": 6, "selectionEnd": 6})
    expect(block.locator("pre code")).to_contain_text("ni hao")
    ime.send("Input.insertText", {"text": "你好"})
    page.keyboard.type("')")
    page.keyboard.press("Control+Enter")
    assert finished(block) == "你好"
    assert area.input_value() == "if True:\n    print('你好')"
    page.keyboard.press("Tab")
    expect(block.get_by_role("button", name="Run")).to_be_focused()
    press(block, "Reset")
    assert (area.input_value(), finished(block)) == (original, "0.7311")
    area.press("Control+z")
    assert area.input_value() == "if True:\n    print('你好')"


def test_every_run_starts_fresh(block):
    run(
        block,
        "import numpy as np, sys\nleft = 1\nnp.set_printoptions(precision=1)\n"
        "np.seterr(all='raise')\nnp.exp = sys.stdout = None",
    )
    code = "import numpy as np\nprint('left' in dir(), np.exp([1]), np.geterr()['over'])"
    assert run(block, code) == "False [2.71828183] warn"


def test_output_is_text_and_a_drawing_is_an_image(block):
    assert (
        run(block, "print('<img src=x onerror=alert(1)>', end='')")
        == "<img src=x onerror=alert(1)>"
    )
    assert output(block).locator("*").count() == 0
    run(block, "from fwdprop import *\ndraw(example_network(), lang='zh')")
    expect(output(block).locator("img")).to_have_js_property("naturalWidth", 450)


def test_an_error_shows_the_readers_own_lines(block):
    run(
        block,
        "from fwdprop import *\ndef go():\n    forward(example_network(), [1])\n"
        "print('first')\ngo()",
    )
    lines = re.split("\n+", output(block).inner_text().strip())
    assert lines[:3] == ["first", "Line 5: go()", "Line 3: forward(example_network(), [1])"]
    assert lines[3].startswith("fwdprop.ShapeError: x has shape (1,)")
    assert len(lines) == 5
    assert "line 2\n    print（1）" in run(block, "x = 1\nprint（1）")
    assert "input() does not work in the page" in run(block, "input()")
    assert run(block, "import torch") == "ModuleNotFoundError: No module named 'torch'"
    expect(block).to_contain_text("only NumPy, fwdprop")
    assert run(block, "print(1)\nexit()\nprint(2)") == "1"
    assert "RecursionError" in run(block, "def f(): f()\nf()")


def test_the_readers_code_cannot_fetch_even_from_the_sites_own_host(visit, hosted):
    block = visit("index.html", hosted, errors=True).locator(".language-python")
    # A request that gets out of a worker with no origin would fail too, but not a no-cors one.
    code = f"import js\njs.first = js.eval(\"fetch('{hosted}/licenses.txt', {{mode: 'no-cors'}})\")"
    run(block, code + "\njs.eval('first.then(() => self.got = 1, () => self.got = 0)')")
    assert run(block, "import js\nprint(js.got)") == "0"


def test_stop_ends_an_endless_loop_and_a_load(block):
    press(block, "Run")
    press(block, "Stop")
    expect(block).to_contain_text("Stopped.")
    block.locator("textarea").fill(code := "print('looping')\nwhile True: pass")
    press(block, "Run")
    expect(output(block)).to_have_text("looping")
    press(block, "Stop")
    expect(block).to_contain_text("Stopped.")
    assert block.locator("textarea").input_value() == code
    assert run(block, "print(2)") == "2"


def test_running_another_snippet_stops_the_first(visit):
    first, second = visit("deeper/layers.html").locator(".language-python").all()[:2]
    first.locator("textarea").fill("while True: pass")
    press(first, "Run")
    expect(first).to_contain_text("Running")
    assert run(second, "print(2)") == "2"
    expect(first).to_contain_text("Stopped.")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "while True:\n    try: print(1)\n    except BaseException: pass",
            "limit of 20,000 characters",
        ),
        ("print('x' * 10**7)", "limit of 20,000 characters"),
        ("import numpy as np\nnp.ones(150_000_000)", "limit in the page is 1 GiB"),
        ("import numpy as np\nnp.ones((10**5, 10**5))", "limit in the page is 1 GiB"),
        ("kept = []\nwhile True: kept.append(bytes(10**7))", "limit in the page is 1 GiB"),
        ("import os\nos._exit(1)", "Python crashed"),
    ],
)
def test_a_limit_ends_the_run_with_a_message_and_loses_nothing(visit, code, message):
    block = visit("index.html", errors="_exit" in code).locator(".language-python")
    assert len(run(block, code)) <= 20_000
    expect(block).to_contain_text(message)
    assert block.locator("textarea").input_value() == code
    assert run(block, "print(2)") == "2"


def test_a_missing_runtime_is_explained_and_the_next_run_tries_again(visit, site, tmp_path):
    copy = shutil.copytree(
        site, tmp_path / "site", ignore=shutil.ignore_patterns("wasm.js", "*.zip")
    )
    block = visit("index.html", copy.as_uri(), errors=True).locator(".language-python")
    assert run(block, "print(2)") == "0.7311"
    expect(block).to_contain_text("assets/python/wasm.js is missing")
    expect(block.get_by_role("link")).to_have_attribute("href", f"{copy.as_uri()}/install.html")
    shutil.copy(site / "assets/python/wasm.js", copy / "assets/python")
    assert run(block) == "2", block.locator(".status").inner_text()


@pytest.mark.parametrize(
    ("part", "reason"), [("wasm", "CompileError"), ("worker", "could not start it")]
)
def test_a_part_that_the_browser_cannot_use_is_explained(visit, site, tmp_path, part, reason):
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("*.zip"))
    packed = b64encode(gzip.compress(b"import 'no such module'")).decode()
    (copy / f"assets/python/{part}.js").write_bytes(f'pythonParts.{part}="{packed}"'.encode())
    page = visit("index.html", copy.as_uri(), errors=part == "worker")
    run(block := page.locator(".language-python"))
    expect(block).to_contain_text(re.compile(f"could not be loaded.*{reason}"))


def test_the_workers_frame_loads_before_any_part_of_python_is_asked_for(block):
    """A worker that follows its frame at once sometimes fails to start: see session.js."""
    block.page.evaluate("""() => {
        self.order = [];
        new MutationObserver(() => order.push("part")).observe(document.head, {childList: true});
        const note = ({target}) => target.matches("iframe[srcdoc]") && order.push("frame");
        document.addEventListener("load", note, true);
    }""")
    assert run(block) == "0.7311"
    assert block.page.evaluate("order")[:2] == ["frame", "part"]


def test_a_browser_without_webassembly_is_told_so(visit):
    block = visit("zh/index.html", before="delete self.WebAssembly").locator(".language-python")
    run(block)
    expect(block).to_contain_text("关闭了 WebAssembly")
