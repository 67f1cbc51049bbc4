"""Bytes to grids. A file's kind is told by its content, never by its name."""

import codecs
import io
import re
import zipfile

from grainweek.ledger.grid import MAX_UNPACKED_MB, Grid, Unreadable

_OLE = b"\xd0\xcf\x11\xe0"
_BARE_BIFF = (b"\x09\x00\x04\x00", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00", b"\x09\x08")
# Sheets pack about ten to one. Only a file built to exhaust memory comes near this.
_MAX_PACKING = 300


def read_grids(content: bytes) -> list[Grid]:
    """Raises Unreadable. Each reader is imported when it is needed, as most depots need only one."""
    try:
        if content.startswith(b"PK\x03\x04"):
            return _read_zip(content)
        if content.startswith((_OLE, *_BARE_BIFF)):
            from grainweek.ledger.formats.xls import read_xls

            return read_xls(content)
        return _read_text(_decode(content))
    except (Unreadable, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except MemoryError:
        raise Unreadable("no_memory") from None
    except BaseException as error:  # Parsers fail on damage in every way, and a Rust panic is no Exception.
        raise Unreadable("damaged") from error


def _decode(content: bytes) -> str:
    """By the byte-order mark, then as UTF-8, then as Chinese or Western Windows saves text."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    head = content.rstrip(b"\0")[:4096]
    if content.startswith(b"%PDF") or head.count(0) * 10 > len(head):
        return _decode_bare_utf16(content)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _decode_code_page(content)


def _decode_bare_utf16(content: bytes) -> str:
    even, odd = content[:4096:2].count(0), content[1:4096:2].count(0)
    if min(even, odd) * 5 >= max(even, odd):
        raise Unreadable("not_a_table")
    return content.decode("utf-16-le" if odd > even else "utf-16-be")


def _decode_code_page(content: bytes) -> str:
    mended = content.decode("utf-8-sig", "replace")
    if mended.count("\ufffd") * 20 < len(mended) - len(mended.encode("ascii", "ignore")):
        return mended  # UTF-8 with a few bad bytes; the cells that hold them fail on their own
    # Chinese comes in runs of high bytes; a Western accent stands alone among letters.
    runs = re.findall(rb"[\x80-\xff]+", content[:200_000])
    if sum(len(run) for run in runs if len(run) > 3) * 4 < sum(map(len, runs)):
        return content.decode("cp1252", "replace")
    return content.decode("gb18030", "replace")


def _read_zip(content: bytes) -> list[Grid]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = archive.infolist()
    unpacked = sum(part.file_size for part in parts)
    if unpacked > MAX_UNPACKED_MB * 2**20:
        raise Unreadable("unpacks_too_large", limit=MAX_UNPACKED_MB)
    if unpacked > max(_MAX_PACKING * len(content), 2**26):
        raise Unreadable("packed_too_tightly")
    names = {part.filename.lower().replace("\\", "/") for part in parts}
    if any(part.flag_bits & 1 for part in parts) or "encrypted-package" in names:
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
