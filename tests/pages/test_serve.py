import os

import pytest

from benchmarks.rebuild import rebuild_seconds


@pytest.mark.usefixtures("site")  # Its build fills the cache.
def test_mkdocs_serve_shows_an_edit_without_a_restart(project):
    """Each entry is an edit that the server went on to show. How long it took is not judged."""
    assert len(rebuild_seconds(project, dict(os.environ), edits=1)) == 1
