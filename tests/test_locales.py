import re
from pathlib import Path

import pytest
import yaml

import grainweek.locales

LOCALES = Path(grainweek.locales.__file__).parent


def keys(tree, prefix=""):
    if not isinstance(tree, dict) or set(tree) == {"one", "other"}:
        return {prefix}
    return {key for name, branch in tree.items() for key in keys(branch, f"{prefix}.{name}")}


@pytest.mark.parametrize("name", sorted({path.name for path in LOCALES.glob("??/*.yaml")}))
def test_both_languages_say_the_same_things(name):
    chinese, english = (yaml.safe_load((LOCALES / each / name).read_text(encoding="utf-8")) for each in ("zh", "en"))
    assert keys(chinese) == keys(english)


def test_every_message_that_the_code_names_has_its_words():
    source = "\n".join(path.read_text(encoding="utf-8") for path in LOCALES.parent.rglob("*.py"))
    named = set(re.findall(r'(?:Message|wording\.say)\(\s*"([a-z_]+\.[\w.]+)"', source))
    assert len(named) > 100
    for key in named:
        assert grainweek.locales.entry("zh", key) is not None
