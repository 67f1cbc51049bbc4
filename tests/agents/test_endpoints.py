"""Nothing is sent here: these tests only ask where a request would go."""

import os

import pytest

from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.problems import UserError
from grainweek.settings.model import ModelSettings

HERE, THERE = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
KEYS = {"DEEPSEEK_API_KEY": "deep", "OPENAI_API_KEY": "open"}


def routes(variables, own=None, yaml=None, **options):
    os.environ.update(variables)
    endpoints = ModelChoice(ModelOptions(**options, environment=os.environ), ModelSettings(**yaml or {})).endpoints(own)
    return [(endpoint.name, endpoint.address, endpoint.key) for endpoint in endpoints]


def test_only_deepseeks_key_selects_a_model_by_itself():
    assert routes({"OPENAI_API_KEY": "open"}) == []
    assert routes(KEYS) == [("deepseek/deepseek-flash", None, "deep")]
    assert routes(KEYS, own="openai/gpt-4o", no_model=True) == []


def test_an_agents_model_comes_before_the_flag_the_variable_and_the_file():
    yaml = {"name": "ollama/filed"}
    assert routes(KEYS, yaml=yaml)[0][0] == "ollama/filed"
    assert routes({"MODEL": "ollama/variable"}, yaml=yaml)[0][0] == "ollama/variable"
    assert routes({}, yaml=yaml, model="ollama/flag")[0][0] == "ollama/flag"
    assert routes({}, own="ollama/own", model="ollama/flag")[0][0] == "ollama/own"


def test_a_base_url_takes_every_model_but_only_its_own_providers_key():
    found = routes(KEYS, own="anthropic/claude", base_url=HERE, fallback="openai/gpt-4o")
    assert found == [("anthropic/claude", HERE, "deep"), ("openai/gpt-4o", HERE, "deep")]


def test_a_providers_own_address_keeps_its_own_key():
    found = routes({**KEYS, "OPENAI_BASE_URL": THERE}, base_url=HERE, fallback="openai/gpt-4o")
    assert found == [("deepseek/deepseek-flash", HERE, "deep"), ("openai/gpt-4o", THERE, "open")]
    assert routes({}) == [("deepseek/deepseek-flash", None, "deep")]


def test_the_files_address_does_not_get_the_key_of_a_model_named_elsewhere():
    assert routes(KEYS, yaml={"name": "ollama/qwen", "base_url": HERE}, model="gpt-4o") == [
        ("openai/gpt-4o", HERE, None)
    ]


def test_a_vendors_address_gets_only_that_vendors_key():
    assert routes(KEYS, model="openai/deepseek-flash", base_url="https://api.deepseek.com")[0][2] == "deep"


def test_a_bare_deepseek_name_follows_the_address_that_is_set():
    assert routes({"OPENAI_API_KEY": "open"}, model="deepseek-flash") == [("deepseek/deepseek-flash", None, None)]
    assert routes({"OPENAI_API_BASE": HERE}, model="deepseek-flash") == [("openai/deepseek-flash", HERE, "open")]


def test_ollamas_host_may_be_bare():
    assert routes({"OLLAMA_HOST": "127.0.0.1"}, model="ollama/qwen") == [
        ("ollama/qwen", "http://127.0.0.1:11434", None)
    ]


@pytest.mark.parametrize("address", ["sk-not-an-address", "ftp://127.0.0.1", "http://", "http://127.0.0.1:port"])
def test_what_is_no_address_is_refused_without_being_repeated(address):
    with pytest.raises(UserError) as raised:
        routes(KEYS, base_url=address)
    assert address not in str(raised.value)


@pytest.mark.parametrize("name", ["Qwen/Qwen3-8B", "deepseek-ai/DeepSeek-V3"])
def test_a_makers_name_for_a_model_goes_whole_to_the_compatible_address(name):
    assert routes(KEYS, model=name, base_url=HERE) == [(f"openai/{name}", HERE, "open")]
