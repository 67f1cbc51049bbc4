"""A phrase is a query in the trade's words, in any order and with or without spaces: 玉米 累计入库 吨."""

from grainweek.analysis.phrases.lexicon import PhraseLexicon
from grainweek.analysis.phrases.phrase import Phrase, parse
from grainweek.analysis.phrases.rows import rows_of
from grainweek.analysis.phrases.values import PhraseValue, PhraseValues, RepeatedRow

__all__ = ["Phrase", "PhraseLexicon", "PhraseValue", "PhraseValues", "RepeatedRow", "parse", "rows_of"]
