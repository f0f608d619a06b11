"""Loads the extension into Python's sqlite3 and the sqlite3 shell, imports the sample, and runs the manual's queries."""

import json
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

root = Path(__file__).resolve().parents[3]
extension, sample = sys.argv[1], root / "tests/database/saved/games-1.pgn"
manual = (root / "docs/database.md").read_text()
queries = re.findall(r"```sql\n(.*?)```\n\n```text\n(.*?)```", manual, re.DOTALL)
assert 0 < len(queries) == manual.count("```sql")

db = sqlite3.connect(":memory:")
db.enable_load_extension(True)
db.load_extension(extension)
(report,) = db.execute("SELECT chess_import(?)", [sample.read_bytes()]).fetchone()
assert json.loads(report) == {"added": 205, "duplicates": 0, "errors": []}, report
games = db.execute("SELECT chess_pgn_bytes(id) FROM games ORDER BY id")
assert b"".join(game for (game,) in games) == sample.read_bytes()
for query, shown in queries:
    printed = "".join("|".join(map(str, row)) + "\n" for row in db.execute(query))
    assert printed == shown, printed
db.close()

script = f".load '{extension}'\nSELECT chess_import(readfile('{sample}'));\n" + "".join(query for query, _ in queries)
printed = subprocess.run(["sqlite3", "-bail"], input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
assert printed == report + "\n" + "".join(shown for _, shown in queries), printed
