"""Bundle the modules of docs/assets/scripts, since a page on file:// cannot import modules."""

from pathlib import Path

from sitebuild import ROOT, node
from sitebuild.cache import cached

SOURCE = ROOT / "docs/assets/scripts"
BUNDLER = Path(__file__).with_name("bundle.js")


def bundle(entry: str) -> bytes:
    inputs: list[str | Path] = [entry, BUNDLER, *sorted(SOURCE.rglob("*.js"))]
    return cached("script", inputs, lambda: node.run(BUNDLER, SOURCE / entry))


def files() -> dict[str, bytes]:
    """A page loads one of the bundles: `lesson`, unless its front matter names a `script`."""
    node.install()
    shim = (node.MODULES / "iframe-worker/shim/index.js").read_bytes()  # For search on file://.
    bundles = {
        f"assets/{name}.js": bundle(f"{name}.js") for name in ("lesson", "explorer", "exercises")
    }
    return bundles | {"assets/iframe-worker.js": shim}
