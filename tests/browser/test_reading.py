"""Reading the site: loading, moving about, searching and copying."""

import re
import zipfile

import pytest
from built import PAGES, RAW_TEX, dead_links, read, snippets
from inbrowser import run, search
from playwright.sync_api import expect

SEARCH_IS_READY = re.compile("Type to start|键入以开始")
SECTIONS = ["structure", "notation", "hidden", "parameters", "forward", "summary", "next"]


@pytest.fixture(params=["file", "http"])
def base(request, site, hosted):
    return hosted if request.param == "http" else site.as_uri()


def test_every_page_loads_cleanly_and_its_language_switch_stays_on_it(visit, base):
    page = visit("index.html", base)
    for name in PAGES:
        page.goto(f"{base}/{name}")
        page.locator(".md-search__input").focus()
        expect(page.locator(".md-search-result__meta")).to_have_text(SEARCH_IS_READY)
        english = name.removeprefix("zh/")
        links = page.locator(".md-select__link").evaluate_all("links => links.map(a => a.href)")
        assert links == [f"{base}/{english}", f"{base}/zh/{english}"]
    assert not any("assets/python/" in url for url in page.requests)


@pytest.mark.parametrize("prefix", ["", "zh/"])
def test_the_lecture_reads_from_section_1_to_7_with_javascript_off(visit, site, prefix):
    page = visit("index.html", java_script_enabled=False)
    if prefix:
        page.locator("article a[hreflang=zh]").click()
    page.locator("article .md-button").first.click()
    for number, name in enumerate(SECTIONS, 1):
        expect(page).to_have_url(f"{site.as_uri()}/{prefix}lecture/{name}.html")
        assert page.locator("h1").inner_text().startswith(f"{number}. ")
        assert page.locator("article button, article textarea").count() == 0
        expect(page.locator(".output").first).to_be_visible()
        for glyph in page.locator("article > * > .arithmatex use").all()[:3]:
            assert glyph.bounding_box()["width"] > 0
        page.locator(".md-footer__link--next").click()


def test_the_language_switch_keeps_the_heading(visit, site):
    page = visit("lecture/forward.html#step-2")
    page.locator(".md-select button").hover()
    page.locator(".md-select__link[hreflang=zh]").click()
    expect(page).to_have_url(f"{site.as_uri()}/zh/lecture/forward.html#step-2")
    expect(page.locator(".md-search__input")).to_have_attribute("placeholder", "搜索")


@pytest.mark.parametrize(
    ("prefix", "query", "best"),
    [
        ("zh/", "隐藏层", "lecture/hidden"),
        ("zh/", "激活函数", "deeper/activations"),
        ("zh/", "矩阵", "lecture/parameters"),
        ("zh/", "两层神经网络", "lecture/structure"),
        ("zh/", "隐层", "lecture/hidden"),
        ("zh/", "正向传播", "lecture/forward"),
        ("zh/", "反向传播", "deeper/learning"),
        ("zh/", "激励函数", "deeper/activations"),
        ("zh/", "什么是relu函数", "deeper/activations"),
        ("zh/", "安装fwdprop", "install"),
        ("", "hidden layer", "lecture/hidden"),
        ("", "forward pass", "lecture/forward"),
        ("", "broadcasting", "deeper/shapes"),
    ],
)
def test_search_leads_to_the_right_page_in_the_readers_language(visit, base, prefix, query, best):
    page = visit(f"{prefix}deeper/layers.html", base)
    found = search(page, query)
    assert found[0].startswith(f"{base}/{prefix}{best}.html")
    assert all(url.startswith(f"{base}/zh/") == bool(prefix) for url in found)
    assert not RAW_TEX.search(page.locator(".md-search-result").text_content())


def test_the_scheme_follows_the_system_until_the_reader_chooses_one(visit, hosted):
    page = visit("index.html", hosted, color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.goto(f"{hosted}/zh/lecture/hidden.html")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(page.get_by_role("button", name="深色主题", pressed=False)).to_be_visible()


def copied(page, block):
    block.scroll_into_view_if_needed()
    block.locator("[data-md-type=copy]").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_copy_takes_only_the_code_and_takes_it_as_edited(visit, site, hosted):
    page = visit("zh/index.html", hosted, permissions=["clipboard-read", "clipboard-write"])
    block = page.locator(".language-python")
    assert copied(page, block) == next(snippets(read(site, "zh/index.html")))[0]
    block.locator("textarea").fill(edited := "if 1 < 2:\n\n    print('<b>你好')  # &amp;")
    assert copied(page, block) == edited
    page.goto(f"{hosted}/reference/api.html")
    example = copied(page, page.locator(".language-pycon").first)
    assert example.splitlines()[0] == "from fwdprop import Network, sigmoid"
    assert "parameters" not in example


def test_the_zip_works_whole_from_a_folder_with_spaces_and_chinese(visit, site, tmp_path):
    link = "a[href$='fwdprop-site.zip']"
    with zipfile.ZipFile(site / read(site, "install.html").select_one(link)["href"]) as archive:
        archive.extractall(tmp_path / "我的 课程 (1)")
    folder = tmp_path / "我的 课程 (1)/fwdprop"
    assert list(dead_links(folder)) == []
    assert all((folder / name).exists() and not read(folder, name).select(link) for name in PAGES)
    page = visit("zh/index.html", folder.as_uri().replace("%28", "(").replace("%29", ")"))
    assert run(page.locator(".language-python"), "import fwdprop\nprint(fwdprop.relu(2))") == "2.0"
    assert "/zh/deeper/activations.html" in search(page, "激活函数")[0]
