"""Small screens, screen readers, reduced motion and paper."""

import pytest
from built import PAGES, ROOT
from inbrowser import run, search, unfold
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 900}


def violations(page):
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({iframes: false, preload: false, resultTypes: ['violations']})")
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found["violations"]
        for node in rule["nodes"]
        if rule["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("scheme", "screen"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark"]
)
def test_axe_finds_nothing_serious_and_nothing_scrolls_sideways(visit, name, scheme, screen):
    page = visit(name, color_scheme=scheme, viewport=screen, reduced_motion="reduce")
    expect(page.locator("body")).to_have_attribute(
        "data-md-color-scheme", "slate" if scheme == "dark" else "default"
    )
    unfold(page)
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    beyond = """[...document.querySelectorAll('article :is(p, li, dd, figure, summary)')]
        .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"""
    assert page.evaluate(beyond) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_after_answers_errors_and_a_search(visit, scheme):
    page = visit("practice/exercises.html", color_scheme=scheme, reduced_motion="reduce")
    page.locator("[name=layers]").nth(0).check()
    page.locator("[name=index]").nth(2).check()
    run(page.locator("[data-task]").first, "1 / 0")
    assert violations(page) == []
    search(page, "bias")
    assert violations(page) == []


def test_nothing_moves_under_reduced_motion(visit):
    moving = """[...document.querySelectorAll('*')].map(e => getComputedStyle(e))
        .filter(s => s.animationName != 'none' || parseFloat(s.transitionDuration) > 0).length"""
    assert visit("lecture/forward.html").evaluate(moving) > 0
    assert visit("lecture/forward.html", reduced_motion="reduce").evaluate(moving) == 0


@pytest.mark.parametrize("javascript", [True, False])
def test_a_printed_lesson_has_its_answers_in_dark_ink_and_no_buttons(visit, javascript):
    page = visit("lecture/forward.html", color_scheme="dark", java_script_enabled=javascript)
    page.emulate_media(media="print")
    for part in page.locator("div.arithmatex, .drawing, .output, pre, details > p").all():
        expect(part).to_be_visible()
    expect(page.locator("button:visible, textarea:visible")).to_have_count(0)
    expect(page.locator("article > p").first).to_have_css("color", "rgb(31, 36, 48)")
