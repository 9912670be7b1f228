"""Rows that the stored sites lack, put into a released database before it is migrated."""

from tests.promises.released_site import ReleasedSite


def migrated(tmp_path, release, script):
    site = ReleasedSite(tmp_path, release)
    with site.connect() as database:
        database.executescript(script)
    done = site.pyramid("migrate", "--no-input")
    assert done.returncode == 0, done.stderr

    def rows(query):
        with site.connect() as database:
            return database.execute(query).fetchall()

    return rows


def test_format_1_keeps_every_removed_name_its_places_and_its_clocks(tmp_path):
    renames = [("Villain", "Rascal"), ("Rascal", "Up to no Good"), ("Up to no Good", "Polite")]
    log = "".join(
        f"""INSERT INTO django_admin_log (object_id, object_repr, action_flag, change_message,
            content_type_id, user_id, action_time)
        SELECT 2, '{new}', 2, 'Renamed {old} to {new}. Reason: Not to {new}. Reason: none', id, 2,
            '2026-01-01 00:00:00' FROM django_content_type WHERE model = 'user';"""
        for old, new in renames
    )
    rows = migrated(
        tmp_path,
        "a58d94a",
        f"""{log}
        UPDATE accounts_user SET removed_name_key = 'up to no good' WHERE id = 2;
        UPDATE accounts_user SET removed_name_key = 'unlogged' WHERE id = 3;
        UPDATE games_game SET time_ms = 0
            WHERE id = (SELECT min(id) FROM games_game WHERE status = 'won');""",
    )
    held = "SELECT name FROM accounts_formername WHERE removed AND user_id = {} ORDER BY id"
    assert rows(held.format(2)) == [(old,) for old, _ in renames]
    assert rows(held.format(3)) == [("unlogged",)]
    assert rows("SELECT time_ms FROM games_game WHERE clock_ran_back") == [(0,)]
    won = rows("SELECT winner, places FROM games_race WHERE winner IS NOT NULL")
    assert set(won) == {(0, '{"0": 1, "1": 2}'), (1, '{"0": 2, "1": 1}')}


def test_format_2_gets_its_kinds_modes_and_outcomes(tmp_path):
    script = """UPDATE accounts_user SET removed_name_key = 'late' WHERE id = 3;
        CREATE TABLE before AS SELECT id, recording FROM games_game WHERE recording IS NOT NULL"""
    rows = migrated(tmp_path, "d6461f5", script)
    assert rows("SELECT user_id FROM accounts_formername WHERE name = 'late'") == [(3,)]
    kinds = rows("SELECT DISTINCT kind, capacity > 2, rated_round > 0 FROM games_race")
    assert set(kinds) == {("duel", 0, 0), ("room", 1, 0), ("matched", 0, 1)}
    contests = rows(
        """SELECT DISTINCT mode, ghost_outcome <> '' AND ghost_reason <> ''
        FROM games_game JOIN games_result ON game_id = id"""
    )
    against_ghosts = {"computer", "matched", "challenge", "recording"}
    assert {mode for mode, has_outcome in contests if has_outcome} <= against_ghosts
    assert {("recording", 1), ("challenge", 1), ("computer", 1)} <= set(contests)
    assert not {("recording", 0), ("computer", 0), ("matched", 0)} & set(contests)
    runs = rows("SELECT json_extract(run, '$.status') FROM games_game WHERE pace <> ''")
    assert set(runs) == {("won",)}
    assert set(rows("SELECT run = recording FROM before JOIN games_game USING (id)")) == {(1,)}
