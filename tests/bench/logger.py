#!/usr/bin/env python3
"""Measures what the logger costs the small engine in each form, beside the same engine built without it."""

import os
import pathlib
import statistics
import subprocess
import tempfile
import time

ENGINE = pathlib.Path(__file__).resolve().parents[2] / "build" / "tests" / "small_engine"
NODES = 1_000_000
RUNS = 7
POSITIONS = {
    "start": "startpos",
    "middlegame": "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "ending": "fen 8/7p/5k2/5p2/p1p2P2/Pr1pPK2/1P1R3P/8 b - - 0 1",
}


def seconds_of(program: pathlib.Path | str, position: str, trace: pathlib.Path) -> float:
    trace.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run([program], input=f"position {position}\ngo nodes {NODES}\n", text=True, check=True,
                   capture_output=True, env={**os.environ, "HASHWOOD_TRACE": str(trace)})
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as folder:
    traces = [pathlib.Path(folder) / f"trace.{ending}" for ending in ("jsonl", "hwt")]
    for name, position in POSITIONS.items():
        rounds = [[seconds_of(f"{ENGINE}_silent", position, traces[0]),
                   *(seconds_of(ENGINE, position, trace) for trace in traces)] for _ in range(RUNS)]
        silent, *logged = map(statistics.median, zip(*rounds))
        for trace, seconds in zip(traces, logged):
            print(f"{name:<11}{trace.suffix:<7}{silent:.2f} s without, {seconds:.2f} s with: "
                  f"{seconds / silent:.2f} times, {trace.stat().st_size / NODES:.1f} bytes a node")
