"""Pages without the formatter's line breaks."""

import re


def flat(html):
    """On one line, with no space at the inner edges of a tag or an element."""
    html = re.sub(r"[ \n]+", " ", html).replace(" >", ">").replace(" </", "</")
    return re.sub(r"(<\w[^<>]*>) ", r"\1", html)
