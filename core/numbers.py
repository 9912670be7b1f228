from django.utils.formats import number_format
from django.utils.translation import gettext as _


def percent(share: float) -> str:
    """To a tenth, since a whole number would promise that every double deal can be won."""
    return _("%(number)s%%") % {"number": number_format(f"{100 * share:.1f}")}
