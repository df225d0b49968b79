"""A rebuild under `mkdocs serve` after editing one page, beside a clean build."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from benchmarks.common import row
from sitebuild import ROOT

MKDOCS = [sys.executable, "-m", "mkdocs", "--quiet"]


def wait_for(url: str, text: str) -> float:
    start = time.perf_counter()
    while time.perf_counter() - start < 180:
        with suppress(OSError), urlopen(url) as response:
            if text in response.read().decode():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(f"{url} never showed {text!r}")


def rebuild_seconds(project: Path, env: dict[str, str], edits: int) -> list[float]:
    """From saving a page with a new formula in it until the server shows it, for each edit."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    url, page = f"http://{address}/zh/lecture/forward.html", project / "docs/zh/lecture/forward.md"
    command = [*MKDOCS, "serve", f"--dev-addr={address}"]
    with subprocess.Popen(command, cwd=project, env=env, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(url, "fwdprop")
            times = []
            for edit in range(edits):
                with page.open("a", encoding="utf-8") as file:
                    file.write(f"\nEdit {edit}: $z = {edit}$\n")
                times.append(wait_for(url, f"Edit {edit}"))
            return times
        finally:
            server.terminate()


def measure() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        # A copy that has what was fetched, and nothing that was built.
        project = Path(folder, "project")
        skipped = shutil.ignore_patterns(
            ".git", ".venv", "built", "package", "site", "node_modules"
        )
        shutil.copytree(ROOT, project, ignore=skipped)
        (project / "node_modules").symlink_to(ROOT / "node_modules")
        env = os.environ | {"PYTHONPATH": str(project / "src")}
        builds = []
        for _ in range(2):
            start = time.perf_counter()
            subprocess.run(
                [*MKDOCS, "build"], cwd=project, env=env, check=True, capture_output=True
            )
            builds.append(time.perf_counter() - start)
        rebuild = median(rebuild_seconds(project, env, 3))
    yield row("Rebuild after an edit over a clean build", rebuild / builds[0], "×", most=0.5)
    yield row("The same over a build with its cache filled", rebuild / builds[1], "×")
    yield row("Rebuild after an edit", rebuild, " s")
