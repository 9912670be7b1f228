"""The admin, players' reports and the site's flags."""
