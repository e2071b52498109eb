"""Writes a search as a trace that Hashwood can show and check. Copy this file beside your engine.

    trace = Trace("search.jsonl")            # Without a path: $HASHWOOD_TRACE, if that is set.

    @trace.node()                            # Reads the arguments depth, alpha, beta and move.
    def search(board, depth, alpha, beta, move=None): ...

    trace.begin(game="chess", position=fen)  # Before each search.

Scores are for the side to move, unless begin() is given another `scores`. See docs/traces.md.
"""

import dataclasses
import functools
import inspect
import json
import os
from collections.abc import Callable
from typing import Any, Optional, TextIO, TypeVar, Union, cast

Function = TypeVar("Function", bound=Callable[..., Any])
# The name of an argument, or a function that is given all the arguments by name.
Source = Union[str, Callable[[dict[str, Any]], object]]

_USUAL_FIELDS = ("move", "depth", "alpha", "beta")
_encode = json.JSONEncoder(separators=(",", ":"), default=str).encode


@dataclasses.dataclass
class _Node:
    ply: int
    rest_of_line: list[str]
    leave: dict[str, object] = dataclasses.field(default_factory=dict)
    hidden_children: int = 0


def _setting(name: str, given: Optional[int]) -> Optional[int]:
    text = os.environ.get("HASHWOOD_TRACE_" + name)
    return int(text) if given is None and text else given


class Trace:
    """One thread's trace. It writes only one `iteration`, up to a `ply`, or along a `line` of moves
    and below it, if these or $HASHWOOD_TRACE_ITERATION, _PLY and _LINE say so."""

    def __init__(self, path: Union[str, os.PathLike[str], None] = None, *,
                 iteration: Optional[int] = None, ply: Optional[int] = None,
                 line: Optional[str] = None) -> None:
        self._path = path or os.environ.get("HASHWOOD_TRACE")
        self._file: Optional[TextIO] = self._open("w")
        # As in the C logger, iteration 0 and a ply below 0 leave all in.
        self._iteration = _setting("ITERATION", iteration) or None
        ply = _setting("PLY", ply)
        self._ply = None if ply is None or ply < 0 else ply
        self._line = (line or os.environ.get("HASHWOOD_TRACE_LINE", "")).split()
        self._most_nodes = _setting("NODES", None)
        self._nodes = 0
        self._open_nodes: list[_Node] = []
        self._hidden = 0
        self._next: dict[str, object] = {}
        self._has_begun = False

    def _open(self, mode: str) -> Optional[TextIO]:
        return cast(TextIO, open(self._path, mode, encoding="utf-8")) if self._path else None

    def _write(self, fields: dict[str, object]) -> None:
        if self._file and not self._hidden:
            self._file.write(_encode({k: v for k, v in fields.items() if v is not None}) + "\n")
            if not self._open_nodes:
                self._file.flush()

    def begin(self, **fields: object) -> None:
        """Begins a search, with the fields of a trace's first line."""
        if self._file:
            # Whoever has read the last search may have taken the file away.
            self._file.close()
            self._file = self._open("a")
        self._has_begun, self._nodes = True, 0
        partial = self._iteration is not None or self._ply is not None or bool(self._line)
        self._write({"hashwood_trace": 1, "scores": "mover", "partial": partial or None, **fields})

    def node(self, score: Optional[Callable[[Any], object]] = None,
             **sources: Source) -> Callable[[Function], Function]:
        """Makes each call of a function a node, however it returns. An exception stops the node.

        `sources` say where further fields come from, as in position=lambda a: a["board"].fen().
        `score` takes the score out of the result; otherwise a tuple is (score, best move).
        With no file to write, the function is left as it is."""

        def wrap(function: Function) -> Function:
            signature = inspect.signature(function)
            wanted: dict[str, Source] = {n: n for n in _USUAL_FIELDS if n in signature.parameters}
            wanted.update(sources)

            @functools.wraps(function)
            def traced(*args: Any, **kwargs: Any) -> Any:
                bound = signature.bind(*args, **kwargs)
                bound.apply_defaults()
                self._enter({name: source(bound.arguments) if callable(source)
                             else bound.arguments[source] for name, source in wanted.items()})
                fields: dict[str, object] = {}
                try:
                    result = function(*args, **kwargs)
                    if score is None and isinstance(result, tuple):
                        fields = dict(zip(("score", "move"), result))
                    else:
                        fields = {"score": score(result) if score else result}
                    return result
                finally:
                    self._leave(fields)

            return cast(Function, traced) if self._file else function

        return wrap

    def _enter(self, fields: dict[str, object]) -> None:
        if not self._has_begun:
            self.begin()
        fields.update(self._next)
        self._next = {}
        parent = self._open_nodes[-1] if self._open_nodes else _Node(0, self._line)
        moves = bool(self._open_nodes) and fields.get("move") is not None
        if self._open_nodes and "move" in fields and not moves:
            fields["same_position"] = True
        node = _Node(parent.ply + moves, parent.rest_of_line[moves:])
        iteration = fields.get("iteration", fields.get("depth"))
        if (self._hidden or (self._ply is not None and node.ply > self._ply)
                or (moves and parent.rest_of_line[:1] not in ([], [str(fields["move"])]))
                or (self._most_nodes and self._nodes >= self._most_nodes)
                or (not self._open_nodes and self._iteration not in (None, iteration))):
            parent.hidden_children += not self._hidden
            self._hidden += 1
            return
        self._nodes += 1
        self._open_nodes.append(node)
        self.event("enter", **fields)

    def _leave(self, fields: dict[str, object]) -> None:
        if self._hidden:
            self._hidden -= 1
            return
        node = self._open_nodes.pop()
        self.event("leave", **{**node.leave, **fields}, hidden=node.hidden_children or None)

    def next(self, **fields: object) -> None:
        """Fields for the next node: move, note, again, aside, excluded, iteration, or your own."""
        self._next.update(fields)

    def leave_with(self, **fields: object) -> None:
        """Fields for the end of the open node: its best move, or the reason why it returns."""
        if self._open_nodes and not self._hidden:
            self._open_nodes[-1].leave.update(fields)

    def event(self, event: str, **fields: object) -> None:
        """Any event of the format. A "note" takes the node's eval, or fields of your own."""
        self._write({"event": event, **fields})

    def prune(self, move: object, reason: str, **fields: object) -> None:
        self.event("prune", move=move, reason=reason, **fields)

    def cutoff(self, **fields: object) -> None:
        self.event("cutoff", **fields)

    def probe(self, key: object, hit: bool, used: bool, **fields: object) -> None:
        self.event("probe", key=key, hit=hit, used=used, **fields)

    def store(self, key: object, **fields: object) -> None:
        self.event("store", key=key, **fields)
