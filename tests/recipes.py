"""The docs' own commands, for tests to run."""

import re

from tests.servers import ROOT


def recipe(page, holding):
    """The one block of shell commands on a page that holds this text."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    (block,) = [each for each in blocks if holding in each]
    return block


def steps(page, holding):
    return [line.partition(" #")[0].strip() for line in recipe(page, holding).splitlines()]


def damage(file):
    """Zeroes a stretch in the middle, and leaves the header and the size as they were."""
    whole = file.read_bytes()
    start, end = len(whole) // 2, len(whole) * 99 // 100
    file.write_bytes(whole[:start] + bytes(end - start) + whole[end:])
    return whole
