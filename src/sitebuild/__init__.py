"""The steps that build the site, one to a file. `hook.py` hands them to MkDocs."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
