"""Snippets that continue, and the reader's own files."""

import markdown
import pytest
from bs4 import BeautifulSoup
from built import python, read
from inbrowser import finished, output, press, run
from playwright.sync_api import expect

from fwdprop import example_network, save
from sitebuild.text import snippets, tasks

PARTS = [
    "import js\njs.runs = getattr(js, 'runs', 0) + 1\ndel js\nnumbers = [1]",
    "numbers.append(2)\nprint(numbers)",
    "print(sum(numbers), __import__('js').runs)",
]


@pytest.fixture
def blocks(visit, site, tmp_path):
    """A page whose three snippets make one program."""
    fences = ["python", "{.python continuation}", '{.python continuation data-download="all.py"}']
    source = "".join(f"```{a}\n{b}\n```\n\n" for a, b in zip(fences, PARTS, strict=True))
    html = markdown.markdown(
        snippets.with_classes(source),
        extensions=tasks.EXTENSIONS,
        extension_configs={"pymdownx.highlight": {"pygments_lang_class": True}},
    )
    page = read(site, "install.html", to_change=True)
    page.article.clear()
    page.article.append(BeautifulSoup(snippets.mark(html, "en"), "html.parser"))
    (tmp_path / "install.html").write_text(str(page), "utf-8")
    (tmp_path / "assets").symlink_to(site / "assets")
    page = visit("install.html", tmp_path.as_uri(), permissions=["clipboard-read"])
    return page.locator(".language-python").all()


def test_run_works_in_any_order_and_shows_what_the_earlier_parts_do(blocks):
    first, second, third = blocks
    assert run(third) == "3 1"
    assert finished(second) == "[1, 2]"
    assert run(second) == run(second) == "[1, 2]"
    second.locator("textarea").fill("numbers.append(5)")
    expect(third.locator(".status")).to_contain_text("changed since this run")
    assert run(third) == "6 1"

    second.locator("textarea").fill("1 / 0")
    run(third)
    expect(third.locator(".status")).to_contain_text("the code that it continues did not finish")
    assert "ZeroDivisionError" in finished(second)
    press(third, "Show me")
    expect(second.locator(".primary")).to_be_focused()

    second.locator("textarea").fill("print('step 1')\nprint('step 2')\nwhile True: pass")
    press(third, "Run")
    expect(third.locator(".status")).to_have_text(
        "First running the code above, part 2 of 2… step 2"
    )
    expect(output(second)).to_contain_text("step 1")
    press(third, "Stop")
    for block in second, third:
        expect(block.locator(".status")).to_have_text("Stopped.")
    expect(first.locator(".status")).to_have_text("Finished.")


def test_copy_and_download_give_the_whole_program_as_it_was_edited(blocks):
    first, second, third = blocks
    first.locator("textarea").fill("numbers = [7]")
    second.locator(".md-code__button").click()
    copied = second.page.evaluate("navigator.clipboard.readText()")
    assert python("-c", copied).stdout == "[7, 2]\n"
    with third.page.expect_download() as download:
        press(third, "Download")
    assert download.value.path().read_text("utf-8") == f"{copied}\n\n{PARTS[2]}"


def given(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def test_the_scratchpad_opens_the_readers_files_by_name_and_sends_them_nowhere(visit, tmp_path):
    page = visit("practice/scratchpad.html")
    block, opener = page.locator(".scratchpad"), page.locator(".opener")
    loading = "from fwdprop import load\nprint(load('digits.json'))"
    run(block, loading)
    save(example_network(), tmp_path / "digits.json")
    with page.expect_file_chooser() as chooser:
        press(block, "Open a file…")
    chooser.value.set_files(tmp_path / "digits.json")
    expect(opener).to_contain_text('"digits.json"')
    asked = len(page.requests)
    assert run(block) == repr(example_network())

    name = '<img src=x onerror="alert(1)"> 表.csv'
    for content in b"old", b"\xff\r\n":
        page.set_input_files("input[type=file]", given(name, content))
        expect(opener.locator("code")).to_have_count(2)
        literal = opener.locator("code").last.inner_text()
        assert run(block, f"print(open({literal}, 'rb').read())") == repr(content)
    assert opener.locator("img").count() == block.locator(".status a").count() == 0
    assert page.requests[asked:] == []

    (tmp_path / "big.csv").write_bytes(bytes(20_000_001))
    page.set_input_files("input[type=file]", tmp_path / "big.csv")
    expect(opener).to_contain_text("big.csv was not opened: it is over 20 MB.")
    press(opener.locator(".file").first, "Close")
    assert "FileNotFoundError" in run(block, loading)
    expect(block.locator(".status")).to_contain_text(f"Open now: {name}.")


def test_any_page_can_open_a_file_that_its_code_asks_for(blocks):
    first = blocks[0]
    run(first, "print(open('a.txt').read())")
    with first.page.expect_file_chooser() as chooser:
        press(first, "Open a file…")
    chooser.value.set_files(given("a.txt", b"mine"))
    expect(first.page.locator(".opener")).to_contain_text("a.txt")
    assert run(first) == "mine"


def test_loading_a_file_that_is_not_there_says_how_to_open_one(visit):
    block = visit("practice/scratchpad.html").locator(".language-python").first
    assert "FileNotFoundError" in run(block, "from fwdprop import load\nload('digits.json')")
    expect(block.locator(".status")).to_contain_text("Open a file")
