"""The measured share of plain shuffles that can be won. See docs/players/win-rates.md."""

WINNABLE_SHARE = {
    "classic": 0.669,
    "one-pass": 0.038,
    "relaxed": 0.658,
    "microsoft": 0.666,
    "traditional": 0.071,
    "par": 0.666,
    "tuts-tomb": 0.742,
    "giza": 0.366,
    "double": 0.996,
    "double,passes=1": 0.18,
    "double,passes=2": 0.97,
    "double,passes=4": 0.997,
    "double,passes=unlimited": 0.996,
    "tri-peaks": 0.970,
    "golf": 0.262,
    "golf,queen-on-king": 0.451,
    "golf,wrap": 0.931,
}

UNKNOWN_SHARE = {"double,passes=1": 0.8, "double,passes=2": 0.028}
"""The share that the solver left undecided, where it left any."""

BURIED_SHARE = 0.1066
"""The share of classic deals with a card whose four partners all lie among its covers."""

STRATEGY_SHARE = {"count-first": 0.379, "pyramid-first": 0.266, "stock-first": 0.026}
"""The share of classic deals that each simple strategy wins."""
