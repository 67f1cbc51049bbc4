"""Bytes to grids. A file's kind is told by its content, never by its name."""

import io
import re
import zipfile
import zlib

from grainweek.encoding import EXPORTED, NotText, decode
from grainweek.ledger.grid import MAX_UNPACKED_MB, Grid, Unreadable, check_lengths

_OLE = b"\xd0\xcf\x11\xe0"
_BARE_BIFF = (b"\x09\x00\x04\x00", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00", b"\x09\x08")
# Sheets pack about ten to one. Only a file built to exhaust memory comes near this.
_MAX_PACKING = 300


def read_grids(content: bytes) -> list[Grid]:
    """Raises Unreadable."""
    grids = _read_any(content)
    for grid in grids:
        check_lengths(grid)
    return grids


def _read_any(content: bytes) -> list[Grid]:
    """Each reader is imported when it is needed, as most depots need only one."""
    try:
        if content.startswith(b"PK\x03\x04"):
            return _read_zip(content)
        if content.startswith((_OLE, *_BARE_BIFF)):
            from grainweek.ledger.formats.xls import read_xls

            return read_xls(content)
        if content.startswith(b"%PDF"):
            raise Unreadable("not_a_table")
        return _read_text(decode(content, EXPORTED))
    except NotText:
        raise Unreadable("not_a_table") from None
    except MemoryError:
        raise Unreadable("no_memory") from None
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:  # a zip's parts are unpacked as they are read
        raise Unreadable("damaged") from error


def _read_zip(content: bytes) -> list[Grid]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        parts = archive.infolist()
        if any(part.flag_bits & 1 for part in parts):
            raise Unreadable("encrypted")
        for part in parts:
            archive.open(part).close()  # checks its header
    except (NotImplementedError, ValueError, OSError) as error:
        raise Unreadable("damaged") from error
    unpacked = sum(part.file_size for part in parts)
    if unpacked > MAX_UNPACKED_MB * 2**20:
        raise Unreadable("unpacks_too_large", limit=MAX_UNPACKED_MB)
    if unpacked > max(_MAX_PACKING * len(content), 2**26):
        raise Unreadable("packed_too_tightly")
    names = {part.filename.lower().replace("\\", "/") for part in parts}
    if "encrypted-package" in names:
        raise Unreadable("encrypted")
    if "content.xml" in names:
        from grainweek.ledger.formats.markup import read_ods

        return read_ods(archive)
    if "xl/workbook.xml" not in names:
        raise Unreadable("not_a_table")
    from grainweek.ledger.formats.xlsx import read_xlsx

    return read_xlsx(archive)


def _read_text(text: str) -> list[Grid]:
    head = text[:8192].lstrip("\ufeff \t\r\n\0")
    if not head:
        raise Unreadable("empty")
    if len(re.findall(r"[\x01-\x08\x0e-\x19]", head)) * 50 > len(head):
        raise Unreadable("not_a_table")
    if head.startswith(("<", "MIME-Version:")):
        from grainweek.ledger.formats.markup import read_markup

        return read_markup(text)
    from grainweek.ledger.formats.delimited import read_delimited

    return [read_delimited(text)]
