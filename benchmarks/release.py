"""`forward` and a training step, beside those of release 0.2, which is taken from git."""

import importlib
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

import numpy as np

import fwdprop
from benchmarks.common import row
from benchmarks.forward import best_seconds
from sitebuild import ROOT

RELEASE, COMMIT = "0.2", "1ed2482"


def released() -> ModuleType:
    with tempfile.TemporaryDirectory() as folder, patch.dict(sys.modules):
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, f"{COMMIT}:src"], cwd=ROOT, check=True)
        for name in [name for name in sys.modules if name.partition(".")[0] == "fwdprop"]:
            del sys.modules[name]
        with patch.object(sys, "path", [str(archive), *sys.path]):
            package = importlib.import_module("fwdprop")
    assert package.forward is not fwdprop.forward
    return package


def work(fp: Any, n: list[int], m: int, learns: bool) -> Callable[[], np.ndarray]:
    net = fp.Network.random(n=n, g={1: fp.relu, 2: fp.softmax if n[2] > 1 else fp.sigmoid}, seed=0)
    X, Y = np.random.RandomState(0).randn(n[0], m), np.eye(n[2], 1) * np.ones(m)
    if learns:
        return lambda: fp.descend(net, fp.backward(fp.forward(net, X), Y), alpha=0.1).W[1]
    return lambda: fp.forward(net, X).y_hat


def measure() -> Iterator[str]:
    packages = {"now": fwdprop, "then": released()}
    for what, learns, cases in [
        ("`forward`", False, [([3, 4, 1], m) for m in (1, 10_000, 1_000_000)]),
        ("a training step", True, [([3, 4, 1], 342), ([196, 32, 10], 50)]),
    ]:
        ratios = []
        for n, m in cases:
            calls = {name: work(package, n, m, learns) for name, package in packages.items()}
            assert np.allclose(calls["now"](), calls["then"]())
            times = best_seconds(calls, max(1, 100_000 // (m + 200)))
            ratios.append(times["now"] / times["then"])
        name = f"Time of {what} over release {RELEASE}'s, the worst of the sizes above"
        yield row(name, max(ratios), "×", most=1.1)
