"""Mend what Material's templates write, where no setting does."""

import re

SEARCH = {"en": "Search", "zh": "搜索"}
# The theme reads localStorage unguarded, and stops dead where the browser refuses it.
WITHOUT_STORAGE = "<script>try{localStorage.length}catch{__md_get=__md_set=()=>null}</script>"


def mend(page: str, lang: str, script: str) -> str:
    """`script` is the address of the page's own script."""
    # The theme asks for a sitemap beside each alternate, which fails on file://.
    page = re.sub(r'<link rel="alternate"[^>]*>', "", page)
    if lang == "zh":  # Search reads its index from, and makes its links under, this base.
        page = re.sub(r'("base": ?"[./]+)"', r'\1/zh/"', page)
    page = page.replace('role="dialog"', f'role="dialog" aria-label="{SEARCH[lang]}"')
    page = page.replace("</head>", f"{WITHOUT_STORAGE}</head>")
    return page.replace("</body>", f'<script src="{script}"></script></body>')
