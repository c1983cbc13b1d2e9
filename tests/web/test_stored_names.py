"""The release took names that are now namesakes or blank. Its records must still come in and go out."""

import io
import json
from pathlib import Path

import pytest

from tests.web.phone import Phone

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD_NAMES = ["O'Neil", "O’Neil", "\u034f"]


def names_in(record):
    return [player if isinstance(player, str) else player["name"] for player in record["players"]]


@pytest.mark.parametrize("game", ["bugfix", "betrayal", "doctor_lucky"])
def test_a_record_keeps_them_through_import_and_export(app, game):
    text = (FIXTURES / f"{game}-record-1.json").read_text(encoding="utf-8")
    text = json.dumps(json.loads(text), ensure_ascii=False)
    for name, old in zip(names_in(json.loads(text)), OLD_NAMES, strict=False):
        text = text.replace(f'"{name}"', f'"{old}"')
    phone = Phone(app).open()
    fields = {field["name"]: field["value"] for field in phone.page.select("#import input[type=hidden]")}
    phone.post("/import", fields | {"record": (io.BytesIO(text.encode()), "game.json")})
    assert phone.notice is None
    assert names_in(json.loads(phone.get(f"{phone.table}/record.json").data))[:3] == OLD_NAMES
