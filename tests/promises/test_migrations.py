import hashlib

from tests.servers import ROOT

RELEASED = {
    "accounts/migrations/0001_initial.py": "7c136692a62b5dd7",
    "accounts/migrations/0002_former_names.py": "13072a5448033b2d",
    "accounts/migrations/0003_names_already_removed.py": "a7e6a40dca520fe6",
    "accounts/migrations/0004_private_profiles.py": "c975609d0bcd932c",
    "accounts/migrations/0005_bans_for_cheating.py": "ce728b879c66e789",
    "accounts/migrations/0006_settings.py": "f4550e5cbf294dd3",
    "games/migrations/0001_initial.py": "c0ceb06214576d9e",
    "games/migrations/0002_moderators_group.py": "25f2c63a021d7f98",
    "games/migrations/0003_races_of_any_size.py": "16bddba69656d7f7",
    "games/migrations/0004_game_clock_ran_back.py": "d58b3456c4cfbfe5",
    "games/migrations/0005_absences.py": "970f652bdc0b3de2",
    "games/migrations/0006_two_games_alone.py": "856f36e0762f6d2b",
    "games/migrations/0007_rated_races_and_own_sockets.py": "c57a0bfa3b2a34f3",
    "games/migrations/0008_game_recording.py": "0abfe84c314b0ba6",
    "games/migrations/0009_rooms.py": "721282d281d3e544",
    "games/migrations/0010_look_alikes_and_proofs.py": "3119a241994ce84a",
    "games/migrations/0011_same_ranks.py": "280bde8c0d748b96",
    "games/migrations/0012_gave_up_label.py": "2128ab296c498c25",
    "hosting/migrations/0001_initial.py": "4ea61c3cdc73e15b",
    "leaderboard/migrations/0001_initial.py": "d78eb48ffe7ce482",
    "leaderboard/migrations/0002_edition.py": "07cd1a13afa49d0b",
    "matching/migrations/0001_initial.py": "b8bf3180bda038e9",
    "practice/migrations/0001_initial.py": "15aab2a800c4bb80",
    "puzzles/migrations/0001_initial.py": "bd300625d4b5d46d",
    "social/migrations/0001_initial.py": "dfff973090151a04",
}


def test_a_released_migration_never_changes():
    def digest(path):
        return hashlib.sha256((ROOT / path).read_text(encoding="utf-8").encode()).hexdigest()[:16]

    assert {path: digest(path) for path in RELEASED} == RELEASED
