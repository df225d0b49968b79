"""What a page weighs with all that it loads, and its Lighthouse score."""

import json
import os
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import CHROME, gzipped, host, row
from sitebuild import ROOT, node

SITE = ROOT / "site"


def kilobytes(browser: Browser, base: str, name: str) -> float:
    urls: set[str] = set()
    with browser.new_context() as context:
        context.on("request", lambda request: urls.add(request.url))
        context.new_page().goto(f"{base}/site/{name}", wait_until="networkidle")
    paths = [ROOT / url.removeprefix(f"{base}/") for url in urls if url.startswith(base)]
    return sum(len(gzipped(path)) for path in paths) / 1000


def lighthouse(url: str) -> float:
    folder = ROOT / "benchmarks"
    node.install(folder)
    os.environ["CHROME_PATH"] = str(CHROME)
    flags = "--headless --disable-background-networking --disable-component-update"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    options = ["--only-categories=performance", "--output=json", "--quiet"]
    options += ["--no-enable-error-reporting", f"--chrome-flags={flags}"]
    report = node.run(folder / "node_modules/lighthouse/cli/index.js", url, *options)
    return 100 * float(json.loads(report)["categories"]["performance"]["score"])


def measure() -> Iterator[str]:
    kinds = {
        "lesson": (["lecture/*.html", "deeper/*.html"], 200),
        "notebook": (["notebook.html", "penguins.html"], 400),
    }
    with host() as base:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROME)
            for kind, (patterns, most) in kinds.items():
                names = [
                    path.relative_to(SITE).as_posix() for p in patterns for path in SITE.rglob(p)
                ]
                weight, name = max((kilobytes(browser, base, name), name) for name in names)
                yield row(f"Heaviest {kind} page (`{name}`), gzipped", weight, " kB", most=most)
        for name in "lecture/forward.html", "zh/lecture/forward.html":
            score = median(lighthouse(f"{base}/site/{name}") for _ in range(5))
            yield row(f"Lighthouse mobile performance, `{name}`", score, "", least=95)
