#!/usr/bin/env python3
"""Solves tic-tac-toe by alpha-beta with a table, and writes its search as a trace for Hashwood.

    python3 tictactoe.py > search.jsonl
    hashwood search.jsonl
"""

import json
import math
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
WIN = 100
BUCKETS = 509
table = [None] * BUCKETS


def log(event, **fields):
    print(json.dumps({"event": event, **fields}))


def leave(score):
    log("leave", score=score)
    return score


def rebase(score, plies):
    """The search counts a win's distance from the root, and the table from its own position."""
    return score + plies * ((score > 0) - (score < 0))


def search(board, move, ply, alpha, beta):
    """Negamax: each score is for the side to move. A board is nine of x, o and a dot."""
    depth = board.count(".")
    log("enter", move=move, depth=depth, alpha=alpha, beta=beta)
    if any(board[a] == board[b] == board[c] != "." for a, b, c in LINES):
        return leave(ply - WIN)
    if depth == 0:
        return leave(0)

    key = int(board.translate(str.maketrans(".xo", "012")), 3)
    bucket = key % BUCKETS
    hit = table[bucket] is not None and table[bucket][0] == key
    used = False
    if hit:
        _, stored, bound = table[bucket]
        score = rebase(stored, -ply)
        used = bound == "exact" or (score >= beta if bound == "lower" else score <= alpha)
    log("probe", key=key, bucket=bucket, hit=hit, used=used)
    if used:
        return leave(score)

    mark = "x" if board.count("x") == board.count("o") else "o"
    best, best_move = -math.inf, None
    for cell in (cell for cell in range(9) if board[cell] == "."):
        name = "abc"[cell % 3] + "321"[cell // 3]
        child = board[:cell] + mark + board[cell + 1:]
        score = -search(child, name, ply + 1, -beta, -max(alpha, best))
        if score > best:
            best, best_move = score, name
        if best >= beta:
            log("cutoff", skipped=board[cell + 1:].count("."))
            break

    bound = "upper" if best <= alpha else "lower" if best >= beta else "exact"
    table[bucket] = (key, rebase(best, ply), bound)
    log("store", key=key, bucket=bucket, depth=depth, score=rebase(best, ply), bound=bound,
        move=best_move)
    return leave(best)


if __name__ == "__main__":
    start = sys.argv[1] if len(sys.argv) > 1 else "........."
    print(json.dumps({"hashwood_trace": 1, "scores": "mover", "engine": "tictactoe.py",
                      "game": "tictactoe", "position": start, "mate": WIN,
                      "buckets": BUCKETS, "slots": 1}))
    search(start, None, 0, -math.inf, math.inf)
