"""Text as people save it."""

import codecs


def decode(raw: bytes) -> str:
    """By its byte order mark, else as UTF-8, else as the Chinese code page. Raises UnicodeDecodeError."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("gb18030")
