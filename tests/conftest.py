"""The built site, and a browser that fails its test on any outside request or console error."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from built import ROOT, build
from filelock import FileLock
from optional import missing
from playwright.sync_api import Error, expect, sync_playwright

expect.set_options(timeout=60_000)  # Only a failure waits this long.


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built where text is not UTF-8 unless the code asks for it, as on Chinese Windows.

    `SITE=site pytest ...` tests a site that is already built.
    """
    if given := os.environ.get("SITE"):
        return Path(given).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:  # The first worker builds it for them all.
        shared = shared.parent
    folder = shared / "host/sub-path"
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with FileLock(shared / "site.lock"):
        if not (shared / "built").exists():
            build(ROOT, folder, env=os.environ | locale)
            (shared / "built").touch()
    return folder


@pytest.fixture(scope="session")
def hosted(site):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    # The shell is Chromium without its windows, and opens a page in a third of the time.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    path = os.environ.get("CHROME_PATH") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                args=[
                    "--host-resolver-rules=MAP school.test 127.0.0.1",  # For plain http.
                    # Most tests are over before optimising their Python would pay.
                    "--js-flags=--wasm-tiering-budget=150000000",
                ],
                **({"executable_path": path} if path else {"channel": "chrome"}),
            )
        except Error:
            if path:
                raise
            missing(
                "No Chromium or Chrome: set CHROME_PATH, or install Debian's chromium. On Ubuntu "
                "install Google Chrome's .deb, since its snap cannot read the tests' folder."
            )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, site):
    """Opens a page, from file:// unless given a `base`. `page.requests` lists what it asked for."""
    contexts, problems = [], []

    def open_page(address, base=None, before=None, errors=False, **options):
        base = base or site.as_uri()
        contexts.append(context := browser.new_context(**options))
        page = context.new_page()
        page.requests = []
        if before and before.startswith("localStorage"):
            # Chromium loses about one in ten storages that an init script has touched on file://.
            # All files share one storage, so it is filled from another.
            page.goto((site / "assets/logo.svg").as_uri())
            page.evaluate(before)
        elif before:
            page.add_init_script(before)

        def requested(request):
            page.requests.append(request.url)
            if not request.url.startswith((f"{base}/", "data:", "blob:")):
                problems.append(f"outside request: {request.url}")

        context.on("request", requested)
        page.on("pageerror", lambda error: problems.append(str(error)))
        if not errors:
            page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(f"{base}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
