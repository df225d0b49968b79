"""The wait after pressing Run, beside bare Pyodide starting and importing NumPy."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.common import CHROME, gzipped, host, row
from sitebuild import ROOT, runtime

BARE = """async wheel => {
    const before = performance.now();
    await start(wheel);
    return performance.now() - before;
}"""
RUN = """block => new Promise(done => {
    const before = performance.now();
    block.querySelector(".primary").click();
    const check = () => block.dataset.state == "idle" && done(performance.now() - before);
    new MutationObserver(check).observe(block, {attributes: true});
})"""


def measure() -> Iterator[str]:
    bare, first, later = [], [], []
    with host() as base, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROME)
        wheel = f"{base}/{runtime.numpy_wheel().relative_to(ROOT).as_posix()}"
        for _ in range(6):  # Each page has a cache of its own, which starts empty.
            with browser.new_page() as page:
                page.goto(f"{base}/benchmarks/bare.html")
                bare.append(page.evaluate(BARE, wheel))
            with browser.new_page() as page:
                page.goto(f"{base}/site/index.html", wait_until="networkidle")
                block = page.locator(".language-python")
                first.append(block.evaluate(RUN))
                later += [block.evaluate(RUN) for _ in range(5)]
                assert block.locator(".status").inner_text() == "Finished."
    # The first round is left out: the server spends it gzipping.
    yield row("First Run over bare Pyodide", median(first[1:]) / median(bare[1:]), "×", most=1.25)
    yield row("First Run", median(first[1:]) / 1000, " s")
    yield row("A later run", median(later), " ms")
    parts = [*(ROOT / "site/assets/python").iterdir(), ROOT / "site/licenses.txt"]
    size = sum(len(gzipped(path)) for path in parts) / 1e6
    yield row("The runtime with its notices, gzipped", size, " MB", most=10)
