import shutil

import pytest
from built import ROOT


@pytest.fixture
def project(tmp_path):
    """A copy of the project, to edit."""
    for name in ("docs", "src", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "pyproject.toml", "conftest.py"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path
