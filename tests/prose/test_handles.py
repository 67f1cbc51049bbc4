import pytest

from grainweek.facts import Subject
from grainweek.prose import Handles, check, cite, strip_handles
from tests.prose.small_depot import depot


@pytest.mark.parametrize(
    "written",
    [
        *("[F1,F2]", "[F1][F2]", " [f1, f2]", "【F1、F2】", "（F1，F2）", "[[F1]] [[F2]]", "[^F1][^F2]", "[F1, 2]"),
        *("[F1](#f1)[F2](#f2)", "<sup>[F1 and F2]</sup>", "（见F1、F2）", "［Ｆ１］［Ｆ２］", "[F1][F99][F2]"),
    ],
)
def test_handles_are_found_and_stripped_however_a_model_writes_them(written):
    book, _ = depot()
    handles, facts = Handles(), [book.get("intake", "net"), book.get("intake", "loads")]
    assert (handles.of(*facts), handles.of(facts[1])) == ("[F1,F2]", "[F2]")
    text = f"入库479.80吨、24车{written}。"
    assert [fact for cited in handles.find(text) for fact in cited.facts] == facts
    assert strip_handles(text) == "入库479.80吨、24车。"


def test_other_brackets_stay():
    text = "Bin F1 (bin F2) took [12] loads (2026), 3 (F-150 trucks)."
    assert strip_handles(text) == text


def test_a_cited_text_leads_back_to_its_facts():
    book, wording = depot()
    handles = Handles()
    text = cite("玉米入库301.70吨，环比增长40%。", book, wording, handles)
    assert text == "玉米入库301.70吨[F1]，环比增长40%[F2]。"
    weight, _ = check(text, book, wording, handles=handles)
    assert (weight.text, weight.verdict, weight.sentence) == ("玉米入库301.70吨", "true", (0, len(text)))
    assert weight.facts == (book.get("intake", "net", Subject(grain="maize")),) == handles.facts[:1]
