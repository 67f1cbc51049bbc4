"""A Word or Excel file as the zip of XML parts that it is. A part that is not changed keeps its very bytes."""

import posixpath
import zipfile
import zlib
from io import BytesIO
from typing import TypeAlias
from urllib.parse import unquote

from lxml import etree

from grainweek.locales import Message
from grainweek.problems import UserError

Element: TypeAlias = etree._Element

MOST_MEGABYTES = 20
_MOST_UNPACKED = 5 * MOST_MEGABYTES
# Office 97-2003 files begin so, and so does any Office file with a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class FormPackage:
    """Every method raises UserError for a file that is damaged or too large."""

    def __init__(self, content: bytes) -> None:
        if content.startswith(_COMPOUND_FILE):
            raise UserError(Message("forms.old_or_locked"))
        try:
            with zipfile.ZipFile(BytesIO(content)) as packed:
                _refuse_over(sum(entry.file_size for entry in packed.infolist()), _MOST_UNPACKED)
                self._parts = {entry.filename: packed.read(entry) for entry in packed.infolist()}
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
            raise damaged() from None
        self._spelled = {name.casefold(): name for name in self._parts}
        self._opened: dict[str, tuple[Element, bytes]] = {}

    def main_part(self, root: str) -> str:
        for name in self.related("", "officeDocument").values():
            if local_name(self.xml(name)) == root:
                return name
        raise damaged()

    def xml(self, name: str) -> Element:
        """Changes to it are saved."""
        if name not in self._opened:
            _refuse_over(len(self._parts[name]), MOST_MEGABYTES)
            try:
                root = etree.fromstring(self._parts[name], etree.XMLParser(resolve_entities=False))
            except etree.XMLSyntaxError:
                raise damaged() from None
            self._opened[name] = root, _serialised(root)
        return self._opened[name][0]

    def related(self, name: str, kind: str) -> dict[str, str]:
        """The parts of one kind that a part points to, by the id that it knows them by."""
        found = {}
        for link in self._links(name, kind):
            target = posixpath.join("/", posixpath.dirname(name), unquote(link.get("Target", "")))
            if part := self._spelled.get(posixpath.normpath(target).lstrip("/").casefold()):
                found[link.get("Id", "")] = part
        return found

    def drop(self, name: str, kind: str) -> None:
        """Remove the parts of one kind that a part points to, with every mention of them."""
        for part in self.related(name, kind).values():
            del self._parts[part]
            for override in list(self._children("[Content_Types].xml")):
                if override.get("PartName") == f"/{part}":
                    remove(override)
        for link in self._links(name, kind):
            remove(link)

    def saved(self) -> bytes:
        """With no time in it, so that the same figures give the same file."""
        changed = {name: now for name, (root, was) in self._opened.items() if (now := _serialised(root)) != was}
        content = BytesIO()
        with zipfile.ZipFile(content, "w") as packed:
            for name, part in (self._parts | changed).items():
                packed.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
        return content.getvalue()

    def _links(self, name: str, kind: str) -> list[Element]:
        folder, file = posixpath.split(name)
        links = self._children(posixpath.join(folder, "_rels", f"{file}.rels"))
        return [link for link in links if link.get("Type", "").endswith(f"/{kind}")]

    def _children(self, name: str) -> list[Element]:
        part = self._spelled.get(name.casefold())
        return list(self.xml(part)) if part else []


def damaged() -> UserError:
    return UserError(Message("forms.damaged"))


def local_name(element: Element) -> str:
    """Names are matched without their namespace, which differs in Strict files."""
    return str(element.tag).rpartition("}")[2]


def named_like(element: Element, name: str) -> str:
    """A tag or attribute in this element's namespace."""
    return str(element.tag).removesuffix(local_name(element)) + name


def descendants(element: Element, *names: str) -> list[Element]:
    return list(element.iter(*(f"{{*}}{name}" for name in names)))


def ancestor(element: Element, *names: str) -> Element | None:
    return next(element.iterancestors(*(f"{{*}}{name}" for name in names)), None)


def remove(*elements: Element) -> None:
    for element in elements:
        if (parent := element.getparent()) is not None:
            parent.remove(element)


def _serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)


def _refuse_over(size: int, megabytes: int) -> None:
    if size > megabytes * 2**20:
        raise UserError(Message("forms.too_large", most=MOST_MEGABYTES))
