"""Uses up a real server's limit on wrong race codes, whose clock a test cannot stop."""

import httpx

from core.limits import CODE_GUESSES


def guess(server, headers=None):
    return httpx.get(f"{server.url}/api/v1/races/22222222", headers=headers, timeout=45)


async def while_used_up(server, look, headers=None):
    """What ``look`` finds while the limit is used up. If the window turns over, it looks again."""
    for _ in range(2):
        async with httpx.AsyncClient(base_url=server.url, headers=headers, timeout=45) as http:
            for _ in range(CODE_GUESSES.count):
                await http.get("/api/v1/races/22222222")
        used_up = guess(server, headers).status_code == 429
        found = await look()
        if used_up and guess(server, headers).status_code == 429:
            return found
    raise AssertionError("Wrong codes were never refused.")
