"""The checks of ``pyramid doctor``. Each gives one line, which says how to mend what is wrong."""
