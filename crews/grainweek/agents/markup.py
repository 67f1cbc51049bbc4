"""Tool calls that a model wrote into its text, because its server did not know the model's own markup."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

# DeepSeek's tags carry a mark between bars of several kinds, single or doubled: <｜DSML｜invoke name="query_stock">.
_MARK = r"[|｜丨│¦∣‖\s]*DSML[|｜丨│¦∣‖\s]*"
_MARKUP = re.compile(
    rf"</?{_MARK}|<\W{{0,4}}tool[_▁ ]?(?:call|use)|</?(?:function|invoke|parameter)(?:_calls?\b|[= ]+\w)|\[TOOL_CALLS\]"
    r'|<\|python_tag\|>|"(?:arguments|parameters)"\s*:\s*[{"]|^Action Input:',
    re.IGNORECASE | re.MULTILINE,
)
_AS_JSON = re.compile(r"<tool_call>\s*(?=\{)")
_CALL = re.compile(r'<(invoke|function)(?: name="|=)(\w+)"?>(.*?)</\1>', re.DOTALL)
_ARGUMENT = re.compile(r'<parameter(?: name="|=)(\w+)[^<>]*>(.*?)</parameter>', re.DOTALL)


def has_markup(text: str) -> bool:
    """Also true of markup that is broken, or of a kind that `calls_in` cannot read."""
    return bool(_MARKUP.search(text))


def calls_in(text: str) -> Iterator[tuple[str, str]]:
    """The name and the arguments, as JSON, of each whole call. The tool's own signature gives values their types."""
    for opening in _AS_JSON.finditer(text):
        with suppress(ValueError, KeyError):
            call = json.JSONDecoder().raw_decode(text, opening.end())[0]
            yield str(call["name"]), as_json(call.get("arguments"))
    for _tag, name, body in _CALL.findall(re.sub(_MARK, "", text)):
        yield name, as_json({key: value.strip() for key, value in _ARGUMENT.findall(body)})


def as_json(arguments: object) -> str:
    """Some servers send an object where the protocol has a string."""
    return arguments if arguments and isinstance(arguments, str) else json.dumps(arguments or {}, ensure_ascii=False)
