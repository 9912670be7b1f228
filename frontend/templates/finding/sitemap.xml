<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for versions in pages %}{% for language, path in versions %}{% if language != "x-default" %}<url>
  <loc>{{ origin }}{{ path }}</loc>{% for other, its_path in versions %}
  <xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ origin }}{{ its_path }}"/>{% endfor %}
</url>
{% endif %}{% endfor %}{% endfor %}</urlset>
