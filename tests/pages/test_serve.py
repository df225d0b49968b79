import os

import pytest

from benchmarks.rebuild import serving


@pytest.mark.usefixtures("site")  # Its build fills the cache.
def test_mkdocs_serve_shows_an_edit_without_a_restart(project):
    with serving(project, dict(os.environ)) as edit:
        assert '<p>A new line <span class="arithmatex"><mjx-container' in edit("A new line")
