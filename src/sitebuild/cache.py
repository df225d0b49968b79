"""Keep the results of slow steps between builds."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from sitebuild import ROOT

BUILT = ROOT / ".cache/built"  # Can be made again with no network.
FETCHED = ROOT / ".cache/fetched"


def cached(step: str, inputs: list[str | Path], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, made again only when one of the texts or files in `inputs` changes."""
    key = hashlib.sha256()
    for item in inputs:
        key.update(item.read_bytes() if isinstance(item, Path) else item.encode())
    path = BUILT / f"{step}-{key.hexdigest()[:20]}"
    if not path.exists():
        BUILT.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")  # An interrupted build leaves no half of a result.
        draft.write_bytes(make())
        draft.replace(path)
    return path.read_bytes()


def package_source() -> list[Path]:
    return [ROOT / "pyproject.toml", *sorted((ROOT / "src/fwdprop").glob("*.py"))]
