"""The engines' frozen dataclasses as JSON. Their field names are therefore a stored format."""

import zlib
from functools import cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
_ENCODER = msgspec.json.Encoder()
_ANY_VALUE = msgspec.msgpack.Encoder(enc_hook=repr)


def encode(value: object) -> str:
    return _ENCODER.encode(value).decode()


def fingerprint(*values: object) -> bytes:
    """Bytes that change when the values do. It is many times quicker than `repr`."""
    return _ANY_VALUE.encode(values)


def checksum(data: str) -> int:
    return zlib.crc32(data.encode())


def decode(kind: type[T], data: object) -> T | None:
    """Checks every field against its type, and gives None for damaged data."""
    try:
        value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    except (msgspec.DecodeError, TypeError, UnicodeError):  # a SQLite column can hold anything
        return None
    return value


def decode_checked(kind: type[T], data: object, expected: object) -> T | None:
    """The checksum also catches damage that is still valid JSON, such as a changed digit."""
    return decode(kind, data) if isinstance(data, str) and checksum(data) == expected else None


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
