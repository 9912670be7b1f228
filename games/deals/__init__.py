"""The pool of ready deals, the dailies, and the solver's processes."""
