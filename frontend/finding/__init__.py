"""Being found: the few pages that search engines may list, in each language, and no others."""
