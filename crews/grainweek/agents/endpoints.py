"""Which model is asked, at which address, with which key.

A key belongs to an address, not to a model's name: whatever is sent to an address carries that address's key.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from threading import Event
from urllib.parse import urlsplit

from grainweek.agents.secrets import secrets_in
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.settings.model import ModelSettings

DEFAULT_DEEPSEEK = "deepseek/deepseek-flash"

# These speak OpenAI's protocol. Every other provider goes through LiteLLM, which knows its address.
DIRECT = {
    "deepseek": "https://api.deepseek.com/v1",
    "openai": "https://api.openai.com/v1",
    "ollama": "http://localhost:11434",
}
_KEYLESS = ("ollama", "bedrock", "sagemaker", "vertex_ai")
_OTHER_KEY_VARIABLES = {"gemini": "GOOGLE_API_KEY", "together_ai": "TOGETHERAI_API_KEY", "huggingface": "HF_TOKEN"}
_OLLAMA_PORT = 11434


@dataclass(frozen=True)
class ModelOptions:
    """From flags or GRAINWEEK_* variables. They come before CrewAI's variables in `environment`, and depot.yaml."""

    model: str | None = None
    base_url: str | None = None
    no_model: bool = False
    deadline: float | None = None
    fallback: str | None = None
    fresh: bool = False
    started: float | None = None  # the monotonic time from which the deadline counts; by default, the crew's start
    stop: Event | None = None  # set from any thread, it makes the run raise Stopped
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Endpoint:
    """`address` is None for the provider's own. `key_variable` is where the key is, or should be."""

    provider: str
    model: str
    address: str | None = field(repr=False)
    key_variable: str
    key: str | None = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)  # all that must be kept out of its replies and errors

    @property
    def name(self) -> str:
        return f"{self.provider}/{self.model}"

    @property
    def lacks_key(self) -> bool:
        return not (self.key or self.address or self.provider in _KEYLESS)

    @property
    def server(self) -> str:
        return self.address or self.provider


class ModelChoice:
    """Raises UserError for an address that is not one."""

    def __init__(self, options: ModelOptions, settings: ModelSettings) -> None:
        self._environment = options.environment
        self._off = options.no_model
        self._fallback = options.fallback or settings.fallback
        self._default = options.model or self._variable("MODEL", "OPENAI_MODEL_NAME") or settings.name
        if not self._default and self._variable("DEEPSEEK_API_KEY"):
            self._default = DEFAULT_DEEPSEEK
        self._given_address = options.base_url or self._variable("BASE_URL", "API_BASE")
        self._address = self._given_address or settings.base_url
        # The address in depot.yaml was written for the model named there.
        self._addressed = self._default if self._given_address else settings.name or self._default

    def endpoints(self, own: str | None = None) -> tuple[Endpoint, ...]:
        """An agent's own model, else the default one, and then the fallback. Empty when no model is to be used."""
        first = own or self._default
        if self._off or not first:
            return ()
        return tuple(dict.fromkeys(self._endpoint(name) for name in (first, self._fallback) if name))

    def _endpoint(self, name: str) -> Endpoint:
        provider, model = self._split(name)
        owner = self._split(self._addressed or name)[0]
        address = self._provider_address(provider)
        if self._address and (not address or (self._given_address and provider == owner)):
            address = _checked(self._address, owner)
            host = urlsplit(address).hostname
            vendors = (vendor for vendor in ("deepseek", "openai") if host == urlsplit(DIRECT[vendor]).hostname)
            owner = next(vendors, owner)
        else:
            address, owner = address and _checked(address, provider), provider
        variable = f"{owner.upper()}_API_KEY"
        key = self._variable(variable, _OTHER_KEY_VARIABLES.get(owner, ""))
        return Endpoint(provider, model, address, variable, key, secrets_in(self._environment, address))

    def _split(self, name: str) -> tuple[str, str]:
        """A bare name is OpenAI's or a compatible server's, unless it is plainly meant for DeepSeek's own service."""
        provider, slash, model = name.strip().partition("/")
        # Compatible servers name models as Qwen/Qwen3-8B or deepseek-ai/DeepSeek-V3, which is no provider's spelling.
        is_maker = not re.fullmatch(r"[a-z0-9_]+", provider) and provider.lower() not in DIRECT
        if slash and is_maker and (self._address or self._provider_address("openai")):
            return "openai", name.strip()
        if slash:
            return provider.lower().replace("ollama_chat", "ollama"), model
        elsewhere = self._provider_address("openai") or (self._address and not self._variable("DEEPSEEK_API_KEY"))
        return "deepseek" if provider.startswith("deepseek") and not elsewhere else "openai", provider

    def _provider_address(self, provider: str) -> str | None:
        prefix = provider.upper()
        return self._variable(f"{prefix}_BASE_URL", f"{prefix}_API_BASE", "OLLAMA_HOST" if provider == "ollama" else "")

    def _variable(self, *names: str) -> str | None:
        return next((value for name in names if (value := self._environment.get(name, "").strip())), None)


def _checked(address: str, provider: str) -> str:
    address = address.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        address = _ollama_address(address) if provider == "ollama" else address
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return address
    except ValueError:
        pass
    # What was typed is not repeated: it may be a key on the wrong line.
    raise UserError(Message("agents.bad_address"))


def _ollama_address(typed: str) -> str:
    """OLLAMA_HOST also tells the server where to listen, so it may be 0.0.0.0, or lack a scheme, port or host."""
    typed = typed.strip("\"'")
    bare = "://" not in typed
    parts = urlsplit(f"http://{'[::]' if typed == '::' else typed}" if bare else typed)
    if parts.hostname in (None, "0.0.0.0", "::"):
        parts = parts._replace(netloc=f"127.0.0.1:{parts.port or _OLLAMA_PORT}")
    elif bare and parts.port is None:
        parts = parts._replace(netloc=f"{parts.netloc}:{_OLLAMA_PORT}")
    return parts.geturl()
