from django.http import HttpResponse


def read_downloads_whole(respond):
    """For the test client, whose ``text`` and ``json`` cannot read a stream."""

    def middleware(request):
        response = respond(request)
        if response.streaming and "attachment" in response.get("Content-Disposition", ""):
            return HttpResponse(response.getvalue(), headers=response.headers)
        return response

    return middleware
