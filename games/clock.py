from django.utils.formats import get_format


def clock(ms: int) -> str:
    """As the table's clock shows it: ``1:05``, or ``1:02:05`` from an hour."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def tenths(ms: int) -> str:
    """For boards, where a second holds several places."""
    return f"{clock(ms)}{get_format('DECIMAL_SEPARATOR')}{ms // 100 % 10}"
