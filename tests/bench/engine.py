#!/usr/bin/env python3
"""Measures the chess engine beside Stockfish and Glaurung, through python-chess as the UCI client.

    engine.py DATA speed      perft, nodes a second, Fine's position, pawn table, two threads
    engine.py DATA tactics    wac.epd at 100 ms a position
    engine.py DATA match      200 games at 3+0.03 s against Glaurung
    engine.py DATA levels     each strength against the next, and the lowest against a novice

DATA is the folder with chess/wac.epd and the other public sets.
"""

import argparse
import collections
import concurrent.futures
import json
import math
import pathlib
import random
import re
import statistics
import subprocess
import time

import chess
import chess.engine

PROGRAMS = pathlib.Path(__file__).resolve().parents[2] / "build" / "bin"
HASHWOOD = str(PROGRAMS / "hashwood-uci")
STOCKFISH = "/usr/games/stockfish"
GLAURUNG = "/usr/games/glaurung"
RUNS = 5


def start(path, options=None):
    """One thread, 16 MB and no book, whatever the engine's defaults are."""
    engine = chess.engine.SimpleEngine.popen_uci(path)
    wanted = {"Threads": 1, "Hash": 16, "OwnBook": False, **(options or {})}
    engine.configure({name: value for name, value in wanted.items() if name in engine.options})
    return engine


def cli(*arguments):
    command = [PROGRAMS / "hashwood-cli", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def fens(path):
    lines = [line for line in path.read_text().splitlines() if "/" in line and line[0] != "#"]
    return [" ".join(line.split(";")[0].split()[:4]) for line in lines]


def stockfish_perft(fen):
    """Its own time, without that of starting up."""
    with subprocess.Popen(STOCKFISH, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        def ask(command, answer):
            print(command, file=run.stdin, flush=True)
            return next(line for line in run.stdout if line.startswith(answer))

        ask(f"position fen {fen}\nisready", "readyok")
        begun = time.perf_counter()
        nodes = int(ask("go perft 5", "Nodes").split()[-1])
        seconds = time.perf_counter() - begun
        print("quit", file=run.stdin, flush=True)
    return {"nodes": nodes, "seconds": seconds}


def stockfish_speed():
    command = [STOCKFISH, *"bench 16 1 13 default depth classical".split()]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return int(re.search(r"Nodes/second *: (\d+)", report)[1])


def speed(options):
    fen = fens(options.data / "chess/perft-wiki.epd")[1]
    figures = collections.defaultdict(list)
    for _ in range(RUNS):
        ours, theirs = cli("perft", "--depth", 5, "--position", fen), stockfish_perft(fen)
        assert ours["nodes"] == theirs["nodes"]
        figures["Perft 5, Hashwood (s)"].append(ours["seconds"])
        figures["Perft 5, Stockfish (s)"].append(theirs["seconds"])
        bench = cli("bench")
        figures["Million nodes a second, Hashwood"].append(bench["nodes"] / bench["seconds"] / 1e6)
        figures["Million nodes a second, Stockfish"].append(stockfish_speed() / 1e6)
        for threads in (1, 2):
            deep = cli("bench", "--depth", 15, "--threads", threads)
            figures[f"Bench to depth 15, {threads} thread(s) (s)"].append(deep["seconds"])
            if threads == 1:
                pawns = deep["techniques"]["pawn-table"]
                figures["Pawn table hits (%)"].append(100 * pawns["hits"] / pawns["probes"])
    for name, values in figures.items():
        print(f"{name}: {statistics.median(values):.3f}")

    board = chess.Board(fens(options.data / "chess/fine70.epd")[0])
    for path in (HASHWOOD, GLAURUNG):
        with start(path) as engine, engine.analysis(board, chess.engine.Limit(time=1)) as passes:
            found = None
            for info in (info for info in passes if "pv" in info and "score" in info):
                score = info["score"].white().score(mate_score=30000)
                found = (found or info) if info["pv"][0].uci() == "a1b1" and score >= 200 else None
            since = found and {name: found.get(name) for name in ("depth", "nodes", "time")}
            print(f"Fine 70, {engine.id['name']}: {score:+}; Kb1 at +200 or more since {since}")


def tactics(options):
    lines = (options.data / "chess/wac.epd").read_text().splitlines()
    records = [chess.Board.from_epd(line) for line in lines if " bm " in line]
    for path in (HASHWOOD, GLAURUNG, STOCKFISH):
        with start(path) as engine:
            solved = sum(
                engine.play(board, chess.engine.Limit(time=0.1), game=object()).move in operations["bm"]
                for board, operations in records
            )
            print(f"{engine.id['name']}: {solved} of {len(records)}", flush=True)


class Novice:
    """Sees a mate in one and takes what hangs, but looks no further than the recapture."""

    VALUES = (0, 1, 3, 3, 5, 9, 0)

    def __init__(self, seed):
        self.random = random.Random(seed)

    def worth(self, board, move):
        gain = self.VALUES[board.piece_type_at(move.to_square) or 0] + self.VALUES[move.promotion or 0]
        board.push(move)
        if board.is_attacked_by(board.turn, move.to_square):
            gain -= self.VALUES[board.piece_type_at(move.to_square)]
        replies = board.legal_moves.count()
        if replies == 0:
            gain = 100 if board.is_check() else -5
        board.pop()
        return gain - replies / 40 + self.random.random() / 2

    def play(self, board, *_limit, **_game):
        best = max(list(board.legal_moves), key=lambda move: self.worth(board, move))
        return chess.engine.PlayResult(best, None)

    def quit(self):
        pass


def play_game(players, fen, base, increment):
    """Gives White's points and how the game ended. `players` is indexed by colour."""
    board = chess.Board(fen)
    clocks = [base, base]
    game = object()
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        limit = chess.engine.Limit(white_clock=clocks[chess.WHITE], black_clock=clocks[chess.BLACK],
                                   white_inc=increment, black_inc=increment)
        begun = time.perf_counter()
        move = players[board.turn].play(board, limit, game=game).move
        clocks[board.turn] -= time.perf_counter() - begun
        if clocks[board.turn] < 0:
            return float(board.turn == chess.BLACK), "time"
        clocks[board.turn] += increment
        # An illegal move or a crash raises an error, which ends the whole match.
        board.push(board.parse_uci(move.uci()))
    return (float(board.turn == chess.BLACK), "mate") if board.is_checkmate() else (0.5, "draw")


def play_match(name, ours, theirs, options):
    """Each opening is played from both sides. `ours` and `theirs` start a player."""
    def play_pair(fen):
        results = []
        for colour in chess.COLORS:
            players = {colour: ours(), not colour: theirs()}
            try:
                points, end = play_game(players, fen, options.time, options.time / 100)
            finally:
                for player in players.values():
                    player.quit()
            results.append((points if colour == chess.WHITE else 1 - points, end))
        return results

    openings = fens(options.data / "chess/openings.epd")[options.skip:][: options.games // 2]
    with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        pairs = list(pool.map(play_pair, openings))
    scores = [(first[0] + second[0]) / 2 for first, second in pairs]
    margin = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    ends = collections.Counter(game for pair in pairs for game in pair)
    print(f"{name}: {100 * statistics.mean(scores):.1f}% ± {100 * margin:.1f} of {2 * len(pairs)} games; "
          f"won {ends[1, 'mate']} by mate and {ends[1, 'time']} on time, drew {ends[0.5, 'draw']}, "
          f"lost {ends[0, 'mate']} by mate and {ends[0, 'time']} on time", flush=True)


def match(options):
    play_match("Hashwood", lambda: start(options.engine), lambda: start(options.peer), options)


def levels(options):
    def level(name):
        return lambda: start(HASHWOOD, {"Strength": name})

    seeds = iter(range(options.games))
    play_match("Novice against Beginner", lambda: Novice(next(seeds)), level("Beginner"), options)
    names = ["Beginner", "Casual", "Club", "Strong", "Full"]
    for weaker, stronger in zip(names, names[1:]):
        play_match(f"{stronger} against {weaker}", level(stronger), level(weaker), options)


def main():
    tasks = {task.__name__: task for task in (speed, tactics, match, levels)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=pathlib.Path)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--skip", type=int, default=0, help="openings to pass over")
    parser.add_argument("--time", type=float, default=3, help="seconds a game; 1%% of it is added a move")
    parser.add_argument("--jobs", type=int, default=1, help="games at once")
    parser.add_argument("--engine", default=HASHWOOD)
    parser.add_argument("--peer", default=GLAURUNG)
    options = parser.parse_args()
    tasks[options.task](options)


if __name__ == "__main__":
    main()
