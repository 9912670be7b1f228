"""``{% cached a b %}…{% endcached %}`` is rendered once for each language and each ``a`` and ``b``.

Its content must read nothing else that can differ between requests.
"""

from dataclasses import dataclass

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

from core import caching

register = template.Library()


@dataclass(eq=False)
class Cached(template.Node):
    nodelist: NodeList
    inputs: list[FilterExpression]

    def render(self, context: template.Context) -> str:
        values = (each.resolve(context) for each in self.inputs)
        key = (self, *(tuple(each) if isinstance(each, list) else each for each in values))
        return caching.html(key, lambda: self.nodelist.render(context))


@register.tag
def cached(parser: Parser, token: Token) -> Cached:
    inputs = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    nodelist = parser.parse(("endcached",))
    parser.delete_first_token()
    return Cached(nodelist, inputs)
