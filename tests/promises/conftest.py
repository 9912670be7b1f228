import asyncio

import pytest

from tests.processes import free_port
from tests.promises.released_site import ReleasedSite


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = ReleasedSite(tmp_path_factory.mktemp("released"))
    site.env |= {
        "PYRAMID_METRICS_ADDRESS": f"127.0.0.1:{free_port()}",
        "EMAIL_URL": f"filemail:///{site.folder}/mail",
    }
    with site.serving():
        yield site


@pytest.fixture
async def player(site):
    """Makes players, and closes their sockets afterwards."""
    made = []

    def make(name=None):
        made.append(site.player(name))
        return made[-1]

    yield make
    await asyncio.gather(*(socket.close() for each in made for socket in each.sockets))
