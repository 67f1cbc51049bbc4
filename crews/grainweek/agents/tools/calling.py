"""A plain function as a model sees it: a name, a description and the JSON schema of its arguments."""

import inspect
import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError, create_model

from grainweek.agents.tools.context import Answer, ToolContext
from grainweek.locales import Language, entry
from grainweek.problems import UserError
from grainweek.settings.section import Section

Tool = Callable[..., Answer]

ANSWER_BYTES = 6000


class BadArguments(Exception):
    """The arguments do not fit the tool's signature."""


def schema(tool: Tool, language: Language) -> dict[str, Any]:
    """Kept lean, since it goes with every request. A tool that locales/ does not describe has its docstring."""
    full = _signature(tool).model_json_schema()
    properties = {
        name: {key: value for key, value in shape.items() if key not in ("title", "default")}
        for name, shape in full["properties"].items()
    }
    description = entry(language, "prompts.tools").get(tool.__name__) or inspect.getdoc(tool) or tool.__name__
    parameters = {"type": "object", "properties": properties, "required": full.get("required", [])}
    return {"name": tool.__name__, "description": description, "parameters": parameters}


def parse_arguments(tool: Tool, typed: str) -> dict[str, Any]:
    """Raises BadArguments. Defaults are filled in, so that two spellings of one call compare equal."""
    try:
        return dict(_signature(tool).model_validate(json.loads(typed.strip() or "{}")))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise BadArguments("; ".join(faults)[:300]) from None
    except ValueError as error:
        raise BadArguments(str(error)) from None


def use(tool: Tool, context: ToolContext, arguments: dict[str, Any], room: int = ANSWER_BYTES) -> Answer:
    """What the tool cannot answer, such as an unknown grain, is told to the model, which may then ask better."""
    try:
        answer = tool(context, **arguments)
    except UserError as error:
        return Answer(context.wording.text(error.problems))
    answer = replace(answer, text=context.wording.text(answer.text))  # a plugin's own words have not been masked yet
    context.facts += answer.facts
    if (kept := shortened(answer.text, room)) != answer.text:
        return replace(answer, text=f"{kept}\n{context.wording.say('tools.cut')}")
    return answer


def shortened(text: str, room: int) -> str:
    """Whole lines or sentences within `room` bytes. Unlike characters, bytes go with tokens in any language."""
    if len(text.encode(errors="replace")) <= room:
        return text
    start = text.encode(errors="replace")[:room].decode(errors="ignore")
    whole = re.match(r"(?s).*(?:。|\.(?= )|(?=\n))", start)
    return whole[0] if whole else start


@cache
def _signature(tool: Tool) -> type[BaseModel]:
    _context, *parameters = inspect.signature(tool, eval_str=True).parameters.values()
    fields: dict[str, Any] = {
        one.name: (one.annotation, ... if one.default is one.empty else one.default) for one in parameters
    }
    return create_model(tool.__name__, __base__=Section, **fields)
