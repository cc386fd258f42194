"""Shows a published table under another name while a build replaces it, and copies no more of it than it must."""

from collections.abc import Collection


class StandIns:
    """Each method gives the SQL to run. A stand-in is a view, over the table for as long as that is as published."""

    def __init__(self) -> None:
        self._still_shown: dict[str, str] = {}
        self._to_drop: dict[str, list[str]] = {}

    def show(self, table: str, into: str) -> str:
        self._still_shown[table], self._to_drop[into] = into, [f"view {into}"]
        return f"drop table if exists {into}; create view {into} as from {table}"

    def step_aside(self, tables: Collection[str]) -> list[str]:
        """These are about to be replaced."""
        statements = []
        for table in self._still_shown.keys() & tables:
            into, aside = self._aside(table)
            statements.append(f"alter table {table} rename to {aside.partition('.')[2]}")
            statements.append(f"create or replace view {into} as from {aside}")
        return statements

    def set_rows_aside(self, table: str, condition: str) -> list[str]:
        """These rows are about to be replaced."""
        if table not in self._still_shown:
            return []
        into, aside = self._aside(table)
        return [
            f"create table {aside} as from {table} where {condition}",
            f"create or replace view {into} as from {aside} union all from {table} where ({condition}) is not true",
        ]

    def remove(self, into: str) -> list[str]:
        self._still_shown = {table: name for table, name in self._still_shown.items() if name != into}
        return [f"drop {each}" for each in self._to_drop.pop(into, ())]

    def _aside(self, table: str) -> tuple[str, str]:
        into, aside = self._still_shown.pop(table), f"{table}_as_published"
        self._to_drop[into].append(f"table {aside}")
        return into, aside
