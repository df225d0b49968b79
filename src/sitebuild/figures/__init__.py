"""The figures, drawn from fwdprop at build time so that they cannot drift from it.

`<figure data-draw="name" markdown="span">A caption.</figure>` calls the function `name` of
`lecture.py` or `deeper.py`.
"""

import re

from sitebuild.figures import deeper, lecture

FIGURE = re.compile(r'<figure data-draw="(\w+)">(.*?)</figure>', re.S)


def insert(page: str, lang: str) -> str:
    def replace(match: re.Match[str]) -> str:
        name, caption = match.groups()
        figure = getattr(lecture, name, None) or getattr(deeper, name)
        drawing = figure(lambda english, chinese: chinese if lang == "zh" else english)
        return (
            f'<figure data-draw="{name}"><div class="drawing" data-search-exclude="true">'
            f"{drawing}</div><figcaption>{caption.strip()}</figcaption></figure>"
        )

    return FIGURE.sub(replace, page)
