"""Which requests go through a proxy: never those to a model on this machine or on its network."""

from collections.abc import Iterable, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies

from grainweek.agents.endpoints import Endpoint

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_LOCAL_DOMAINS = (".local", ".localhost", ".lan", ".internal", ".home.arpa")


def proxy_variables(environment: Mapping[str, str], endpoints: Iterable[Endpoint]) -> dict[str, str]:
    """The system's proxies are spelled out, since Python ignores Windows' own once `no_proxy` is set."""
    hosts = [urlsplit(endpoint.address or "").hostname or "" for endpoint in endpoints]
    local = [host for host in hosts if _is_local(host)]
    if local == hosts:
        return {"no_proxy": "*"}
    variables = {name.lower(): value for name, value in environment.items() if name.lower().endswith("_proxy")}
    proxies = {**{f"{scheme}_proxy": url for scheme, url in getproxies().items()}, **variables}
    direct = filter(None, [proxies.get("no_proxy"), *_THIS_MACHINE, *local])
    return {**proxies, "no_proxy": ",".join(dict.fromkeys(direct))}


def _is_local(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.endswith(_LOCAL_DOMAINS))
