"""The program that deeper/scratch ends with, as a zip that needs NumPy alone."""

import io
import re
import zipfile

import numpy as np

from fwdprop.data import digits
from sitebuild import ROOT

ZIP = "downloads/scratch.zip"
HEADING = re.compile(r"^#+ .*\{#([\w-]+)\}$", re.M)
SNIPPET = re.compile(r"^```(?:python|\{\.python continuation\})\n(.*?)^```$", re.S | re.M)
WITHOUT_FWDPROP = {
    r"from fwdprop\.data import digits\n": "",
    r"pixels, labels = digits\(\).*\npictures = .*": (
        'stored = np.load("digits.npz")\npictures, labels = stored["ink"] / 15, stored["labels"]'
    ),
    r"check\(W, b\)\n": "",
}


def sections(page: str, lang: str) -> dict[str, str]:
    """The code of a lesson's snippets, by the id of the heading that it stands under."""
    _, *parts = HEADING.split((ROOT / "docs" / lang / f"{page}.md").read_text("utf-8"))
    texts = zip(parts[::2], parts[1::2], strict=True)
    return {id: "\n".join(SNIPPET.findall(text)) for id, text in texts}


def source(lang: str) -> str:
    code = sections("deeper/scratch", lang)
    program = "\n".join(code[id] for id in ("flatten", "loop", "program"))
    for old, new in WITHOUT_FWDPROP.items():
        program, found = re.subn(old, new, program)
        if found != 1:
            raise ValueError(f"{lang}/deeper/scratch.md should have one line like {old!r}")
    return program


def archive() -> bytes:
    X, y = digits()
    ink = np.round(X.T * 15).astype(np.uint8).reshape(-1, 14, 14)
    np.savez(pictures := io.BytesIO(), ink=ink, labels=y)
    with zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as folder:
        folder.writestr("scratch.py", source("en"))
        folder.writestr("scratch_zh.py", source("zh"))
        folder.writestr("digits.npz", pictures.getvalue())
        folder.writestr("NOTICE.txt", (ROOT / "src/fwdprop/data/NOTICE.txt").read_bytes())
    return made.getvalue()
