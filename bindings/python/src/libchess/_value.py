"""The base of the results and settings that are plain data."""

import dataclasses
from collections.abc import Mapping, Set
from datetime import timedelta
from types import UnionType
from typing import Any, Self, get_args, get_origin


@dataclasses.dataclass(frozen=True, slots=True)
class Value:
    """Plain data that never changes. It can be compared, hashed and pickled, and `dataclasses.replace` varies it."""

    def to_dict(self) -> dict[str, Any]:
        """The fields in JSON's types. A move, a square or a constant is a string, a set a list, and a time seconds."""
        return {field.name: _to_json(getattr(self, field.name)) for field in dataclasses.fields(self)}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """Reads what `to_dict` gave."""
        types = {field.name: field.type for field in dataclasses.fields(cls)}
        if unknown := fields.keys() - types.keys():
            raise TypeError(f"{cls.__name__} has no field {min(unknown)!r}")
        return cls(**{name: _from_json(types[name], value) for name, value in fields.items()})


def _to_json(value: object) -> object:
    match value:
        case Value():
            return value.to_dict()
        case timedelta():
            return value.total_seconds()
        case str():
            return str(value)
        case Set():
            return [_to_json(member) for member in sorted(value)]
        case tuple() | list():
            return [_to_json(item) for item in value]
        case _:
            return value


def _from_json(kind: Any, value: Any) -> object:
    container, item = get_origin(kind), next(iter(get_args(kind)), None)
    if container is UnionType:
        return None if value is None else _from_json(item, value)
    if container:
        return container(_from_json(item, each) for each in value)
    if issubclass(kind, Value):
        return kind.from_dict(value)
    return timedelta(seconds=value) if kind is timedelta else kind(value)
